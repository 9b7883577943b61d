#pragma once

#include <functional>

#include "model/clip_file.hpp"
#include "model/import/import_error.hpp"
#include "model/import/import_limits.hpp"
#include "model/model.hpp"

namespace spherefit::model {

/// Reads in this process, which a damaged file can crash or hang: use importModel. Keeps every limit but those on
/// time and memory. Throws an ImportError that names no file.
Model readModel(const std::filesystem::path& file, const ImportLimits& limits = {},
                const std::function<void(float)>& report = {});

/// Likewise for importClipFile.
ClipFile readClipFile(const std::filesystem::path& file, const ImportLimits& limits = {},
                      const std::function<void(float)>& report = {});

} // namespace spherefit::model
