// Base colours and base colour textures: enough for artists to recognise their model.
#include <algorithm>
#include <map>

#include "model/import/reader/scene.hpp"
#include "model/import/reader/textures.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

namespace fs = std::filesystem;

std::optional<Texture> embeddedTexture(const aiTexture& source) {
    if (source.mHeight == 0) return textureOfBytes({reinterpret_cast<const char*>(source.pcData), source.mWidth});
    Texture texture{.width = source.mWidth};
    for (const aiTexel& texel : std::span(source.pcData, std::size_t{source.mWidth} * source.mHeight))
        texture.rgba.insert(texture.rgba.end(), {texel.r, texel.g, texel.b, texel.a});
    return texture;
}

/// Exporters often write the path of the artist's own machine, so the bare name is tried too.
std::optional<fs::path> findImageFile(std::string name, const fs::path& folder) {
    std::ranges::replace(name, '\\', '/');
    const fs::path path = toPath(toValidUtf8(name));
    std::error_code ignored;
    for (const fs::path& file : {folder / path, folder / path.filename(), folder / "textures" / path.filename()})
        if (fs::is_regular_file(file, ignored)) return file;
    return std::nullopt;
}

/// Or else a note on why not.
std::optional<Index> addTexture(const SourceScene& source, const std::string& name, const fs::path& folder,
                                Model& model) {
    std::optional<Texture> texture;
    Note failure{.kind = Note::Kind::UnreadableTexture, .name = toValidUtf8(name.substr(0, name.find(uniqueNameMark)))};
    if (const auto image = source.facts.embeddedImages.find(name); image != source.facts.embeddedImages.end()) {
        texture = textureOfBytes(image->second);
    } else if (const aiTexture* embedded = source.scene->GetEmbeddedTexture(name.c_str())) {
        texture = embeddedTexture(*embedded);
        if (embedded->mFilename.length > 0) failure.name = toValidUtf8(embedded->mFilename.C_Str());
    } else if (const std::optional<fs::path> file = findImageFile(name, folder)) {
        texture = textureOfFile(*file);
    } else {
        failure.kind = Note::Kind::MissingTexture;
    }
    if (!texture) {
        model.notes.push_back(failure);
        return std::nullopt;
    }
    model.textures.push_back(std::move(*texture));
    return static_cast<Index>(model.textures.size() - 1);
}

} // namespace

void readMaterials(const SourceScene& from, const fs::path& file, Model& model) {
    const aiScene& scene = *from.scene;
    std::map<std::string, std::optional<Index>> textureOfName;
    const auto textureNamed = [&](const std::string& name) {
        const auto [entry, isNew] = textureOfName.try_emplace(name);
        if (isNew) entry->second = addTexture(from, name, file.parent_path(), model);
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
