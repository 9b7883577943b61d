#include "fit/search/moves.hpp"

#include <algorithm>
#include <utility>

#include "fit/boxes.hpp"
#include "fit/search/ties.hpp"

namespace spherefit::fit {
namespace {

std::vector<std::size_t> movableUnits(const Layout& layout) {
    std::vector<std::size_t> movable;
    for (std::size_t index = 0; index < layout.units.size(); ++index)
        if (layout.units[index].tie != Tie::Locked) movable.push_back(index);
    return movable;
}

float outlineOf(const Unit& unit) {
    return unit.exposure * girthRadius(unit.shape) * unit.shape.thickness();
}

/// The unit's shape, or its twin, whichever belongs with `site`; nothing when neither is of its group.
std::optional<Shape> sphereNear(const Target& target, const Unit& unit, const Site& site) {
    std::optional<Shape> nearest;
    const auto distance = [&](const Shape& sphere) { return distanceBetweenAxes(sphere, site.shape); };
    target.expand(unit, [&](const Shape& sphere, std::size_t group) {
        if (group == site.group && (!nearest || distance(sphere) < distance(*nearest))) nearest = sphere;
    });
    return nearest;
}

} // namespace

std::optional<Site> insertSphere(Layout& layout, const Target& target, std::size_t room, Random& random) {
    const std::vector<std::size_t> movable = movableUnits(layout);
    Site site;
    std::optional<std::size_t> part;
    const float boxShare = target.objective.tactics().boxShare;
    bool wantsBox = boxShare > 0.0F && random.chance(boxShare);
    if (target.choosesParts() && !layout.credits.empty() && random.chance(0.25F)) {
        const PartShape claim = claimNeglectedPart(layout, target, random);
        site.shape = claim.shape;
        part = claim.part;
    } else if (!target.objective.tactics().encloses && (movable.empty() || random.chance(0.5F))) {
        site.shape = fillBareSpot(layout, target, random);
    } else {
        if (movable.empty()) return std::nullopt;
        const auto outline = [&](std::size_t i) { return outlineOf(layout.units[movable[i]]); };
        Unit& parent = layout.units[movable[tournament(movable.size(), 3, random, outline)]];
        const std::vector<glm::vec3> points = pointsOf(layout, target, parent);
        const bool splits = points.empty() || !random.chance(parent.shape.isBox() ? 0.2F : 0.4F);
        site.group = parent.group;
        if (splits && (wantsBox || parent.shape.isBox())) {
            const std::optional<Shape> half = splitIntoBoxes(layout, target, parent, random);
            if (!half) return std::nullopt;
            site.shape = *half;
            wantsBox = false;
        } else {
            site.shape = splits ? split(parent, points, random) : sphereOnOutlier(parent, points, random);
        }
        if (parent.tie == Tie::OnPlane) {
            if (splits && symmetricUnit(target, site.shape, site.group).tie == Tie::Pair) {
                parent.shape = site.shape;
                parent.tie = Tie::Pair;
                target.drawPart(parent, random);
                return site;
            }
            putOnPlane(parent, target);
        }
    }
    if (wantsBox)
        site.shape = boxAtBareSpot(layout, target, site, random);
    else if (target.objective.tactics().makesCapsules && site.shape.isSphere())
        stretchAlongSurface(site.shape, target, site.group, random);
    Unit unit = symmetricUnit(target, site.shape, site.group);
    if (unit.count() > room) {
        if (target.groups[site.group].opposite != site.group) return std::nullopt;
        putOnPlane(unit, target);
    }
    if (part)
        target.givePart(unit, *part);
    else
        target.drawPart(unit, random);
    layout.units.push_back(unit);
    return Site{unit.shape, unit.group};
}

std::optional<Layout> withBoardJoined(Layout layout, std::size_t index, const Target& target) {
    Unit& unit = layout.units[index];
    if (!unit.shape.isBox() || unit.tie == Tie::Locked) return std::nullopt;
    const auto takesIn = [&](const Shape& piece) {
        const auto volumeOf = [](const Shape& box) { return box.halfSizes.x * box.halfSizes.y * box.halfSizes.z; };
        Shape board = unit.shape;
        for (const Sphere& corner : piece.hullSpheres()) growToHold(board, corner.center);
        const bool isNoLarger = volumeOf(board) < 1.15F * (volumeOf(unit.shape) + volumeOf(piece));
        if (isNoLarger) unit.shape = board;
        return isNoLarger;
    };
    if (hasTwinInItsGroup(unit, target) && takesIn(target.reflect(unit.shape))) {
        putOnPlane(unit, target);
        return layout;
    }
    for (auto other = layout.units.begin() + static_cast<std::ptrdiff_t>(index) + 1; other != layout.units.end();
         ++other) {
        const bool isAlike =
            other->shape.isBox() && other->group == unit.group && other->part == unit.part && other->tie == unit.tie;
        if (!isAlike || !takesIn(other->shape)) continue;
        if (unit.tie == Tie::OnPlane) putOnPlane(unit, target);
        layout.units.erase(other);
        return layout;
    }
    return std::nullopt;
}

std::optional<Site> removeSphere(Layout& layout, const Target& target, std::size_t spared, Random& random) {
    std::vector<std::size_t> candidates = movableUnits(layout);
    std::vector<std::size_t> counts(target.groups.size());
    for (const std::size_t index : candidates)
        target.expand(layout.units[index], [&](const Shape&, std::size_t group) { ++counts[group]; });
    std::erase_if(candidates, [&](std::size_t index) {
        return index + spared >= layout.units.size() || counts[layout.units[index].group] < 2;
    });
    if (candidates.empty()) return std::nullopt;
    const auto uselessness = [&](std::size_t i) { return -outlineOf(layout.units[candidates[i]]); };
    const std::size_t index = candidates[tournament(candidates.size(), 3, random, uselessness)];
    const Unit victim = layout.units[index];
    const Site site{victim.shape, victim.group};

    if (hasTwinInItsGroup(victim, target)) {
        const bool touchesIt =
            std::abs(target.mirror->distanceTo(victim.shape.center)) < widthAcrossPlane(victim.shape, target);
        if (counts[victim.group] == 2 || (touchesIt && random.chance(0.5F))) {
            layout.units[index].shape =
                merged(victim.shape, target.reflect(victim.shape), target, victim.group, random);
            putOnPlane(layout.units[index], target);
            return site;
        }
    }
    layout.units.erase(layout.units.begin() + static_cast<std::ptrdiff_t>(index));
    const std::vector<std::size_t> neighbours = unitsAround(layout, target, site, 2);
    if (neighbours.empty() ||
        !random.chance(target.objective.tactics().makesCapsules || victim.shape.isBox() ? 0.5F : 0.35F))
        return site;
    Unit& heir = layout.units[neighbours[random.below(neighbours.size())]];
    if (const std::optional<Shape> sphere = sphereNear(target, heir, site)) {
        if (*sphere != heir.shape) std::swap(heir.part, heir.twinPart);
        heir.shape = merged(*sphere, victim.shape, target, site.group, random);
        heir.group = site.group;
        if (heir.tie == Tie::OnPlane) putOnPlane(heir, target);
    }
    return site;
}

Site changeKind(Layout& layout, const Target& target, std::size_t index, Random& random) {
    Unit& unit = layout.units[index];
    unit.shape = unit.shape.isBox()     ? asKind(unit.shape, ShapeKind::Capsule)
                 : random.chance(0.25F) ? asKind(unit.shape, ShapeKind::Box).thickened(0.9)
                                        : boxFor(layout, target, unit, random);
    unit.stretches = true;
    if (unit.tie == Tie::OnPlane) putOnPlane(unit, target);
    return {unit.shape, unit.group};
}

std::optional<Site> rebindSphere(Layout& layout, const Target& target, Random& random) {
    const std::vector<std::size_t> movable = movableUnits(layout);
    for (std::size_t tries = 0; tries < movable.size(); ++tries) {
        Unit& unit = layout.units[movable[random.below(movable.size())]];
        const std::size_t part = target.partFinder.draw(unit.shape, random);
        if (part == unit.part) continue;
        target.givePart(unit, part);
        return Site{unit.shape, unit.group};
    }
    return std::nullopt;
}

std::vector<std::size_t> unitsAround(const Layout& layout, const Target& target, const Site& site, std::size_t count) {
    std::vector<std::pair<float, std::size_t>> ranked;
    for (const std::size_t index : movableUnits(layout)) {
        if (const std::optional<Shape> sphere = sphereNear(target, layout.units[index], site))
            ranked.emplace_back(distanceBetweenAxes(*sphere, site.shape) - 0.7F * sphere->thickness(), index);
    }
    std::ranges::sort(ranked);
    std::vector<std::size_t> nearest;
    for (std::size_t i = 0; i < std::min(count, ranked.size()); ++i) nearest.push_back(ranked[i].second);
    return nearest;
}

} // namespace spherefit::fit
