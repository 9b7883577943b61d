// What the two force kernels share.
#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <vector>

#include "fit/scoring/raster.hpp"
#include "spherefit/shape.hpp"

namespace spherefit::fit {

/// What one sphere is asked to do: a sum of weighted outward normals over points of its surface.
struct Force {
    glm::vec3 shift{0.0F};
    float growth = 0.0F;
    float strength = 0.0F;   ///< The sum of the weights' sizes, whichever way they point.
    glm::vec3 stretch{0.0F}; ///< On a capsule's `half`: what one end is asked, less what the other is.
    glm::vec3 swell{0.0F};   ///< On a box, in place of growth: what the two faces across each axis are asked together.
    glm::vec3 twist{0.0F};   ///< The torque on a box, in its own axes.

    /// Adds what is asked of a box's half sides.
    void addOnSides(const Shape& box, const glm::mat3& onSides) {
        for (int axis = 0; axis < 3; ++axis) {
            swell[axis] += glm::dot(onSides[axis], box.frame[axis]);
            twist += glm::cross(box.frame[axis] * box.halfSizes[axis], onSides[axis]) * box.frame;
        }
    }
};

/// Of the sphere whose outline is as long as a box's, or as the round part of another kind's. Forces are shares of that
/// outline.
inline float girthRadius(const Shape& shape) {
    return shape.radius + glm::dot(shape.halfSizes, glm::vec3(0.5F));
}

/// Whether the quicker kernels for spheres will do. The others take every kind.
inline bool areSpheres(std::span<const Shape> shapes) {
    for (const Shape& shape : shapes) {
        switch (shape.kind()) {
            case ShapeKind::Sphere: break;
            case ShapeKind::Capsule:
            case ShapeKind::Box: return false;
        }
    }
    return true;
}

/// Room for `count` numbers in `scratch`, at an address where no vector straddles two cache lines.
inline float* alignedRoom(std::vector<float>& scratch, std::size_t count) {
    if (scratch.size() < count + lanes) scratch.resize(count + lanes);
    return scratch.data() + lanes - reinterpret_cast<std::uintptr_t>(scratch.data()) / sizeof(float) % lanes;
}

} // namespace spherefit::fit
