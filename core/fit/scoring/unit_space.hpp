#pragma once

#include <span>
#include <vector>

#include "model/model.hpp"
#include "spherefit/geometry.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::fit {

using Triangles = std::vector<model::Triangle>;

/// Takes a model into the unit ball, so that nothing here depends on its size or place.
struct UnitSpace {
    glm::dvec3 center{0.0};
    double radius = 1.0; ///< From the middle of the bounding box to the furthest vertex.

    static UnitSpace around(std::span<const model::Triangle> triangles);

    glm::vec3 toUnit(const glm::vec3& point) const { return (glm::dvec3(point) - center) / radius; }
    Sphere toUnit(const Sphere& sphere) const {
        return {toUnit(sphere.center), static_cast<float>(sphere.radius / radius)};
    }
    Triangles toUnit(Triangles triangles) const;
    SphereTransform toUnit(const SphereTransform& motion) const;
    Sphere toModel(const Sphere& sphere) const {
        return {center + glm::dvec3(sphere.center) * radius, static_cast<float>(sphere.radius * radius)};
    }
};

} // namespace spherefit::fit
