#include "authoring/spec/binding.hpp"

#include <unordered_map>

namespace spherefit::authoring {

Binding bind(const Spec& spec, const model::Model& model) {
    std::unordered_map<std::string_view, std::size_t> partOfPath;
    std::optional<std::size_t> whole;
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        for (const std::string& source : part.sources) partOfPath.emplace(source, index);
        if (!part.sources.empty()) continue;
        if (!part.node.empty())
            partOfPath.emplace(part.node, index);
        else if (!whole)
            whole = index;
    }

    Binding binding;
    binding.meshesOfPart.resize(spec.parts.size());
    for (model::Index mesh = 0; mesh < model.meshes.size(); ++mesh) {
        auto named = partOfPath.end();
        for (std::optional node = model.meshes[mesh].node; node && named == partOfPath.end();) {
            named = partOfPath.find(model.nodes[*node].path);
            node = model.meshes[mesh].isMinor ? model.nodes[*node].parent : std::nullopt;
        }
        const std::optional<std::size_t> part = named != partOfPath.end() ? named->second : whole;
        binding.partOfMesh.push_back(part);
        if (part) binding.meshesOfPart[*part].push_back(mesh);
    }
    return binding;
}

model::MeshFilter solidMeshes(const Spec& spec, const Binding& binding) {
    std::vector<bool> solid;
    for (const std::optional<std::size_t>& part : binding.partOfMesh)
        solid.push_back(!part || spec.parts[*part].enabled);
    return [solid = std::move(solid)](model::Index mesh) { return solid[mesh]; };
}

} // namespace spherefit::authoring
