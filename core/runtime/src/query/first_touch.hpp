// When two moving shapes first touch.
#pragma once

#include <optional>

#include "place/moving_shape.hpp"

namespace spherefit::detail {

struct Touch {
    double share;
    double gap; ///< 0, unless they overlap from the start.
};

/// It is never late and misses nothing. Both must be real.
std::optional<Touch> firstTouch(const MovingShape& one, const MovingShape& other);

} // namespace spherefit::detail
