#pragma once

#include <span>
#include <vector>

#include "fit/shape.hpp"
#include "model/model.hpp"

namespace spherefit::fit {

using Triangles = std::vector<model::Triangle>;

/// Takes a model into the unit ball, so that nothing here depends on its size or place.
struct UnitSpace {
    glm::dvec3 center{0.0};
    double radius = 1.0; ///< From the middle of the bounding box to the furthest vertex.

    static UnitSpace around(std::span<const model::Triangle> triangles);

    glm::vec3 toUnit(const glm::vec3& point) const { return (glm::dvec3(point) - center) / radius; }
    Shape toUnit(const Shape& shape) const {
        return {toUnit(shape.center), static_cast<float>(shape.radius / radius), glm::dvec3(shape.half) / radius};
    }
    Triangles toUnit(Triangles triangles) const;
    SphereTransform toUnit(const SphereTransform& motion) const;
    Shape toModel(const Shape& shape) const {
        return {center + glm::dvec3(shape.center) * radius, static_cast<float>(shape.radius * radius),
                glm::dvec3(shape.half) * radius};
    }
};

} // namespace spherefit::fit
