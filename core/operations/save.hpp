// The one way in which a spec gets onto the disk.
#pragma once

#include "operations/export.hpp"

namespace spherefit::operations {

/// What a save would take away that is not the work's own.
enum class Conflict {
    NewerWork,  ///< Something else wrote the file since it was known.
    OtherModel, ///< It is the spec of another model, which still exists.
    Comments
};

/// The gravest.
std::optional<Conflict> conflictOf(const authoring::KnownFile& target, const std::filesystem::path& modelFile);
Message describe(Conflict conflict, const std::filesystem::path& file);

/// The work's own file as it knew it, or any other as it is now. Take it before slow work, so that a change meanwhile
/// is seen.
authoring::KnownFile targetFor(const Work& work, const std::filesystem::path& file);

struct SaveOptions {
    bool replacesNewerWork = false; ///< Otherwise that stays, the spec goes beside it, and the save fails.
    ConsentTo consent;
};

struct Saved {
    Notes notes;
    KeptExports exports;
};

/// Writes the spec and then its kept exports. Whatever the old file holds that would be lost is first copied aside. A
/// spec that goes to another file leaves its exports to the original, and takes over those of the model's spec that it
/// replaces. Throws a Failure, and then the work is as it was.
Saved save(Work& work, const authoring::KnownFile& target, const SaveOptions& options = {});

} // namespace spherefit::operations
