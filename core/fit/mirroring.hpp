// Shapes and a model's mirror plane.
#pragma once

#include "model/mirror_plane.hpp"
#include "spherefit/shape.hpp"

namespace spherefit::fit {

inline Shape reflected(Shape shape, const model::MirrorPlane& plane) {
    shape.center = plane.reflect(shape.center);
    switch (shape.kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: shape.half[plane.coordinate()] *= -1.0F;
    }
    return shape;
}

/// The nearest shape that is its own mirror image: a capsule lies in the plane, or straight across it.
inline Shape onPlane(Shape shape, const model::MirrorPlane& plane) {
    const int axis = plane.coordinate();
    shape.center[axis] = plane.offset;
    switch (shape.kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: {
            glm::vec3 across(0.0F);
            std::swap(across[axis], shape.half[axis]);
            if (std::abs(across[axis]) > glm::length(shape.half)) shape.half = across;
        }
    }
    return shape;
}

} // namespace spherefit::fit
