// Changing boxes, and changing shapes into other kinds.
#pragma once

#include "spherefit/shape.hpp"

namespace spherefit::fit {

/// Moves the faces outward: those at the low end of each axis, and those at the high end.
inline void moveFaces(Shape& box, const glm::vec3& low, const glm::vec3& high) {
    box.center += box.frame * (0.5F * (high - low));
    box.halfSizes += 0.5F * (low + high);
}

/// The mean area of its outline.
inline float outlineOfBox(const Shape& box) {
    const glm::vec3& half = box.halfSizes;
    return 2.0F * (half.x * half.y + half.y * half.z + half.z * half.x);
}

/// By as little as brings the point within `slack`, and then by `margin` more.
void growToHold(Shape& shape, const glm::vec3& point, float slack = 0.0F, float margin = 0.0F);

/// Turns the box, by as little as lays one of its axes along a unit vector.
Shape alignedWith(Shape box, const glm::vec3& direction);

/// About as long, wide and high as it was. A sphere becomes a capsule along y.
Shape asKind(const Shape& shape, ShapeKind kind);

} // namespace spherefit::fit
