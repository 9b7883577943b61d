// Parts and specs as they first come from a model.
#pragma once

#include <span>

#include "model/model.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::authoring {

/// Colours that stay apart from each other on a dark background.
Color partColor(std::size_t index);

/// Each holds its default sphere, and is disabled if the player does not see its mesh.
std::vector<PartSpec> newParts(const model::Model& model, std::span<const model::Index> meshes);

inline PartSpec newPart(const model::Model& model, model::Index mesh) {
    return newParts(model, {&mesh, 1}).front();
}

Spec newSpec(const model::Model& model);

/// One part for all that the player sees.
Spec newWholeSpec(const model::Model& model, std::string name);

/// Of the meshes' vertices together, in the space that `bone` takes to model space.
Sphere mergedDefaultSphere(const model::Model& model, std::span<const model::Index> meshes, const glm::mat4& bone);

/// In whichever set.
bool isDefaultSphere(const SphereSpec& shape);

/// Whether the part still holds just the sphere that it started with, and copies of that in other sets.
bool hasUntouchedDefault(const PartSpec& part);

} // namespace spherefit::authoring
