// Spheres and boxes as the kernels read them: eight at a time, each coordinate in an array of its own.
#pragma once

#include <array>
#include <cstddef>
#include <glm/common.hpp>
#include <limits>

#include "spherefit/box_geometry.hpp"
#include "spherefit/geometry.hpp"

namespace spherefit::detail {

constexpr std::size_t groupSize = 8;

constexpr std::size_t groupsFor(std::size_t count) {
    return (count + groupSize - 1) / groupSize;
}

using Lanes = std::array<float, groupSize>;

constexpr Lanes filledLanes(float value) {
    Lanes lanes{};
    lanes.fill(value);
    return lanes;
}

/// The kernels square lengths in single precision, which holds between these two. Other queries bypass them.
constexpr float shortestLength = 1e-15F;
constexpr float longestLength = 1e15F;

/// The kernels widen every shape by this share of the lengths involved. It is 64 roundings, and they make about 20.
constexpr float slack = 0x1p-18F;

/// The radius in a lane that holds nothing. It fails every comparison, so the kernels need no test for it.
constexpr float noRadius = std::numeric_limits<float>::quiet_NaN();

struct alignas(64) SphereGroup {
    Lanes x{};
    Lanes y{};
    Lanes z{};
    Lanes radius = filledLanes(noRadius);

    Sphere at(std::size_t lane) const { return {{x[lane], y[lane], z[lane]}, radius[lane]}; }

    void set(std::size_t lane, const Sphere& sphere) {
        x[lane] = sphere.center.x;
        y[lane] = sphere.center.y;
        z[lane] = sphere.center.z;
        radius[lane] = sphere.radius;
    }
};

/// Nothing in it is set at first.
struct CapsuleGroup {
    std::array<Lanes, 3> start;
    std::array<Lanes, 3> end;
    Lanes radius;

    Capsule at(std::size_t lane) const {
        return {
            {start[0][lane], start[1][lane], start[2][lane]}, {end[0][lane], end[1][lane], end[2][lane]}, radius[lane]};
    }
};

/// Unit quaternions.
struct alignas(64) TurnGroup {
    Lanes x{};
    Lanes y{};
    Lanes z{};
    Lanes w = filledLanes(1.0F);

    glm::dquat at(std::size_t lane) const { return {w[lane], x[lane], y[lane], z[lane]}; }
};

/// The boxes among a group's shapes. Its spheres then hold a capsule around each.
struct alignas(64) OrientedGroup {
    std::array<Lanes, 3> center{};
    std::array<Lanes, 3> half{};
    std::array<std::array<Lanes, 3>, 3> axes{};

    ExactBox at(std::size_t lane) const {
        const auto vector = [lane](const std::array<Lanes, 3>& of) {
            return glm::dvec3(of[0][lane], of[1][lane], of[2][lane]);
        };
        return {vector(center), vector(half), {vector(axes[0]), vector(axes[1]), vector(axes[2])}};
    }

    void set(std::size_t lane, const ExactBox& box) {
        for (int row = 0; row < 3; ++row) {
            center[row][lane] = static_cast<float>(box.center[row]);
            half[row][lane] = static_cast<float>(box.half[row]);
            for (int axis = 0; axis < 3; ++axis) axes[axis][row][lane] = static_cast<float>(box.axes[axis][row]);
        }
    }
};

/// At first it is inside out, and holds nothing.
struct Box {
    static constexpr float limit = 10.0F * longestLength;

    glm::vec3 low{limit};
    glm::vec3 high{-limit};

    bool isEmpty() const { return low.x > high.x; }
    Box with(const Box& other) const { return {glm::min(low, other.low), glm::max(high, other.high)}; }
};

struct alignas(64) BoxGroup {
    std::array<std::array<Lanes, 3>, 2> corners; ///< Low, then high; each by axis.

    Box at(std::size_t lane) const {
        const auto& [low, high] = corners;
        return {{low[0][lane], low[1][lane], low[2][lane]}, {high[0][lane], high[1][lane], high[2][lane]}};
    }

    void set(std::size_t lane, const Box& box) {
        for (int axis = 0; axis < 3; ++axis) {
            corners[0][axis][lane] = box.low[axis];
            corners[1][axis][lane] = box.high[axis];
        }
    }
};

} // namespace spherefit::detail
