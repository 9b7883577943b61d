// What the reader and the writer must agree on.
#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "spherefit/spec_io.hpp"

namespace spherefit::detail {

constexpr int newestVersion = 3;

namespace limits {
constexpr std::size_t mebibytes = 32;
constexpr std::size_t bytes = mebibytes << 20;
constexpr std::size_t depth = 64;
constexpr std::size_t parts = 20'000;
constexpr std::size_t spheres = 100'000;
constexpr std::size_t windows = 10'000;
constexpr std::size_t keysOfObject = 1'000;
constexpr std::size_t values = 2'000'000; ///< Bounds the memory of the parsed tree.
} // namespace limits

inline SpecError tooLarge() {
    return {.kind = SpecError::Kind::TooLarge, .detail = std::to_string(limits::mebibytes)};
}

constexpr std::array<std::pair<BulletDirections, std::string_view>, 7> bulletDirectionNames{{
    {BulletDirections::Any, "any"},
    {BulletDirections::AlongX, "x"},
    {BulletDirections::AlongY, "y"},
    {BulletDirections::AlongZ, "z"},
    {BulletDirections::InPlaneXY, "xy"},
    {BulletDirections::InPlaneXZ, "xz"},
    {BulletDirections::InPlaneYZ, "yz"},
}};

} // namespace spherefit::detail
