#include "editor/document/mirror.hpp"

#include <QScopedValueRollback>
#include <unordered_map>

#include "authoring/parts/new_spec.hpp"
#include "authoring/place/opposite_part.hpp"
#include "fit/mirroring.hpp"
#include "model/names.hpp"

namespace spherefit::editor {
namespace {

constexpr float sameWithin = 0.03F;
constexpr float stickyWithin = 0.3F;

void copyChanges(const SphereSpec& before, const SphereSpec& after, SphereSpec& twin) {
    if (after.color != before.color) twin.color = after.color;
    if (after.locked != before.locked) twin.locked = after.locked;
    if (after.properties != before.properties) twin.properties = after.properties;
    if (after.zone != before.zone) twin.zone = after.zone;
    if (after.set != before.set) twin.set = after.set;
    if (after.name != before.name) twin.name = model::oppositeName(after.name).value_or(twin.name);
}

} // namespace

Mirror::Mirror(const Asset& asset, const Spec& spec, const model::MirrorPlane& plane)
    : plane_(plane),
      partBounds_(authoring::partBounds(authoring::bind(spec, asset.model), asset.meshBounds)),
      limbMirrors_(spec.parts.size()) {
    for (std::size_t part = 0;
         part < spec.parts.size() && std::ranges::any_of(asset.model.nodes, &model::Node::isJoint); ++part)
        if (const std::optional<std::size_t> opposite = authoring::oppositePart(spec, partBounds_, plane, part))
            limbMirrors_[part] = authoring::limbMirror(asset.model, spec.parts[part].node, spec.parts[*opposite].node);
}

Shape Mirror::imageOf(const PlacedShape& sphere) const {
    const std::optional<glm::dmat4>& limb = limbMirrors_[sphere.part];
    return limb ? sphere.shape.transformed(*limb * glm::dvec4(sphere.shape.center, 1.0), glm::dmat3(*limb))
                : fit::reflected(sphere.shape, plane_);
}

Selection Mirror::addTwins(Draft& draft, std::span<const PlacedShape> spheres) const {
    const QScopedValueRollback atRest(draft.pose, authoring::Pose());
    const std::vector<PlacedShape> all = draft.spheres();
    std::vector<PlacedShape> single;
    for (const PlacedShape& sphere : all)
        if (std::ranges::count(spheres, sphere.id, &PlacedShape::id) > 0 && !isWithin(sphere.shape, sameWithin) &&
            !twinOf(sphere, all) && !authoring::hasUntouchedDefault(draft.spec.parts[sphere.part]))
            single.push_back(sphere);
    Selection added;
    for (const PlacedShape& sphere : single) added.push_back(addTwin(draft, sphere));
    return added;
}

void Mirror::follow(Draft before, Draft& after) const {
    const QScopedValueRollback atRest(after.pose, authoring::Pose());
    before.pose = {};
    const std::vector<PlacedShape> old = before.spheres();
    std::unordered_map<Id, PlacedShape> now;
    for (const PlacedShape& sphere : after.spheres()) now.emplace(sphere.id, sphere);
    const auto isUntouched = [&](const PlacedShape& was) {
        const auto is = now.find(was.id);
        return is != now.end() && after.at(is->second) == before.at(was);
    };

    Selection orphans;
    std::vector<PlacedShape> loose;
    for (const PlacedShape& was : old) {
        if (isUntouched(was)) continue;
        const auto is = now.find(was.id);
        const std::optional<PlacedShape> twin = twinOf(was, old);
        if (is == now.end()) {
            if (twin && isUntouched(*twin) && before.isSelected(was.id)) orphans.push_back(twin->id);
        } else if (!twin) {
            if (isWithin(was.shape, sameWithin) && is->second.shape != was.shape) loose.push_back(is->second);
        } else if (isUntouched(*twin)) {
            after.place(now.at(twin->id), imageOf(is->second));
            copyChanges(before.at(was), after.at(is->second), after.at(now.at(twin->id)));
        }
    }
    for (const PlacedShape& sphere : after.spheres())
        if (sphere.id >= before.nextId) loose.push_back(sphere);

    for (const PlacedShape& sphere : loose)
        if (isWithin(sphere.shape, stickyWithin)) after.place(sphere, fit::onPlane(sphere.shape, plane_));
    std::erase_if(loose, [&](const PlacedShape& sphere) { return isWithin(sphere.shape, stickyWithin); });
    addTwins(after, loose);
    after.remove(orphans);
}

std::optional<PlacedShape> Mirror::twinOf(Draft draft, Id sphere) const {
    draft.pose = {};
    return twinOf(draft.findSphere(sphere).value(), draft.spheres());
}

std::optional<PlacedShape> Mirror::twinOf(const PlacedShape& sphere, std::span<const PlacedShape> among) const {
    if (isWithin(sphere.shape, sameWithin)) return std::nullopt;
    const auto coincide = [](const Shape& a, const Shape& b) {
        return differenceOf(a, b) < sameWithin * a.thickness();
    };

    // Where spheres coincide, as after duplicating, the second on this side goes with the second on that.
    auto rank = std::ranges::count_if(among, [&](const PlacedShape& other) {
        return std::pair(other.part, other.index) < std::pair(sphere.part, sphere.index) &&
               coincide(sphere.shape, other.shape);
    });
    const Shape image = imageOf(sphere);
    for (const PlacedShape& other : among)
        if (coincide(image, other.shape) && rank-- == 0) return other;
    return std::nullopt;
}

bool Mirror::isWithin(const Shape& shape, float shareOfRadius) const {
    return differenceOf(shape, fit::onPlane(shape, plane_)) <= shareOfRadius * shape.thickness();
}

std::size_t Mirror::partForImage(const Spec& spec, const PlacedShape& sphere) const {
    if (const auto opposite = authoring::oppositePart(spec, partBounds_, plane_, sphere.part)) return *opposite;
    const Shape image = imageOf(sphere);
    const auto gapTo = [&](std::size_t part) {
        const model::Bounds& bounds = partBounds_[part];
        return glm::distance(image.center, glm::clamp(image.center, bounds.low, bounds.high));
    };
    std::size_t best = sphere.part;
    if (partBounds_[best].empty() || gapTo(best) < image.thickness()) return best;
    for (std::size_t part = 0; part < partBounds_.size(); ++part)
        if (spec.parts[part].enabled && !partBounds_[part].empty() && gapTo(part) < gapTo(best)) best = part;
    return best;
}

Id Mirror::addTwin(Draft& draft, const PlacedShape& sphere) const {
    SphereSpec twin = draft.at(sphere);
    twin.name = model::oppositeName(twin.name).value_or(twin.name);
    return draft.add(partForImage(draft.spec, sphere), std::move(twin), imageOf(sphere));
}

} // namespace spherefit::editor
