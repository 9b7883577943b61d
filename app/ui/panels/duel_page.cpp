// The range's page for swinging at an opponent.
#include <QAbstractItemView>

#include "editor/view/colors.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/settings_form.hpp"

namespace spherefit::ui {
namespace {

using editor::DuelSettings;

QComboBox* opponentsClips(editor::Duel& duel) {
    QComboBox* combo = comboOf({}, {});
    combo->setMaxVisibleItems(20);
    const auto fill = [combo, &duel] {
        if (combo->view()->isVisible()) return;
        QStringList names{""};
        for (const model::Clip& clip : duel.opponentAsset()->model.clips)
            if (!clip.isMadeUp) names << toQt(clip.name);
        QStringList listed;
        for (int index = 0; index < combo->count(); ++index) listed << combo->itemData(index).toString();
        if (names != listed) {
            combo->clear();
            for (const QString& name : names)
                combo->addItem(combo->count() == 0 ? Text::tr("Rest pose") : name.section('|', -1), name);
            combo->view()->setMinimumWidth(combo->view()->sizeHintForColumn(0) + 30);
        }
        combo->setCurrentIndex(std::max(combo->findData(toQt(duel.settings().clip)), 0));
    };
    QObject::connect(&duel, &editor::Duel::changed, combo, [=, &duel] {
        if (duel.canBeShown()) fill();
    });
    QObject::connect(combo, &QComboBox::activated, [combo, &duel](int index) {
        DuelSettings settings = duel.settings();
        settings.clip = combo->itemData(index).toString().toStdString();
        duel.setSettings(settings);
    });
    fill();
    return combo;
}

} // namespace

QWidget* makeDuelPage(editor::Workbench& bench, const Actions& actions) {
    editor::Duel& duel = bench.duel;
    QFormLayout* layout = form();
    layout->setContentsMargins(0, 8, 0, 0);
    QWidget* page = widgetOf(layout);
    auto* settings = new SettingsForm<DuelSettings>(
        page, [&duel]() -> const DuelSettings& { return duel.settings(); },
        [&bench](const DuelSettings& now) { bench.setDuel(now); });
    NumberField* distance = settings->number(&DuelSettings::distance, {.low = 0.0});
    addField(layout, Text::tr("Distance"), distance, Text::tr("Between the two models' origins, in model units."));
    addField(layout, Text::tr("Turn"),
             settings->number(&DuelSettings::turnDegrees, {.step = 5.0, .low = -360.0, .high = 360.0, .suffix = "°"}),
             Text::tr("At 0° the opponent faces you."));
    addField(layout, Text::tr("Its clip"), opponentsClips(duel));
    addField(layout, Text::tr("Tick rate"),
             settings->number(&DuelSettings::rate, {1.0, 1.0, 1000.0, true, 1.0, " Hz"}));
    layout->addRow(row({settings->flag(&DuelSettings::isOn, Text::tr("Opponent")), buttonFor(actions.swing)}));
    QLabel* verdict = label();
    verdict->setAccessibleName(Text::tr("Verdict"));
    verdict->setWordWrap(true);
    verdict->setAlignment(Qt::AlignTop);
    verdict->setFixedHeight(3 * verdict->fontMetrics().lineSpacing() + 2);
    verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->addRow(verdict);
    const auto show = [=, &bench] {
        const editor::Duel& now = bench.duel;
        settings->refresh();
        distance->setStep(editor::roundStep(bench.document.bounds().radius() / 50.0));
        verdict->setText(now.describeVerdict().join('\n'));
        const bool isWrong =
            now.verdict() && now.verdict()->onShapes.has_value() != now.verdict()->onMeshes.has_value();
        verdict->setStyleSheet(isWrong ? "color: " + editor::colors::of(now.verdict()->outcome()).name() : QString());
    };
    keepShown(page, show, duel, &editor::Duel::changed);
    return page;
}

} // namespace spherefit::ui
