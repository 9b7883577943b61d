#pragma once

#include "ui/commands/menus.hpp"

namespace spherefit::ui {

class FitPanel : public QWidget {
public:
    FitPanel(editor::Workbench& bench, const Actions& actions);
};

} // namespace spherefit::ui
