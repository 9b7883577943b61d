// The colours that mean something, shared by the viewport and the panels.
#pragma once

#include <QColor>
#include <array>

#include "authoring/judge/shot.hpp"

namespace spherefit::editor::colors {

inline constexpr QColor accent(0x4d, 0xa3, 0xff);
inline constexpr QColor highlight(0xff, 0xe0, 0x7a);
inline constexpr std::array<QColor, 3> axes{QColor(0xf2, 0x5f, 0x6b), QColor(0x8b, 0xd4, 0x50),
                                            QColor(0x52, 0x9c, 0xff)};

// Amber and sky blue stay apart for every common kind of colour blindness.
inline constexpr QColor hit(0xe9, 0xff, 0xf0);
inline constexpr QColor phantom(0x56, 0xb4, 0xe9);
inline constexpr QColor missed(0xff, 0x9f, 0x1c);
inline constexpr QColor wrongZone(0xf0, 0x6e, 0xd8);
inline constexpr QColor cleanMiss(0x7d, 0x85, 0x94);

inline QColor of(authoring::Outcome outcome) {
    return std::array{hit, wrongZone, phantom, missed, cleanMiss}[static_cast<std::size_t>(outcome)];
}

/// Shapes that can be hurt keep their own, so the first is only for their lanes.
inline Color of(SetRole role) {
    return std::array<Color, 3>{
        {{0x6f, 0xcf, 0x97}, {0x3d, 0xd8, 0xff}, {0xff, 0x45, 0x3a}}}[static_cast<std::size_t>(role)];
}

inline QColor faded(QColor color, float alpha) {
    color.setAlphaF(alpha);
    return color;
}

} // namespace spherefit::editor::colors
