// The node tree, and the paths by which specs refer to it.
#include <fmt/format.h>

#include <map>
#include <set>

#include "model/import/reader/scene.hpp"
#include "model/text.hpp"
#include "spherefit/node_path.hpp"

namespace spherefit::model {
namespace {

/// Most importers add a root of their own, often named after the file. Paths must not depend on that.
bool hasInventedRoot(const aiScene& scene, const std::filesystem::path& file) {
    const std::string extension = extensionOf(file);
    const std::string name = scene.mRootNode->mName.C_Str();
    if (extension == ".gltf" || extension == ".glb") return name == "ROOT" && scene.mRootNode->mNumChildren > 1;
    return extension != ".x" || name == "$dummy_root";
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

} // namespace

SceneNodes readNodes(const aiScene& scene, const std::filesystem::path& file, Model& model) {
    struct Pending {
        const aiNode* source;
        std::optional<Index> parent;
        std::string parentPath;
    };
    const bool inventedRoot = hasInventedRoot(scene, file);
    const std::set<std::string> joints = jointNames(scene);
    SceneNodes nodes;
    PathMaker paths;
    std::vector<Pending> stack{{scene.mRootNode, std::nullopt, {}}};
    while (!stack.empty()) {
        const Pending pending = std::move(stack.back());
        stack.pop_back();
        const aiNode& source = *pending.source;
        const std::string rawName = source.mName.C_Str();
        const auto index = static_cast<Index>(model.nodes.size());
        const bool first = nodes.byName.emplace(rawName, index).second;

        Node node{.parent = pending.parent, .local = toGlm(source.mTransformation)};
        node.isJoint = first && joints.contains(rawName);
        const bool invented = (!pending.parent && inventedRoot) || rawName.find("$AssimpFbx$") != std::string::npos;
        if (!invented) node.name = fileName(source.mName);
        if (!invented || source.mNumMeshes > 0 || node.isJoint) node.path = paths.next(pending.parentPath, node.name);
        nodes.rest.push_back((pending.parent ? nodes.rest[*pending.parent] : glm::dmat4(1.0)) * glm::dmat4(node.local));
        node.rest = nodes.rest.back();

        for (unsigned child = source.mNumChildren; child-- > 0;)
            stack.push_back({source.mChildren[child], index, node.path.empty() ? pending.parentPath : node.path});
        nodes.sources.push_back(&source);
        model.nodes.push_back(std::move(node));
    }
    return nodes;
}

} // namespace spherefit::model
