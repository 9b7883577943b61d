// Keeping a spec true to a model that has changed since it was written.
#pragma once

#include <span>
#include <vector>

#include "model/model.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::authoring {

struct Staleness {
    std::vector<std::size_t> changedParts;  ///< Their default sphere or bone transform is no longer the model's.
    std::vector<std::size_t> orphanedParts; ///< Their node is gone or renamed.
    std::vector<model::Index> newMeshes;    ///< No part stands for them.

    bool needsRebase() const { return !changedParts.empty() || !newMeshes.empty(); }
};

Staleness findStaleness(const Spec& spec, const model::Model& model);

enum class Rebasing {
    KeepInPlace,  ///< Spheres stay where they are in their node, and their percentages change.
    ScaleWithMesh ///< Percentages stay, and spheres follow the new default sphere.
};

/// Takes default spheres and bone transforms from the model and adds a part for each new mesh. Orphaned parts stay.
Spec rebase(Spec spec, const model::Model& model, Rebasing rebasing);

/// Ties an orphaned part to the node of `heir`, with its spheres where they were in their old node. The heir's spheres
/// come along, unless it has only its untouched default.
void reassign(Spec& spec, std::size_t orphan, std::size_t heir);

/// Makes the first of the parts stand for all of them, with every sphere where it is in model space.
void mergeParts(Spec& spec, const model::Model& model, std::span<const std::size_t> parts);

/// Gives a folded joint or a merged mesh a part of its own, after the one that it was in.
void splitOff(Spec& spec, const model::Model& model, model::Index mesh);

/// Merges the enabled parts into one that moves with the model itself.
void mergeIntoWhole(Spec& spec, const model::Model& model, std::string name);

} // namespace spherefit::authoring
