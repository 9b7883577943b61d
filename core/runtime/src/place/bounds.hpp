#pragma once

#include <cmath>
#include <span>

#include "place/groups.hpp"
#include "spherefit/separation.hpp"

namespace spherefit::detail {

struct Bounds {
    Box box; ///< Cut off at Box::limit.
    Sphere sphere{glm::vec3(0.0F), -1.0F};
};

using spherefit::isReal;

/// False for a sphere that a broken matrix made NaN or infinite.
inline bool isReal(const Sphere& sphere) {
    return sphere.radius >= 0.0F && std::isfinite(sphere.center.x + sphere.center.y + sphere.center.z + sphere.radius);
}

/// At least its length, without a square root.
inline float sizeOf(const glm::vec3& vector) {
    return std::abs(vector.x) + std::abs(vector.y) + std::abs(vector.z);
}

/// Of the real spheres, at any size.
Bounds enclose(std::span<const Sphere> spheres);
Bounds enclose(std::span<const SphereGroup> groups);

} // namespace spherefit::detail
