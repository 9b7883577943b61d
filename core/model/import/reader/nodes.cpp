// The node tree, and the paths by which specs refer to it.
#include <fmt/format.h>

#include <map>
#include <set>

#include "model/import/reader/scene.hpp"
#include "model/text.hpp"
#include "spherefit/node_path.hpp"

namespace spherefit::model {
namespace {

/// Like the root that Assimp puts above several in glTF. Release 1 went by this alone.
bool looksInvented(const aiNode& root) {
    return root.mName == aiString("ROOT") && root.mNumChildren > 1;
}

/// Most importers add a root of their own, often named after the file. Paths must not depend on that.
bool hasInventedRoot(const SourceScene& source, const std::filesystem::path& file) {
    if (source.facts.rootIsInvented) return *source.facts.rootIsInvented;
    const aiNode& root = *source.scene->mRootNode;
    const std::string extension = extensionOf(file);
    if (extension == ".gltf" || extension == ".glb") return looksInvented(root);
    return extension != ".x" || root.mName == aiString("$dummy_root");
}

class PathMaker {
public:
    std::string next(const std::string& parentPath, const std::string& name) {
        const std::string path = (parentPath.empty() ? "" : parentPath + "/") + escapedStep(name);
        const int number = ++uses_[path];
        return number == 1 && !name.empty() ? path : fmt::format("{}#{}", path, number);
    }

private:
    std::map<std::string, int> uses_;
};

std::set<std::string> jointNames(const aiScene& scene) {
    std::set<std::string> names;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes))
        for (const aiBone* bone : std::span(mesh->mBones, mesh->mNumBones)) names.insert(bone->mName.C_Str());
    return names;
}

SceneNodes walkNodes(const SourceScene& from, bool inventedRoot, std::vector<Node>& walked) {
    const aiScene& scene = *from.scene;
    struct Pending {
        const aiNode* source;
        std::optional<Index> parent;
        std::string parentPath;
    };
    const std::set<std::string> joints = jointNames(scene);
    SceneNodes nodes;
    PathMaker paths;
    std::vector<Pending> stack{{scene.mRootNode, std::nullopt, {}}};
    while (!stack.empty()) {
        const Pending pending = std::move(stack.back());
        stack.pop_back();
        const aiNode& source = *pending.source;
        const std::string rawName = source.mName.C_Str();
        const auto index = static_cast<Index>(walked.size());
        const bool first = nodes.byName.emplace(rawName, index).second;

        const NodeFacts facts = from.facts.of(source);
        const glm::dmat4 local = facts.local.value_or(toGlm(source.mTransformation));
        Node node{.parent = pending.parent, .local = local, .kind = facts.kind, .pivot = facts.pivot};
        node.oddities = facts.oddities;
        node.isJoint = first && joints.contains(rawName);
        const bool invented = (!pending.parent && inventedRoot) || facts.isHelper;
        if (!invented) node.name = fileName(source.mName);
        if (!invented || source.mNumMeshes > 0 || node.isJoint) node.path = paths.next(pending.parentPath, node.name);
        nodes.rest.push_back((pending.parent ? nodes.rest[*pending.parent] : glm::dmat4(1.0)) * local);
        node.rest = nodes.rest.back();

        for (unsigned child = source.mNumChildren; child-- > 0;)
            stack.push_back({source.mChildren[child], index, node.path.empty() ? pending.parentPath : node.path});
        nodes.sources.push_back(&source);
        nodes.statedRoles.push_back(facts.role);
        walked.push_back(std::move(node));
    }
    return nodes;
}

} // namespace

SceneNodes readNodes(const SourceScene& source, const std::filesystem::path& file, Model& model) {
    SceneNodes nodes = walkNodes(source, hasInventedRoot(source, file), model.nodes);
    if (source.facts.rootIsInvented == false && looksInvented(*source.scene->mRootNode)) {
        std::vector<Node> former;
        walkNodes(source, true, former);
        for (std::size_t node = 0; node < former.size(); ++node) model.nodes[node].formerPath = former[node].path;
    }
    model.indexPaths();
    return nodes;
}

} // namespace spherefit::model
