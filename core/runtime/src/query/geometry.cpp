#include "spherefit/geometry.hpp"

#include "place/groups.hpp"
#include "query/probes.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit {

Bullet Ray::upTo(float length) const {
    constexpr float longest = 0.1F * detail::longestLength;
    const glm::dvec3 way(direction);
    if (!(length >= 0.0F && std::isfinite(glm::length(way)))) return {origin, origin, -1.0F};
    const glm::dvec3 travel = unitOr(way, glm::dvec3(0.0)) * double{std::min(length, longest)};
    return {origin, glm::vec3(glm::dvec3(origin) + travel)};
}

Sphere resolve(const Sphere& defaultSphere, const glm::vec4& subdivision) {
    const glm::vec3 low = defaultSphere.center - defaultSphere.radius;
    const glm::vec3 high = defaultSphere.center + defaultSphere.radius;
    return {low + (high - low) * glm::vec3(subdivision), subdivision.w * defaultSphere.radius};
}

Sphere transform(const Sphere& sphere, const glm::mat4& matrix) {
    return SphereTransform::by(matrix).apply(sphere);
}

} // namespace spherefit
