// Ritter, "An Efficient Bounding Sphere", Graphics Gems (1990). The order of the float operations is part of the
// format.
#include "model/default_sphere.hpp"

#include <algorithm>

namespace spherefit::model {
namespace {

float lengthSquared(const glm::vec3& v) {
    return v.x * v.x + v.y * v.y + v.z * v.z;
}

struct Extremes {
    glm::vec3 low;
    glm::vec3 high;

    float spread() const { return lengthSquared(high - low); }
};

Extremes extremesAlong(std::span<const glm::vec3> points, int axis) {
    const auto coordinate = [axis](const glm::vec3& point) { return point[axis]; };
    return {*std::ranges::min_element(points, {}, coordinate), *std::ranges::max_element(points, {}, coordinate)};
}

} // namespace

Sphere defaultSphere(std::span<const glm::vec3> points) {
    if (points.empty()) return {};
    const Extremes x = extremesAlong(points, 0);
    const Extremes y = extremesAlong(points, 1);
    const Extremes z = extremesAlong(points, 2);
    Extremes widest = x;
    if (y.spread() > x.spread() && y.spread() > z.spread()) widest = y;
    if (z.spread() > x.spread() && z.spread() > y.spread()) widest = z;

    glm::vec3 center = (widest.low + widest.high) * 0.5F;
    float radius = std::sqrt(lengthSquared(widest.high - center));
    for (const glm::vec3& point : points) {
        const float squared = lengthSquared(point - center);
        if (squared <= radius * radius) continue;
        const glm::vec3 outward = (point - center) * (1.0F / std::sqrt(squared));
        center = ((center - radius * outward) + point) * 0.5F;
        radius = std::sqrt(lengthSquared(point - center));
    }
    return {center, radius};
}

} // namespace spherefit::model
