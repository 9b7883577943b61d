#include "fit/search/moves.hpp"

#include <algorithm>
#include <utility>

#include "fit/boxes.hpp"
#include "fit/search/box_moves.hpp"

namespace spherefit::fit {
namespace {

std::vector<std::size_t> movableUnits(const Layout& layout) {
    std::vector<std::size_t> movable;
    for (std::size_t index = 0; index < layout.units.size(); ++index)
        if (layout.units[index].tie != Tie::Locked) movable.push_back(index);
    return movable;
}

/// The best by `merit` of a few drawn at random.
template <typename Merit>
std::size_t tournament(std::size_t count, int draws, Random& random, Merit merit) {
    std::size_t best = random.below(count);
    for (auto bestMerit = merit(best); --draws > 0;) {
        const std::size_t rival = random.below(count);
        if (const auto rivalMerit = merit(rival); rivalMerit > bestMerit) {
            best = rival;
            bestMerit = rivalMerit;
        }
    }
    return best;
}

float outlineOf(const Unit& unit) {
    return unit.exposure * girthRadius(unit.shape) * unit.shape.thickness();
}

float distanceBetweenAxes(const Shape& a, const Shape& b) {
    if (a.isSphere() && b.isSphere()) return glm::distance(a.center, b.center);
    if (a.isBox() || b.isBox())
        return std::max(static_cast<float>(separationOf(a.convex(), b.convex()).gap) + a.thickness() + b.thickness(),
                        0.0F);
    const auto [onA, onB] = nearestBetween(a.center - a.half, a.center + a.half, b.center - b.half, b.center + b.half);
    return static_cast<float>(glm::distance(onA, onB));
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

/// The coarse surface points that lie deeper in the unit's shape than in any other. A box needs more, to find its
/// faces.
std::vector<glm::vec3> pointsOf(const Layout& layout, const Target& target, const Unit& unit, bool isForBox = false) {
    const Shape own = isForBox ? unit.shape.widened(target.objective.slack()) : unit.shape;
    std::vector<Shape> rivals = target.reachesOf(layout, unit.group);
    std::erase_if(rivals, [&](const Shape& rival) {
        return rival.center == own.center ||
               distanceBetweenAxes(rival, own) > 1.5F * (rival.thickness() + own.thickness());
    });
    std::vector<glm::vec3> points;
    for (const PointSet& coarse :
         std::span(target.groups[unit.group].points).first(isForBox && !target.objective.tactics().encloses ? 2 : 1)) {
        PointSet inside;
        inside.addInner(coarse, own, 2.0F);
        for (std::size_t i = 0; i < inside.size(); ++i) {
            const auto share = [point = inside[i]](const Shape& shape) { return depthIn(shape, point); };
            const float ownShare = share(own);
            if (std::ranges::none_of(rivals, [&](const Shape& rival) { return share(rival) < ownShare; }))
                points.push_back(inside[i]);
        }
    }
    return points;
}

/// In place of the unit's shape.
Shape boxFor(const Layout& layout, const Target& target, const Unit& unit, Random& random) {
    const std::vector<glm::vec3> points = pointsOf(layout, target, unit, true);
    if (points.size() < 4) return asKind(unit.shape, ShapeKind::Box).thickened(0.85);
    return BoxFinder(target, unit.group, {&unit.shape, 1}, random).boxAround(points);
}

/// Around the surface near a new sphere that no other shape holds.
Shape boxAtBareSpot(const Layout& layout, const Target& target, const Site& site, Random& random) {
    const Shape around{site.shape.center, site.shape.radius * random.between(1.0F, 4.0F)};
    const std::vector<Shape> rivals = target.reachesOf(layout, site.group);
    PointSet inside;
    for (const PointSet& coarse : std::span(target.groups[site.group].points).first(2))
        inside.addInner(coarse, around, 1.0F);
    PointSet bare;
    bare.addOuter(inside, rivals, 1.1F);
    std::vector<glm::vec3> points;
    for (std::size_t i = 0; i < bare.size(); ++i) points.push_back(bare[i]);
    if (points.size() < 3) return asKind(site.shape, ShapeKind::Box);
    return BoxFinder(target, site.group, {&around, 1}, random).boxAround(points);
}

/// Leaves the unit as a box around some of its surface, and gives one around the rest.
std::optional<Shape> splitIntoBoxes(const Layout& layout, const Target& target, Unit& unit, Random& random) {
    const std::vector<glm::vec3> points = pointsOf(layout, target, unit, true);
    if (points.size() < 4) return std::nullopt;
    std::optional<std::array<Shape, 2>> boxes =
        BoxFinder(target, unit.group, {&unit.shape, 1}, random).boxesAround(points, random);
    if (!boxes) return std::nullopt;
    for (Shape& box : *boxes)
        if (random.chance(0.5F * (1.0F - target.objective.tactics().boxShare))) box = asKind(box, ShapeKind::Capsule);
    unit.shape = (*boxes)[0];
    return (*boxes)[1];
}

/// A direction in which the points spread from the shape's axis: at random, more or less the main one.
glm::vec3 spreadAround(const Shape& shape, std::span<const glm::vec3> points, Random& random) {
    glm::vec3 axis = random.direction();
    for (std::size_t round = random.below(5); round > 0; --round) {
        glm::vec3 turned(0.0F);
        for (const glm::vec3& point : points) turned += shape.offsetTo(point) * glm::dot(shape.offsetTo(point), axis);
        if (glm::length(turned) > 1e-12F) axis = glm::normalize(turned);
    }
    return axis;
}

/// Leaves the unit as one half and gives the other: end to end, or side by side where its points spread.
Shape split(Unit& unit, std::span<const glm::vec3> points, Random& random) {
    const Shape whole = unit.shape;
    if (glm::length(whole.half) > 0.5F * whole.radius && random.chance(0.5F)) {
        const float cut = random.between(0.3F, 0.7F);
        unit.shape = {whole.center - (1.0F - cut) * whole.half, whole.radius, 0.9F * cut * whole.half};
        return {whole.center + cut * whole.half, whole.radius, 0.9F * (1.0F - cut) * whole.half};
    }
    const glm::vec3 offset = 0.35F * whole.radius * spreadAround(whole, points, random);
    unit.shape = {whole.center - offset, 0.8F * whole.radius, whole.half};
    return {whole.center + offset, unit.shape.radius, whole.half};
}

/// A small sphere on one of the outermost points of the unit's shape, so that the shape can shrink.
Shape sphereOnOutlier(const Unit& unit, std::span<const glm::vec3> points, Random& random) {
    const auto distance = [&](std::size_t i) { return depthIn(unit.shape, points[i]); };
    const glm::vec3 point = points[tournament(points.size(), 12, random, distance)];
    const float share = random.between(0.25F, 0.6F);
    if (unit.shape.isBox()) return {point, share * unit.shape.thickness()};
    const glm::vec3 onAxis = unit.shape.isSphere() ? unit.shape.center : point - unit.shape.offsetTo(point);
    return {glm::mix(point, onAxis, 0.7F * share), share * unit.shape.radius};
}

/// Draws a new sphere out along the surface around it.
void stretchAlongSurface(Shape& sphere, const Target& target, std::size_t group, Random& random) {
    const PointSet& coarse = target.groups[group].points[0];
    std::vector<glm::vec3> around;
    for (std::size_t i = 0; i < coarse.size(); ++i)
        if (depthIn(sphere, coarse[i]) < 9.0F) around.push_back(coarse[i]);
    sphere.half = spreadAround(sphere, around, random) * sphere.radius * random.between(0.2F, 1.5F);
}

/// A small sphere on a stretch of surface that lies far from every other.
Shape fillBareSpot(const Layout& layout, const Target& target, Random& random) {
    const std::vector<Shape> spheres = target.shapesOf(layout).shapes;
    const PointSet& points = target.groups[0].points[0];
    const auto bareness = [&](std::size_t i) {
        float least = 0.3F;
        for (const Shape& sphere : spheres) least = std::min(least, sphere.gapTo(points[i]));
        return least;
    };
    const std::size_t chosen = tournament(points.size(), 1 + static_cast<int>(random.below(24)), random, bareness);
    return {points[chosen], std::clamp(0.7F * bareness(chosen), 0.03F, 0.1F)};
}

/// A sphere on a part whose bullets often count for another, or for none.
PartShape claimNeglectedPart(const Layout& layout, const Target& target, Random& random) {
    const Credit& credit = target.objective.credit();
    const std::vector<double> shortfalls = credit.shortfalls(layout.credits);
    const auto shortfall = [&](std::size_t part) { return shortfalls[credit.labelOfPart(part)]; };
    const std::size_t parts = target.partFinder.partCount();
    const std::size_t part =
        tournament(parts, 1 + static_cast<int>(random.below(std::min<std::size_t>(parts, 16))), random, shortfall);

    // Its surface that lies furthest from its own shapes, and the middle of what is around that.
    const ShapesOnParts shapes = target.shapesOf(layout);
    const PointSet& points = target.partFinder.pointsOf(part);
    const auto bareness = [&](std::size_t i) {
        float least = 0.5F;
        for (std::size_t shape = 0; shape < shapes.shapes.size(); ++shape)
            if (shapes.labels[shape] == credit.labelOfPart(part))
                least = std::min(least, shapes.shapes[shape].gapTo(points[i]));
        return least;
    };
    const glm::vec3 seed = points[tournament(points.size(), 1 + static_cast<int>(random.below(8)), random, bareness)];
    const float reach = random.between(0.08F, 0.3F);
    model::Bounds around;
    for (std::size_t i = 0; i < points.size(); ++i)
        if (glm::distance(points[i], seed) < reach) around.add(points[i]);
    return {{around.center(), std::max(random.between(0.5F, 0.75F) * around.radius(), 0.01F)}, part};
}

Shape withSlack(const Shape& shape, const Target& target) {
    return shape.widened(target.objective.slack());
}

bool needsNoTwin(const Shape& shape, const Target& target) {
    return target.lopsidedness->standsAlone(withSlack(shape, target), withSlack(target.reflect(shape), target));
}

float widthAcrossPlane(const Shape& shape, const Target& target) {
    return shape.isBox() ? static_cast<float>(shape.box().reachAlong(glm::dmat3(1.0)[target.mirror->coordinate()]))
                         : shape.radius;
}

void putOnPlane(Unit& unit, const Target& target) {
    unit.tie = Tie::OnPlane;
    target.putOnPlane(unit.shape);
}

/// Between the two ends that lie furthest apart.
Shape joined(const Shape& a, const Shape& b) {
    const std::array ends{a.center - a.half, a.center + a.half, b.center - b.half, b.center + b.half};
    Capsule longest{ends[0], ends[1]};
    for (const glm::vec3& start : ends)
        for (const glm::vec3& end : ends)
            if (glm::distance(start, end) > glm::distance(longest.start, longest.end)) longest = {start, end};
    longest.radius = glm::mix(std::min(a.radius, b.radius), std::max(a.radius, b.radius), 0.7F);
    return Shape::of(longest);
}

Shape merged(const Shape& a, const Shape& b, const Target& target, std::size_t group, Random& random) {
    if (const float share = target.objective.tactics().boxShare;
        a.isBox() || b.isBox() || (share > 0.0F && random.chance(0.5F * share))) {
        std::vector<glm::vec3> corners;
        for (const Shape& shape : {a, b})
            for (const Sphere& corner :
                 asKind(shape.thickened(shape.isBox() ? 1.0 : 0.8), ShapeKind::Box).hullSpheres())
                corners.push_back(corner.center);
        return BoxFinder(target, group, std::array{a, b}, random).boxAround(corners);
    }
    if (target.objective.tactics().makesCapsules) return joined(a, b);
    const float weight = b.radius * b.radius / (a.radius * a.radius + b.radius * b.radius);
    const float radius = target.objective.tactics().encloses
                             ? std::max(a.radius, b.radius) + 0.25F * glm::distance(a.center, b.center)
                             : std::cbrt(a.radius * a.radius * a.radius + b.radius * b.radius * b.radius);
    return {glm::mix(a.center, b.center, weight), radius};
}

bool hasTwinInItsGroup(const Unit& unit, const Target& target) {
    return unit.tie == Tie::Pair && target.groups[unit.group].opposite == unit.group;
}

} // namespace

Unit symmetricUnit(const Target& target, Shape sphere, std::size_t group) {
    Unit unit{.shape = sphere, .group = group, .stretches = target.objective.tactics().makesCapsules};
    const std::optional<std::size_t> opposite = target.groups[group].opposite;
    if (opposite) unit.tie = Tie::Pair;
    if (opposite == group &&
        std::abs(target.mirror->distanceTo(sphere.center)) < 0.4F * widthAcrossPlane(sphere, target))
        putOnPlane(unit, target);
    else if (opposite == group && needsNoTwin(sphere, target))
        unit.tie = Tie::Free;
    return unit;
}

void splitLopsidedPairs(Layout& layout, const Target& target) {
    const auto holdsNothing = [&](const Shape& shape, std::size_t group) {
        return std::ranges::all_of(target.groups[group].points, [&](const PointSet& points) {
            return points.countIn(withSlack(shape, target)) == 0;
        });
    };
    const auto isShapedByOneSide = [&](const Unit& unit) {
        std::vector<Shape> others = target.shapesOf(layout).shapes;
        for (Shape& other : others) other = withSlack(other, target);
        const Shape own = withSlack(unit.shape, target);
        std::erase_if(others, [&](const Shape& other) { return differenceOf(other, own) < 1e-5F; });
        return target.lopsidedness->isShapedByIt(own, others);
    };
    for (std::size_t index = 0; index < layout.units.size(); ++index) {
        if (layout.units[index].tie != Tie::Pair) continue;
        std::array sides{layout.units[index], layout.units[index]};
        sides[1].shape = target.reflect(sides[0].shape);
        sides[1].group = *target.groups[sides[0].group].opposite;
        sides[1].part = sides[0].twinPart;
        sides[0].tie = sides[1].tie = Tie::Free;
        const auto standsAlone = [&](const Unit& one, const Unit& twin) {
            return needsNoTwin(one.shape, target) && (one.group == twin.group || holdsNothing(twin.shape, twin.group));
        };
        if (standsAlone(sides[0], sides[1])) {
            layout.units[index] = sides[0];
        } else if (standsAlone(sides[1], sides[0])) {
            layout.units[index] = sides[1];
        } else if (isShapedByOneSide(sides[0]) || isShapedByOneSide(sides[1])) {
            layout.units[index] = sides[0];
            layout.units.push_back(sides[1]);
        }
    }
}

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
