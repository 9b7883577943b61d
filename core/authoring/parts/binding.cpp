#include "authoring/parts/binding.hpp"

#include <unordered_map>

#include "authoring/parts/set_roles.hpp"

namespace spherefit::authoring {

Binding bind(const Spec& spec, const model::Model& model) {
    std::unordered_map<std::string_view, std::vector<std::size_t>> partsOfPath;
    std::vector<std::size_t> whole;
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        for (const std::string& source : part.sources) partsOfPath[source].push_back(index);
        if (!part.sources.empty()) continue;
        if (!part.node.empty())
            partsOfPath[part.node].push_back(index);
        else if (whole.empty())
            whole = {index};
    }

    Binding binding;
    binding.meshesOfPart.resize(spec.parts.size());
    for (model::Index mesh = 0; mesh < model.meshes.size(); ++mesh) {
        auto named = partsOfPath.end();
        for (std::optional node = model.meshes[mesh].node; node && named == partsOfPath.end();) {
            named = partsOfPath.find(model.nodes[*node].path);
            if (const std::string& former = model.nodes[*node].formerPath;
                named == partsOfPath.end() && !former.empty())
                named = partsOfPath.find(former);
            node = model.meshes[mesh].isMinor ? model.nodes[*node].parent : std::nullopt;
        }
        std::optional<std::size_t>& owner = binding.partOfMesh.emplace_back();
        for (const std::size_t part : named != partsOfPath.end() ? named->second : whole) {
            std::vector<model::Index>& meshes = binding.meshesOfPart[part];
            if (meshes.empty() || meshes.back() != mesh) meshes.push_back(mesh);
            if (!owner || (spec.parts[part].enabled && !spec.parts[*owner].enabled)) owner = part;
        }
    }
    return binding;
}

model::MeshFilter solidMeshes(const Spec& spec, const Binding& binding) {
    std::vector<bool> solid;
    for (const std::optional<std::size_t>& part : binding.partOfMesh)
        solid.push_back(!part || (spec.parts[*part].enabled && !onlyAttacks(spec, spec.parts[*part])));
    return [solid = std::move(solid)](model::Index mesh) { return solid[mesh]; };
}

} // namespace spherefit::authoring
