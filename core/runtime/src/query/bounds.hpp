#pragma once

#include <cmath>
#include <span>

#include "query/groups.hpp"

namespace spherefit::detail {

struct Bounds {
    Box box; ///< Cut off at Box::limit.
    Sphere sphere{glm::vec3(0.0F), -1.0F};
};

/// False for a sphere that a broken matrix made NaN or infinite.
inline bool isReal(const Sphere& sphere) {
    return sphere.radius >= 0.0F && std::isfinite(sphere.center.x + sphere.center.y + sphere.center.z + sphere.radius);
}

/// Of the real spheres, at any size.
Bounds enclose(std::span<const Sphere> spheres);

} // namespace spherefit::detail
