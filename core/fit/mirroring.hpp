// Shapes and a model's mirror plane.
#pragma once

#include "fit/boxes.hpp"
#include "model/mirror_plane.hpp"

namespace spherefit::fit {

inline Shape reflected(Shape shape, const model::MirrorPlane& plane) {
    shape.center = plane.reflect(shape.center);
    switch (shape.kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: shape.half[plane.coordinate()] *= -1.0F; break;
        case ShapeKind::Box:
            for (int axis = 0; axis < 3; ++axis) shape.frame[axis][plane.coordinate()] *= -1.0F;
            shape.frame[plane.coordinate()] *= -1.0F;
    }
    return shape;
}

/// The nearest shape that is its own mirror image: a capsule lies in the plane or straight across it, and so does each
/// axis of a box.
inline Shape onPlane(Shape shape, const model::MirrorPlane& plane) {
    const int axis = plane.coordinate();
    shape.center[axis] = plane.offset;
    switch (shape.kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: {
            glm::vec3 across(0.0F);
            std::swap(across[axis], shape.half[axis]);
            if (std::abs(across[axis]) > glm::length(shape.half)) shape.half = across;
            break;
        }
        case ShapeKind::Box: return alignedWith(shape, glm::mat3(1.0F)[axis]);
    }
    return shape;
}

} // namespace spherefit::fit
