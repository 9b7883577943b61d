#pragma once

#include <QFrame>

#include "ui/commands/menus.hpp"

namespace spherefit::ui {

/// Chooses, plays and scrubs a clip, over a plot of the agreement along it. It shows only for a model with clips.
class TimelineBar : public QFrame {
public:
    TimelineBar(editor::Workbench& bench, const Actions& actions);
};

} // namespace spherefit::ui
