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
};

/// Whether the quicker kernels for spheres will do. Those for capsules take spheres too.
inline bool areSpheres(std::span<const Shape> shapes) {
    for (const Shape& shape : shapes) {
        switch (shape.kind()) {
            case ShapeKind::Sphere: break;
            case ShapeKind::Capsule: return false;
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
