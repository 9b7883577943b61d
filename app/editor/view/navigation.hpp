// Moving the camera, as the artist's own 3D program does.
#pragma once

#include "editor/tools/tool.hpp"

namespace spherefit::editor {

enum class Motion { Orbit, Pan, Zoom };

/// Nothing when the press is for the tool.
std::optional<Motion> motionOfPress(Keymap keymap, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

/// On a trackpad two fingers orbit, with Shift pan and with Ctrl zoom. A wheel always zooms.
Motion motionOfScroll(const Options& options, Qt::KeyboardModifiers modifiers);

/// For the status bar.
QString navigationHint(const Options& options);

/// The camera after the pointer has gone `by` pixels. `anchor` follows a pan, and stays put in a zoom.
Camera moved(const View& view, Motion motion, QPointF by, const glm::dvec3& anchor);

} // namespace spherefit::editor
