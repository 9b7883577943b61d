// Where a part's bone runs, for the tools that place shapes by hand.
#pragma once

#include "authoring/anatomy/main_bones.hpp"

namespace spherefit::authoring {

/// The unit direction, in `posed`, of the bone that a node of `bones` is or serves. Nothing where none can be told.
std::optional<glm::vec3> boneDirectionOf(model::Index node, const MainBones& bones, const model::Model& model,
                                         const model::Model& posed);

} // namespace spherefit::authoring
