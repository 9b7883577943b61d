// Both put plain data in place of the compressed, and throw as GltfDocument's methods do.
#pragma once

#include "model/import/reader/gltf/gltf_document.hpp"

namespace spherefit::model {

constexpr const char* dracoExtension = "KHR_draco_mesh_compression";
constexpr const char* meshoptExtension = "EXT_meshopt_compression";

void decodeMeshopt(GltfDocument& document);

/// Assimp's own decoding trusts the accessors' counts and types, and not every build of it has Draco.
void decodeDraco(GltfDocument& document);

} // namespace spherefit::model
