#pragma once

#include <QWidget>

#include "ui/commands/file_actions.hpp"
#include "ui/library/library_table.hpp"

class QTreeView;

namespace spherefit::ui {

/// The models of a folder, beside the editor.
class LibraryWindow : public QWidget {
public:
    LibraryWindow(editor::Library& library, FileActions& files, QWidget* editor);

protected:
    void changeEvent(QEvent* event) override;

private:
    QLayout* buildFilters(FileActions& files);
    void buildList();
    QLayout* buildSummary();
    /// In the order shown.
    std::vector<editor::ModelFiles> selection() const;
    void select(const std::vector<editor::ModelFiles>& wanted);

    editor::Library& library_;
    LibraryTable* table_;
    LibraryFilter* filter_;
    QTreeView* list_;
    std::vector<editor::ModelFiles> selectedBeforeReset_;
};

} // namespace spherefit::ui
