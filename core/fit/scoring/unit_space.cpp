#include "fit/scoring/unit_space.hpp"

namespace spherefit::fit {

UnitSpace UnitSpace::around(std::span<const model::Triangle> triangles) {
    model::Bounds bounds;
    for (const model::Triangle& triangle : triangles)
        for (const glm::vec3& corner : triangle) bounds.add(corner);
    if (bounds.empty()) return {};
    const glm::dvec3 middle = bounds.center();
    double furthest = 0.0;
    for (const model::Triangle& triangle : triangles) {
        for (const glm::vec3& corner : triangle) {
            const glm::dvec3 offset = glm::dvec3(corner) - middle;
            furthest = std::max(furthest, glm::dot(offset, offset));
        }
    }
    return {middle, furthest > 0.0 ? std::sqrt(furthest) : 1.0};
}

Triangles UnitSpace::toUnit(Triangles triangles) const {
    for (model::Triangle& triangle : triangles)
        for (glm::vec3& corner : triangle) corner = toUnit(corner);
    return triangles;
}

} // namespace spherefit::fit
