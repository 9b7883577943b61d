#include "place/bounds.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <limits>

namespace spherefit::detail {

namespace {

template <typename SphereAt>
Bounds encloseEach(std::size_t count, const SphereAt& sphereAt) {
    constexpr float largest = std::numeric_limits<float>::max();
    glm::vec3 low(largest);
    glm::vec3 high(-largest);
    for (std::size_t index = 0; index < count; ++index) {
        const Sphere sphere = sphereAt(index);
        if (!isReal(sphere)) continue;
        low = glm::min(low, glm::max(sphere.center - sphere.radius, -largest));
        high = glm::max(high, glm::min(sphere.center + sphere.radius, largest));
    }
    if (low.x > high.x) return {};

    const glm::vec3 center = 0.5F * low + 0.5F * high;
    double reach = 0.0;
    for (std::size_t index = 0; index < count; ++index)
        if (const Sphere sphere = sphereAt(index); isReal(sphere))
            reach = std::max(reach, glm::distance(glm::dvec3(center), glm::dvec3(sphere.center)) + sphere.radius);
    return {{glm::clamp(low, -Box::limit, Box::limit), glm::clamp(high, -Box::limit, Box::limit)},
            {center, static_cast<float>(reach * (1.0 + slack))}};
}

} // namespace

Bounds enclose(std::span<const Sphere> spheres) {
    return encloseEach(spheres.size(), [&](std::size_t index) { return spheres[index]; });
}

Bounds enclose(std::span<const SphereGroup> groups) {
    return encloseEach(groups.size() * groupSize,
                       [&](std::size_t slot) { return groups[slot / groupSize].at(slot % groupSize); });
}

} // namespace spherefit::detail
