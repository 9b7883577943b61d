// How a unit is tied to the mirror: on its plane, as a pair, or not at all.
#pragma once

#include "fit/search/target.hpp"

namespace spherefit::fit {

/// Where a mirrored pair lies on surface without a mirror image, removes the twin or lets the two move apart.
void splitLopsidedPairs(Layout& layout, const Target& target);

/// A unit for the sphere that keeps the layout as symmetric as the model: on the plane when it lies near it, otherwise
/// as a rule a pair.
Unit symmetricUnit(const Target& target, Shape sphere, std::size_t group);

void putOnPlane(Unit& unit, const Target& target);

bool hasTwinInItsGroup(const Unit& unit, const Target& target);

float widthAcrossPlane(const Shape& shape, const Target& target);

} // namespace spherefit::fit
