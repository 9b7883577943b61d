#pragma once

#include "ui/menus.hpp"

namespace spherefit::ui {

class FitPanel : public QWidget {
public:
    FitPanel(editor::Workbench& bench, const Actions& actions);
};

} // namespace spherefit::ui
