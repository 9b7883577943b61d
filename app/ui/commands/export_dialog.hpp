#pragma once

#include <QDialog>
#include <QPlainTextEdit>

#include "editor/workbench.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {

class ExportDialog : public QDialog {
public:
    ExportDialog(editor::Workbench& bench, QWidget* window);

private:
    QLayout* buildChoices();
    void showPreview();
    void exportFile();

    editor::Workbench& bench_;
    editor::ExportPlan plan_;
    QCheckBox* unreal_ = new QCheckBox;
    QPlainTextEdit* preview_ = new QPlainTextEdit;
    QPlainTextEdit* warnings_ = new QPlainTextEdit;
    QString text_;
};

} // namespace spherefit::ui
