#pragma once

#include "fit/random.hpp"
#include "model/ray_caster.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::authoring {

/// Uniformly random lines through a box, in the directions that bullets can take: the lines that the score counts.
class RandomLines {
public:
    RandomLines(const model::Bounds& box, BulletDirections bullets, std::uint64_t seed);

    /// It starts and ends well outside the box.
    model::Cast next();

private:
    model::Bounds box_;
    BulletDirections bullets_;
    fit::Random random_;
};

/// A uniformly random point of the unit disc across `direction`.
glm::dvec3 inDisc(const glm::dvec3& direction, fit::Random& random);

} // namespace spherefit::authoring
