#include "fit/search/ties.hpp"

#include <algorithm>

namespace spherefit::fit {
namespace {

Shape withSlack(const Shape& shape, const Target& target) {
    return shape.widened(target.objective.slack());
}

bool needsNoTwin(const Shape& shape, const Target& target) {
    return target.lopsidedness->standsAlone(withSlack(shape, target), withSlack(target.reflect(shape), target));
}

} // namespace

float widthAcrossPlane(const Shape& shape, const Target& target) {
    return shape.isBox() ? static_cast<float>(shape.box().reachAlong(glm::dmat3(1.0)[target.mirror->coordinate()]))
                         : shape.radius;
}

void putOnPlane(Unit& unit, const Target& target) {
    unit.tie = Tie::OnPlane;
    target.putOnPlane(unit.shape);
}

bool hasTwinInItsGroup(const Unit& unit, const Target& target) {
    return unit.tie == Tie::Pair && target.groups[unit.group].opposite == unit.group;
}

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

} // namespace spherefit::fit
