#include "spherefit/box_geometry.hpp"

#include <limits>

namespace spherefit {

namespace {

constexpr std::array<std::array<int, 3>, 6> axisOrders{
    {{0, 1, 2}, {1, 2, 0}, {2, 0, 1}, {0, 2, 1}, {1, 0, 2}, {2, 1, 0}}};

/// `frameAlong` for two columns of `directions`, with the result in those columns.
glm::dmat3 frameInOrder(const glm::dmat3& directions, const std::array<int, 3>& order) {
    const auto [first, second, third] = order;
    // A matrix may flatten any of them.
    const bool hasFirst = directions[first] != glm::dvec3(0.0);
    const bool hasSecond = glm::cross(directions[first], directions[second]) != glm::dvec3(0.0);
    const glm::dmat3 found = hasFirst ? frameAlong(directions[first], directions[hasSecond ? second : third])
                                      : frameAlong(directions[second], directions[third]);
    glm::dmat3 frame(1.0);
    frame[first] = found[0];
    frame[second] = found[1];
    frame[third] = second == (first + 1) % 3 ? found[2] : -found[2];
    return frame;
}

} // namespace

ExactBox ExactBox::of(const OrientedBox& box) {
    const glm::dquat turn(box.rotation);
    // Without a root, so that a quarter turn is exact.
    const glm::dmat3 unit(1.0);
    return {glm::dvec3(box.center), glm::dvec3(box.halfSizes),
            unit + (glm::mat3_cast(turn) - unit) / glm::dot(turn, turn)};
}

OrientedBox ExactBox::rounded() const {
    const glm::dquat turn = glm::normalize(glm::quat_cast(axes));
    return {glm::vec3(center), glm::vec3(half), glm::quat(turn.w < 0.0 ? -turn : turn)};
}

bool ExactBox::isReal() const {
    return half.x >= 0.0 && half.y >= 0.0 && half.z >= 0.0 &&
           std::isfinite(glm::dot(center, center) + glm::dot(half, half) + glm::dot(axes[0], axes[1]) + axes[2].z);
}

std::array<int, 3> longestFirst(const glm::dvec3& half) {
    std::array order{0, 1, 2};
    for (const int at : {0, 1, 0})
        if (half[order[at + 1]] > half[order[at]]) std::swap(order[at], order[at + 1]);
    return order;
}

glm::dmat3 frameAlong(const glm::dvec3& first, const glm::dvec3& second) {
    const glm::dvec3 along = unitOr(first, {1.0, 0.0, 0.0});
    glm::dvec3 across = glm::cross(along, second);
    if (!(glm::dot(across, across) > 1e-16 * glm::dot(second, second)))
        across = glm::cross(along, std::abs(along.y) < 0.5 ? glm::dvec3(0.0, 1.0, 0.0) : glm::dvec3(0.0, 0.0, 1.0));
    across /= glm::length(across);
    return {along, glm::cross(across, along), across};
}

ExactBox transform(const ExactBox& box, const glm::dmat4& matrix) {
    const glm::dmat3 directions = glm::dmat3(matrix) * box.axes;
    ExactBox moved{.center = glm::dvec3(matrix * glm::dvec4(box.center, 1.0)),
                   .axes = frameInOrder(directions, longestFirst(box.half))};
    for (int axis = 0; axis < 3; ++axis) moved.half += glm::abs(directions[axis] * moved.axes) * box.half[axis];
    return moved;
}

ExactBox boxBefore(const ExactBox& box, const glm::dmat4& matrix, const glm::dmat4& inverse) {
    ExactBox best;
    double leastError = std::numeric_limits<double>::infinity();
    // Which side was the longest is not known yet.
    for (const std::array<int, 3>& order : axisOrders) {
        ExactBox tried{.center = glm::dvec3(inverse * glm::dvec4(box.center, 1.0)),
                       .axes = frameInOrder(glm::dmat3(inverse) * box.axes, order)};
        const glm::dmat3 spread = glm::transpose(box.axes) * glm::dmat3(matrix) * tried.axes;
        for (const int axis : {order[2], order[1], order[0]}) {
            double left = box.half[axis];
            for (int other = 0; other < 3; ++other) left -= std::abs(spread[other][axis]) * tried.half[other];
            const double stretch = std::abs(spread[axis][axis]);
            tried.half[axis] = stretch > 0.0 ? std::max(left, 0.01 * box.half[axis]) / stretch : box.half[axis];
        }
        const ExactBox again = transform(tried, matrix);
        double error = 0.0;
        for (int axis = 0; axis < 3; ++axis)
            error += std::abs(again.reachAlong(box.axes[axis]) - box.half[axis]) +
                     std::abs(box.reachAlong(again.axes[axis]) - again.half[axis]);
        if (error >= leastError) continue;
        best = tried;
        leastError = error;
        if (error < 1e-6 * glm::length(box.half)) break;
    }
    return best;
}

ExactBox renamedLike(const ExactBox& box, const glm::dmat3& frame) {
    const glm::dmat3 cosines = glm::transpose(frame) * box.axes;
    const std::array<int, 3> order = std::ranges::max(axisOrders, {}, [&](const std::array<int, 3>& tried) {
        return std::abs(cosines[tried[0]][0]) + std::abs(cosines[tried[1]][1]) + std::abs(cosines[tried[2]][2]);
    });
    ExactBox renamed = box;
    for (int axis = 0; axis < 3; ++axis) {
        renamed.half[axis] = box.half[order[axis]];
        renamed.axes[axis] = cosines[order[axis]][axis] < 0.0 ? -box.axes[order[axis]] : box.axes[order[axis]];
    }
    if (glm::determinant(renamed.axes) < 0.0) renamed.axes[2] = -renamed.axes[2];
    return renamed;
}

Capsule capsuleAround(const ExactBox& box, int axis) {
    if (!box.isReal()) return {.radius = -1.0F};
    const glm::dvec3 along = box.axes[axis] * box.half[axis];
    const double across = glm::length(glm::dvec2(box.half[(axis + 1) % 3], box.half[(axis + 2) % 3]));
    const double rounding =
        4.0 * std::numeric_limits<float>::epsilon() * glm::dot(glm::abs(box.center) + box.half, glm::dvec3(1.0));
    return ExactCapsule{box.center - along, box.center + along, across + rounding}.rounded();
}

} // namespace spherefit
