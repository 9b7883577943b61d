// A two-bone model whose every pose has a closed form.
#pragma once

#include <nlohmann/json.hpp>

#include "testing/support.hpp"

namespace spherefit::test {

/// A square tube 0.4 wide along X from 0 to 4, as glTF. Joint "Upper" is at the origin and "Lower" at x = 2; the ring
/// at x = 2 follows both alike. A small "Finger" at the tip folds into "Lower", and a rigid "Sword" hangs from it.
/// The clip "Bend" turns "Lower" about Z at an even rate, by 90 degrees in 2 seconds.
nlohmann::json armAsGltf();

/// Where a point of the tube or the sword is at that time.
glm::dvec3 bentArmPoint(const glm::dvec3& atRest, double time);

} // namespace spherefit::test
