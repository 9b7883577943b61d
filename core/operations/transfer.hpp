// Applying one model's spec to another, with the files that the two specs name.
#pragma once

#include "authoring/reuse/transfer.hpp"
#include "operations/work.hpp"

namespace spherefit::operations {

/// A saved spec, or a model that has one, loaded and up to date. Throws a Failure.
Work openSource(const std::filesystem::path& file, Notes& notes, model::StopToken stop = {});

/// Before new work loads its model: that is to lack the meshes that the source leaves out, where it has them.
void leaveOutAlike(Work& work, const Work& source);

/// Another model on the master's skeleton with exactly the master's shapes, to be judged. Throws a Failure.
Work wearSkin(const Work& master, const std::filesystem::path& skinFile, model::StopToken stop = {});

struct Transferred {
    fit::Score score;
    std::size_t shapes = 0;
    Notes notes; ///< The gravest first.
};

/// Replaces the spec of `work`, which will be saved as `specFile`, if that is known. It keeps its own clip files and
/// exports. Failing those it gets the source's clip files that fit its model, and the source's exports under its own
/// name. Throws model::Stopped and authoring::SpecReadError.
Transferred transfer(const Work& source, Work& work, const std::filesystem::path& specFile,
                     const authoring::TransferRequest& request, model::StopToken stop = {});

} // namespace spherefit::operations
