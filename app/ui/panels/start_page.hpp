#pragma once

#include <QFrame>

#include "ui/commands/file_actions.hpp"

namespace spherefit::ui {

class StartPage : public QFrame {
public:
    StartPage(FileActions& files, const Actions& actions);
};

} // namespace spherefit::ui
