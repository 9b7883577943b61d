#pragma once

#include <cmath>
#include <glm/glm.hpp>
#include <numbers>

namespace spherefit::model {

/// One of `count` unit vectors spread evenly over the sphere, on a Fibonacci spiral from +Z down to -Z.
inline glm::dvec3 spreadDirection(int index, int count) {
    const double height = 1.0 - (2.0 * index + 1.0) / count;
    const double angle = 2.0 * std::numbers::pi * index / std::numbers::phi;
    const double ring = std::sqrt(1.0 - height * height);
    return {ring * std::cos(angle), ring * std::sin(angle), height};
}

/// A unit vector at right angles to the unit `direction`.
inline glm::dvec3 perpendicularTo(const glm::dvec3& direction) {
    return glm::normalize(
        glm::cross(direction, std::abs(direction.x) < 0.7 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0)));
}

} // namespace spherefit::model
