#include "ui/commands/dialogs.hpp"

#include <QtWidgets>

#include "authoring/files/safe_write.hpp"
#include "authoring/reuse/preset_file.hpp"
#include "editor/text/messages.hpp"
#include "editor/text/property_text.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {
namespace {

using authoring::Preset;

enum RuleColumn { PatternColumn, EffectColumn, MatchesColumn };

QString effectOf(const Preset::Rule& rule) {
    QStringList effects;
    if (rule.enabled) effects << (*rule.enabled ? Text::tr("Enable") : Text::tr("Disable"));
    if (rule.zone) effects << (rule.zone->empty() ? Text::tr("No zone") : Text::tr("Zone %1").arg(toQt(*rule.zone)));
    if (rule.set) effects << Text::tr("Set %1").arg(toQt(*rule.set));
    for (const auto& [key, value] : rule.properties.values) effects << toQt(key) + ' ' + editor::textOf(value);
    return effects.join(", ");
}

class PresetDialog final : public QDialog {
public:
    PresetDialog(editor::Workbench& bench, QWidget* window)
        : QDialog(window), bench_(bench), preset_(bench.reuse.preset()) {
        setWindowTitle(Text::tr("Save as a preset"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(620, 440);
        keepsFit_->setChecked(true);
        keepsZones_->setChecked(!preset_.zones.empty());
        keepsZones_->setEnabled(!preset_.zones.empty());
        keepsSets_->setChecked(true);

        rules_->setAccessibleName(Text::tr("Rules"));
        rules_->setHorizontalHeaderLabels({Text::tr("Parts named"), Text::tr("Rule"), Text::tr("In this model")});
        rules_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        rules_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        rules_->verticalHeader()->hide();
        rules_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
        rules_->setWordWrap(false);
        rules_->setSelectionMode(QAbstractItemView::NoSelection);
        rules_->setEditTriggers(QAbstractItemView::AllEditTriggers);
        for (const Preset::Rule& rule : std::exchange(preset_.rules, {})) addRow(rule);
        connect(rules_, &QTableWidget::cellChanged, this, &PresetDialog::takePattern);
        QLabel* hint = mutedLabel(Text::tr("A * stands for any text, as in *Sword*. Clear a name to drop its rule."));
        hint->setWordWrap(true);

        QPushButton* add = pushButton(Text::tr("Disable by name"), [this] {
            addRow({.enabled = false});
            rules_->setCurrentCell(rules_->rowCount() - 1, PatternColumn);
        });
        add->setAutoDefault(false);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(Text::tr("Save as…"), QDialogButtonBox::AcceptRole)->setProperty("primary", true);
        connect(buttons, &QDialogButtonBox::accepted, this, &PresetDialog::save);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* layout = new QVBoxLayout(this);
        for (QWidget* widget : std::initializer_list<QWidget*>{keepsFit_, keepsZones_, keepsSets_,
                                                               heading(rules_->accessibleName()), rules_, hint})
            layout->addWidget(widget);
        layout->addLayout(row({add, buttons}));
        keepsSets_->setHidden(preset_.sets.empty() && preset_.windows.empty());
    }

private:
    void addRow(const Preset::Rule& rule) {
        const QSignalBlocker blocker(rules_);
        const int line = rules_->rowCount();
        preset_.rules.push_back(rule);
        rules_->insertRow(line);
        for (int column = 0; const QString& text : {toQt(rule.parts), effectOf(rule), QString()}) {
            auto* cell = new QTableWidgetItem(text);
            if (column != PatternColumn) cell->setFlags(Qt::ItemIsEnabled);
            rules_->setItem(line, column++, cell);
        }
        rules_->item(line, MatchesColumn)->setForeground(palette().placeholderText());
        takePattern(line);
    }

    void takePattern(int row) {
        const QSignalBlocker blocker(rules_);
        Preset::Rule& rule = preset_.rules[row];
        rule.parts = rules_->item(row, PatternColumn)->text().trimmed().toStdString();
        QStringList names;
        for (const PartSpec& part : bench_.document.spec().parts)
            if (!rule.parts.empty() && rule.matches(part)) names << toQt(part.name);
        rules_->item(row, MatchesColumn)->setText(names.join(", "));
        rules_->item(row, MatchesColumn)->setToolTip(asTip(names.join('\n')));
    }

    void save() {
        rules_->setCurrentItem(nullptr); // That enters what is being typed.
        Preset saved{.fit = keepsFit_->isChecked() ? preset_.fit : std::nullopt};
        if (keepsZones_->isChecked()) {
            saved.zoning = preset_.zoning;
            saved.zones = preset_.zones;
        }
        if (keepsSets_->isChecked()) {
            saved.sets = preset_.sets;
            saved.windows = preset_.windows;
        }
        for (Preset::Rule rule : preset_.rules) {
            if (!keepsSets_->isChecked()) rule.set.reset();
            if (!keepsZones_->isChecked()) rule.zone.reset();
            if (!rule.parts.empty() && rule != Preset::Rule{rule.parts} && std::ranges::count(saved.rules, rule) == 0)
                saved.rules.push_back(std::move(rule));
        }

        const QString suffix = toQt(std::string(authoring::presetSuffix));
        const std::filesystem::path& modelFile = bench_.session.origin().modelFile;
        const QString file =
            chooseFileToSave(this, windowTitle(), toQt(modelFile.parent_path() / modelFile.stem()) + suffix,
                             Text::tr("Presets"), suffix);
        if (file.isEmpty()) return;
        try {
            authoring::writeFileAtomically(toPath(file), authoring::presetText(saved));
            accept();
        } catch (const authoring::WriteError&) {
            showError(this, Text::tr("The preset was not saved."), editor::describe(std::current_exception()));
        }
    }

    editor::Workbench& bench_;
    authoring::Preset preset_; ///< Its rules are those of the rows.
    QCheckBox* keepsFit_ = new QCheckBox(Text::tr("The settings of the Fit panel"));
    QCheckBox* keepsZones_ = new QCheckBox(Text::tr("The zones, with their damage"));
    QCheckBox* keepsSets_ = new QCheckBox(Text::tr("The sets, with their windows"));
    QTableWidget* rules_ = new QTableWidget(0, 3);
};

} // namespace

void openPresetDialog(editor::Workbench& bench, QWidget* window) {
    (new PresetDialog(bench, window))->open();
}

} // namespace spherefit::ui
