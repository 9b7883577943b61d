// Measuring a mesh from within, by rays.
#pragma once

#include "model/ray_caster.hpp"

namespace spherefit::authoring {

/// How far it is from a surface to the far side of its mesh. Shells within the mesh, as game art has them, are passed.
std::optional<double> depthBehind(const model::RayCaster& caster, const model::SurfaceHit& entry,
                                  const glm::dvec3& inward, double skin, const model::MeshFilter& accepts);

struct Interior {
    const model::RayCaster& caster;
    model::MeshFilter accepts;
    double skin = 0.0;
    bool normalsPointOut = true;

    /// How far it is to where the ray leaves the last shell that holds its origin.
    std::optional<double> toWall(const glm::dvec3& origin, const glm::dvec3& direction) const;
};

/// Surfaces that lie closer are one.
double surfaceToleranceOf(const model::Model& model);

/// A joint's share of a skin is an open tube, whose far side may belong to its neighbour.
model::MeshFilter bodyOf(const model::Model& model, model::Index own, const model::MeshFilter& among = {});

/// Of at least one.
double medianOf(std::vector<double> values);

} // namespace spherefit::authoring
