// Which meshes the player sees, by what the file states and by the names that engines act on.
#include <algorithm>
#include <regex>
#include <set>

#include "model/import/reader/scene.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

using Role = Mesh::Role;

struct DetailLevel {
    std::string stem;
    std::optional<int> level;
};

/// "crate" and 1 of "crate_lod1".
DetailLevel detailLevelOf(const std::string& name) {
    static const std::regex mark(R"((?:^|[-_. ])lod[_ ]?(\d{1,2})(?![a-z\d]))");
    std::smatch match;
    if (name.find("lod") == std::string::npos || !std::regex_search(name, match, mark)) return {name};
    return {match.prefix().str() + match.suffix().str(), std::stoi(match[1])};
}

class NamingRules {
public:
    NamingRules(const SceneNodes& nodes, const Model& model) {
        for (std::size_t node = 0; node < model.nodes.size(); ++node) {
            const std::string& name =
                names_.emplace_back(lowerAscii(std::string(withoutNamespace(model.nodes[node].name))));
            DetailLevel detail = detailLevelOf(name);
            if (!detail.stem.empty()) stems_.insert(detail.stem);
            if (const std::optional<Index> parent = model.nodes[node].parent;
                parent && !detail.level && levels_[*parent].level)
                detail = levels_[*parent];
            levels_.push_back(detail);
            if (nodes.sources[node]->mNumMeshes == 0) continue;
            if (detail.level)
                finestLevel_ = std::min(finestLevel_, *detail.level);
            else
                meshesWithoutLevel_.insert(name);
        }
    }

    std::optional<Role> roleOf(std::size_t node) const {
        static const std::regex proxySuffix(R"(([-_$](conv)?colonly|[-_. ]colli(der|sion))[._\d]*$)");
        static const std::regex godotUnseen(R"([-_$](occonly|navmesh|noimp)[._\d]*$)");
        const std::string& name = names_[node];
        if (isUnrealProxy(name) || std::regex_search(name, proxySuffix)) return Role::Collision;
        const auto& [stem, level] = levels_[node];
        if (level > finestLevel_ || (level > 0 && meshesWithoutLevel_.contains(stem))) return Role::LowerDetail;
        if (std::regex_search(name, godotUnseen)) return Role::Hidden;
        return std::nullopt;
    }

private:
    bool isUnrealProxy(const std::string& name) const {
        if (name.starts_with("ucx_") || name.starts_with("ubx_") || name.starts_with("mcdcx_")) return true;
        if (!name.starts_with("usp_") && !name.starts_with("ucp_")) return false;
        // These two are also pistols, whose pieces are named for no other mesh.
        static const std::regex serial(R"(([._]\d+)+$)");
        const std::string served = name.substr(4);
        return stems_.contains(detailLevelOf(served).stem) ||
               stems_.contains(detailLevelOf(std::regex_replace(served, serial, "")).stem);
    }

    std::vector<std::string> names_;
    std::vector<DetailLevel> levels_;
    std::set<std::string> stems_;
    std::set<std::string> meshesWithoutLevel_;
    int finestLevel_ = std::numeric_limits<int>::max();
};

/// A file that holds nothing else is there for the sake of its hidden meshes, or its proxies.
void showSomething(std::vector<Role>& roles, std::span<const OwnedTriangle> triangles) {
    Role nearestToSeen = Role::Collision;
    for (const OwnedTriangle& triangle : triangles) nearestToSeen = std::min(nearestToSeen, roles[triangle.source]);
    std::ranges::replace(roles, nearestToSeen, Role::Seen);
}

/// A mesh that is switched off until a clip shows it is one that the player sees.
void showWhatClipsShow(std::vector<Role>& roles, const Model& model) {
    std::vector<bool> isShown(roles.size());
    for (const Clip& clip : model.clips)
        for (const Showing& showing : clip.showings)
            if (std::ranges::any_of(showing.keys, [](const Key<float>& key) { return key.value != 0.0F; }))
                isShown[showing.node] = true;
    enum class Seen { AtRest, InAClip, Never };
    std::vector<Seen> seen;
    for (const Node& node : model.nodes) {
        const std::size_t index = seen.size();
        const Seen own = !node.isSwitchedOff ? Seen::AtRest : isShown[index] ? Seen::InAClip : Seen::Never;
        seen.push_back(node.parent && node.inheritsVisibility ? std::max(own, seen[*node.parent]) : own);
        if (seen[index] == Seen::InAClip && roles[index] == Role::Hidden) roles[index] = Role::Seen;
    }
}

bool isWhollyTransparent(const aiMesh& mesh, const aiScene& scene) {
    if (mesh.mMaterialIndex >= scene.mNumMaterials) return false;
    const aiMaterial& material = *scene.mMaterials[mesh.mMaterialIndex];
    float opacity = 1.0F;
    material.Get(AI_MATKEY_OPACITY, opacity);
    return opacity == 0.0F && material.GetTextureCount(aiTextureType_OPACITY) == 0;
}

} // namespace

void separateTransparentMeshes(SourceScene& source, const std::filesystem::path& file) {
    // In the other formats, exporters disagree on whether 0 means clear or opaque.
    if (!std::set<std::string>{".fbx", ".glb", ".gltf", ".obj", ".vrm"}.contains(extensionOf(file))) return;
    const aiScene& scene = *source.scene;
    std::size_t serial = source.facts.nodes.size();
    for (std::vector<aiNode*> pending{scene.mRootNode}; !pending.empty();) {
        aiNode& node = *pending.back();
        pending.pop_back();
        pending.insert(pending.end(), node.mChildren, node.mChildren + node.mNumChildren);
        std::vector<unsigned> clear;
        std::vector<unsigned> others;
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes))
            (isWhollyTransparent(*scene.mMeshes[mesh], scene) ? clear : others).push_back(mesh);
        NodeFacts facts = source.facts.of(node);
        if (clear.empty() || facts.role != Role::Seen) continue;
        facts.role = Role::Transparent;
        if (others.empty()) {
            // OBJ's names repeat, and the facts go by name.
            if (!source.facts.nodes.contains(node.mName.C_Str()))
                node.mName = markedName(fileName(node.mName), ++serial);
            source.facts.nodes[node.mName.C_Str()] = facts;
            continue;
        }
        auto* splitOff = new aiNode(markedName(fileName(node.mName) + "_transparent", ++serial));
        node.addChildren(1, &splitOff);
        copyInto(splitOff->mMeshes, splitOff->mNumMeshes, clear);
        copyInto(node.mMeshes, node.mNumMeshes, others);
        source.facts.nodes[splitOff->mName.C_Str()] = {.role = Role::Transparent, .isSplitOff = true};
    }
}

void assignRoles(const SceneNodes& nodes, const Model& model, Surfaces& surfaces) {
    const NamingRules rules(nodes, model);
    for (const NodeFacts& facts : nodes.facts) surfaces.roles.push_back(facts.role);
    showWhatClipsShow(surfaces.roles, model);
    for (std::size_t node = 0; node < model.nodes.size(); ++node)
        if (nodes.sources[node]->mNumMeshes > 0)
            surfaces.roles[node] = rules.roleOf(node).value_or(surfaces.roles[node]);
    showSomething(surfaces.roles, surfaces.triangles);
}

} // namespace spherefit::model
