#include "ui/panels/panels.hpp"

#include <QGridLayout>
#include <QHeaderView>
#include <QTabWidget>
#include <QTreeWidget>

#include "editor/text/messages.hpp"
#include "editor/view/colors.hpp"
#include "ui/widgets/settings_form.hpp"

namespace spherefit::ui {
namespace {

using authoring::Outcome;
using editor::FiringRange;
using editor::RangeSettings;
using RangeForm = SettingsForm<RangeSettings>;

/// Calls `show` soon after the shots change, and at most every 60 ms.
void followShots(FiringRange& range, QObject* owner, const std::function<void()>& show) {
    auto* timer = new QTimer(owner);
    timer->setSingleShot(true);
    timer->setInterval(60);
    timer->callOnTimeout(owner, show);
    for (const auto signal : {&FiringRange::shotsChanged, &FiringRange::settingsChanged})
        QObject::connect(&range, signal, timer, [timer] {
            if (!timer->isActive()) timer->start();
        });
    timer->start();
}

QWidget* gunOf(RangeForm& settings, editor::Workbench& bench) {
    QFormLayout* layout = form();
    layout->setContentsMargins(0, 8, 0, 0);
    NumberField* radius = settings.number(&RangeSettings::bulletRadius, {.low = 0.0});
    NumberField* speed = settings.number(&RangeSettings::speed, {.low = 0.0});
    settings.follow([=, &bench](const RangeSettings&) {
        radius->setStep(editor::roundStep(bench.document.bounds().radius() / 400.0));
        speed->setStep(editor::roundStep(bench.document.bounds().radius() / 4.0));
    });
    addField(layout, Text::tr("Bullet radius"), radius, Text::tr("In model units."));
    addField(layout, Text::tr("Speed"), speed, Text::tr("In model units a second. At 0 bullets arrive at once."));
    addField(layout, Text::tr("Burst"), settings.number(&RangeSettings::burst, NumberField::whole(1, 200)),
             Text::tr("Bullets for each click."));
    addField(layout, Text::tr("Spread"),
             settings.number(&RangeSettings::spreadDegrees, {.step = 0.1, .low = 0.0, .high = 45.0, .suffix = "°"}),
             Text::tr("Of a burst, from its middle to its edge."));
    addField(layout, Text::tr("Volley"), settings.number(&RangeSettings::volley, {50.0, 1.0, 50'000.0, true}),
             Text::tr("Bullets in a volley."));
    return widgetOf(layout);
}

QWidget* targetOf(RangeForm& settings, editor::Workbench& bench, const Actions& actions) {
    QFormLayout* layout = form();
    layout->setContentsMargins(0, 8, 0, 0);
    NumberField* scale = settings.number(&RangeSettings::targetScale, {.step = 0.02, .low = 0.05, .high = 20.0});
    NumberField* spin =
        settings.number(&RangeSettings::spinDegrees, {.step = 2.0, .low = -3600.0, .high = 3600.0, .suffix = "°/s"});
    for (const NumberField* field : {scale, spin})
        QObject::connect(field, &NumberField::valueChanged, [&bench] {
            if (!bench.range.isOpen()) bench.setTool(editor::shootTool);
        });
    addField(layout, Text::tr("Size"), scale);
    addField(layout, Text::tr("Spin"), spin);
    layout->addRow(buttonFor(actions.resetTarget));
    auto* second = new QPushButton(actions.secondModel->title());
    second->setMenu(actions.secondModel);
    layout->addRow(second);
    return widgetOf(layout);
}

QLayout* talliesOf(editor::Workbench& bench, QObject* owner) {
    FiringRange& range = bench.range;
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    for (int index = 0; index < static_cast<int>(authoring::outcomeCount); ++index) {
        const auto outcome = static_cast<Outcome>(index);
        auto* shown = new QCheckBox(editor::nameOf(outcome));
        shown->setIcon(swatch(editor::colors::of(outcome)));
        shown->setToolTip(Text::tr("Show these shots"));
        shown->setChecked(range.settings().shownOutcomes[index]);
        QObject::connect(shown, &QCheckBox::clicked, [&range, index](bool checked) {
            RangeSettings settings = range.settings();
            settings.shownOutcomes[index] = checked;
            range.setSettings(settings);
        });
        QLabel* count = label();
        count->setAccessibleName(shown->text());
        grid->addWidget(shown, index, 0);
        grid->addWidget(count, index, 1, Qt::AlignRight);
        followShots(range, owner, [=, &bench] {
            count->setText(QLocale().toString(bench.range.tally()[index]));
            if (outcome != Outcome::WrongZone) return;
            for (QWidget* widget : std::initializer_list<QWidget*>{shown, count})
                widget->setHidden(bench.document.spec().zones.empty());
        });
    }
    return grid;
}

/// Newest first, and only the outcomes that are shown. A volley's clean misses are left out.
class ShotLog final : public QAbstractTableModel {
public:
    ShotLog(const editor::FiringRange& range, QObject* parent) : QAbstractTableModel(parent), range_(range) {}

    void refresh() {
        std::vector<std::size_t> shots;
        for (std::size_t index = range_.shots().size(); index-- > 0;) {
            const editor::Shot& shot = range_.shots()[index];
            const Outcome outcome = shot.verdict.outcome();
            const bool isNoise = shot.inVolley && outcome == Outcome::CleanMiss;
            if (!isNoise && range_.settings().shownOutcomes[static_cast<std::size_t>(outcome)]) shots.push_back(index);
        }
        if (shots == shots_) {
            if (!shots_.empty()) emit dataChanged(index(0, 0), index(rowCount({}) - 1, 1));
            return;
        }
        beginResetModel();
        shots_ = std::move(shots);
        endResetModel();
    }

    std::size_t shotAt(int row) const { return shots_[row]; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(shots_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (shotAt(index.row()) >= range_.shots().size()) return {};
        const editor::Shot& shot = range_.shots()[shotAt(index.row())];
        const Outcome outcome = shot.verdict.outcome();
        if (role == Qt::DisplayRole) return index.column() == 0 ? editor::nameOf(outcome) : range_.struckBy(shot);
        if (role == Qt::ForegroundRole && index.column() == 0) return editor::colors::of(outcome);
        if (role == Qt::ToolTipRole && index.column() == 1) return asTip(range_.struckBy(shot));
        return {};
    }

private:
    const editor::FiringRange& range_;
    std::vector<std::size_t> shots_;
};

/// Hits, phantom hits and missed hits of each part that has any.
void showPartTallies(QTreeWidget& list, const Spec& spec, const std::vector<editor::Tally>& tallies) {
    list.clear();
    for (std::size_t part = 0; part < tallies.size(); ++part) {
        if (tallies[part] == editor::Tally{}) continue;
        auto* item = new QTreeWidgetItem(&list, {toQt(spec.parts[part].name)});
        const auto countOf = [&](Outcome outcome) { return tallies[part][static_cast<std::size_t>(outcome)]; };
        for (int index = 1; const Outcome outcome : {Outcome::Hit, Outcome::Phantom, Outcome::Missed}) {
            const int inWrongZone = outcome == Outcome::Hit ? countOf(Outcome::WrongZone) : 0;
            item->setData(index, Qt::DisplayRole, countOf(outcome) + inWrongZone);
            item->setForeground(index, editor::colors::of(outcome));
            item->setTextAlignment(index++, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
}

void addTable(QTabWidget& tabs, QTreeView* view, const QString& name) {
    view->setAccessibleName(name);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setMinimumHeight(90);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    tabs.addTab(view, name);
}

QWidget* resultsOf(editor::Workbench& bench) {
    auto* tabs = new QTabWidget;
    auto* log = new ShotLog(bench.range, tabs);
    auto* logView = new QTreeView;
    logView->setModel(log);
    logView->setHeaderHidden(true);
    logView->setColumnWidth(0, logView->fontMetrics().horizontalAdvance(editor::nameOf(Outcome::Phantom)) + 16);
    QObject::connect(logView->selectionModel(), &QItemSelectionModel::currentRowChanged,
                     [&bench, log](const QModelIndex& index) {
                         if (index.isValid() && log->shotAt(index.row()) < bench.range.shots().size())
                             bench.activeView().showShot(log->shotAt(index.row()));
                     });
    auto* partView = new QTreeWidget;
    partView->setHeaderLabels({Text::tr("Part"), Text::tr("Hit"), Text::tr("Phantom"), Text::tr("Missed")});
    for (const int index : {1, 2, 3})
        partView->headerItem()->setTextAlignment(index, Qt::AlignRight | Qt::AlignVCenter);
    partView->header()->setStretchLastSection(false);
    partView->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    partView->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    addTable(*tabs, logView, Text::tr("Shot log"));
    addTable(*tabs, partView, Text::tr("By part"));
    followShots(bench.range, tabs, [=, &bench] {
        log->refresh();
        showPartTallies(*partView, bench.document.spec(), bench.range.tallyByPart());
    });
    return tabs;
}

} // namespace

QWidget* makeRangePanel(editor::Workbench& bench, const Actions& actions) {
    auto* panel = new QWidget;
    FiringRange& range = bench.range;
    auto* settings = new RangeForm(
        panel, [&range]() -> const RangeSettings& { return range.settings(); },
        [&range](const RangeSettings& now) { range.setSettings(now); });
    QObject::connect(&range, &FiringRange::settingsChanged, settings, &RangeForm::refresh);
    auto* pages = new QTabWidget;
    pages->addTab(gunOf(*settings, bench), Text::tr("Gun"));
    pages->addTab(targetOf(*settings, bench, actions), Text::tr("Target"));
    // A page that is hidden would still make the others as high as itself.
    QWidget* duel = makeDuelPage(bench, actions);
    const auto showDuel = [pages, duel, &bench] {
        if (bench.duel.canBeShown() == (pages->indexOf(duel) >= 0)) return;
        if (bench.duel.canBeShown())
            pages->addTab(duel, Text::tr("Strike"));
        else
            pages->removeTab(pages->indexOf(duel));
    };
    duel->setParent(panel);
    duel->hide();
    keepShown(pages, showDuel, bench.duel, &editor::Duel::changed);
    QObject::connect(actions.swing, &QAction::triggered, pages, [pages, duel] { pages->setCurrentWidget(duel); });
    pages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    auto* layout = new QVBoxLayout(panel);
    layout->setSpacing(9);
    QPushButton* volley = buttonFor(actions.volley);
    volley->setProperty("primary", true);
    layout->addLayout(row({volley, buttonFor(actions.clearShots, Text::tr("Clear"))}));
    layout->addWidget(pages);
    layout->addLayout(talliesOf(bench, panel));
    layout->addWidget(resultsOf(bench), 1);
    return panel;
}

} // namespace spherefit::ui
