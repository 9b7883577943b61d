#include "authoring/reuse/alignment.hpp"

#include <glm/gtc/quaternion.hpp>

#include "authoring/anatomy/bearings.hpp"

namespace spherefit::authoring {
namespace {

using glm::dmat3;
using glm::dvec3;

/// A variant is a little larger or smaller than its original, and that is no change of units.
double unitsBetween(const model::Model& from, const model::Model& to, double ratioOfSizes) {
    const double stated = from.metresPerUnit && to.metresPerUnit ? *from.metresPerUnit / *to.metresPerUnit : 1.0;
    for (const double usual : {std::pow(10.0, std::round(std::log10(ratioOfSizes))), stated})
        if (std::abs(std::log(ratioOfSizes / usual)) < 0.2) return usual;
    return ratioOfSizes;
}

/// Columns, from the way that it reaches furthest to the way that it reaches least.
dmat3 mainAxesOf(const dmat3& covariance) {
    const auto widestOf = [](dmat3 matrix, const dvec3& fallback) {
        for (int round = 0; round < 12; ++round) {
            const double trace = matrix[0][0] + matrix[1][1] + matrix[2][2];
            if (!(trace > 0.0)) return fallback;
            matrix = (matrix / trace) * (matrix / trace);
        }
        const int most = matrix[0][0] >= std::max(matrix[1][1], matrix[2][2]) ? 0
                         : matrix[1][1] >= matrix[2][2]                       ? 1
                                                                              : 2;
        return glm::normalize(matrix[most]);
    };
    const dvec3 first = widestOf(covariance, {1, 0, 0});
    const dmat3 across = dmat3(1.0) - glm::outerProduct(first, first);
    const dvec3 second = widestOf(across * covariance * across, widestOf(across, {0, 1, 0}));
    return {first, second, glm::cross(first, second)};
}

SphereTransform carrying(const dmat3& linear, const dvec3& from, const dvec3& to, double scale) {
    glm::dmat4 matrix(linear);
    matrix[3] = glm::dvec4(to - linear * from, 1.0);
    return {matrix, static_cast<float>(scale)};
}

/// Turns it, and then gives it the other's middle, length, width and thickness.
SphereTransform stretching(const Spread& from, const Spread& to, const dmat3& turn) {
    const dmat3 turned = turn * from.covariance() * glm::transpose(turn);
    const dmat3 axes = mainAxesOf(turned);
    dmat3 stretch(0.0);
    dvec3 factors(1.0);
    for (int axis = 0; axis < 3; ++axis) {
        // A sheet has no thickness to compare.
        const auto reachOf = [&](const dmat3& covariance, const Spread& surface) {
            return std::sqrt(std::max(glm::dot(axes[axis], covariance * axes[axis]), 0.0) +
                             1e-3 * surface.radius() * surface.radius());
        };
        factors[axis] = reachOf(to.covariance(), to) / reachOf(turned, from);
        stretch += factors[axis] * glm::outerProduct(axes[axis], axes[axis]);
    }
    // A longer arm is no thicker for it.
    return carrying(stretch * turn, from.middle(), to.middle(), std::sqrt(factors[1] * factors[2]));
}

dmat3 shortestTurn(const dvec3& from, const dvec3& to) {
    const bool haveDirections = glm::length(from) > 0.0 && glm::length(to) > 0.0;
    return haveDirections ? glm::mat3_cast(glm::dquat(glm::normalize(from), glm::normalize(to))) : dmat3(1.0);
}

} // namespace

Alignment::Alignment(const model::Model& from, const model::Model& to)
    : from_{Spread(from)},
      to_{Spread(to)},
      turn_(bearingsOf(to).frame() * glm::transpose(bearingsOf(from).frame())),
      units_(unitsBetween(from, to, to_.surface.radius() / from_.surface.radius())) {}

Alignment::Ways Alignment::waysFor(const Piece& from, const Piece& to) const {
    dmat3 withBone(to.bone * safeInverse(from.bone));
    const double boneScale = std::cbrt(std::abs(glm::determinant(withBone)));
    withBone = std::isnormal(boneScale) ? withBone / boneScale : turn_;
    const dmat3 withLimb =
        shortestTurn(turn_ * (from.surface.middle() - from.origin), to.surface.middle() - to.origin) * turn_;
    return {carrying(units_ * withBone, from.bone[3], to.bone[3], units_),
            carrying(dmat3(units_), dvec3(0.0), dvec3(0.0), units_),
            stretching(from.surface, to.surface, withBone),
            stretching(from.surface, to.surface, withLimb),
            stretching(from.surface, to.surface, turn_),
            stretching(from_.surface, to_.surface, turn_)};
}

} // namespace spherefit::authoring
