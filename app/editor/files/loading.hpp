// From files to what a document needs. All of it is slow, and safe on any thread.
#pragma once

#include "editor/document/asset.hpp"
#include "model/import/import.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::editor {

/// Where a document came from.
struct Origin {
    std::filesystem::path modelFile; ///< Empty for the sample, and for a spec that names no model.
    std::filesystem::path specFile;  ///< Empty until it is saved.
    std::string specOnDisk;          ///< What that file held when it was last read or written.
    bool isSample = false;
};

struct Loaded {
    Origin origin;
    AssetPtr asset;
    Spec spec;
    std::exception_ptr modelError; ///< A spec opens without its model.
    std::exception_ptr specError;  ///< A model opens without the spec beside it.
};

/// A model brings the spec that lies beside it. Throws what core throws.
Loaded loadFile(const std::filesystem::path& file, const model::Progress& progress);

Loaded loadWithSpec(Origin origin, Spec spec, const model::Progress& progress);
Loaded loadSample();
AssetPtr loadAsset(const std::filesystem::path& modelFile, const model::Progress& progress);

/// Writes the sample's model beside the spec, without replacing any file, and says where.
std::filesystem::path placeSampleModel(const std::filesystem::path& specFile);

/// Nothing when it cannot be read.
std::optional<std::string> contentsOf(const std::filesystem::path& file);

} // namespace spherefit::editor
