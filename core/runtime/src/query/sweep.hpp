#pragma once

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <limits>

#include "query/groups.hpp"

namespace spherefit::detail {

/// Any query as the kernels see it: a sphere that moves from `origin` to `origin + end * travel`.
struct Sweep {
    glm::vec3 origin;
    glm::vec3 travel;
    float radius;
    float end;
    float travelSquared = glm::dot(travel, travel);

    explicit Sweep(const Ray& ray)
        : origin(ray.origin), travel(ray.direction), radius(0.0F), end(std::numeric_limits<float>::infinity()) {}
    explicit Sweep(const Bullet& bullet)
        : origin(bullet.from), travel(bullet.to - bullet.from), radius(bullet.radius), end(1.0F) {}
    /// It goes nowhere, but any direction spares the kernels a division by zero.
    explicit Sweep(const Sphere& sphere)
        : origin(sphere.center), travel(1.0F, 0.0F, 0.0F), radius(sphere.radius), end(0.0F) {}

    explicit Sweep(const Capsule& capsule)
        : Sweep(capsule.start == capsule.end ? Sweep(Sphere{capsule.start, capsule.radius})
                                             : Sweep(Bullet{capsule.start, capsule.end, capsule.radius})) {}

    /// False also for a NaN.
    bool isInRange() const {
        return glm::dot(origin, origin) + travelSquared + radius * radius < longestLength * longestLength &&
               radius >= 0.0F;
    }
    bool suitsKernels() const { return isInRange() && travelSquared > shortestLength * shortestLength; }

    /// The early-out on a single sphere. Like the kernels, it errs on the side of a hit.
    bool mayTouch(const Sphere& sphere) const {
        const glm::vec3 offset = sphere.center - origin;
        const float time = std::min(std::max(glm::dot(offset, travel) / travelSquared, 0.0F), end);
        const glm::vec3 across = offset - time * travel;
        const float size = std::abs(offset.x) + std::abs(offset.y) + std::abs(offset.z);
        const float reach = (sphere.radius + radius) * (1.0F + slack) + slack * size + shortestLength;
        return glm::dot(across, across) <= reach * reach;
    }
};

} // namespace spherefit::detail
