#include "spherefit/shape.hpp"

#include <glm/gtc/quaternion.hpp>

namespace spherefit {

void copyGeometry(const SphereSpec& from, SphereSpec& to) {
    switch (kindOf(from)) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule: to.subdivision = from.subdivision; to.end = from.end;
    }
}

std::vector<Sphere> Shape::hullSpheres() const {
    switch (kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: return {{center - half, radius}, {center + half, radius}};
    }
    return {{center, radius}};
}

float Shape::thickness() const {
    switch (kind()) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule: break;
    }
    return radius;
}

glm::dmat3 Shape::axes() const {
    switch (kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: {
            const glm::dvec3 along = glm::normalize(glm::dvec3(half)) * (half.y < 0.0F ? -1.0 : 1.0);
            return glm::mat3_cast(glm::dquat(glm::dvec3(0.0, 1.0, 0.0), along));
        }
    }
    return glm::dmat3(1.0);
}

Shape Shape::thickened(double factor) const {
    Shape thicker = *this;
    switch (kind()) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule: thicker.radius = static_cast<float>(radius * factor);
    }
    return thicker;
}

Shape Shape::transformed(const glm::dvec3& newCenter, const glm::dmat3& linear, double scale) const {
    Shape placed{glm::vec3(newCenter), static_cast<float>(radius * scale)};
    switch (kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: placed.half = glm::vec3(linear * glm::dvec3(half));
    }
    return placed;
}

float differenceOf(const Shape& a, const Shape& b) {
    float difference = glm::distance(a.center, b.center) + std::abs(a.radius - b.radius);
    switch (std::max(a.kind(), b.kind())) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: difference += std::min(glm::distance(a.half, b.half), glm::distance(a.half, -b.half));
    }
    return difference;
}

} // namespace spherefit
