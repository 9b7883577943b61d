// The windows that commands open. A dialog deletes itself when it is closed.
#pragma once

#include "ui/commands/commands.hpp"

namespace spherefit::ui {

void openExportDialog(editor::Workbench& bench, QWidget* window);

/// Saves the open spec's settings as a preset, with rules that the artist can widen to patterns.
void openPresetDialog(editor::Workbench& bench, QWidget* window);

/// Offers a part's meshes as the tree of their nodes, from which a branch or several can be taken.
void openSplitDialog(editor::Document& document, std::size_t part, QWidget* window);

/// Finds a command by any words of its name, its menu or its tip, and runs it.
void openCommandList(const Commands& commands, QWidget* window);

/// Opens the installed manual in a window of its own, since few systems have a program for Markdown. The zip for
/// Windows has web pages instead, which open in the browser.
void showManual(QWidget* window);

/// Asks for a folder and copies the robot there, since its spec could not be saved in an installation. Nothing if the
/// user cancels, or has been told why it failed.
std::optional<std::filesystem::path> copyTutorialRobot(QWidget* window);

} // namespace spherefit::ui
