#pragma once

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "spherefit/geometry.hpp"

namespace spherefit::detail {

/// A matrix with the factor by which it scales radii, worked out once for many spheres.
class Placement {
public:
    explicit Placement(const glm::mat4& matrix) : matrix_(matrix) {
        const auto squared = [&](int axis) { return glm::dot(glm::dvec3(matrix[axis]), glm::dvec3(matrix[axis])); };
        scale_ = static_cast<float>(std::sqrt(std::max({squared(0), squared(1), squared(2)})));
    }

    Sphere apply(const Sphere& sphere) const {
        return {glm::vec3(matrix_ * glm::vec4(sphere.center, 1.0F)), sphere.radius * scale_};
    }

private:
    glm::mat4 matrix_;
    float scale_;
};

} // namespace spherefit::detail
