// Which sets are live in a pose, and during the tick that leads to it.
#pragma once

#include <span>

#include "place/prepared_spec.hpp"

namespace spherefit::detail {

struct OpenWindow {
    double first = 0.0; ///< The shares of the tick between which it is open.
    double last = 1.0;
    double reached = 0.0;     ///< The time in its lap at the end of the tick.
    std::uint32_t window = 0; ///< Among the prepared ones.
    std::uint32_t strike = 0; ///< The same in every tick for which it stays open.

    /// Without a share, at any time of the tick.
    bool isOpenAt(std::optional<double> share) const {
        return !share || (first - 1e-9 <= *share && *share <= last + 1e-9);
    }
};

struct LiveSets {
    Sets live = 0; ///< With every window that is open at any time of the tick.
    std::size_t openCount = 0;
    Sets otherwise = 0; ///< Without the windows in `room`.
    std::vector<OpenWindow> room;

    std::span<const OpenWindow> open() const { return std::span(room).first(openCount); }

    Sets at(const PreparedSpec& prepared, std::optional<double> share) const {
        Sets on = otherwise;
        Sets off = 0;
        for (const OpenWindow& one : open())
            if (const PreparedWindow& window = prepared.windows[one.window]; one.isOpenAt(share))
                (window.spec->on ? on : off) |= window.setBit;
        return on & ~off;
    }

    /// The one that holds a set on, or null.
    const WindowSpec* windowOf(const PreparedSpec& prepared, Sets setBit, std::optional<double> share) const {
        for (const OpenWindow& one : open())
            if (const PreparedWindow& window = prepared.windows[one.window];
                window.setBit == setBit && window.spec->on && one.isOpenAt(share))
                return window.spec;
        return nullptr;
    }
};

} // namespace spherefit::detail
