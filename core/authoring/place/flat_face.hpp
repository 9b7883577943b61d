// The face that an artist means by a click, on meshes with soft tops and rounded edges too.
#pragma once

#include "model/ray_caster.hpp"

namespace spherefit::authoring {

struct FlatFace {
    std::vector<model::Triangle> triangles;
    glm::dvec3 normal{0.0};
    glm::dvec3 center{0.0};
    double area = 0.0;
    bool isSoft = false; ///< It is no plane, and may be a patch of something round.
};

/// Triangles that hang together and face nearly one way. A hit on a narrow bevel gives the large face beside it.
FlatFace flatFaceAt(const model::Model& model, const model::SurfaceHit& hit, const glm::dvec3& outward);

/// In the last two axes of its frame, from some origin.
struct Rectangle {
    glm::dmat3 frame{1.0};
    glm::dvec2 low{0.0};
    glm::dvec2 high{0.0};

    double area() const { return (high.x - low.x) * (high.y - low.y); }
};

/// It holds the origin too.
Rectangle rectangleAround(const FlatFace& face, const glm::dvec3& origin, const glm::dmat3& frame);

/// The largest within the face that is at the origin, such as one arm of an L.
Rectangle rectangleWithin(const FlatFace& face, const glm::dvec3& origin, const Rectangle& around);

} // namespace spherefit::authoring
