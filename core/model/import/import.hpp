#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "model/import/import_error.hpp"
#include "model/import/import_limits.hpp"
#include "model/model.hpp"

namespace spherefit::model {

/// Told the share that is done, from 0 to 1. Returning false cancels.
using Progress = std::function<bool(float)>;

/// Reads in a child process, so that no file can crash or hang the caller. Throws ImportError.
Model importModel(const std::filesystem::path& file, const Progress& progress = {}, const ImportLimits& limits = {});

/// For a trusted, self-contained file that is already in memory: it is read in this process. `name` gives its format.
/// Throws ImportError.
Model importModel(std::span<const char> contents, const std::filesystem::path& name);

/// Each like "*.fbx".
std::vector<std::string> modelFilePatterns();

} // namespace spherefit::model
