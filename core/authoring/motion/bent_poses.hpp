// Poses that stand in for the clips that a creature lacks.
#pragma once

#include "model/model.hpp"

namespace spherefit::authoring {

/// Gives a creature with joints a last clip, which bends each main joint through a plausible range.
void addBentPoses(model::Model& model);

/// That clip, if it bends a joint that these clips of the model's all leave still.
std::optional<std::size_t> bentPosesNeededBy(const model::Model& model, std::span<const std::size_t> clips);

} // namespace spherefit::authoring
