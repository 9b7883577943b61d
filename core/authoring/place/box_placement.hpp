// Laying a box on a mesh's surface.
#pragma once

#include "model/ray_caster.hpp"
#include "spherefit/shape.hpp"

namespace spherefit::authoring {

/// Lies flat on the first surface that a ray meets, along the edges of that surface, and is as deep as the mesh.
class BoxOnSurface {
public:
    /// The model and the caster outlive it.
    static std::optional<BoxOnSurface> find(const model::Model& model, const model::RayCaster& caster,
                                            const model::Cast& ray);

    const model::SurfaceHit& entry() const { return entry_; }

    /// Over all of a flat face, or on a curved surface about as wide as it is deep.
    Shape whole() const { return over(low_, high_); }

    /// Between the entry and another point in the surface's plane.
    Shape upTo(const glm::dvec3& corner) const;

private:
    BoxOnSurface(const model::RayCaster& caster, const model::SurfaceHit& entry) : caster_(&caster), entry_(entry) {}

    Shape over(const glm::dvec2& low, const glm::dvec2& high) const;

    const model::RayCaster* caster_;
    model::SurfaceHit entry_;
    model::MeshFilter body_;
    double skin_ = 0.0;
    glm::dmat3 frame_{1.0}; ///< The first axis points out of the surface.
    glm::dvec2 low_{0.0};   ///< From the entry, along the other two.
    glm::dvec2 high_{0.0};
};

/// Faces 0 to 5 of a box are at the low and the high end of each axis in turn.
glm::vec3 normalOfFace(const Shape& box, int face);
Shape withFaceMoved(Shape box, int face, double outward);

/// For a grid of points on the face: how far outward it would have to go to lie on each surface in line with them.
std::vector<std::vector<double>> surfacesAtFace(const Shape& box, int face, const model::RayCaster& caster,
                                                const model::MeshFilter& accepts);

/// Each face goes to the surface that is nearest to most of it, if there is one.
Shape snappedToSurface(Shape box, const model::RayCaster& caster, const model::MeshFilter& accepts);

} // namespace spherefit::authoring
