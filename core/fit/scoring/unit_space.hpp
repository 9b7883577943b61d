#pragma once

#include <span>
#include <vector>

#include "model/model.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::fit {

using Triangles = std::vector<model::Triangle>;

/// Takes a model into the unit ball, so that nothing here depends on its size or place.
struct UnitSpace {
    glm::dvec3 center{0.0};
    double radius = 1.0; ///< From the middle of the bounding box to the furthest vertex.

    static UnitSpace around(std::span<const model::Triangle> triangles);

    glm::vec3 toUnit(const glm::vec3& point) const { return (glm::dvec3(point) - center) / radius; }
    Triangles toUnit(Triangles triangles) const;
    SphereTransform toUnit(const SphereTransform& motion) const;
    Shape toUnit(const Shape& shape) const {
        return shape.transformed(toUnit(shape.center), glm::dmat3(1.0 / radius), 1.0 / radius);
    }
    Shape toModel(const Shape& shape) const {
        return shape.transformed(center + glm::dvec3(shape.center) * radius, glm::dmat3(radius), radius);
    }
};

} // namespace spherefit::fit
