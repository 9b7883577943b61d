#include "model/import/reader/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "model/import/import_error.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

using Kind = ImportError::Kind;

/// Before anything is built, since instances and long paths multiply the memory that a small file takes.
void checkSize(const aiScene& scene, const std::filesystem::path& file, const ImportLimits& limits) {
    std::vector<std::uint64_t> trianglesOfMesh;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes))
        trianglesOfMesh.push_back(
            std::ranges::count(std::span(mesh->mFaces, mesh->mNumFaces), 3U, &aiFace::mNumIndices));
    std::uint64_t triangles = 0;
    std::vector<std::pair<const aiNode*, std::uint64_t>> pending{{scene.mRootNode, 0}};
    while (!pending.empty()) {
        const auto [node, depth] = pending.back();
        pending.pop_back();
        if (depth > limits.nodeDepth) throw ImportError(Kind::TooDeep, file, std::to_string(limits.nodeDepth));
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) triangles += trianglesOfMesh[mesh];
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren))
            pending.emplace_back(child, depth + 1);
    }
    if (triangles == 0) throw ImportError(Kind::NoTriangles, file);
    if (triangles > limits.triangles) throw ImportError(Kind::TooManyTriangles, file, std::to_string(limits.triangles));
}

/// Whether neighbouring floats out there lie more than a thousandth of the model's radius apart.
bool isFarFromOrigin(const Bounds& bounds) {
    return glm::length(glm::dvec3(bounds.center())) * std::numeric_limits<float>::epsilon() > 1e-3 * bounds.radius();
}

/// Such as "Cube.003", which says less than a mesh named "Wing".
bool isStockName(const std::string& name) {
    static const std::regex stock(R"((node|mesh|object|geometry|group|default)?[-_. 0-9]*)", std::regex::icase);
    return std::regex_match(name, stock);
}

void nameParts(const aiScene& scene, const SceneNodes& nodes, const std::filesystem::path& file, Model& model) {
    UniqueNames names;
    for (Mesh& part : model.meshes) {
        std::string name = model.nodes[part.node].name;
        const aiNode& source = *nodes.sources[part.node];
        if (isStockName(name) && source.mNumMeshes > 0) {
            const std::string meshName = fileName(scene.mMeshes[source.mMeshes[0]]->mName);
            if (name.empty() || !isStockName(meshName)) name = meshName;
        }
        if (name.empty()) name = model.meshes.size() == 1 ? toValidUtf8(toUtf8(file.stem())) : "Part";
        part.name = names.next(name);
    }
}

bool saysZIsUp(const aiScene& scene) {
    std::int32_t upAxis = 1;
    return scene.mMetaData != nullptr && scene.mMetaData->Get("UpAxis", upAxis) && upAxis == 2;
}

} // namespace

std::string UniqueNames::next(const std::string& name) {
    int& uses = uses_[name];
    if (++uses == 1) return name;
    while (!uses_.try_emplace(fmt::format("{} {}", name, uses), 1).second) ++uses;
    return fmt::format("{} {}", name, uses);
}

std::string fileName(const aiString& name) {
    static const std::regex madeUp(R"((nodes|meshes|animations)[\[_]\d+\]?(-\d+)?|\$.*|<\w+>|defaultobject|UNNAMED)");
    const std::string_view marked(name.data, name.length);
    const std::string text(marked.substr(0, marked.find(uniqueNameMark)));
    return std::regex_match(text, madeUp) ? std::string() : toValidUtf8(text);
}

Model convertScene(const aiScene& scene, const std::filesystem::path& file, const ImportLimits& limits) {
    checkSize(scene, file, limits);
    Model model;
    const SceneNodes nodes = readNodes(scene, file, model);
    Surfaces surfaces = readSurfaces(scene, nodes, model);
    if (surfaces.triangles.empty()) throw ImportError(Kind::NoArea, file);
    buildParts(std::move(surfaces), model);
    if (model.meshes.size() > limits.parts) throw ImportError(Kind::TooManyParts, file, std::to_string(limits.parts));
    if (!std::isnormal(model.bounds.radius())) throw ImportError(Kind::NoArea, file);
    if (isFarFromOrigin(model.bounds)) model.notes.push_back({Note::Kind::FarFromOrigin});
    nameParts(scene, nodes, file, model);
    readMaterials(scene, file, model);
    readClips(scene, nodes, model);
    model.zIsUp = saysZIsUp(scene);
    return model;
}

} // namespace spherefit::model
