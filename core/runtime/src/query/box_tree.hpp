#pragma once

#include <vector>

#include "query/instance.hpp"
#include "query/spatial_order.hpp"

namespace spherefit::detail {

/// The broad phase: boxes of boxes, sixteen to a node, around the targets.
struct BoxTree {
    /// Enough for the 2^27 targets that the kernels can number.
    static constexpr std::size_t mostLevels = 7;

    std::vector<const Instance*> targets; ///< In the caller's order, with its gaps.
    std::vector<Located> leaves;          ///< The targets that have spheres, in spatial order.

    /// Lane j of a level's node i encloses node 16 i + j of the level below, or, on level 0, that leaf.
    std::array<std::vector<BoxGroup>, mostLevels> levels;
    std::size_t levelCount = 0;
    const Kernels* kernels = nullptr;
};

} // namespace spherefit::detail
