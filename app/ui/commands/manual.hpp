#pragma once

#include <filesystem>
#include <optional>

class QWidget;

namespace spherefit::ui {

/// Opens the installed manual in a window of its own, since few systems have a program for Markdown. The zip for
/// Windows has web pages instead, which open in the browser.
void showManual(QWidget* window);

/// Asks for a folder and copies the robot there, since its spec could not be saved in an installation. Nothing if the
/// user cancels, or has been told why it failed.
std::optional<std::filesystem::path> copyTutorialRobot(QWidget* window);

} // namespace spherefit::ui
