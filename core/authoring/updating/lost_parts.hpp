// Parts whose nodes the model no longer has under the paths that the spec knows.
#pragma once

#include "model/model.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::authoring {

/// Gives them the nodes that have their names, as a transfer finds those, or else the meshes that lie exactly where
/// theirs lay. Says which parts changed.
std::vector<std::size_t> bindRenamedNodes(Spec& spec, const model::Model& model);

struct LostParts {
    std::vector<std::size_t> gone;     ///< Enabled, and not yet marked: bullets would hit thin air.
    std::vector<std::size_t> returned; ///< Marked, but their meshes are back.

    bool empty() const { return gone.empty() && returned.empty(); }
};

LostParts findLostParts(const Spec& spec, const model::Model& model);

/// Disables it until its mesh is back. An artist may enable it all the same.
void markAsLost(PartSpec& part);
/// Enables it again, if it was marked.
void unmarkAsLost(PartSpec& part);

} // namespace spherefit::authoring
