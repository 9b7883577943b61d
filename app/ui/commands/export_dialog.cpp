#include "ui/commands/dialogs.hpp"

#include <QSpinBox>
#include <QtWidgets>

#include "editor/text/messages.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {

namespace {

QWidget* keptRow(editor::Exports& exports, const editor::ExportPlan& kept) {
    QHBoxLayout* layout = row({});
    QWidget* line = widgetOf(layout);
    auto* text = new ElidedLabel;
    text->setText(Text::tr("On every save: %1, for %2").arg(toQt(kept.file.filename()), toQt(kept.exporter->title)));
    text->setToolTip(asTip(toQt(kept.file)));
    auto* stop = new QAction(icon("close"), Text::tr("Stop exporting"), line);
    QObject::connect(stop, &QAction::triggered, line, [line, &exports, file = kept.file] {
        exports.forget(file);
        line->hide();
    });
    layout->addWidget(toolButtonFor(stop));
    layout->addWidget(text, 1);
    return line;
}

/// Counts lines as they are wrapped; beyond `most` the box scrolls.
void keepAsHighAsItsLines(QPlainTextEdit* box, int most) {
    const auto adjust = [box, most] {
        box->setFixedHeight(std::min(box->document()->lineCount(), most) * box->fontMetrics().lineSpacing() + 14);
    };
    adjust();
    // Queued, since the signal comes from within the box's own layout.
    QObject::connect(box->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, box, adjust,
                     Qt::QueuedConnection);
}

class ExportDialog final : public QDialog {
public:
    ExportDialog(editor::Workbench& bench, QWidget* window)
        : QDialog(window), bench_(bench), plan_(bench.exports.plan()) {
        setWindowTitle(Text::tr("Export"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(820, 620);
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
        keepAsHighAsItsLines(warnings_, 6);

        auto* onEverySave = new QCheckBox(Text::tr("Keep in the spec, and export again on every save"));
        onEverySave->setToolTip(
            asTip(Text::tr("Your colleagues' saves and “spherefit export” then write the same file.")));
        onEverySave->setChecked(plan_.onEverySave);
        connect(onEverySave, &QCheckBox::clicked, this, [this](bool checked) { plan_.onEverySave = checked; });
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* write = buttons->addButton(Text::tr("Export…"), QDialogButtonBox::AcceptRole);
        write->setProperty("primary", true);
        copy_ = buttons->addButton(Text::tr("Copy"), QDialogButtonBox::ActionRole);
        connect(copy_, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(text_); });
        connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::exportFile);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* layout = new QVBoxLayout(this);
        layout->addLayout(buildChoices());
        conversion_ = widgetOf(buildConversion());
        layout->addWidget(conversion_);
        layout->addWidget(assumption_);
        layout->addWidget(preview_, 1);
        layout->addWidget(warnings_);
        for (const editor::ExportPlan& kept : bench.exports.kept()) layout->addWidget(keptRow(bench.exports, kept));
        layout->addLayout(row({onEverySave, buttons}));
        showPreview();
    }

private:
    QLayout* buildChoices() {
        QStringList names;
        for (const formats::Exporter& exporter : formats::exporters()) names << toQt(exporter.title);
        QComboBox* format = comboOf(Text::tr("Format"), names);
        format->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        format->setCurrentIndex(static_cast<int>(plan_.exporter - formats::exporters().data()));
        connect(format, &QComboBox::currentIndexChanged, this, [this](int index) {
            plan_.exporter = &formats::exporters()[index];
            plan_.file.clear();
            showPreview();
        });
        unreal_->setChecked(plan_.options.unrealNames);
        triggers_->setChecked(plan_.options.triggers);
        for (QCheckBox* box : {unreal_, triggers_}) connect(box, &QCheckBox::clicked, this, &ExportDialog::showPreview);
        layer_->setAccessibleName(layerLabel_->text());
        layer_->setToolTip(Text::tr(
            "Shapes that are hurt go on this physics layer, blocks on the next, and attacks on the one after."));
        layer_->setValue(plan_.options.layer.value_or(formats::defaultLayer));
        connect(layer_, &QSpinBox::valueChanged, this, &ExportDialog::showPreview);
        QHBoxLayout* choices = row({label(format->accessibleName()), format, layerLabel_, layer_, unreal_, triggers_});
        choices->insertSpacing(2, 12);
        choices->addStretch();
        return choices;
    }

    QLayout* buildConversion() {
        scale_->setAccessibleName(Text::tr("Unit scale"));
        scale_->setToolTip(Text::tr("Your game's units in one unit of the model."));
        connect(scale_, &NumberField::valueChanged, this, [this](double value) {
            plan_.options.scale = static_cast<float>(value);
            showPreview();
        });
        QHBoxLayout* fields = row({label(scale_->accessibleName()), scale_, label(Text::tr("Rotation"))});
        fields->insertSpacing(2, 12);
        for (int axis = 0; axis < 3; ++axis) {
            const QString letter = QChar('X' + axis);
            NumberField* angle = angles_[axis] =
                new NumberField({.step = 1.0, .low = -360.0, .high = 360.0, .suffix = "°"});
            angle->setAccessibleName(Text::tr("Rotation about %1").arg(letter));
            angle->setToolTip(Text::tr("How the import turns the model: first about Z, then X, then Y."));
            connect(angle, &NumberField::valueChanged, this, [this, axis](double value) {
                plan_.options.rotation = plan_.options.rotation.value_or(assumed_.rotation);
                (*plan_.options.rotation)[axis] = static_cast<float>(value);
                showPreview();
            });
            fields->addWidget(mutedLabel(letter));
            fields->addWidget(angle);
        }
        for (NumberField* field : {scale_, angles_[0], angles_[1], angles_[2]}) {
            field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
            field->setFixedWidth(80);
        }
        automatic_->setAutoDefault(false);
        connect(automatic_, &QPushButton::clicked, this, [this] {
            plan_.options.scale.reset();
            plan_.options.rotation.reset();
            showPreview();
        });
        fields->addSpacing(12);
        fields->addWidget(automatic_);
        fields->addStretch();
        return fields;
    }

    void showLayer() {
        const std::optional<formats::LayerRange>& range = plan_.exporter->layers;
        layerLabel_->setHidden(!range);
        layer_->setHidden(!range);
        const QSignalBlocker quiet(layer_);
        if (range) layer_->setRange(range->first, range->last);
        plan_.options.layer =
            range && layer_->value() != formats::defaultLayer ? std::optional(layer_->value()) : std::nullopt;
    }

    void showPreview() {
        unreal_->setHidden(!plan_.exporter->takesUnrealNames);
        triggers_->setHidden(!plan_.exporter->takesTriggers);
        plan_.options.unrealNames = unreal_->isChecked() && !unreal_->isHidden();
        plan_.options.triggers = triggers_->isChecked() && !triggers_->isHidden();
        showLayer();
        for (QWidget* widget : {conversion_, static_cast<QWidget*>(assumption_)})
            widget->setHidden(!plan_.exporter->takesConversion);
        if (!plan_.exporter->takesConversion) {
            plan_.options.scale.reset();
            plan_.options.rotation.reset();
        }
        // A GLB file is no text, so its twin stands for it.
        const formats::Exporter& asText = formats::exporterFor(*plan_.exporter, "preview.gltf");
        copy_->setEnabled(&asText == plan_.exporter);
        QStringList lines;
        try {
            const operations::Work work = bench_.session.work();
            const formats::Export result = makeExport(work, {&asText, plan_.options});
            text_ = result.contents.empty() ? toQt(result.text) : toQt(Message::joined(result.contents, "\n"));
            if (!result.contents.empty()) copy_->setEnabled(false);
            assumed_ = result.assumed;
            lines = editor::linesOf(notesOn(result, work));
        } catch (const Failure& failure) {
            text_.clear();
            lines << toQt(failure.cause);
        }
        showConversion();
        QStringList shown = text_.split('\n').mid(0, 5000);
        for (QString& line : shown)
            if (line.size() > 400) line = line.left(400) + "…";
        preview_->setPlainText(shown.join('\n'));
        warnings_->setPlainText(lines.join('\n'));
        warnings_->setHidden(lines.isEmpty());
    }

    void showConversion() {
        const formats::ExportOptions& options = plan_.options;
        scale_->setValue(options.scale.value_or(assumed_.scale));
        for (int axis = 0; axis < 3; ++axis)
            angles_[axis]->setValue(options.rotation.value_or(assumed_.rotation)[axis]);
        automatic_->setEnabled(options.scale || options.rotation);
        assumption_->setText(toQt(formats::describe(assumed_, options)));
    }

    void exportFile() {
        const editor::Origin& origin = bench_.session.origin();
        const std::filesystem::path beside =
            origin.modelFile.empty() ? toPath(toQt(bench_.document.spec().model)) : origin.modelFile;
        const QString suggested =
            plan_.file.empty() ? toQt(beside.parent_path() / beside.stem()) + toQt(std::string(plan_.exporter->suffix))
                               : toQt(plan_.file);
        // An earlier export is replaced unasked, so that the question below is never a habit.
        const QString chosen = QFileDialog::getSaveFileName(this, windowTitle(), suggested, {}, nullptr,
                                                            QFileDialog::DontConfirmOverwrite);
        if (chosen.isEmpty()) return;
        plan_.file = toPath(chosen);
        write(operations::Consent::Place);
    }

    void write(operations::Consent consent) {
        try {
            bench_.exports.write(plan_, consent);
            bench_.exports.setPlan(plan_);
            accept();
        } catch (const Failure& failure) {
            const auto* refusal = dynamic_cast<const operations::Refusal*>(&failure);
            if (refusal == nullptr || refusal->remedy != operations::Remedy::Consent)
                return showError(this, Text::tr("Nothing was exported."), editor::describe(failure));
            if (const auto answer =
                    ask(this, toQt(failure.cause), Text::tr("Choose another file…"), Text::tr("Replace")))
                *answer == 0 ? exportFile() : write(operations::Consent::Replacing);
        }
    }

    editor::Workbench& bench_;
    editor::ExportPlan plan_;
    formats::Conversion assumed_;
    QCheckBox* unreal_ = new QCheckBox(Text::tr("Names for Unreal's static meshes"));
    QCheckBox* triggers_ = new QCheckBox(Text::tr("Send trigger events"));
    QLabel* layerLabel_ = label(Text::tr("Layer"));
    QSpinBox* layer_ = new QSpinBox;
    NumberField* scale_ = new NumberField({.low = 1e-9, .high = 1e9});
    std::array<NumberField*, 3> angles_{};
    QPushButton* automatic_ = new QPushButton(Text::tr("As the engine imports it"));
    QWidget* conversion_ = nullptr;
    QLabel* assumption_ = mutedLabel();
    QPushButton* copy_ = nullptr;
    QPlainTextEdit* preview_ = new QPlainTextEdit;
    QPlainTextEdit* warnings_ = new QPlainTextEdit;
    QString text_;
};

} // namespace

void openExportDialog(editor::Workbench& bench, QWidget* window) {
    (new ExportDialog(bench, window))->open();
}

} // namespace spherefit::ui
