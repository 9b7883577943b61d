// Changing which meshes a part stands for, with every sphere left on the model.
#pragma once

#include <set>

#include "model/model.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::authoring {

/// Ties an orphaned part to the node of `heir`. The heir's spheres come along, unless it has only its untouched
/// default. So do the properties and other keys that the orphan lacks.
void reassign(Spec& spec, const model::Model& model, std::size_t orphan, std::size_t heir);

/// What one part could not keep of several.
struct Unmerged {
    /// The parts with another zone or other properties than the first's. They only move with it, since a shape that
    /// took those along would be a weak point, which no fit improves.
    std::vector<std::string> keptApart;
    std::set<std::string> leftOut; ///< A swivel or a studio's own keys.

    std::vector<Message> messages() const;
};

/// Makes the first of the parts stand for all of them. It moves with its own node, unless that is none of the skeleton
/// and another of the parts has a joint.
Unmerged mergeParts(Spec& spec, const model::Model& model, std::span<const std::size_t> parts);

/// Merges the enabled parts into one that moves with the model itself, but for those that attack or block.
Unmerged mergeIntoWhole(Spec& spec, const model::Model& model, std::string name);

/// Gives a folded joint or a merged mesh a part of its own, after the one that it was in.
void splitOff(Spec& spec, const model::Model& model, model::Index mesh);

/// Gives at least one mesh a part together, and says which.
std::size_t splitOffTogether(Spec& spec, const model::Model& model, std::span<const model::Index> meshes);

/// Takes the spheres of `given`, parts of one mesh each, into the parts that stand for their meshes. A merged part
/// keeps its old spheres unless all its meshes are given.
void takeSpheres(Spec& spec, const model::Model& model, std::span<const PartSpec> given);

} // namespace spherefit::authoring
