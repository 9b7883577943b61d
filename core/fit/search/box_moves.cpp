#include "fit/search/box_moves.hpp"

#include <algorithm>

namespace spherefit::fit {

BoxFinder::BoxFinder(const Target& target, std::size_t group, std::span<const Shape> around, Random& random)
    : frames_{glm::mat3(1.0F)}, encloses_(target.objective.tactics().encloses) {
    for (const Shape& shape : around) frames_.emplace_back(shape.axes());
    if (around.size() > 1) frames_.emplace_back(frameAlong(around[1].center - around[0].center, frames_[1][0]));
    const std::vector<Facet>& facets = target.groups[group].facets;
    constexpr std::size_t mostFrames = 10;
    for (int tries = 0; tries < 200 && !facets.empty() && frames_.size() < mostFrames; ++tries) {
        const Facet& facet = facets[random.below(facets.size())];
        if (std::ranges::none_of(around, [&](const Shape& shape) { return depthIn(shape, facet.point) < 2.5F; }))
            continue;
        // Half of them keep a capsule's direction, and only take the surface's about it.
        const bool keepsAxis = around[0].kind() == ShapeKind::Capsule && random.chance(0.5F);
        frames_.push_back(keepsAxis ? glm::mat3(frameAlong(around[0].half, facet.frame[2])) : facet.frame);
    }
}

Shape BoxFinder::boxAround(std::span<const glm::vec3> points) const {
    Shape best;
    for (const glm::mat3& frame : frames_) {
        model::Bounds bounds;
        for (const glm::vec3& point : points) bounds.add(point * frame);
        const glm::vec3 half = 0.5F * (bounds.high - bounds.low) * (encloses_ ? 1.0F : 0.92F);
        const Shape box{.center = frame * bounds.center(),
                        .halfSizes = glm::max(half, 0.004F + 0.02F * glm::length(half)),
                        .frame = frame};
        if (!best.isBox() || outlineOfBox(box) < 0.98F * outlineOfBox(best)) best = box;
    }
    return best;
}

std::optional<std::array<Shape, 2>> BoxFinder::boxesAround(std::vector<glm::vec3> points, Random& random) const {
    std::optional<std::array<Shape, 2>> best;
    const auto outlineOfBoth = [](const std::array<Shape, 2>& boxes) {
        return outlineOfBox(boxes[0]) + outlineOfBox(boxes[1]);
    };
    const Shape whole = boxAround(points);
    for (std::size_t tries = 1 + random.below(8); tries > 0; --tries) {
        const glm::vec3 normal = whole.frame[static_cast<int>(random.below(3))];
        const float height = glm::dot(points[random.below(points.size())], normal);
        const auto above = std::partition(points.begin(), points.end(),
                                          [&](const glm::vec3& point) { return glm::dot(point, normal) < height; });
        if (above == points.begin() || above == points.end()) continue;
        const std::array boxes{boxAround({points.begin(), above}), boxAround({above, points.end()})};
        if (!best || outlineOfBoth(boxes) < outlineOfBoth(*best)) best = boxes;
    }
    return best;
}

Shape squared(Shape box, float degrees) {
    const float leastCosine = std::cos(glm::radians(degrees));
    const glm::dmat3 named = renamedLike(box.box(), glm::dmat3(1.0)).axes;
    const glm::dvec3 cosines(named[0].x, named[1].y, named[2].z);
    const auto [nearest, next, last] = longestFirst(cosines);
    if (cosines[nearest] > leastCosine) box = alignedWith(box, glm::mat3(1.0F)[nearest]);
    if (cosines[next] > leastCosine)
        for (int axis = 0; axis < 3; ++axis) box.frame[axis] = glm::round(box.frame[axis]);
    return box;
}

} // namespace spherefit::fit
