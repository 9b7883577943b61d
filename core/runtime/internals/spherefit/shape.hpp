// The one value for the geometry of a hitbox, whatever its kind. Not installed.
//
// What differs by kind is a switch over ShapeKind without a default, here and wherever else it is asked, so that the
// compiler names each place that does not handle a new kind.
#pragma once

#include <glm/mat3x3.hpp>
#include <vector>

#include "spherefit/capsule_geometry.hpp"
#include "spherefit/separation.hpp"
#include "spherefit/spec.hpp"

namespace spherefit {

enum class ShapeKind { Sphere, Capsule, Box };

/// As it is stored: a capsule whose ends are alike is one here, and a sphere once it is placed.
inline ShapeKind kindOf(const SphereSpec& stored) {
    return stored.box ? ShapeKind::Box : stored.end ? ShapeKind::Capsule : ShapeKind::Sphere;
}

/// Gives `to` the kind and the percentages of `from`. Its name, its zone and the rest stay.
void copyGeometry(const SphereSpec& from, SphereSpec& to);

/// All points within `radius` of a core: a point for a sphere, a line segment for a capsule, or a box. Only
/// `widened` gives a box a radius, and a spec stores the sharp box around that. Every kind has a `center`,
/// which may be changed freely. The kind follows from the other members, so that it cannot contradict them.
struct Shape {
    glm::vec3 center{0.0F};
    float radius = 0.0F;
    glm::vec3 half{0.0F};      ///< Of a capsule: from its middle to its end.
    glm::vec3 halfSizes{0.0F}; ///< Of a box, along `frame`.
    glm::mat3 frame{1.0F};     ///< Of a box: its unit axes.

    static Shape of(const Sphere& sphere) { return {sphere.center, sphere.radius}; }
    static Shape of(const Capsule& capsule) {
        const glm::vec3 toEnd = 0.5F * (capsule.end - capsule.start);
        return {capsule.start + toEnd, capsule.radius, toEnd};
    }

    /// A size of 0 becomes the least there is, so that it stays a box.
    static Shape of(const ExactBox& box) {
        return {.center = glm::vec3(box.center),
                .halfSizes = glm::max(glm::vec3(box.half), std::numeric_limits<float>::min()),
                .frame = glm::mat3(box.axes)};
    }

    static Shape of(const OrientedBox& box) { return of(ExactBox::of(box)); }
    static Shape of(const Geometry& geometry) {
        return std::visit([](const auto& own) { return of(own); }, geometry);
    }

    bool isBox() const { return halfSizes.x > 0.0F; }
    ShapeKind kind() const {
        return isBox() ? ShapeKind::Box : half == glm::vec3(0.0F) ? ShapeKind::Sphere : ShapeKind::Capsule;
    }
    bool isSphere() const { return kind() == ShapeKind::Sphere; }

    /// A sphere has both ends alike, and a box gives a capsule around it.
    Capsule capsule() const { return isBox() ? capsuleAround(box()) : Capsule{center - half, center + half, radius}; }
    /// Any other kind gives the box around it.
    ExactBox box() const;
    Convex convex() const { return isBox() ? Convex(box()) : ExactCapsule::of(capsule()); }

    /// The spheres whose convex hull it is.
    std::vector<Sphere> hullSpheres() const;

    /// A length to measure tolerances by: its radius, or the mean of a box's two lesser half sizes.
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
                break;
            case ShapeKind::Box: {
                const glm::vec3 local = offset * frame;
                return frame * (local - glm::clamp(local, -halfSizes, halfSizes));
            }
        }
        return offset;
    }

    /// The point's distance from the surface; not above 0 inside, and 0 anywhere in a box.
    float gapTo(const glm::vec3& point) const { return glm::length(offsetTo(point)) - radius; }

    /// With all that lies within `by` of it.
    Shape widened(float by) const {
        Shape wider = *this;
        wider.radius += by;
        return wider;
    }

    /// With its thickness multiplied. A capsule keeps its ends, and a box its proportions.
    Shape thickened(double factor) const;

    /// At a new centre, with its core turned or stretched by `linear` and its radius multiplied by `scale`.
    Shape transformed(const glm::dvec3& newCenter, const glm::dmat3& linear, double scale = 1.0) const;

    Shape movedBy(const glm::dvec3& step) const { return transformed(glm::dvec3(center) + step, glm::dmat3(1.0)); }

    bool operator==(const Shape&) const = default;
};

/// A length: 0 for the same shape, whichever end of a capsule or axis of a box comes first.
float differenceOf(const Shape& a, const Shape& b);

} // namespace spherefit
