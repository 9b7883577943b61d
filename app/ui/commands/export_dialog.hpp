#pragma once

#include <QDialog>
#include <QPlainTextEdit>

#include "editor/workbench.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {

class ExportDialog : public QDialog {
public:
    ExportDialog(editor::Workbench& bench, QWidget* window);

private:
    QLayout* buildChoices();
    QLayout* buildConversion();
    void showPreview();
    void showConversion();
    void exportFile();
    void write(operations::Consent consent);

    editor::Workbench& bench_;
    editor::ExportPlan plan_;
    formats::Conversion assumed_;
    QCheckBox* unreal_ = new QCheckBox;
    QCheckBox* triggers_ = new QCheckBox;
    NumberField* scale_ = new NumberField({.low = 1e-9, .high = 1e9});
    std::array<NumberField*, 3> angles_{};
    QPushButton* automatic_ = new QPushButton;
    QLabel* assumption_ = mutedLabel();
    QPushButton* copy_ = nullptr;
    QPlainTextEdit* preview_ = new QPlainTextEdit;
    QPlainTextEdit* warnings_ = new QPlainTextEdit;
    QString text_;
};

} // namespace spherefit::ui
