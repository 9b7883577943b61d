// What is shot at: models as `spherefit fit` leaves them.
#pragma once

#include <string>
#include <vector>

#include "spherefit/spherefit.hpp"
#include "testing/support.hpp"

namespace spherefit::bench {

/// Every subject is centred and scaled to this bounding radius, because Bullet's tolerances are absolute.
constexpr float modelRadius = 5.0F;

/// Those of SPHEREFIT_DATA_DIR, or else the sample.
std::vector<std::filesystem::path> modelFiles();

/// Fitted on first use.
const BoundingPartList& fittedModel(const std::filesystem::path& model, int spheres);

glm::vec3 pointInBall(test::Dice& dice, float radius);
glm::mat4 turnedAt(test::Dice& dice, const glm::vec3& position);

} // namespace spherefit::bench
