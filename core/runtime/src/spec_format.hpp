// What the reader and the writer must agree on.
#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "spherefit/spec.hpp"

namespace spherefit::detail {

constexpr int formatVersion = 1;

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
