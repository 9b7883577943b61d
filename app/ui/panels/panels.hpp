// The editor's bars, panels and windows.
#pragma once

#include <QStatusBar>
#include <QToolBar>

#include "ui/commands/file_actions.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {

QToolBar* makeToolBar(editor::Workbench& bench, const Actions& actions);
/// Says what the active tool does, and how to move about.
QStatusBar* makeStatusBar(editor::Workbench& bench);

QWidget* makeStartPage(FileActions& files, const Actions& actions);
QWidget* makeNoticeBars(editor::Notices& notices);
/// Chooses, plays and scrubs a clip, over a plot of the agreement along it. It shows only for a model with clips.
QWidget* makeTimelineBar(editor::Workbench& bench, const Actions& actions);
/// The score beside that of the default spheres, always in view.
QWidget* makeScoreStrip(editor::Workbench& bench, const Actions& actions);

/// Edits whatever is selected, several at once.
QWidget* makeInspector(editor::Workbench& bench);
/// The selected spheres' Vector4, beside the same centre and radius in model units; for capsules, their other end too.
QWidget* makeSphereNumbers(editor::Workbench& bench);
/// The swivel of the one selected part.
QWidget* makeSwivelForm(editor::Document& document);
/// The set or the window that is chosen in the timeline. It is hidden without one.
QWidget* makeSetForm(editor::Workbench& bench);

QWidget* makeDuelPage(editor::Workbench& bench, const Actions& actions);
QWidget* makeFitPanel(editor::Workbench& bench, const Actions& actions);
QWidget* makeRangePanel(editor::Workbench& bench, const Actions& actions);
/// The list of zones, and the colour and properties of the current one.
QWidget* makeZonePanel(editor::Workbench& bench, const Actions& actions);
/// Auto-fit and another button, which give way to the progress and Cancel while a fit runs.
QHBoxLayout* fitButtons(editor::Fitter& fitter, const Actions& actions, QPushButton* other);

/// The models of a folder, beside the editor.
QWidget* makeLibraryWindow(editor::Library& library, FileActions& files, QWidget* editor);

} // namespace spherefit::ui
