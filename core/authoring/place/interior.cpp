#include "authoring/place/interior.hpp"

#include <algorithm>

namespace spherefit::authoring {

std::optional<double> depthBehind(const model::RayCaster& caster, const model::SurfaceHit& entry,
                                  const glm::dvec3& inward, double skin, const model::MeshFilter& accepts) {
    const std::vector<model::SurfaceHit> crossings =
        caster.crossings({.origin = entry.point + inward * skin, .direction = inward, .accepts = accepts});
    const bool enteringFacesOppose = glm::dot(entry.normal, inward) < 0.0;
    int shells = 1;
    double previous = -skin;
    for (const model::SurfaceHit& crossing : crossings) {
        if (crossing.distance - previous < skin) continue; // Both triangles of an edge, or both sides of a sheet.
        previous = crossing.distance;
        shells += (glm::dot(crossing.normal, inward) < 0.0) == enteringFacesOppose ? 1 : -1;
        if (shells == 0) return crossing.distance + skin;
    }
    return crossings.empty() ? std::nullopt : std::optional(crossings.front().distance + skin);
}

std::optional<double> Interior::toWall(const glm::dvec3& origin, const glm::dvec3& direction) const {
    std::optional<double> wall;
    int shells = 0;
    int fewest = 0;
    double previous = -skin;
    for (const model::SurfaceHit& crossing :
         caster.crossings({.origin = origin, .direction = direction, .accepts = accepts})) {
        if (crossing.distance - previous < skin) continue;
        previous = crossing.distance;
        shells += (glm::dot(crossing.normal, direction) > 0.0) == normalsPointOut ? -1 : 1;
        if (shells >= fewest) continue;
        fewest = shells;
        wall = crossing.distance;
    }
    return wall;
}

double surfaceToleranceOf(const model::Model& model) {
    return 1e-5 * model.bounds.radius();
}

model::MeshFilter bodyOf(const model::Model& model, model::Index own, const model::MeshFilter& among) {
    if (model.nodes[model.meshes[own].node].isJoint) return among;
    return [own](model::Index mesh) { return mesh == own; };
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return 0.5 * (values[values.size() / 2] + values[(values.size() - 1) / 2]);
}

} // namespace spherefit::authoring
