// The one value for the geometry of a hitbox, whatever its kind. Not installed.
//
// What differs by kind is a switch over ShapeKind without a default, here and wherever else it is asked, so that the
// compiler names each place that does not handle a new kind.
#pragma once

#include <glm/mat3x3.hpp>
#include <vector>

#include "spherefit/capsule_geometry.hpp"
#include "spherefit/spec.hpp"

namespace spherefit {

enum class ShapeKind { Sphere, Capsule };

/// As it is stored: a capsule whose ends are alike is one here, and a sphere once it is placed.
inline ShapeKind kindOf(const SphereSpec& stored) {
    return stored.end ? ShapeKind::Capsule : ShapeKind::Sphere;
}

/// Gives `to` the kind and the percentages of `from`. Its name, its zone and the rest stay.
void copyGeometry(const SphereSpec& from, SphereSpec& to);

/// All points within `radius` of a core: a point for a sphere, a line segment for a capsule. Every kind has a `center`,
/// which may be changed freely. The kind follows from the other members, so that it cannot contradict them.
struct Shape {
    glm::vec3 center{0.0F};
    float radius = 0.0F;
    glm::vec3 half{0.0F}; ///< Of a capsule: from its middle to its end.

    static Shape of(const Sphere& sphere) { return {sphere.center, sphere.radius}; }
    static Shape of(const Capsule& capsule) {
        const glm::vec3 toEnd = 0.5F * (capsule.end - capsule.start);
        return {capsule.start + toEnd, capsule.radius, toEnd};
    }

    ShapeKind kind() const { return half == glm::vec3(0.0F) ? ShapeKind::Sphere : ShapeKind::Capsule; }
    bool isSphere() const { return kind() == ShapeKind::Sphere; }

    /// Of a capsule, or of a sphere, which has both ends alike.
    Capsule capsule() const { return {center - half, center + half, radius}; }

    /// The spheres whose convex hull it is.
    std::vector<Sphere> hullSpheres() const;

    /// The radius of the largest sphere inside it: a length to measure tolerances by.
    float thickness() const;

    /// Its own directions, as columns: a capsule lies along the second. A sphere has those of its space.
    glm::dmat3 axes() const;

    /// From the nearest point of its core.
    glm::vec3 offsetTo(const glm::vec3& point) const {
        const glm::vec3 offset = point - center;
        switch (kind()) {
            case ShapeKind::Sphere: break;
            case ShapeKind::Capsule:
                if (const float squared = glm::dot(half, half); squared > 0.0F)
                    return offset - half * std::clamp(glm::dot(offset, half) / squared, -1.0F, 1.0F);
        }
        return offset;
    }

    /// The point's distance from the surface; not above 0 inside.
    float gapTo(const glm::vec3& point) const { return glm::length(offsetTo(point)) - radius; }

    /// With all that lies within `by` of it.
    Shape widened(float by) const {
        Shape wider = *this;
        wider.radius += by;
        return wider;
    }

    /// With its thickness multiplied. A capsule keeps its ends.
    Shape thickened(double factor) const;

    /// At a new centre, with its core turned or stretched by `linear` and its radius multiplied by `scale`.
    Shape transformed(const glm::dvec3& newCenter, const glm::dmat3& linear, double scale = 1.0) const;

    Shape movedBy(const glm::dvec3& step) const { return transformed(glm::dvec3(center) + step, glm::dmat3(1.0)); }

    bool operator==(const Shape&) const = default;
};

/// A length: 0 for the same shape, whichever end of a capsule comes first.
float differenceOf(const Shape& a, const Shape& b);

} // namespace spherefit
