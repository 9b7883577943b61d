// How a model has changed since its spec was written.
#pragma once

#include "model/model.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::authoring {

struct Staleness {
    std::vector<std::size_t> changedParts;  ///< Their default sphere or bone transform is no longer the model's.
    std::vector<std::size_t> orphanedParts; ///< All their meshes are gone or renamed.
    std::vector<std::size_t> adriftParts;   ///< Merged parts that still have meshes, but not the node that moved them.
    std::vector<model::Index> newMeshes;    ///< No part stands for them.

    bool needsRebase() const { return !changedParts.empty() || !adriftParts.empty() || !newMeshes.empty(); }
};

Staleness findStaleness(const Spec& spec, const model::Model& model);

/// What the model says of a part that has these meshes, and at least one.
PartSpace spaceInModel(const PartSpec& part, const model::Model& model, std::span<const model::Index> meshes);

} // namespace spherefit::authoring
