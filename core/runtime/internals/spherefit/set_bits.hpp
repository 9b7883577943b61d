// For moving a vector's chosen lanes side by side. Highway's Compress would copy such a table on every call.
#pragma once

#include <array>
#include <cstdint>

namespace spherefit {

/// For each mask of so many bits, the numbers of those that are set, and then zeros.
template <std::size_t Width>
inline constexpr auto setBits = [] {
    std::array<std::array<std::uint8_t, Width>, 1U << Width> table{};
    for (std::size_t bits = 0; bits < table.size(); ++bits)
        for (std::size_t lane = 0, count = 0; lane < Width; ++lane)
            if ((bits >> lane & 1) != 0) table[bits][count++] = static_cast<std::uint8_t>(lane);
    return table;
}();

} // namespace spherefit
