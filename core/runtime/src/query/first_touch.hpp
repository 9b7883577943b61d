// When two moving shapes first touch.
#pragma once

#include <optional>

#include "place/moving_shape.hpp"

namespace spherefit::detail {

struct Touch {
    double share;
    double gap; ///< The reach, unless they are nearer from the start.
};

/// When they come within `reach` of each other. It is never late and misses nothing. Both must be real.
std::optional<Touch> firstTouch(const MovingShape& one, const MovingShape& other, double reach = 0.0);

} // namespace spherefit::detail
