#include "model/import/reader/gltf/vertex_order.hpp"

#include <assimp/version.h>

#include <algorithm>
#include <numeric>

#include "model/import/import_error.hpp"

namespace spherefit::model {
namespace {

using nlohmann::json;

constexpr int listMode = 4;
constexpr int stripMode = 5;
constexpr int fanMode = 6;

std::size_t facesInRollCall(std::size_t vertexCount) {
    return (vertexCount + 2) / 3;
}

std::vector<std::uint32_t> asList(std::vector<std::uint32_t> indices, int mode) {
    if (mode == listMode) return indices;
    std::vector<std::uint32_t> list;
    for (std::size_t at = 0; at + 2 < indices.size(); ++at) {
        const std::size_t turned = at % 2;
        if (mode == fanMode)
            list.insert(list.end(), {indices[0], indices[at + 1], indices[at + 2]});
        else
            list.insert(list.end(), {indices[at + turned], indices[at + 1 - turned], indices[at + 2]});
    }
    return list;
}

void addRollCall(json& primitive, GltfDocument& document) {
    const int mode = primitive.value("mode", listMode);
    if (mode != listMode && mode != stripMode && mode != fanMode) return;
    if (!primitive.contains("attributes") || !primitive["attributes"].contains("POSITION")) return;
    const std::uint32_t count =
        document.root().at("accessors").at(primitive["attributes"]["POSITION"].get<std::size_t>()).at("count");
    if (count == 0) return;

    std::vector<std::uint32_t> all(count);
    std::iota(all.begin(), all.end(), 0);
    const std::vector<std::uint32_t> own =
        asList(primitive.contains("indices") ? document.readIndices(primitive["indices"]) : all, mode);
    if (!own.empty() && std::ranges::min(own) >= count)
        throw ImportError(ImportError::Kind::Malformed, document.file(), "a mesh names only vertices that it lacks");
    all.resize(3 * facesInRollCall(count));
    all.insert(all.end(), own.begin(), own.end());
    primitive["indices"] = document.addIndices(all);
    primitive.erase("mode");
}

} // namespace

bool addRollCalls(GltfDocument& document) {
    const std::span<json> meshes = listIn(document.root(), "meshes");
    if (meshes.empty() || std::pair(aiGetVersionMajor(), aiGetVersionMinor()) <= std::pair(5U, 2U)) return false;
    for (json& mesh : meshes)
        for (json& primitive : listIn(mesh, "primitives")) addRollCall(primitive, document);
    return true;
}

void dropRollCalls(aiScene& scene) {
    for (aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        if (mesh->mFaces[0].mNumIndices != 3) continue;
        const auto dropped =
            static_cast<unsigned>(std::min<std::size_t>(facesInRollCall(mesh->mNumVertices), mesh->mNumFaces));
        mesh->mNumFaces -= dropped;
        for (unsigned face = 0; face < mesh->mNumFaces; ++face)
            std::swap(mesh->mFaces[face].mIndices, mesh->mFaces[face + dropped].mIndices);
    }
}

} // namespace spherefit::model
