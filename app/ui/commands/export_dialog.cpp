#include "ui/commands/export_dialog.hpp"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QGuiApplication>

#include "editor/text/format_messages.hpp"
#include "editor/text/messages.hpp"
#include "ui/widgets/number_field.hpp"

namespace spherefit::ui {

ExportDialog::ExportDialog(editor::Workbench& bench, QWidget* window)
    : QDialog(window), bench_(bench), plan_(bench.exports.plan()) {
    setWindowTitle(Text::tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(820, 580);
    for (QPlainTextEdit* text : {preview_, warnings_}) {
        text->setReadOnly(true);
        text->setTabChangesFocus(true);
        text->setFrameShape(QFrame::NoFrame);
    }
    preview_->setAccessibleName(Text::tr("Preview"));
    preview_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    preview_->setLineWrapMode(QPlainTextEdit::NoWrap);
    warnings_->setObjectName("warning");
    warnings_->setAccessibleName(Text::tr("What this format cannot hold"));

    auto* onEverySave = new QCheckBox(Text::tr("Export again on every save"));
    onEverySave->setChecked(plan_.onEverySave);
    connect(onEverySave, &QCheckBox::clicked, this, [this](bool checked) {
        plan_.onEverySave = checked;
        editor::ExportPlan standing = bench_.exports.plan();
        standing.onEverySave &= checked;
        bench_.exports.setPlan(standing);
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* write = buttons->addButton(Text::tr("Export…"), QDialogButtonBox::AcceptRole);
    write->setProperty("primary", true);
    connect(buttons->addButton(Text::tr("Copy"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(text_); });
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::exportFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(buildChoices());
    layout->addWidget(preview_, 1);
    layout->addWidget(warnings_);
    layout->addLayout(row({onEverySave, buttons}));
    showPreview();
}

QLayout* ExportDialog::buildChoices() {
    QStringList names;
    for (const formats::Exporter& exporter : formats::exporters()) names << editor::nameOf(exporter.format);
    QComboBox* format = comboOf(Text::tr("Format"), names);
    format->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    format->setCurrentIndex(static_cast<int>(plan_.exporter - formats::exporters().data()));
    connect(format, &QComboBox::currentIndexChanged, this, [this](int index) {
        plan_.exporter = &formats::exporters()[index];
        plan_.file.clear();
        showPreview();
    });
    auto* scale = new NumberField({.low = 1e-9, .high = 1e9});
    scale->setAccessibleName(Text::tr("Unit scale"));
    scale->setToolTip(Text::tr("Your game's units in one unit of the model."));
    scale->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    scale->setFixedWidth(80);
    scale->setValue(plan_.options.scale);
    connect(scale, &NumberField::valueChanged, this, [this, scale](double value) {
        plan_.options.scale = static_cast<float>(value);
        scale->setValue(value);
        showPreview();
    });
    unreal_->setText(Text::tr("Unreal's USP_ and UCP_ names"));
    unreal_->setChecked(plan_.options.unrealNames);
    connect(unreal_, &QCheckBox::clicked, this, &ExportDialog::showPreview);
    QHBoxLayout* choices =
        row({label(format->accessibleName()), format, label(scale->accessibleName()), scale, unreal_});
    choices->insertSpacing(2, 12);
    choices->addStretch();
    return choices;
}

void ExportDialog::showPreview() {
    unreal_->setHidden(plan_.exporter->format != formats::Format::Gltf);
    plan_.options.unrealNames = unreal_->isChecked() && !unreal_->isHidden();
    QStringList lines;
    try {
        const formats::Export result = bench_.exports.preview(plan_);
        text_ = toQt(result.text);
        for (const formats::ExportWarning& warning : result.warnings) lines << editor::describe(warning);
    } catch (const formats::ExportError& error) {
        text_.clear();
        lines << editor::describe(error);
    }
    QStringList shown = text_.split('\n').mid(0, 5000);
    for (QString& line : shown)
        if (line.size() > 400) line = line.left(400) + "…";
    preview_->setPlainText(shown.join('\n'));
    warnings_->setPlainText(lines.join('\n'));
    warnings_->setFixedHeight(static_cast<int>(std::min<qsizetype>(lines.size(), 4)) * fontMetrics().lineSpacing() +
                              14);
    warnings_->setHidden(lines.isEmpty());
}

void ExportDialog::exportFile() {
    const editor::Origin& origin = bench_.session.origin();
    const std::filesystem::path beside =
        origin.modelFile.empty() ? toPath(toQt(bench_.document.spec().model)) : origin.modelFile;
    const QString suggested =
        plan_.file.empty() ? toQt(beside.parent_path() / beside.stem()) + toQt(std::string(plan_.exporter->suffix))
                           : toQt(plan_.file);
    const QString chosen = QFileDialog::getSaveFileName(this, windowTitle(), suggested);
    if (chosen.isEmpty()) return;
    plan_.file = toPath(chosen);
    try {
        bench_.exports.write(plan_);
        bench_.exports.setPlan(plan_);
        accept();
    } catch (const std::runtime_error&) {
        showError(this, Text::tr("Nothing was exported."), editor::describe(std::current_exception()));
    }
}

} // namespace spherefit::ui
