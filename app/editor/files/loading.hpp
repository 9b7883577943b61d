// From files to what a document needs. All of it is slow, and safe on any thread.
#pragma once

#include "authoring/updating/rebase.hpp"
#include "editor/document/asset.hpp"
#include "editor/files/file_watch.hpp"
#include "operations/open.hpp"

namespace spherefit::editor {

/// Where a document came from.
struct Origin {
    std::filesystem::path modelFile; ///< Empty for the sample, and for a spec that names no model.
    authoring::KnownFile spec;       ///< As it was last read or written. Its path is empty until it is saved.
    bool isSample = false;
};

using LoadObserver = operations::Observer;

/// A model with the clips of a spec's clip files, and what that spec must do to follow it.
struct LoadedModel {
    AssetPtr asset;
    std::vector<StampedFile> files;             ///< The model's, then the clips'.
    std::vector<model::ImportError> clipErrors; ///< Of the clip files that gave nothing.
    Spec spec;                                  ///< As it was before following the model.
    std::optional<authoring::Rebased> rebased;  ///< Nothing when that is up to date.

    void compareWith(Spec other, model::StopToken stop);
};

struct Loaded {
    Origin origin;
    LoadedModel model;
    std::exception_ptr modelError; ///< A spec opens without its model.
    std::exception_ptr specError;  ///< A model opens without the spec beside it.
};

/// A model brings the spec that lies beside it. Throws what core throws.
Loaded loadFile(const std::filesystem::path& file, const LoadObserver& observer);
Loaded loadWithSpec(Origin origin, Spec spec, const LoadObserver& observer);
Loaded loadSample();
LoadedModel loadModel(const std::filesystem::path& modelFile, Spec spec, const LoadObserver& observer,
                      std::span<const authoring::MeshRule> rules = {});

/// Whether it can be opened as one.
bool holdsModel(const std::filesystem::path& file, model::StopToken stop);

/// Writes the sample's model beside the spec, without replacing any file, and says where.
std::filesystem::path placeSampleModel(const std::filesystem::path& specFile);

/// A file that is built into the program, such as ":/theme.qss".
std::string resource(const QString& name);

} // namespace spherefit::editor
