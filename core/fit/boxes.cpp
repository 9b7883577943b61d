#include "fit/boxes.hpp"

namespace spherefit::fit {

void growToHold(Shape& shape, const glm::vec3& point, float slack, float margin) {
    const float shortfall = shape.gapTo(point) - slack + margin;
    switch (shape.kind()) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule: shape.radius += std::max(shortfall, 0.0F); break;
        case ShapeKind::Box: {
            if (shortfall <= 0.0F) return;
            const glm::vec3 offset = shape.offsetTo(point);
            const glm::vec3 spare = offset * std::min(slack / std::max(glm::length(offset), 1e-20F), 1.0F);
            const glm::vec3 local = (point - spare - shape.center) * shape.frame;
            moveFaces(shape, glm::max(margin - local - shape.halfSizes, 0.0F),
                      glm::max(margin + local - shape.halfSizes, 0.0F));
        }
    }
}

Shape alignedWith(Shape box, const glm::vec3& direction) {
    const glm::vec3 cosines = direction * box.frame;
    const int axis = longestFirst(glm::abs(cosines))[0];
    const glm::dmat3 found = frameAlong(cosines[axis] < 0.0F ? -direction : direction, box.frame[(axis + 1) % 3]);
    for (int step = 0; step < 3; ++step) box.frame[(axis + step) % 3] = found[step];
    return box;
}

Shape asKind(const Shape& shape, ShapeKind kind) {
    if (shape.kind() == kind) return shape;
    const ExactBox box = shape.box();
    const float radius = shape.thickness();
    const int axis = shape.isSphere() ? 1 : longestFirst(box.half)[0];
    switch (kind) {
        case ShapeKind::Sphere:
            return {shape.center, shape.isBox() ? glm::dot(shape.halfSizes, glm::vec3(1.0F / 3.0F)) : radius};
        case ShapeKind::Capsule:
            return {shape.center, radius, box.axes[axis] * std::max(box.half[axis] - radius, 0.5 * radius)};
        case ShapeKind::Box: break;
    }
    return Shape::of(box);
}

} // namespace spherefit::fit
