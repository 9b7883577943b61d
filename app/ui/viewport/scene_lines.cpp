#include "ui/viewport/scene_lines.hpp"

#include <numbers>

#include "editor/document/swivel_edits.hpp"
#include "editor/range/range_tools.hpp"
#include "editor/text/text.hpp"
#include "editor/view/colors.hpp"
#include "model/directions.hpp"

namespace spherefit::ui {

using editor::colors::faded;
using glm::dvec3;

void addWireSphere(std::vector<render::Line>& lines, const render::DrawnShape& shown, const editor::View& view,
                   const QColor& color) {
    constexpr int dashes = 60;
    const dvec3 towardsEye = view.camera.basis()[2];
    for (int axis = 0; axis < 3; ++axis) {
        const auto normalAt = [axis](double dash) {
            dvec3 normal(0.0);
            normal[(axis + 1) % 3] = std::cos(2.0 * std::numbers::pi * dash / dashes);
            normal[(axis + 2) % 3] = std::sin(2.0 * std::numbers::pi * dash / dashes);
            return normal;
        };
        for (int dash = 0; dash < dashes; ++dash) {
            const QColor shade =
                faded(color, color.alphaF() * (glm::dot(normalAt(dash), towardsEye) < -0.01 ? 0.45F : 1.0F));
            lines.push_back({shown.center + shown.radius * normalAt(dash),
                             shown.center + shown.radius * normalAt(dash + 0.6), shade, shade});
        }
    }
}

void addMirrorPlane(std::vector<render::Line>& lines, const model::MirrorPlane& plane, const model::Bounds& bounds) {
    const int across = plane.coordinate();
    const glm::vec3 half = 0.5F * (bounds.high - bounds.low) + 0.08F * bounds.radius();
    const auto cornerAt = [&](int index) {
        dvec3 corner = bounds.center();
        corner[across] = plane.offset;
        corner[(across + 1) % 3] += (index % 4 < 2 ? 1.0 : -1.0) * half[(across + 1) % 3];
        corner[(across + 2) % 3] += ((index + 1) % 4 < 2 ? 1.0 : -1.0) * half[(across + 2) % 3];
        return corner;
    };
    const QColor color = faded(editor::colors::axes[across], 0.55F);
    for (int index = 0; index < 4; ++index) lines.push_back({cornerAt(index), cornerAt(index + 1), color, color, 1.2F});
}

void addSwivel(std::vector<render::Line>& lines, const authoring::Clips::Turning& turning,
               const editor::Document& document, const glm::dmat4& world) {
    const PartSpec& part = document.spec().parts[turning.part];
    const double turned = editor::degreesTurned(document, turning.part);
    const Sphere around = PartSpace(part).defaultSphereInModel();
    const dvec3 toMiddle = dvec3(around.center) - turning.pivot;
    const dvec3 flat = toMiddle - turning.axis * glm::dot(toMiddle, turning.axis);
    const dvec3 arm =
        (around.radius + glm::length(flat)) *
        (glm::length(flat) > 0.05 * around.radius ? glm::normalize(flat) : model::perpendicularTo(turning.axis));
    // The part as it stands now, so that a gun's swivel goes round with its turret.
    const glm::dmat4 carried =
        world * glm::dmat4(document.draft().spaceOf(turning.part).bone) * safeInverse(part.boneTransform);
    const auto placed = [&](const dvec3& offset) { return dvec3(carried * glm::dvec4(turning.pivot + offset, 1.0)); };
    const auto rimAt = [&](double degrees) {
        return placed(glm::angleAxis(glm::radians(degrees - turned), turning.axis) * arm);
    };

    const QColor color = editor::colors::highlight;
    const QColor faint = faded(color, 0.55F);
    const dvec3 pivot = placed(dvec3(0.0));
    const dvec3 along = turning.axis * double{around.radius};
    lines.push_back({placed(-along), placed(along), color, color, 2.0F, true});
    lines.push_back({pivot, pivot, color, color, 9.0F, true});
    lines.push_back({pivot, rimAt(turned), faint, color, 1.5F, true});
    constexpr int pieces = 72;
    for (int piece = 0; piece < pieces; ++piece)
        lines.push_back({rimAt(glm::mix(turning.from, turning.to, static_cast<double>(piece) / pieces)),
                         rimAt(glm::mix(turning.from, turning.to, (piece + 1.0) / pieces)), color, color, 2.0F});
    for (const double end : {turning.from, turning.to})
        if (turning.to - turning.from < 360.0) lines.push_back({pivot, rimAt(end), faded(color, 0.1F), faint, 1.2F});
}

void addSkeleton(std::vector<render::Line>& lines, const model::Model& model, const glm::dmat4& world) {
    const QColor color(235, 240, 250, 190);
    std::vector<bool> drawn(model.nodes.size());
    const auto placeOf = [&](model::Index node) { return dvec3(world * glm::dvec4(model.nodes[node].rest[3])); };
    for (const model::Mesh& part : model.meshes) {
        std::optional<model::Index> child;
        for (std::optional node = part.node; node; node = model.nodes[*node].parent) {
            if (!model.nodes[*node].isJoint) continue;
            // Dozens of small joints, such as a tank's track links, would make a starburst.
            const QColor link = part.isMinor ? faded(color, 0.15F) : color;
            if (child)
                lines.push_back(
                    {placeOf(*node), placeOf(*child), link, faded(link, 0.45F * link.alphaF()), 1.6F, true});
            if (drawn[*node]) break;
            drawn[*node] = true;
            lines.push_back({placeOf(*node), placeOf(*node), color, color, 4.5F, true});
            child = node;
        }
    }
}

void addSweptVolume(std::vector<render::Line>& lines, const authoring::SweptVolume& volume, const model::Model& model,
                    const glm::dmat4& world) {
    const QColor color = toQt(editor::colors::of(SetRole::Attack)).lighter(120);
    const auto placed = [&](const glm::vec3& point) { return dvec3(world * glm::dvec4(point, 1.0)); };
    std::vector<Sphere> before;
    for (std::size_t step = 0; step < volume.shapes.size(); ++step) {
        std::vector<Sphere> tips;
        for (const Shape& shape : volume.shapes[step]) std::ranges::copy(shape.hullSpheres(), std::back_inserter(tips));
        // It brightens towards its end, which shows the way that it goes.
        const QColor shade =
            faded(color, 0.25F + 0.7F * static_cast<float>(step) / static_cast<float>(volume.shapes.size()));
        for (std::size_t tip = 0; tip < tips.size() && tips.size() == before.size(); ++tip)
            lines.push_back({placed(before[tip].center), placed(tips[tip].center), shade, shade, 2.0F});
        before = std::move(tips);
    }
    const glm::vec3 onAxis = volume.furthest * glm::mat3(1.0F)[model.zIsUp ? 2 : 1];
    lines.push_back({placed(onAxis), placed(volume.furthest), faded(color, 0.2F), color, 1.2F});
}

void addShots(std::vector<render::Line>& lines, const editor::FiringRange& range) {
    const double size = range.extent().radius;
    for (const editor::Flight& flight : range.flights()) {
        if (flight.travelled < 0.0) continue;
        const QColor glow = editor::colors::highlight;
        lines.push_back({flight.at(std::max(flight.travelled - 0.2 * size, 0.0)), flight.at(flight.travelled),
                         faded(glow, 0.0F), glow, flight.inVolley ? 1.5F : 3.5F});
    }
    const glm::dmat4 world = range.targetWorld();
    const auto placed = [&](const dvec3& point) { return dvec3(world * glm::dvec4(point, 1.0)); };
    const std::vector<editor::Shot>& shots = range.shots();
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const editor::Shot& shot = shots[index];
        const authoring::Outcome outcome = shot.verdict.outcome();
        const bool isSelected = range.selectedShot() == index;
        const bool isClean = outcome == authoring::Outcome::CleanMiss;
        if (!isSelected && !range.settings().shownOutcomes[static_cast<std::size_t>(outcome)]) continue;
        const QColor color = editor::colors::of(outcome);
        const dvec3 from = placed(shot.path.from);
        const dvec3 impact = placed(editor::impactOf(shot));
        if (shot.inVolley && !isSelected) {
            // Thousands of whole tracers would be a haystack.
            if (isClean) continue;
            lines.push_back(
                {impact + 0.04 * size * glm::normalize(from - impact), impact, faded(color, 0.0F), faded(color, 0.8F)});
            lines.push_back({impact, impact, color, color, 3.5F});
            continue;
        }
        const float width = isSelected ? 2.5F : 1.5F;
        lines.push_back({from, impact, faded(color, 0.15F), color, width});
        if (!shot.verdict.onSpheres || !shot.verdict.onModel)
            lines.push_back({impact, placed(shot.path.to), faded(color, 0.5F), faded(color, 0.0F), width});
        if (!isClean) lines.push_back({impact, impact, color, color, 4.0F + 1.5F * width});
    }
}

} // namespace spherefit::ui
