// Placing and measuring boxes, in double precision. Not installed.
#pragma once

#include <array>

#include "spherefit/capsule_geometry.hpp"

namespace spherefit {

struct ExactBox {
    glm::dvec3 center{0.0};
    glm::dvec3 half{0.0};
    glm::dmat3 axes{1.0}; ///< As columns: of unit length, square to each other and right-handed.

    static ExactBox of(const OrientedBox& box);
    OrientedBox rounded() const;
    bool isReal() const;

    glm::dvec3 toLocal(const glm::dvec3& point) const { return (point - center) * axes; }
    glm::dvec3 toOuter(const glm::dvec3& local) const { return center + axes * local; }
    /// Bits 0 to 2 of `index` choose the side along each axis.
    glm::dvec3 corner(int index) const {
        return toOuter(half * (2.0 * glm::dvec3(index & 1, index >> 1 & 1, index >> 2 & 1) - 1.0));
    }
    /// How far it reaches from its centre, in lengths of `direction`.
    double reachAlong(const glm::dvec3& direction) const { return glm::dot(glm::abs(direction * axes), half); }
};

/// The twelve edges, each by the indices of its corners.
inline constexpr std::array<std::array<int, 2>, 12> boxEdges{
    {{0, 1}, {0, 2}, {0, 4}, {1, 3}, {1, 5}, {2, 3}, {2, 6}, {4, 5}, {4, 6}, {3, 7}, {5, 7}, {6, 7}}};

/// The axes from the longest side to the shortest. Of two alike, the lower comes first.
std::array<int, 3> longestFirst(const glm::dvec3& half);

/// Right-handed unit axes, of which the first lies along `first` and the second in the plane of both.
glm::dmat3 frameAlong(const glm::dvec3& first, const glm::dvec3& second);

/// The box takes its axes along. Under shear its longest side keeps its direction, the next stays in their plane, and
/// it grows to hold the sheared box.
ExactBox transform(const ExactBox& box, const glm::dmat4& matrix);

/// What `transform` turns into `box`, or as nearly as any box can be. `inverse` is that of `matrix`.
ExactBox boxBefore(const ExactBox& box, const glm::dmat4& matrix, const glm::dmat4& inverse);

/// The same box, with those of its 24 ways to name its axes that lie nearest to `frame`.
ExactBox renamedLike(const ExactBox& box, const glm::dmat3& frame);

/// Along one of its axes, with room for its own rounding. Of a box that is not real, the radius is negative.
Capsule capsuleAround(const ExactBox& box, int axis);

inline Capsule capsuleAround(const ExactBox& box) {
    return capsuleAround(box, longestFirst(box.half)[0]);
}

} // namespace spherefit
