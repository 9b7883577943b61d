// From files to work. First the spec, which is quick, and then its model.
#pragma once

#include "authoring/parts/mesh_choice.hpp"
#include "model/import/import_error.hpp"
#include "model/stop_token.hpp"
#include "operations/work.hpp"

namespace spherefit::operations {

/// Throws authoring::SpecReadError.
Work openSpec(const std::filesystem::path& file);

/// With the spec in `specFile`, if there is one and it is this model's. Throws authoring::SpecReadError.
Work openModel(const std::filesystem::path& modelFile, const std::filesystem::path& specFile);

/// A spec, or a model with the spec beside it.
Work open(const std::filesystem::path& file);

struct Observer {
    std::function<void(float)> onProgress;
    model::StopToken stop;
};

struct ModelWithClips {
    model::Model model;
    std::vector<model::ImportError> clipErrors; ///< Of the spec's clip files that gave nothing.
    std::vector<std::string> leftOut;           ///< For the spec's `without`.
};

/// What a command changes in how a spec's model is read.
struct LoadOptions {
    std::vector<std::filesystem::path> moreClips;
    std::vector<authoring::MeshRule> meshRules;
};

/// Throws model::ImportError, or for the meshes to leave out another Failure.
ModelWithClips readModel(const std::filesystem::path& modelFile, const Spec& spec, const Observer& observer = {},
                         std::span<const authoring::MeshRule> rules = {});

/// New work gets a part for each mesh. The spec gains `moreClips`: one of those that cannot be used is an error, but
/// one that it had already only a note. Throws a Failure.
Notes loadModel(Work& work, const LoadOptions& options = {}, model::StopToken stop = {});

/// For what may do without the model.
void loadModelIfReadable(Work& work, model::StopToken stop = {});

} // namespace spherefit::operations
