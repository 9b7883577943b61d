// FBX is read here and not by Assimp, whose versions each misread its skins and clips in another way. Nodes, meshes
// and vertices come in the order that Assimp 5.2 gives them, on which the specs of release 1 rest.
#pragma once

#include "model/import/reader/scene.hpp"

namespace spherefit::model::fbx {

bool isFbx(std::string_view contents, const std::filesystem::path& file);

/// Throws ImportError.
SourceScene readFbx(std::string_view contents, const ReadRequest& request);

} // namespace spherefit::model::fbx
