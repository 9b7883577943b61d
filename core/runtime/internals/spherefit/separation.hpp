// How two shapes of any kinds lie to each other. Not installed.
#pragma once

#include <limits>
#include <variant>

#include "spherefit/box_geometry.hpp"

namespace spherefit {

/// A sphere is a capsule with both ends alike.
using Convex = std::variant<ExactCapsule, ExactBox>;

inline bool isReal(const Convex& shape) {
    return std::visit([](const auto& own) { return own.isReal(); }, shape);
}

struct Separation {
    /// Between the surfaces, along the normal. Where they overlap it is negative: the least way to part them. Two boxes
    /// that lie apart may be further apart than this.
    double gap = 0.0;
    glm::dvec3 normal{0.0, 1.0, 0.0}; ///< Of unit length, out of the first shape.
};

/// Both are real. Once the gap is known to be above `beyond`, any such gap may be given.
Separation separationOf(const Convex& one, const Convex& other,
                        double beyond = std::numeric_limits<double>::infinity());

/// The same, but with the true gap between two boxes that lie apart, which takes longer.
Separation nearestSeparationOf(const Convex& one, const Convex& other);

/// Where on the first shape they would touch, once the other is moved along the normal to close the gap.
glm::dvec3 contactOn(const Convex& one, const Convex& other, const Separation& separation);

} // namespace spherefit
