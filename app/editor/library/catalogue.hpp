// The models and specs in a folder. Safe on any thread.
#pragma once

#include <filesystem>
#include <vector>

#include "model/stop_token.hpp"

namespace spherefit::editor {

/// A model with one of its specs.
struct ModelFiles {
    std::filesystem::path modelFile; ///< Empty if the spec does not tell.
    std::filesystem::path specFile;  ///< Where it is, or would be.

    auto operator<=>(const ModelFiles& other) const = default;
};

/// In and below the folder, in order, but not in hidden folders. Files of clips are no models. Throws model::Stopped.
std::vector<ModelFiles> catalogueOf(const std::filesystem::path& folder, model::StopToken stop);

} // namespace spherefit::editor
