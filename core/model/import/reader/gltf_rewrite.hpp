#pragma once

#include "model/import/import_limits.hpp"
#include "model/import/reader/source_files.hpp"

namespace spherefit::model {

bool isGltf(const std::filesystem::path& file);

/// The same model, without what Assimp would misread or refuse: escaped file names, integers for floats, curves that
/// are not linear, joints that are missing or have no name of their own. Throws ImportError.
std::string rewriteGltf(std::string contents, const std::filesystem::path& file, const ImportLimits& limits,
                        SourceFiles& sources);

} // namespace spherefit::model
