// A shape's geometry as exports write it.
#pragma once

#include <glm/gtc/quaternion.hpp>

#include "spherefit/part_space.hpp"

namespace spherefit::formats {

/// Unlike a Shape, which keeps a capsule's middle, it has to the bit the ends that the runtime tests.
struct ExactShape {
    ShapeKind kind = ShapeKind::Sphere;
    Capsule capsule; ///< A sphere has both ends alike, and a box has one around it.
    ExactBox box;

    static ExactShape of(const Capsule& capsule) { return {Shape::of(capsule).kind(), capsule}; }

    static ExactShape of(const ExactBox& box) { return {ShapeKind::Box, capsuleAround(box), box}; }

    /// Of a box: from its centre to a face, the longest first. Exported code places it by these as `transform` does.
    std::array<glm::vec3, 3> halfSides() const;

    ExactShape transformed(const SphereTransform& transform) const;

    /// In double precision, and with the radius multiplied by `scale`.
    ExactShape stretched(const glm::dmat3& linear, float scale) const;

    /// How far it reaches from the origin.
    float reach() const;

    bool fitsFloats() const;
};

/// A capsule as engines describe one.
struct CenteredCapsule {
    glm::vec3 center;
    glm::dquat turn; ///< From the engine's axis to the capsule's.
    float length;    ///< Between the centres of its ends, which must differ.
    float radius;

    CenteredCapsule(const Capsule& capsule, const glm::dvec3& engineAxis);

    /// From tip to tip.
    float height() const { return length + 2.0F * radius; }
};

} // namespace spherefit::formats
