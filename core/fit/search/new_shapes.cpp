#include "fit/search/new_shapes.hpp"

#include <algorithm>

#include "fit/boxes.hpp"
#include "fit/search/box_moves.hpp"

namespace spherefit::fit {
namespace {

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

} // namespace

float distanceBetweenAxes(const Shape& a, const Shape& b) {
    if (a.isSphere() && b.isSphere()) return glm::distance(a.center, b.center);
    if (a.isBox() || b.isBox())
        return std::max(static_cast<float>(separationOf(a.convex(), b.convex()).gap) + a.thickness() + b.thickness(),
                        0.0F);
    const auto [onA, onB] = nearestBetween(a.center - a.half, a.center + a.half, b.center - b.half, b.center + b.half);
    return static_cast<float>(glm::distance(onA, onB));
}

std::vector<glm::vec3> pointsOf(const Layout& layout, const Target& target, const Unit& unit, bool isForBox) {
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

Shape boxFor(const Layout& layout, const Target& target, const Unit& unit, Random& random) {
    const std::vector<glm::vec3> points = pointsOf(layout, target, unit, true);
    if (points.size() < 4) return asKind(unit.shape, ShapeKind::Box).thickened(0.85);
    return BoxFinder(target, unit.group, {&unit.shape, 1}, random).boxAround(points);
}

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

Shape sphereOnOutlier(const Unit& unit, std::span<const glm::vec3> points, Random& random) {
    const auto distance = [&](std::size_t i) { return depthIn(unit.shape, points[i]); };
    const glm::vec3 point = points[tournament(points.size(), 12, random, distance)];
    const float share = random.between(0.25F, 0.6F);
    if (unit.shape.isBox()) return {point, share * unit.shape.thickness()};
    const glm::vec3 onAxis = unit.shape.isSphere() ? unit.shape.center : point - unit.shape.offsetTo(point);
    return {glm::mix(point, onAxis, 0.7F * share), share * unit.shape.radius};
}

void stretchAlongSurface(Shape& sphere, const Target& target, std::size_t group, Random& random) {
    const PointSet& coarse = target.groups[group].points[0];
    std::vector<glm::vec3> around;
    for (std::size_t i = 0; i < coarse.size(); ++i)
        if (depthIn(sphere, coarse[i]) < 9.0F) around.push_back(coarse[i]);
    sphere.half = spreadAround(sphere, around, random) * sphere.radius * random.between(0.2F, 1.5F);
}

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

} // namespace spherefit::fit
