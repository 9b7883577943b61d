// What is shot at: models as `spherefit fit` leaves them.
#pragma once

#include <string>
#include <vector>

#include "spherefit/shape.hpp"
#include "spherefit/spherefit.hpp"
#include "testing/support.hpp"

namespace spherefit::bench {

/// Every subject is centred and scaled to this bounding radius, because Bullet's tolerances are absolute.
constexpr float modelRadius = 5.0F;

/// Those of SPHEREFIT_DATA_DIR, or else the sample.
std::vector<std::filesystem::path> modelFiles();

/// The knight of SPHEREFIT_DATA_DIR, or else the sample.
std::filesystem::path characterFile();

/// The character as `fit` leaves it with no option, with its clips baked.
const BoundingPartList& bakedCharacter();

struct Subject {
    std::filesystem::path model;
    int count = 0;
    ShapeKind shapes = ShapeKind::Sphere;

    /// Such as "airplane:32", "airplane:16c" with capsules, or "airplane:16b" with boxes.
    std::string name() const;

    /// Fitted on first use.
    const BoundingPartList& list() const;
    std::vector<Geometry> restShapes() const;
};

glm::vec3 pointInBall(test::Dice& dice, float radius);
glm::mat4 turnedAt(test::Dice& dice, const glm::vec3& position);

} // namespace spherefit::bench
