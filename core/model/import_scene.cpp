#include "model/import_scene.hpp"

#include <fmt/format.h>

#include <regex>
#include <set>

#include "model/import_error.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

/// Such as "Cube.003", which says less than a mesh named "Wing".
bool isStockName(const std::string& name) {
    static const std::regex stock(R"((node|mesh|object|geometry|group|default)?[-_. 0-9]*)", std::regex::icase);
    return std::regex_match(name, stock);
}

void nameParts(const aiScene& scene, const SceneNodes& nodes, const std::filesystem::path& file, Model& model) {
    std::set<std::string> taken;
    for (Part& part : model.parts) {
        std::string name = model.nodes[part.node].name;
        const aiNode& source = *nodes.sources[part.node];
        if (isStockName(name) && source.mNumMeshes > 0) {
            const std::string meshName = fileName(scene.mMeshes[source.mMeshes[0]]->mName);
            if (name.empty() || !isStockName(meshName)) name = meshName;
        }
        if (name.empty()) name = model.parts.size() == 1 ? toValidUtf8(toUtf8(file.stem())) : "Part";
        part.name = name;
        for (int number = 2; !taken.insert(part.name).second; ++number) part.name = fmt::format("{} {}", name, number);
    }
}

bool saysZIsUp(const aiScene& scene) {
    std::int32_t upAxis = 1;
    return scene.mMetaData != nullptr && scene.mMetaData->Get("UpAxis", upAxis) && upAxis == 2;
}

} // namespace

std::string fileName(const aiString& name) {
    static const std::regex madeUp(R"((nodes|meshes|animations)[\[_]\d+\]?(-\d+)?|\$.*|<\w+>|defaultobject|UNNAMED)");
    const std::string text(name.data, name.length);
    return std::regex_match(text, madeUp) ? std::string() : toValidUtf8(text);
}

Model convertScene(const aiScene& scene, const std::filesystem::path& file) {
    Model model;
    const SceneNodes nodes = readNodes(scene, file, model);
    Surfaces surfaces = readSurfaces(scene, nodes, model);
    if (surfaces.triangles.empty()) throw ImportError(ImportError::Kind::NoTriangles, file);
    buildParts(std::move(surfaces), model);
    nameParts(scene, nodes, file, model);
    readMaterials(scene, file, model);
    readClips(scene, nodes, model);
    model.zIsUp = saysZIsUp(scene);
    return model;
}

} // namespace spherefit::model
