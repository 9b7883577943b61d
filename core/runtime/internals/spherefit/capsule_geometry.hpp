// Measuring capsules, in double precision. Not installed.
#pragma once

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

#include "spherefit/geometry.hpp"

namespace spherefit {

inline glm::dvec3 unitOr(const glm::dvec3& vector, const glm::dvec3& fallback) {
    const double length = glm::length(vector);
    return length > 0.0 ? vector / length : fallback;
}

/// A capsule whose ends a float would round.
struct ExactCapsule {
    glm::dvec3 start{0.0};
    glm::dvec3 end{0.0};
    double radius = 0.0;

    static ExactCapsule of(const Capsule& capsule) {
        return {glm::dvec3(capsule.start), glm::dvec3(capsule.end), capsule.radius};
    }

    Capsule rounded() const { return {glm::vec3(start), glm::vec3(end), static_cast<float>(radius)}; }
    bool isReal() const { return radius >= 0.0 && std::isfinite(glm::dot(start, start) + glm::dot(end, end) + radius); }
};

inline Capsule asCapsule(const Sphere& sphere) {
    return {sphere.center, sphere.center, sphere.radius};
}

inline bool isSphere(const Capsule& capsule) {
    return capsule.start == capsule.end;
}

/// The same sphere, for a sphere.
Sphere sphereAround(const Capsule& capsule);

inline glm::dvec3 nearestOnSegment(const glm::dvec3& start, const glm::dvec3& end, const glm::dvec3& point) {
    const glm::dvec3 axis = end - start;
    const double squared = glm::dot(axis, axis);
    return squared > 0.0 ? start + axis * std::clamp(glm::dot(point - start, axis) / squared, 0.0, 1.0) : start;
}

inline glm::dvec3 nearestOnAxis(const Capsule& capsule, const glm::dvec3& point) {
    return nearestOnSegment(glm::dvec3(capsule.start), glm::dvec3(capsule.end), point);
}

/// The two points, one on each segment, that are nearest to each other.
std::pair<glm::dvec3, glm::dvec3> nearestBetween(const glm::dvec3& start, const glm::dvec3& end,
                                                 const glm::dvec3& otherStart, const glm::dvec3& otherEnd);

} // namespace spherefit
