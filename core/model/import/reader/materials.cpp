// Base colours and base colour textures: enough for artists to recognise their model.
#include <algorithm>
#include <map>

#include "model/import/reader/scene.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

namespace fs = std::filesystem;

Texture embeddedTexture(const aiTexture& source) {
    Texture texture;
    if (source.mHeight == 0) {
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(source.pcData);
        texture.encoded.assign(bytes, bytes + source.mWidth);
        return texture;
    }
    texture.width = source.mWidth;
    for (const aiTexel& texel : std::span(source.pcData, std::size_t{source.mWidth} * source.mHeight))
        texture.rgba.insert(texture.rgba.end(), {texel.r, texel.g, texel.b, texel.a});
    return texture;
}

/// Exporters often write the path of the artist's own machine, so the bare name is tried too.
std::optional<Texture> findTexture(const aiScene& scene, std::string name, const fs::path& folder) {
    if (const aiTexture* embedded = scene.GetEmbeddedTexture(name.c_str())) return embeddedTexture(*embedded);
    std::ranges::replace(name, '\\', '/');
    const fs::path path = toPath(toValidUtf8(name));
    std::error_code ignored;
    for (const fs::path& file : {folder / path, folder / path.filename(), folder / "textures" / path.filename()})
        if (fs::is_regular_file(file, ignored)) return Texture{.file = file};
    return std::nullopt;
}

} // namespace

void readMaterials(const aiScene& scene, const fs::path& file, Model& model) {
    std::map<std::string, std::optional<Index>> textureOfName;
    const auto textureNamed = [&](const std::string& name) {
        const auto [entry, isNew] = textureOfName.try_emplace(name);
        if (!isNew) return entry->second;
        if (std::optional<Texture> texture = findTexture(scene, name, file.parent_path())) {
            entry->second = static_cast<Index>(model.textures.size());
            model.textures.push_back(std::move(*texture));
        } else {
            model.notes.push_back({.kind = Note::Kind::MissingTexture, .name = toValidUtf8(name)});
        }
        return entry->second;
    };

    for (const aiMaterial* source : std::span(scene.mMaterials, scene.mNumMaterials)) {
        Material& material = model.materials.emplace_back();
        aiColor4D color;
        const bool isPbr = source->Get(AI_MATKEY_BASE_COLOR, color) == AI_SUCCESS;
        if (isPbr || source->Get(AI_MATKEY_COLOR_DIFFUSE, color) == AI_SUCCESS)
            material.color = {color.r, color.g, color.b};
        aiString name;
        if (source->GetTexture(aiTextureType_BASE_COLOR, 0, &name) != AI_SUCCESS &&
            source->GetTexture(aiTextureType_DIFFUSE, 0, &name) != AI_SUCCESS)
            continue;
        material.texture = textureNamed(name.C_Str());
        // Outside glTF a texture replaces the colour, which exporters then often leave black.
        if (!isPbr) material.color = material.texture ? glm::vec3(1.0F) : Material().color;
    }
    for (const Batch& batch : model.batches)
        if (batch.material >= model.materials.size()) model.materials.resize(batch.material + 1);
}

} // namespace spherefit::model
