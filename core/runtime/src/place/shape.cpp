#include "spherefit/shape.hpp"

#include <glm/gtc/quaternion.hpp>

namespace spherefit {

void copyGeometry(const SphereSpec& from, SphereSpec& to) {
    switch (kindOf(from)) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule:
        case ShapeKind::Box:
            to.subdivision = from.subdivision;
            to.end = from.end;
            to.box = from.box;
    }
}

ExactBox Shape::box() const {
    const double reach = radius;
    return {glm::dvec3(center),
            isBox() ? glm::dvec3(halfSizes) + reach : glm::dvec3(reach, reach + glm::length(half), reach), axes()};
}

std::vector<Sphere> Shape::hullSpheres() const {
    switch (kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: return {{center - half, radius}, {center + half, radius}};
        case ShapeKind::Box: {
            const ExactBox core{glm::dvec3(center), glm::dvec3(halfSizes), axes()};
            std::vector<Sphere> corners;
            for (int corner = 0; corner < 8; ++corner) corners.push_back({glm::vec3(core.corner(corner)), radius});
            return corners;
        }
    }
    return {{center, radius}};
}

float Shape::thickness() const {
    switch (kind()) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule: break;
        case ShapeKind::Box: {
            const auto [longest, middle, least] = longestFirst(glm::dvec3(halfSizes));
            return radius + 0.5F * (halfSizes[middle] + halfSizes[least]);
        }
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
        case ShapeKind::Box: return glm::dmat3(frame);
    }
    return glm::dmat3(1.0);
}

Shape Shape::thickened(double factor) const {
    Shape thicker = *this;
    switch (kind()) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule: thicker.radius = static_cast<float>(radius * factor); break;
        case ShapeKind::Box: return transformed(glm::dvec3(center), glm::dmat3(factor), factor);
    }
    return thicker;
}

Shape Shape::transformed(const glm::dvec3& newCenter, const glm::dmat3& linear, double scale) const {
    Shape placed{glm::vec3(newCenter), static_cast<float>(radius * scale)};
    switch (kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: placed.half = glm::vec3(linear * glm::dvec3(half)); break;
        case ShapeKind::Box: {
            ExactBox core = transform(ExactBox{.half = glm::dvec3(halfSizes), .axes = axes()}, glm::dmat4(linear));
            core.center = newCenter;
            return of(core).widened(placed.radius);
        }
    }
    return placed;
}

float differenceOf(const Shape& a, const Shape& b) {
    float difference = glm::distance(a.center, b.center) + std::abs(a.radius - b.radius);
    switch (std::max(a.kind(), b.kind())) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule:
            difference += std::min(glm::distance(a.half, b.half), glm::distance(a.half, -b.half));
            break;
        case ShapeKind::Box: {
            const ExactBox one = a.box();
            const ExactBox other = renamedLike(b.box(), one.axes);
            for (int axis = 0; axis < 3; ++axis)
                difference += static_cast<float>(
                    glm::distance(one.axes[axis] * one.half[axis], other.axes[axis] * other.half[axis]));
        }
    }
    return difference;
}

} // namespace spherefit
