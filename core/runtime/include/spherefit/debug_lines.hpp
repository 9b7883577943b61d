// The shapes as wire frames, for a game's own line renderer.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "spherefit/bounding_part_list.hpp"

namespace spherefit {

struct DebugLine {
    glm::vec3 from{0.0F};
    glm::vec3 to{0.0F};
    Color color; ///< The shape's own, or else its zone's, or else its part's.
};

struct DebugLineOptions {
    int segments = 24;          ///< Of a circle. It is rounded up to a multiple of 4, from 4 to 1,024.
    std::optional<double> time; ///< Draws the pose of a recorded time.
};

/// Outlines every shape that can be hit, in world space: a box by its edges, a sphere by three circles, and a capsule
/// by two circles, two arcs over each end and four sides. Writes the lines that fit into `room`, and returns how many
/// there are in all.
std::size_t debugLines(const Collider& collider, std::span<DebugLine> room, const DebugLineOptions& options = {});

} // namespace spherefit
