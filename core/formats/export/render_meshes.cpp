#include "formats/export/render_meshes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "spherefit/node_path.hpp"

namespace spherefit::formats {
namespace {

/// By node path, for each node that has triangles. A joint's are those of the mesh that it bends.
std::map<std::string, std::string> objectNames(const model::Model& model) {
    std::vector<std::string> names;
    for (const model::Node& node : model.nodes) names.push_back(node.name);
    for (const model::Mesh& mesh : model.meshes)
        if (names[mesh.node].empty()) names[mesh.node] = mesh.geometryName;
    std::set<std::string> taken;
    std::map<std::string, int> repeats;
    for (std::size_t node = 0; node < names.size(); ++node) {
        const std::string stem = names[node];
        if (stem.empty() || model.nodes[node].isJoint) continue;
        while (!taken.insert(names[node]).second) names[node] = fmt::format("{}.{:03}", stem, ++repeats[stem]);
    }

    std::vector<std::optional<model::Index>> skinOfJoint(names.size());
    for (const model::Influence& influence : model.skin.influences)
        if (const model::Bone& bone = model.skin.bones[influence.bone]; !skinOfJoint[bone.node])
            skinOfJoint[bone.node] = bone.skinnedNode;
    std::map<std::string, std::string> byPath;
    for (const model::Mesh& mesh : model.meshes)
        byPath[model.nodes[mesh.node].path] = names[skinOfJoint[mesh.node].value_or(mesh.node)];
    return byPath;
}

} // namespace

std::vector<std::string> renderMeshNames(const ResolvedSpec& spec, const model::Model* model) {
    std::map<std::string, std::string> byPath;
    if (model != nullptr) byPath = objectNames(*model);
    std::vector<std::string> names;
    for (const ResolvedPart& part : spec.parts) {
        const bool nodeIsMesh = part.sources.empty() || std::ranges::count(part.sources, part.node) > 0;
        std::string path = nodeIsMesh ? part.node : part.sources.front();
        if (path.empty() && model != nullptr && !model->meshes.empty()) path = model->nodes[model->meshes[0].node].path;
        const std::string name = byPath.contains(path) ? byPath[path] : nodeName(path);
        names.push_back(name.empty() ? part.name : name);
    }
    return names;
}

} // namespace spherefit::formats
