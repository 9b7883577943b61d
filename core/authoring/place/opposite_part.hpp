#pragma once

#include <vector>

#include "authoring/parts/binding.hpp"
#include "model/mirror_plane.hpp"

namespace spherefit::authoring {

/// In model space, by mesh.
std::vector<model::Bounds> meshBounds(const model::Model& model);

/// In model space, by the spec's part. Empty for a part without triangles.
std::vector<model::Bounds> partBounds(const Binding& binding, const std::vector<model::Bounds>& ofMeshes);

/// The enabled part that is the mirror image of `part`: itself for a fuselage, the other one for a wing.
std::optional<std::size_t> oppositePart(const Spec& spec, const std::vector<model::Bounds>& ofParts,
                                        const model::MirrorPlane& plane, std::size_t part);

/// From a place on one limb to the same place on the other, in model space. It goes by the pose in which the skin was
/// bound, which is symmetric where the rest pose need not be. Nothing unless both nodes are joints of one skin.
std::optional<glm::dmat4> limbMirror(const model::Model& model, std::string_view fromNode, std::string_view toNode);

} // namespace spherefit::authoring
