// glTF 2 is read here and not by Assimp, which misreads or refuses much that is valid, and whose versions give the
// vertices in different orders.
#pragma once

#include "model/import/reader/scene.hpp"

namespace spherefit::model::gltf {

/// A VRM is one too.
bool isGltf(const std::filesystem::path& file);

/// Nothing for glTF 1, which is another format. Throws ImportError.
std::optional<SourceScene> readGltf(std::string_view contents, const ReadRequest& request);

} // namespace spherefit::model::gltf
