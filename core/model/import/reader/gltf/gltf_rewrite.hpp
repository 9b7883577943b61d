#pragma once

#include "model/import/reader/scene_facts.hpp"
#include "model/import/reader/source_files.hpp"

namespace spherefit::model {

/// A VRM is one too.
bool isGltf(const std::filesystem::path& file);

/// The same model, without what Assimp would misread or refuse: escaped file names, compression, instances, integers
/// for floats, curves that are not linear, joints that are missing or have no name of their own. Throws ImportError.
std::string rewriteGltf(std::string contents, const ReadRequest& request, SourceFiles& sources, SceneFacts& facts);

} // namespace spherefit::model
