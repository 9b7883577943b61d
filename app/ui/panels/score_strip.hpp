#pragma once

#include <QFrame>

#include "ui/commands/menus.hpp"

namespace spherefit::ui {

/// The score beside that of the default spheres, always in view.
class ScoreStrip : public QFrame {
public:
    ScoreStrip(editor::Workbench& bench, const Actions& actions);
};

} // namespace spherefit::ui
