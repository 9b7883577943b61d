#pragma once

#include "authoring/files/write_guard.hpp"
#include "editor/library/catalogue.hpp"
#include "model/model.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::editor {

/// A shelved model and its spec, read into memory.
struct ShelvedWork {
    /// Throws what core throws.
    ShelvedWork(const LibraryEntry& files, model::StopToken stop);

    LibraryEntry shelved;
    authoring::KnownFile known;
    bool hasSpec = false;
    Spec spec; ///< Without one, a new one.
    model::Model model;
};

/// Nothing if there is none, or if it is another model's. Throws authoring::SpecReadError.
std::optional<Spec> specOf(const LibraryEntry& shelved);

} // namespace spherefit::editor
