// Poses that stand in for the clips that a creature lacks.
#pragma once

#include "model/model.hpp"

namespace spherefit::authoring {

/// Gives a creature with joints a last clip, which bends each main joint through a plausible range.
void addBentPoses(model::Model& model);

/// The index of that clip.
std::optional<std::size_t> bentPosesOf(const model::Model& model);

/// Of the joints that it bends, the share that these clips all leave still. It is 0 without such a clip.
double shareLeftStill(const model::Model& model, std::span<const std::size_t> clips);

} // namespace spherefit::authoring
