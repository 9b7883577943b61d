// Keeping a spec on a model that has changed.
#pragma once

#include "authoring/updating/rebase.hpp"
#include "operations/work.hpp"

namespace spherefit::operations {

struct Updated {
    std::optional<authoring::Rebased> rebased; ///< Nothing if the spec was up to date.
    Notes notes;
};

/// The work has its model. Throws model::Stopped.
Updated update(Work& work, std::optional<authoring::Rebasing> forced = std::nullopt, model::StopToken stop = {});

Notes notesOn(const authoring::Rebased& rebased);

/// Whether saving would write another spec than the file holds, though no hand has changed it.
bool differsFromFile(const Work& work, const Updated& updated);

Message staleText();

} // namespace spherefit::operations
