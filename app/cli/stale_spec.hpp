// What the commands do and say when a model has changed.
#pragma once

#include "authoring/updating/rebase.hpp"
#include "cli/spec_output.hpp"

namespace spherefit::cli {

/// Warns of each part whose mesh or node is gone.
void warnOfLostNodes(const Spec& spec, const authoring::Staleness& staleness, const std::filesystem::path& specFile);

/// Re-bases the input's spec, and tells what that did and what else could be done. Gives what was stale.
authoring::Staleness bringUpToDate(Input& input, const std::filesystem::path& specFile, SpecOutput& output,
                                   std::optional<authoring::Rebasing> forced = std::nullopt);

} // namespace spherefit::cli
