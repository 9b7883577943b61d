#pragma once

#include <QPointer>
#include <QProgressDialog>

#include "ui/commands/menus.hpp"

namespace spherefit::ui {

/// The File menu, with every dialog and question that files need.
class FileActions : public QObject {
public:
    FileActions(editor::Workbench& bench, QWidget* window);

    void fillMenu(QMenu* menu, Commands& commands, Actions& actions);
    void addSecondModelCommand(Commands& commands, QMenu* menu);

    void chooseFolder();
    void showLibrary();
    /// Asks first if there is unsaved work. A folder opens in the library.
    void open(const std::filesystem::path& file);

    /// True once the work is saved with its exports, or the artist has agreed to lose it.
    bool mayDiscard();

    static std::vector<std::filesystem::path> recentFiles();

private:
    void addClipCommands(QMenu* menu, Commands& commands);
    /// So that what is written is what is seen.
    void awaitFit();
    bool save();
    bool saveAs();
    bool saveTo(const std::filesystem::path& target);
    std::filesystem::path chooseFile(const QString& title, bool takesSpecs);
    void locateModel();
    void importLegacy();
    void showProgress(const QString& name);

    editor::Workbench& bench_;
    QWidget* window_;
    QWidget* library_ = nullptr;
    QPointer<QProgressDialog> progress_;
};

} // namespace spherefit::ui
