// The files that hold more clips for a model.
#pragma once

#include "model/clip_file.hpp"
#include "model/stop_token.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::authoring {

/// Reads the files side by side, and adds their clips in order. Gives the errors of those that add none. `progress` may
/// be called from any thread, but from one at a time.
std::vector<model::ImportError> addClipFiles(model::Model& model, std::span<const std::filesystem::path> files,
                                             const std::function<void(float)>& progress = {},
                                             model::StopToken stop = {});

/// For a file that a spec names but that cannot be used.
Message noteOn(const model::ImportError& error);

/// Adds those that an open spec does not have yet, and gives them.
std::vector<std::filesystem::path> rememberClipFiles(Spec& spec, std::span<const std::filesystem::path> files);

/// Those named as Unity has it, `Hero@Run.fbx` beside `Hero.fbx`, that an open spec does not have yet.
std::vector<std::filesystem::path> clipFilesBeside(const std::filesystem::path& modelFile, const Spec& spec);

} // namespace spherefit::authoring
