#pragma once

#include "model/import/reader/gltf/document.hpp"
#include "model/import/reader/scene.hpp"

namespace spherefit::model::gltf {

/// Its base colour and texture, and whether it can be seen at all. The facts get an image that the file holds.
/// Throws as a Document does.
std::unique_ptr<aiMaterial> readMaterial(const Json& source, Document& document, SceneFacts& facts);

} // namespace spherefit::model::gltf
