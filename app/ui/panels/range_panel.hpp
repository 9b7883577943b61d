#pragma once

#include "ui/commands/menus.hpp"

namespace spherefit::ui {

class RangePanel : public QWidget {
public:
    RangePanel(editor::Workbench& bench, const Actions& actions);
};

} // namespace spherefit::ui
