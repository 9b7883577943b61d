#include "fit/search/conversion.hpp"

#include <algorithm>

#include "fit/cover/cover_proof.hpp"
#include "fit/search/box_moves.hpp"
#include "fit/search/ties.hpp"

namespace spherefit::fit {
namespace {

bool isAbout(const Shape& a, const Shape& b) {
    return differenceOf(a, b) < 0.02F * a.thickness();
}

/// Spheres that the artist made symmetric stay so; the others are not forced.
void addRefined(Start& start, const PartShape& given, const Target& target) {
    const Shape sphere = target.space.toUnit(given.shape);
    Unit unit{.shape = {sphere.center, std::clamp(sphere.radius, 1e-3F, 4.0F), sphere.half},
              .group = target.groupOf(given.part),
              .part = given.part};
    switch (sphere.kind()) {
        case ShapeKind::Sphere: unit.stretches = target.objective.tactics().makesCapsules; break;
        case ShapeKind::Capsule: unit.stretches = true; break;
        case ShapeKind::Box:
            unit.shape = sphere;
            unit.shape.halfSizes = glm::clamp(sphere.halfSizes, 1e-3F, Target::furthest);
    }
    unit.leastRadius = std::min(0.25F * unit.shape.radius, 0.02F);
    std::vector<Unit>& units = start.layout.units;
    if (const std::optional<std::size_t> opposite = target.groups[unit.group].opposite) {
        const Shape image = target.reflect(unit.shape);
        const auto twin = std::ranges::find_if(units, [&](const Unit& other) {
            return other.tie == Tie::Free && other.group == *opposite && isAbout(other.shape, image);
        });
        if (twin != units.end()) {
            twin->tie = Tie::Pair;
            twin->twinPart = given.part;
            start.places.emplace_back(twin - units.begin(), true);
            return;
        }
        if (*opposite == unit.group && isAbout(unit.shape, image)) {
            unit.tie = Tie::OnPlane;
            target.putOnPlane(unit.shape);
        }
    }
    start.places.emplace_back(units.size(), false);
    units.push_back(unit);
}

bool needsSphere(const Layout& layout, const Target& target, std::size_t group) {
    bool hasMovable = false;
    for (const Unit& unit : layout.units)
        target.expand(
            unit, [&](const Shape&, std::size_t owner) { hasMovable |= owner == group && unit.tie != Tie::Locked; });
    if (hasMovable) return false;
    const std::vector<Shape> reaches = target.reachesOf(layout, group);
    return reaches.empty() || (target.objective.holdsSurface() &&
                               !findGaps(target.groups[group].triangles, reaches, target.stop).triangles.empty());
}

Unit firstUnit(const Target& target, std::size_t group) {
    const UnitSpace around = UnitSpace::around(target.groups[group].triangles);
    Shape sphere{around.center, static_cast<float>(around.radius)};
    if (target.objective.tactics().boxShare > 0.0F) {
        std::vector<glm::vec3> points;
        for (std::size_t i = 0; i < target.groups[group].points[0].size(); ++i)
            points.push_back(target.groups[group].points[0][i]);
        Random random(group);
        sphere = BoxFinder(target, group, {&sphere, 1}, random).boxAround(points);
    } else if (!target.objective.tactics().encloses) {
        // A sphere that starts in empty space would shrink to nothing there.
        const PointSet& points = target.groups[group].points[0];
        glm::vec3 nearest = points[0];
        for (std::size_t i = 1; i < points.size(); ++i)
            if (glm::distance(points[i], sphere.center) < glm::distance(nearest, sphere.center)) nearest = points[i];
        sphere = {nearest, 0.5F * sphere.radius};
    }
    if (target.groups[group].opposite == group) sphere.center[target.mirror->coordinate()] = target.mirror->offset;
    Unit unit = symmetricUnit(target, sphere, group);
    target.givePart(unit, target.partFinder.likeliest(sphere));
    return unit;
}

float depthBehind(const glm::vec3& center, float radius, int axis, const Target& target) {
    float total = 0.0F;
    float count = 0.0F;
    for (const PointSet& points : target.groups[0].points) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            glm::vec3 offset = points[i] - center;
            offset[axis] = 0.0F;
            if (glm::length(offset) > radius) continue;
            total += points[i][axis];
            count += 1.0F;
        }
    }
    return count > 0.0F ? total / count : center[axis];
}

/// Bullets along one axis say nothing of depth, so each sphere takes that of the surface behind its disc.
void restoreDepth(Layout& layout, const Target& target, BulletDirections bullets) {
    const int axis = bullets == BulletDirections::AlongX   ? 0
                     : bullets == BulletDirections::AlongY ? 1
                     : bullets == BulletDirections::AlongZ ? 2
                                                           : -1;
    if (axis < 0 || !target.objective.tactics().restoresDepth) return;
    for (Unit& unit : layout.units) {
        if (unit.tie == Tie::Locked || (unit.tie == Tie::OnPlane && target.mirror->coordinate() == axis)) continue;
        if (unit.shape.isBox()) {
            unit.shape.center[axis] = depthBehind(unit.shape.center, unit.shape.thickness(), axis, target);
            continue;
        }
        Capsule ends = unit.shape.capsule();
        for (glm::vec3* end : {&ends.start, &ends.end}) (*end)[axis] = depthBehind(*end, ends.radius, axis, target);
        unit.shape = Shape::of(ends);
        if (unit.tie == Tie::OnPlane) target.putOnPlane(unit.shape);
    }
}

} // namespace

Start startOf(const Problem& problem, const Target& target) {
    Start start;
    start.layout.value = start.layout.agreement = 0.5;
    for (std::size_t index = 0; index < problem.locked.size(); ++index)
        start.layout.units.push_back(target.lockedUnit(index));
    for (const PartShape& given : problem.start) addRefined(start, given, target);
    for (std::size_t group = 0; group < target.groups.size(); ++group) {
        if (!needsSphere(start.layout, target, group)) continue;
        Unit unit = firstUnit(target, group);
        if (unit.tie == Tie::Pair && !needsSphere(start.layout, target, *target.groups[group].opposite))
            unit.tie = Tie::Free;
        start.layout.units.push_back(unit);
    }
    return start;
}

std::vector<PartShape> movableSpheres(const Layout& layout, const Target& target) {
    std::vector<PartShape> spheres;
    for (const Unit& unit : layout.units) {
        if (unit.tie == Tie::Locked) continue;
        for (std::size_t twin = 0; twin < unit.count(); ++twin) {
            const Shape sphere = twin == 1 ? target.reflect(unit.shape) : unit.shape;
            spheres.push_back({target.space.toModel(sphere), target.partOf(unit, twin == 1)});
        }
    }
    return spheres;
}

std::vector<PartShape> resultOf(Layout layout, const Start& start, const Problem& problem, const Target& target) {
    if (problem.startIsLoose) return movableSpheres(layout, target);
    if (problem.start.empty()) restoreDepth(layout, target, problem.bullets);
    std::vector<PartShape> spheres;
    for (std::size_t i = 0; i < problem.start.size(); ++i) {
        const auto [index, isTwin] = start.places[i];
        const Shape& sphere = layout.units[index].shape;
        spheres.push_back({target.space.toModel(isTwin ? target.reflect(sphere) : sphere), problem.start[i].part});
    }
    for (const auto& [index, isTwin] : start.places) layout.units[index].tie = Tie::Locked;

    for (const PartShape& sphere : movableSpheres(layout, target)) spheres.push_back(sphere);
    return spheres;
}

} // namespace spherefit::fit
