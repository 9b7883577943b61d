// What lets a game that has only joints move a part that hangs from one.
#pragma once

#include "model/model.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::authoring {

/// Gives each part whose node hangs from a joint that is no part its `jointOffset`, and takes it from the others. One
/// whose node the model lacks keeps its own. Says whether any changed.
bool noteJointOffsets(Spec& spec, const model::Model& model);

} // namespace spherefit::authoring
