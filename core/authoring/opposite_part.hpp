#pragma once

#include <vector>

#include "authoring/binding.hpp"
#include "model/mirror_plane.hpp"

namespace spherefit::authoring {

/// In model space, by the model's part.
std::vector<model::Bounds> meshBounds(const model::Model& model);

/// In model space, by the spec's part. Empty for a part without triangles.
std::vector<model::Bounds> partBounds(const Binding& binding, const std::vector<model::Bounds>& ofMeshes);

/// The enabled part that is the mirror image of `part`: itself for a fuselage, the other one for a wing.
std::optional<std::size_t> oppositePart(const Spec& spec, const std::vector<model::Bounds>& ofParts,
                                        const model::MirrorPlane& plane, std::size_t part);

} // namespace spherefit::authoring
