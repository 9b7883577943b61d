#pragma once

namespace spherefit::ui {

/// Before the application exists: its names, and the OpenGL context that it asks for.
void prepareApplication();

void applyTheme();

} // namespace spherefit::ui
