// The base colours and textures of materials.
#include <algorithm>

#include "model/encodings.hpp"
#include "model/import/reader/fbx/geometry.hpp"

namespace spherefit::model::fbx {
namespace {

const Object* baseTexture(const Object& material) {
    for (const std::string_view wanted : {"Maya|baseColor", "Maya|TEX_color_map", "3dsMax|Parameters|base_color_map",
                                          "3dsMax|main|base_color_map", "DiffuseColor", "Maya|DiffuseTexture"})
        for (const auto& [source, property] : material.sources) {
            if (property != wanted) continue;
            if (source->type == "Texture") return source;
            if (const std::vector<const Object*> layers = source->sourcesOf("Texture"); !layers.empty())
                return layers.front();
        }
    return nullptr;
}

bool drivesTransparency(const Connection& connection) {
    return connection.property.starts_with("Transparen") || connection.property == "Opacity";
}

std::string_view imageName(const Object& textureOrVideo) {
    for (const std::string_view key : {"RelativeFilename", "FileName", "Filename"})
        if (const std::string_view name = textureOrVideo.child(key).text(); !name.empty()) return name;
    return {};
}

/// Where several videos show one image, only one of them holds it.
std::string embeddedImage(const Document& document, const Object& texture) {
    std::vector<const Object*> videos = texture.sourcesOf("Video");
    for (const Object* video : document.objectsOf("Video"))
        if (imageName(*video) == imageName(texture)) videos.push_back(video);
    for (const Object* video : videos) {
        const Record& content = video->child("Content");
        std::string bytes;
        for (std::size_t piece = 0; piece < content.values.size(); ++piece)
            bytes += document.isBinary() ? std::string(content.text(piece)) : fromBase64(content.text(piece));
        if (!bytes.empty()) return bytes;
    }
    return {};
}

} // namespace

std::unique_ptr<aiMaterial> readMaterial(const Object* source, const Document& document, SceneFacts& facts) {
    auto material = std::make_unique<aiMaterial>();
    const Properties properties = source != nullptr ? source->properties : Properties();
    const glm::vec3 color =
        properties.vector("DiffuseColor", glm::dvec3(0.8)) * properties.number("DiffuseFactor", 1.0);
    const aiColor3D diffuse(color.r, color.g, color.b);
    material->AddProperty(&diffuse, 1, AI_MATKEY_COLOR_DIFFUSE);
    // Programs mean different things by the other properties of transparency, and write their result here.
    const auto opacity = static_cast<float>(properties.number("Opacity", 1.0));
    if (source != nullptr && std::ranges::none_of(source->sources, drivesTransparency))
        material->AddProperty(&opacity, 1, AI_MATKEY_OPACITY);

    const Object* texture = source != nullptr ? baseTexture(*source) : nullptr;
    if (texture == nullptr || imageName(*texture).empty()) return material;
    const aiString name{std::string(imageName(*texture))};
    material->AddProperty(&name, AI_MATKEY_TEXTURE_DIFFUSE(0));
    if (facts.embeddedImages.contains(name.C_Str())) return material;
    if (std::string image = embeddedImage(document, *texture); !image.empty())
        facts.embeddedImages[name.C_Str()] = std::move(image);
    return material;
}

} // namespace spherefit::model::fbx
