// The commands that act on the workbench, menu by menu.
#pragma once

#include "ui/commands/commands.hpp"

namespace spherefit::ui {

/// The actions that the toolbar and the panels show as well.
struct Actions {
    QAction* open = nullptr;
    QAction* openFolder = nullptr;
    QAction* openSample = nullptr;
    QAction* save = nullptr;
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    std::map<const editor::ToolType*, QAction*> tools;
    QAction* symmetry = nullptr;
    QAction* snap = nullptr;
    QList<QAction*> shadings;
    QAction* fourViews = nullptr;
    QAction* frame = nullptr;
    QAction* errorOverlay = nullptr;
    QAction* worstDirection = nullptr;
    QAction* fit = nullptr;
    QAction* refine = nullptr;
    QAction* newZone = nullptr;
    QAction* colorsByZone = nullptr;
    QAction* play = nullptr;
    QAction* volley = nullptr;
    QAction* swing = nullptr;
    QAction* clearShots = nullptr;
    QAction* resetTarget = nullptr;
    QMenu* secondModel = nullptr;
    QMenu* onSelection = nullptr; ///< For a right click.
};

struct MenuBuilder {
    editor::Workbench& bench;
    Commands& commands;
    Actions& actions;

    void fillEdit(QMenu* menu) const;
    void fillSpheres(QMenu* menu) const;
    void fillZones(QMenu* menu) const;
    void fillSets(QMenu* menu) const;
    void fillTools(QMenu* menu) const;
    void fillView(QMenu* menu) const;
    void fillAnimation(QMenu* menu) const;
    void fillRange(QMenu* menu) const;
};

/// The commands that bring another model's work to this one.
void addReuseCommands(QMenu* menu, Commands& commands, editor::Workbench& bench, QWidget* window);

/// Each is empty when the artist cancels.
std::filesystem::path chooseSpecToApply(QWidget* window, const std::filesystem::path& folder);
std::filesystem::path choosePreset(QWidget* window, const std::filesystem::path& folder);

} // namespace spherefit::ui
