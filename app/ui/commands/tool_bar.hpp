#pragma once

#include <QStatusBar>
#include <QToolBar>

#include "ui/commands/menus.hpp"

namespace spherefit::ui {

QToolBar* makeToolBar(editor::Workbench& bench, const Actions& actions);

/// Says what the active tool does, and how to move about.
QStatusBar* makeStatusBar(editor::Workbench& bench);

} // namespace spherefit::ui
