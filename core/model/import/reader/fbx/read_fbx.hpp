// FBX is read here and not by Assimp, whose versions each misread its skins and clips in another way.
#pragma once

#include "model/import/reader/scene.hpp"

namespace spherefit::model::fbx {

bool isFbx(std::string_view contents, const std::filesystem::path& file);

/// Throws ImportError.
SourceScene readFbx(std::string_view contents, const ReadRequest& request);

} // namespace spherefit::model::fbx
