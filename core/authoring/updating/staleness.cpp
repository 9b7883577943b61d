#include "authoring/updating/staleness.hpp"

#include "authoring/parts/binding.hpp"
#include "authoring/parts/new_spec.hpp"

namespace spherefit::authoring {
namespace {

/// Rounding, as between two compilers or a spec typed with fewer digits, is no change.
bool differs(const PartSpace& old, const PartSpace& now) {
    constexpr float tolerance = 1e-4F;
    const float size = now.defaultSphereInModel().radius;
    const float scale = size / now.defaultSphere.radius;
    for (int column = 0; column < 4; ++column)
        if (glm::distance(old.bone[column], now.bone[column]) > tolerance * (column == 3 ? size : scale)) return true;
    return glm::distance(glm::vec4(old.defaultSphere.center, old.defaultSphere.radius),
                         glm::vec4(now.defaultSphere.center, now.defaultSphere.radius)) >
           tolerance * now.defaultSphere.radius;
}

/// A part without a node or sources was written by hand for the model as a whole, in a space of the author's choice.
bool followsModel(const PartSpec& part) {
    return !part.node.empty() || !part.sources.empty();
}

} // namespace

PartSpace spaceInModel(const PartSpec& part, const model::Model& model, std::span<const model::Index> meshes) {
    if (part.sources.empty() && !part.node.empty()) return PartSpace(newPart(model, meshes.front()));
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
        else if (differs(PartSpace(part), spaceInModel(part, model, binding.meshesOfPart[index])))
            staleness.changedParts.push_back(index);
    }
    for (model::Index mesh = 0; mesh < model.meshes.size(); ++mesh)
        if (!binding.partOfMesh[mesh] && !model.meshes[mesh].isMinor) staleness.newMeshes.push_back(mesh);
    return staleness;
}

} // namespace spherefit::authoring
