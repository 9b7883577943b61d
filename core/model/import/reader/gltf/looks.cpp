#include "model/import/reader/gltf/steps.hpp"

namespace spherefit::model::gltf {
namespace {

/// The name of its file, or that under which the facts hold it. Empty if it has no image.
std::string imageNameOf(const Json& texture, Document& document, SceneFacts& facts) {
    for (const Json* holder :
         {&texture, &extensionIn(texture, "EXT_texture_webp"), &extensionIn(texture, "KHR_texture_basisu")}) {
        if (!holder->contains("source")) continue;
        const Json& index = holder->at("source");
        const Json& image = document.item("images", index);
        const std::string uri = image.value("uri", "");
        if (!uri.empty() && !uri.starts_with("data:")) return document.fileNamedBy(uri);
        std::string name = markedName(image.value("name", "*" + index.dump()), index);
        if (!facts.embeddedImages.contains(name))
            facts.embeddedImages[name] =
                uri.empty() ? std::string(document.bytesOfView(image.at("bufferView"))) : bytesOfDataUri(uri);
        return name;
    }
    return {};
}

} // namespace

std::unique_ptr<aiMaterial> readMaterial(const Json& source, Document& document, SceneFacts& facts) {
    const Json& glossy = extensionIn(source, "KHR_materials_pbrSpecularGlossiness");
    const Json& shading = glossy.empty() ? objectIn(source, "pbrMetallicRoughness") : glossy;
    const auto [red, green, blue, alpha] =
        shading.value(glossy.empty() ? "baseColorFactor" : "diffuseFactor", std::array{1.0F, 1.0F, 1.0F, 1.0F});
    auto material = std::make_unique<aiMaterial>();
    const aiColor4D color(red, green, blue, alpha);
    material->AddProperty(&color, 1, AI_MATKEY_BASE_COLOR);

    // A texture or a vertex colour can only lower the alpha.
    const std::string alphaMode = source.value("alphaMode", "OPAQUE");
    const bool isCutAway = alphaMode == "MASK" && alpha < source.value("alphaCutoff", 0.5F);
    const float opacity = isCutAway ? 0.0F : alphaMode == "BLEND" ? alpha : 1.0F;
    material->AddProperty(&opacity, 1, AI_MATKEY_OPACITY);

    if (const Json& use = objectIn(shading, glossy.empty() ? "baseColorTexture" : "diffuseTexture");
        use.contains("index"))
        if (const aiString name(imageNameOf(document.item("textures", use["index"]), document, facts)); name.length > 0)
            material->AddProperty(&name, AI_MATKEY_TEXTURE(aiTextureType_BASE_COLOR, 0));
    return material;
}

} // namespace spherefit::model::gltf
