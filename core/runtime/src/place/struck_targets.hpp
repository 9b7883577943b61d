// Whom the strikes that are under way have hit.
#pragma once

#include <algorithm>
#include <bit>
#include <span>

#include "place/live_sets.hpp"

namespace spherefit::detail {

struct StruckTargets {
    static constexpr std::size_t most = 256;
    static constexpr std::uint32_t everyone = 0xFFFFFFFF; ///< Of a strike that was blocked.
    /// A strike below this is that of the set with that bit's place, which the game has switched on.
    static constexpr std::uint32_t firstOfWindows = 64;

    struct Struck {
        std::uint32_t strike = 0;
        std::uint32_t target = 0;
    };

    std::vector<Struck> room; ///< Empty for a spec without attacks.
    std::size_t count = 0;
    std::uint32_t nextStrike = firstOfWindows;

    std::uint32_t newStrike() {
        nextStrike = std::max(nextStrike + 1, firstOfWindows);
        return nextStrike;
    }

    /// Once there is no room to remember one more, nobody else is struck.
    bool spares(std::uint32_t strike, std::size_t target) const {
        return count == room.size() || std::ranges::any_of(std::span(room).first(count), [&](const Struck& one) {
                   return one.strike == strike && (one.target == target || one.target == everyone);
               });
    }

    /// Forgets the strikes that are over.
    void keepOnly(Sets switched, std::span<const OpenWindow> open) {
        const auto isOver = [&](const Struck& one) {
            return one.strike < firstOfWindows ? (switched >> one.strike & 1) == 0
                                               : std::ranges::count(open, one.strike, &OpenWindow::strike) == 0;
        };
        const std::span<Struck> kept = std::span(room).first(count);
        count = static_cast<std::size_t>(std::remove_if(kept.begin(), kept.end(), isOver) - kept.begin());
    }
};

} // namespace spherefit::detail
