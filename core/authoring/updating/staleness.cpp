#include "authoring/updating/staleness.hpp"

#include "authoring/parts/binding.hpp"
#include "authoring/parts/new_spec.hpp"
#include "model/any_order.hpp"

namespace spherefit::authoring {
namespace {

/// Rounding, as between two compilers or a spec typed with fewer digits, is no change. A float that is far from 0 is
/// rounded by more.
float toleranceOf(float size, const glm::vec3& place) {
    return 1e-4F * size + 8.0F * std::numeric_limits<float>::epsilon() * glm::length(place);
}

bool hasSameBone(const PartSpace& old, const PartSpace& now) {
    const Sphere inModel = now.defaultSphereInModel();
    const float scale = inModel.radius / now.defaultSphere.radius;
    for (int column = 0; column < 4; ++column)
        if (glm::distance(old.bone[column], now.bone[column]) >
            toleranceOf(column == 3 ? inModel.radius : scale, now.bone[column]))
            return false;
    return true;
}

bool isOfOneMesh(const PartSpec& part) {
    return part.sources.empty() && !part.node.empty();
}

/// In the space that `bone` takes to model space. `withUnused` adds the vertices that are in the meshes' own default
/// spheres but in no triangle, such as those of a skinned collision proxy that was left out.
std::vector<glm::vec3> pointsOf(const model::Model& model, std::span<const model::Index> meshes, const glm::mat4& bone,
                                bool withUnused) {
    const glm::dmat4 toPart = safeInverse(bone);
    std::vector<glm::vec3> points;
    for (const model::Index index : meshes) {
        const model::Mesh& mesh = model.meshes[index];
        for (std::size_t triangle = 0; triangle < mesh.triangleCount; ++triangle)
            for (const glm::vec3& corner : model.corners(mesh.firstTriangle + triangle))
                points.emplace_back(toPart * glm::dvec4(corner, 1.0));
        if (!withUnused) continue;
        const glm::dmat4 fromMesh = toPart * glm::dmat4(model.nodes[mesh.node].rest);
        for (const glm::vec3& point : model.spherePoints[index]) points.emplace_back(fromMesh * glm::dvec4(point, 1.0));
    }
    return points;
}

/// A default sphere depends on the order of the vertices, which exporters and importers change freely. So a part is up
/// to date if its sphere is right for any order.
bool isUpToDate(const PartSpec& part, const model::Model& model, std::span<const model::Index> meshes) {
    const PartSpace now = spaceInModel(part, model, meshes);
    if (!hasSameBone(PartSpace(part), now)) return false;
    const Sphere& saved = part.defaultSphere;
    const Sphere& current = now.defaultSphere;
    const float tolerance = toleranceOf(current.radius, current.center);
    if (glm::distance(glm::vec4(saved.center, saved.radius), glm::vec4(current.center, current.radius)) <= tolerance)
        return true;
    if (model.spherePoints.empty()) return false;

    const auto isSphereOf = [&](std::span<const glm::vec3> points) {
        return model::isDefaultSphereInAnyOrder(saved, points, tolerance / current.radius);
    };
    if (isOfOneMesh(part)) return isSphereOf(model.spherePoints[meshes.front()]);
    return isSphereOf(pointsOf(model, meshes, now.bone, false)) || isSphereOf(pointsOf(model, meshes, now.bone, true));
}

/// A part without a node or sources was written by hand for the model as a whole, in a space of the author's choice.
bool followsModel(const PartSpec& part) {
    return !part.node.empty() || !part.sources.empty();
}

} // namespace

PartSpace spaceInModel(const PartSpec& part, const model::Model& model, std::span<const model::Index> meshes) {
    const model::Mesh& first = model.meshes[meshes.front()];
    if (isOfOneMesh(part)) return {first.defaultSphere, model.nodes[first.node].rest};
    const std::optional<model::Index> node = model.findNode(part.node);
    const glm::mat4 bone = node ? model.nodes[*node].rest : part.boneTransform;
    return {mergedDefaultSphere(model, meshes, bone), bone};
}

Staleness findStaleness(const Spec& spec, const model::Model& model) {
    const Binding binding = bind(spec, model);
    Staleness staleness;
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        if (!followsModel(part)) continue;
        if (binding.meshesOfPart[index].empty())
            staleness.orphanedParts.push_back(index);
        else if (!part.sources.empty() && !part.node.empty() && !model.findNode(part.node))
            staleness.adriftParts.push_back(index);
        else if (!isUpToDate(part, model, binding.meshesOfPart[index]))
            staleness.changedParts.push_back(index);
    }
    for (model::Index mesh = 0; mesh < model.meshes.size(); ++mesh)
        if (!binding.partOfMesh[mesh] && !model.meshes[mesh].isMinor) staleness.newMeshes.push_back(mesh);
    return staleness;
}

} // namespace spherefit::authoring
