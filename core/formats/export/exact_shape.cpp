#include "formats/export/exact_shape.hpp"

#include "model/finite.hpp"

namespace spherefit::formats {

std::array<glm::vec3, 3> ExactShape::halfSides() const {
    const auto side = [&](int axis) { return glm::vec3(box.axes[axis] * box.half[axis]) + 0.0F; };
    const auto [longest, middle, least] = longestFirst(box.half);
    return {side(longest), side(middle), side(least)};
}

ExactShape ExactShape::transformed(const SphereTransform& transform) const {
    switch (kind) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule: return of(transform.apply(capsule));
        case ShapeKind::Box: return of(spherefit::transform(box, transform.matrix));
    }
    return {};
}

ExactShape ExactShape::stretched(const glm::dmat3& linear, float scale) const {
    switch (kind) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule:
            return of(
                Capsule{linear * glm::dvec3(capsule.start), linear * glm::dvec3(capsule.end), capsule.radius * scale});
        case ShapeKind::Box: return of(transform(box, glm::dmat4(linear)));
    }
    return {};
}

float ExactShape::reach() const {
    switch (kind) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule: return std::max(glm::length(capsule.start), glm::length(capsule.end)) + capsule.radius;
        case ShapeKind::Box: return static_cast<float>(glm::length(box.center) + glm::length(box.half));
    }
    return {};
}

bool ExactShape::fitsFloats() const {
    if (!model::isFinite(capsule.start) || !std::isfinite(capsule.radius)) return false;
    switch (kind) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: return std::isfinite(CenteredCapsule(capsule, {0, 1, 0}).height());
        case ShapeKind::Box: return box.isReal() && model::isFinite(glm::vec3(2.0 * box.half));
    }
    return true;
}

CenteredCapsule::CenteredCapsule(const Capsule& capsule, const glm::dvec3& engineAxis)
    : center(0.5F * capsule.start + 0.5F * capsule.end), radius(capsule.radius) {
    const glm::dvec3 axis = glm::dvec3(capsule.end) - glm::dvec3(capsule.start);
    length = static_cast<float>(glm::length(axis));
    // Either end may point forward, which avoids the half turn, whose axis is not defined.
    const glm::dvec3 forward = glm::normalize(glm::dot(axis, engineAxis) < 0.0 ? -axis : axis);
    turn = glm::normalize(glm::dquat(1.0 + glm::dot(engineAxis, forward), glm::cross(engineAxis, forward)));
}

} // namespace spherefit::formats
