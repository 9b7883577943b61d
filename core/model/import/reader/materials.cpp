// Base colours and base colour textures: enough for artists to recognise their model.
#include <stb_image.h>
#include <webp/decode.h>

#include <algorithm>
#include <map>
#include <memory>

#include "model/import/reader/scene.hpp"
#include "model/import/reader/source_files.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

namespace fs = std::filesystem;

constexpr int channelCount = 4;
constexpr int longestShownSide = 2048;
constexpr std::int64_t mostDecodedPixels = std::int64_t{1} << 27;

bool isPngOrJpeg(std::string_view bytes) {
    return bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF");
}

/// Every so many pixels, since the reply has to carry them.
Texture thinnedOut(const std::uint8_t* pixels, int width, int height) {
    const int step = (std::max(width, height) + longestShownSide - 1) / longestShownSide;
    Texture texture{.width = static_cast<Index>((width + step - 1) / step)};
    texture.rgba.resize(std::size_t{texture.width} * ((height + step - 1) / step) * channelCount);
    auto out = texture.rgba.begin();
    for (std::int64_t y = 0; y < height; y += step)
        for (std::int64_t x = 0; x < width; x += step)
            out = std::copy_n(pixels + (y * width + x) * channelCount, channelCount, out);
    return texture;
}

std::optional<Texture> decodeImage(std::string_view bytes) {
    if (bytes.size() > std::numeric_limits<int>::max()) return std::nullopt;
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    const bool isWebp = WebPGetInfo(data, size, &width, &height) != 0;
    if (!isWebp && stbi_info_from_memory(data, size, &width, &height, &channels) == 0) return std::nullopt;
    if (std::abs(std::int64_t{width} * height) > mostDecodedPixels) return std::nullopt;
    const std::unique_ptr<std::uint8_t, void (*)(void*)> pixels(
        isWebp ? WebPDecodeRGBA(data, size, &width, &height)
               : stbi_load_from_memory(data, size, &width, &height, &channels, channelCount),
        isWebp ? WebPFree : stbi_image_free);
    if (!pixels || width <= 0 || height <= 0) return std::nullopt;
    return thinnedOut(pixels.get(), width, height);
}

/// As the editor can show it without a plug-in: PNG and JPEG as they are, and the rest decoded, if it can be.
std::optional<Texture> textureOfBytes(std::string_view bytes) {
    if (isPngOrJpeg(bytes)) return Texture{.encoded = {bytes.begin(), bytes.end()}};
    return decodeImage(bytes);
}

std::optional<Texture> textureOfFile(const fs::path& file) {
    if (isPngOrJpeg(readStart(file, 4))) return Texture{.file = file};
    return decodeImage(readSideFile(file).bytes);
}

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
