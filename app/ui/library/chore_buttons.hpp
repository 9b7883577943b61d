#pragma once

#include <QWidget>

#include "editor/library/library.hpp"

class QMenu;
class QProgressBar;

namespace spherefit::ui {

/// What can be done to the library's selection; while it is being done, its progress and Cancel.
class ChoreButtons : public QWidget {
public:
    ChoreButtons(editor::Library& library, std::function<std::vector<editor::ModelFiles>()> selection);

    void showState();

private:
    void fillFitMenu(QMenu* menu);
    void fillExportMenu(QMenu* menu);
    void fitWithPreset(const std::filesystem::path& file);
    /// Asks before it replaces what someone made.
    void start(const editor::Chore& chore);

    editor::Library& library_;
    std::function<std::vector<editor::ModelFiles>()> selection_;
    QWidget* idle_ = new QWidget(this);
    QWidget* busy_ = new QWidget(this);
    QProgressBar* progress_;
};

} // namespace spherefit::ui
