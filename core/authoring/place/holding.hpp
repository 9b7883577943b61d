// Keeps what a fit has proved to be covered, on its way between the model's space and a spec's percentages.
#pragma once

#include <span>

#include "spherefit/part_space.hpp"

namespace spherefit::authoring {

/// Stores a shape that holds the given one at rest and after each of the motions, despite rounding and shear.
void storeHolding(SphereSpec& entry, const Shape& shape, const PartSpace& space,
                  std::span<const SphereTransform> motions);

/// In the model's space. A box on a sheared node is larger at rest than what it is sure to hold once the node moves.
Shape sureInEveryPose(const SphereSpec& entry, const PartSpace& space);

} // namespace spherefit::authoring
