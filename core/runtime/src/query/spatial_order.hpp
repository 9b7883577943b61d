#pragma once

#include <cstdint>
#include <span>

#include "query/groups.hpp"

namespace spherefit::detail {

struct Located {
    glm::vec3 position{0.0F}; ///< Not NaN.
    std::uint32_t index = 0;
};

/// Sorts as a k-d tree does, so that each group is compact, and each group of groups too. The first item will stand
/// at position `first` of its array of groups.
void orderSpatially(std::span<Located> items, std::size_t first = 0);

} // namespace spherefit::detail
