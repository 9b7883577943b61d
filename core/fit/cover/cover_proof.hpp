// Whether spheres cover whole triangles, exactly. A triangle is cut into the cells of the spheres' power diagram
// (Aurenhammer 1987); it is covered if and only if each piece's corners lie in that cell's sphere. Capsules
// stand in by the sphere of each that is nearest to the triangle, which is halved until that proves it or a gap is
// found. Boxes are cut away from it first.
#pragma once

#include "fit/scoring/unit_space.hpp"
#include "model/stop_token.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::fit {

struct Gap {
    glm::vec3 point{0.0F};
    float depth = 0.0F; ///< Its distance from the sphere of its cell.
};

struct Gaps {
    std::vector<Gap> deepest; ///< For each triangle in `triangles`.
    Triangles triangles;      ///< Those that are not wholly covered.
};

Gaps findGaps(std::span<const model::Triangle> triangles, std::span<const Shape> shapes, model::StopToken stop = {});

/// With the shapes moved first. A box that the motion shears counts as sheared: the game grows it to some box that
/// holds that one.
Gaps findGaps(std::span<const model::Triangle> triangles, std::span<const Shape> atRest, const SphereTransform& motion,
              model::StopToken stop);

/// Takes a direction back to the rest pose. A side that the motion flattens, but for rounding, is left out.
glm::dmat3 backToRest(const SphereTransform& motion);

} // namespace spherefit::fit
