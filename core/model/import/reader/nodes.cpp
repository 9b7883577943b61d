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
    return fileName(root.mName) == "ROOT" && root.mNumChildren > 1;
}

/// Most importers add a root of their own, often named after the file. Paths must not depend on that.
bool hasInventedRoot(const SourceScene& source, const std::filesystem::path& file) {
    if (source.facts.rootIsInvented) return *source.facts.rootIsInvented;
    const aiNode& root = *source.scene->mRootNode;
    const std::string extension = extensionOf(file);
    if (extension == ".gltf" || extension == ".glb") return looksInvented(root);
    return extension != ".x" || root.mName == aiString("$dummy_root");
}

/// Gives the nodes their paths, in depth-first order.
class PathMaker {
public:
    /// A node that was once taken for unnamed keeps its number from its unnamed siblings, so that their paths hold.
    std::string next(const Node& node, bool hasPath, const std::string& name, bool wasUnnamed = false) {
        const std::string above = node.parent ? prefixes_[*node.parent] : std::string();
        std::string path;
        if (hasPath) {
            path = above + escapedStep(name);
            if (const int number = ++uses_[path]; number > 1 || name.empty()) path += fmt::format("#{}", number);
            if (wasUnnamed && !name.empty()) ++uses_[above];
        }
        prefixes_.push_back(hasPath ? path + "/" : above);
        return path;
    }

private:
    std::map<std::string, int> uses_;
    std::vector<std::string> prefixes_;
};

std::set<std::string> jointNames(const aiScene& scene) {
    std::set<std::string> names;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes))
        for (const aiBone* bone : std::span(mesh->mBones, mesh->mNumBones)) names.insert(bone->mName.C_Str());
    return names;
}

} // namespace

SceneNodes readNodes(const SourceScene& from, const std::filesystem::path& file, Model& model) {
    const aiScene& scene = *from.scene;
    const std::set<std::string> joints = jointNames(scene);
    const bool rootIsInvented = hasInventedRoot(from, file);
    // A node has room for one former path. Here that is release 1's, without the root, so release 2's must stay.
    const bool rootWasMistaken = from.facts.rootIsInvented == false && looksInvented(*scene.mRootNode);
    SceneNodes nodes;
    PathMaker paths;
    PathMaker formerPaths;
    for (std::vector<std::pair<const aiNode*, std::optional<Index>>> stack{{scene.mRootNode, std::nullopt}};
         !stack.empty();) {
        const auto [source, parent] = stack.back();
        stack.pop_back();
        const std::string rawName = source->mName.C_Str();
        const auto index = static_cast<Index>(model.nodes.size());
        const bool first = nodes.byName.emplace(rawName, index).second;

        const NodeFacts& facts = nodes.facts.emplace_back(from.facts.of(*source));
        const glm::dmat4 local = facts.local.value_or(toGlm(source->mTransformation));
        Node node{.parent = parent, .local = local, .kind = facts.kind, .pivot = facts.pivot};
        node.oddities = facts.oddities;
        node.isSwitchedOff = facts.isSwitchedOff;
        node.inheritsVisibility = facts.inheritsVisibility;
        node.isJoint = first && joints.contains(rawName);
        nodes.rest.push_back((parent ? nodes.rest[*parent] : glm::dmat4(1.0)) * local);
        node.rest = nodes.rest.back();

        const bool isInvented = (!parent && rootIsInvented) || facts.isHelper;
        const bool wasInvented = isInvented || (!parent && rootWasMistaken);
        const bool needsPath = source->mNumMeshes > 0 || node.isJoint;
        if (!isInvented) node.name = fileName(source->mName);
        const std::string formerName = isInvented ? std::string() : formerFileName(source->mName);
        node.path =
            paths.next(node, !isInvented || needsPath, rootWasMistaken ? formerName : node.name, formerName.empty());
        node.formerPath = formerPaths.next(node, !wasInvented || needsPath, wasInvented ? std::string() : formerName);
        if (node.formerPath == node.path) node.formerPath.clear();

        for (unsigned child = source->mNumChildren; child-- > 0;) stack.emplace_back(source->mChildren[child], index);
        nodes.sources.push_back(source);
        model.nodes.push_back(std::move(node));
    }
    model.indexPaths();
    return nodes;
}

} // namespace spherefit::model
