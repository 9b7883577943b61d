#pragma once

#include <glm/geometric.hpp>
#include <limits>

#include "place/groups.hpp"
#include "spherefit/query_options.hpp"
#include "spherefit/separation.hpp"

namespace spherefit::detail {

/// Any query as the kernels see it: a sphere that moves from `origin` to `origin + end * travel`.
struct Sweep {
    glm::vec3 origin{0.0F};
    glm::vec3 travel{0.0F};
    float radius = 0.0F;
    float end = 0.0F;
    float travelSquared = glm::dot(travel, travel);
    std::optional<double> moment; ///< In a broad phase: the one recorded time at which it meets its targets.

    Sweep() = default;
    explicit Sweep(const Ray& ray)
        : origin(ray.origin), travel(ray.direction), radius(0.0F), end(std::numeric_limits<float>::infinity()) {}
    explicit Sweep(const Bullet& bullet)
        : origin(bullet.from), travel(bullet.to - bullet.from), radius(bullet.radius), end(1.0F) {}
    Sweep(const glm::vec3& from, const glm::vec3& way, float thickness)
        : origin(from), travel(way), radius(thickness), end(1.0F) {}
    /// It goes nowhere, but any direction spares the kernels a division by zero.
    explicit Sweep(const Sphere& sphere)
        : origin(sphere.center), travel(1.0F, 0.0F, 0.0F), radius(sphere.radius), end(0.0F) {}

    explicit Sweep(const Capsule& capsule)
        : Sweep(capsule.start == capsule.end ? Sweep(Sphere{capsule.start, capsule.radius})
                                             : Sweep(Bullet{capsule.start, capsule.end, capsule.radius})) {}

    explicit Sweep(const OrientedBox& box) : Sweep(capsuleAround(ExactBox::of(box))) {}
    explicit Sweep(const Convex& shape)
        : Sweep(std::holds_alternative<ExactBox>(shape) ? capsuleAround(std::get<ExactBox>(shape))
                                                        : std::get<ExactCapsule>(shape).rounded()) {}

    Sweep widened(float reach) const {
        Sweep wider = *this;
        if (radius >= 0.0F) wider.radius += reach * (1.0F + slack);
        return wider;
    }

    void meetAt(const std::optional<Period>& time) {
        if (time && time->start == time->end) moment = time->start;
    }

    /// False also for a NaN.
    bool isInRange() const {
        return glm::dot(origin, origin) + travelSquared + radius * radius < longestLength * longestLength &&
               radius >= 0.0F;
    }
    bool suitsKernels() const { return isInRange() && travelSquared > shortestLength * shortestLength; }
};

} // namespace spherefit::detail
