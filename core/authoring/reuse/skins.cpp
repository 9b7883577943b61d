#include "authoring/reuse/skins.hpp"

#include <algorithm>
#include <map>

#include "authoring/anatomy/main_bones.hpp"
#include "authoring/motion/swivel.hpp"
#include "authoring/parts/binding.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/zoning.hpp"
#include "authoring/updating/rebase.hpp"

namespace spherefit::authoring {
namespace {

using model::Index;

/// A joint goes by its name, any other node by that and its joint's, and namesakes by their order.
using NodeKey = std::tuple<bool, std::string, std::string, int>;

std::map<NodeKey, Index> keyedNodes(const model::Model& model) {
    std::map<NodeKey, Index> nodes;
    std::map<NodeKey, int> uses;
    std::vector<std::string> jointAbove;
    for (const model::Node& node : model.nodes) {
        jointAbove.push_back(node.isJoint ? node.name : node.parent ? jointAbove[*node.parent] : "");
        if (node.path.empty()) continue;
        NodeKey key{node.isJoint, node.name, jointAbove.back(), 0};
        std::get<int>(key) = uses[key]++;
        nodes.emplace(std::move(key), static_cast<Index>(jointAbove.size() - 1));
    }
    return nodes;
}

/// For each node of `one`, the same node of `other`.
std::vector<std::optional<Index>> sameNodes(const model::Model& one, const model::Model& other) {
    const std::map<NodeKey, Index> others = keyedNodes(other);
    std::vector<std::optional<Index>> same(one.nodes.size());
    for (const auto& [key, node] : keyedNodes(one))
        if (const auto found = others.find(key); found != others.end()) same[node] = found->second;
    return same;
}

bool restAlike(const glm::mat4& one, const glm::mat4& other, float size) {
    constexpr float tolerance = 1e-3F;
    for (int column = 0; column < 4; ++column)
        if (glm::distance(one[column], other[column]) > tolerance * (column == 3 ? size : radiusScale(one)))
            return false;
    return true;
}

/// For each node of the skin, the part that has the model's skin there, or else that of the joint that it serves.
std::vector<std::optional<std::size_t>> partsOfNodes(const Spec& spec, const model::Model& model,
                                                     const model::Model& skin,
                                                     std::span<const std::optional<Index>> same) {
    std::vector<std::optional<std::size_t>> parts(skin.nodes.size());
    for (std::size_t part = spec.parts.size(); part-- > 0;)
        if (const std::optional<Index> node = model.findNode(spec.parts[part].node); node && same[*node])
            parts[*same[*node]] = part;
    const Binding binding = bind(spec, model);
    for (Index mesh = 0; mesh < model.meshes.size(); ++mesh)
        if (const std::optional<Index> node = same[model.meshes[mesh].node]; node && binding.partOfMesh[mesh])
            parts[*node] = binding.partOfMesh[mesh];
    const MainBones bones(skin);
    std::vector<std::optional<std::size_t>> above(parts.size());
    for (Index node = 0; node < parts.size(); ++node) {
        if (const std::optional<Index> parent = skin.nodes[node].parent) above[node] = above[*parent];
        if (!skin.nodes[node].isJoint) continue;
        if (!parts[node] && !bones.all().empty()) parts[node] = parts[bones.all()[bones.servedBy(node)].joint];
        above[node] = parts[node] = parts[node] ? parts[node] : above[node];
    }
    return parts;
}

/// A part whose joint carries none of this skin shares the nearest, so that it is no orphan.
Index nearestMesh(const model::Model& skin, Index node) {
    const auto distanceOf = [&](const model::Mesh& mesh) {
        const glm::vec3 middle = transform(mesh.defaultSphere, skin.nodes[mesh.node].rest).center;
        return std::pair(!skin.nodes[mesh.node].isJoint, glm::distance(middle, glm::vec3(skin.nodes[node].rest[3])));
    };
    return static_cast<Index>(std::ranges::min_element(skin.meshes, {}, distanceOf) - skin.meshes.begin());
}

} // namespace

bool haveSameSkeleton(const model::Model& one, const model::Model& other) {
    const auto joints = std::ranges::count(one.nodes, true, &model::Node::isJoint);
    if (joints == 0 || joints != std::ranges::count(other.nodes, true, &model::Node::isJoint)) return false;
    const std::vector<std::optional<Index>> same = sameNodes(one, other);
    for (std::size_t node = 0; node < same.size(); ++node)
        if (one.nodes[node].isJoint &&
            !(same[node] && restAlike(one.nodes[node].rest, other.nodes[*same[node]].rest, one.bounds.radius())))
            return false;
    return true;
}

bool isSkinFor(const model::Model& skin, const Spec& spec, const model::Model& model) {
    const auto isWhole = [](const PartSpec& part) { return part.enabled && part.node.empty(); };
    return std::ranges::none_of(spec.parts, isWhole) && haveSameSkeleton(model, skin);
}

OnSkin putOnSkin(const Spec& spec, const model::Model& model, const model::Model& skin) {
    const std::vector<std::optional<Index>> same = sameNodes(model, skin);
    const std::vector<std::optional<std::size_t>> partOfNode = partsOfNodes(spec, model, skin, same);
    std::vector<std::vector<Index>> meshesOfPart(spec.parts.size());
    std::vector<Index> newMeshes;
    for (Index mesh = 0; mesh < skin.meshes.size(); ++mesh)
        if (const std::optional<std::size_t> part = partOfNode[skin.meshes[mesh].node])
            meshesOfPart[*part].push_back(mesh);
        else if (skin.meshes[mesh].isPartOfNewSpec())
            newMeshes.push_back(mesh);

    OnSkin result{spec};
    result.spec.parts.clear();
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        PartSpec part = spec.parts[index];
        const std::optional<Index> old = model.findNode(part.node);
        std::vector<Index>& meshes = meshesOfPart[index];
        if (!old || !same[*old] || (meshes.empty() && !model.nodes[*old].isJoint)) {
            result.dropped.push_back(part.name);
            std::ranges::copy(meshes, std::back_inserter(newMeshes));
            continue;
        }
        const Index node = *same[*old];
        if (meshes.empty()) meshes.push_back(nearestMesh(skin, node));
        const auto goesWithIt = [&](Index mesh) { return skin.meshes[mesh].isMinor; };
        const bool staysPlain = part.sources.empty() && skin.meshes[meshes[0]].node == node &&
                                !skin.meshes[meshes[0]].isMinor &&
                                std::all_of(meshes.begin() + 1, meshes.end(), goesWithIt);
        part.node = skin.nodes[node].path;
        part.sources.clear();
        for (const Index mesh : meshes)
            if (!staysPlain) part.sources.push_back(skin.nodes[skin.meshes[mesh].node].path);
        moveToSpace(part, spaceInModel(part, skin, meshes), Rebasing::WithNode);
        if (std::optional<Swivel> swivel = swivelOf(part)) {
            for (std::string& rider : swivel->riders)
                if (const auto ridden = model.findNode(rider); ridden && same[*ridden])
                    rider = skin.nodes[*same[*ridden]].path;
            setSwivel(part, swivel);
        }
        result.spec.parts.push_back(std::move(part));
    }
    result.firstNew = result.spec.parts.size();
    addParts(result.spec, skin, newMeshes);
    return result;
}

} // namespace spherefit::authoring
