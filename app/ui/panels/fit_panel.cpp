#include "ui/panels/panels.hpp"

#include <QListWidget>

#include "editor/document/edits.hpp"
#include "ui/panels/budget_chart.hpp"
#include "ui/widgets/settings_form.hpp"

namespace spherefit::ui {
namespace {

using editor::FitChoices;
using FitForm = SettingsForm<FitChoices>;

bool isFree(const FitChoices& choices) {
    return choices.layout == authoring::LayoutChoice::Free;
}

/// In the order of fit::Shapes.
QStringList shapeNames() {
    return {Text::tr("Spheres"), Text::tr("Capsules"), Text::tr("Boxes"), Text::tr("Mixed")};
}

void addLayoutChoice(QFormLayout* layout, FitForm& choices, editor::Fitter& fitter) {
    QComboBox* combo = comboOf({}, {Text::tr("Free"), Text::tr("One shape a bone")});
    QObject::connect(combo, &QComboBox::activated, [&fitter](int index) {
        FitChoices now = fitter.choices();
        now.setLayout(static_cast<authoring::LayoutChoice>(index));
        fitter.setChoices(now);
    });
    addField(
        layout, Text::tr("Layout"), combo,
        Text::tr("One shape a bone needs no budget, and holds in any pose. Free shapes go wherever they fit best."));
    choices.follow([=](const FitChoices& now) {
        combo->setCurrentIndex(static_cast<int>(now.layout));
        layout->setRowVisible(combo, now.isOfCreature);
    });
}

QLayout* budgetOf(FitForm& choices) {
    QFormLayout* layout = form();
    QComboBox* goal = choices.choice(&FitChoices::seeksAgreement, {Text::tr("Spheres"), Text::tr("Agreement")});
    goal->setAccessibleName(Text::tr("Goal"));
    goal->setToolTip(
        asTip(Text::tr("Give the number of spheres, or the agreement that the fewest spheres should reach.")));
    NumberField* spheres = choices.number(&FitChoices::spheres, NumberField::whole(1, fit::mostSpheres));
    spheres->setAccessibleName(goal->itemText(0));
    NumberField* agreement = choices.number(&FitChoices::agreement, NumberField::share(0.01));
    agreement->setAccessibleName(goal->itemText(1));
    QHBoxLayout* fields = row({goal, spheres, agreement});
    for (int index = 0; index < 3; ++index) fields->setStretch(index, index == 0 ? 3 : 2);
    layout->addRow(fields);
    choices.follow([=](const FitChoices& now) {
        goal->setItemText(
            0, now.shapes == fit::Shapes::Mixed ? Text::tr("Shapes") : shapeNames()[static_cast<int>(now.shapes)]);
        spheres->setHidden(now.seeksAgreement);
        agreement->setHidden(!now.seeksAgreement);
    });
    return layout;
}

QComboBox* bulletsOf(editor::Document& document) {
    QComboBox* combo =
        comboOf({}, {Text::tr("From all round"), Text::tr("Along %1").arg('X'), Text::tr("Along %1").arg('Y'),
                     Text::tr("Along %1").arg('Z'), Text::tr("In the %1 plane").arg("XY"),
                     Text::tr("In the %1 plane").arg("XZ"), Text::tr("In the %1 plane").arg("YZ")});
    const auto show = [combo, &document] { combo->setCurrentIndex(static_cast<int>(document.spec().bullets)); };
    keepShown(combo, show, document, &editor::Document::specChanged);
    QObject::connect(combo, &QComboBox::activated,
                     [&document](int index) { editor::setBullets(document, static_cast<BulletDirections>(index)); });
    return combo;
}

QListWidget* clipTicksOf(FitForm& choices, const editor::Document& document, editor::Fitter& fitter) {
    auto* list = new QListWidget;
    list->setAccessibleName(Text::tr("Ticked clips"));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    choices.follow([list, &clips = document.clips()](const FitChoices& now) {
        constexpr int mostRows = 6;
        const QSignalBlocker blocker(list);
        while (std::cmp_greater(list->count(), clips.size())) delete list->item(list->count() - 1);
        for (int clip = 0; std::cmp_less(clip, clips.size()); ++clip) {
            QListWidgetItem* item = clip < list->count() ? list->item(clip) : new QListWidgetItem(list);
            const std::string& name = clips.nameOf(clip);
            item->setText(toQt(name).section('|', -1));
            item->setToolTip(asTip(toQt(name)));
            item->setCheckState(std::ranges::count(now.tickedClips, name) > 0 ? Qt::Checked : Qt::Unchecked);
        }
        list->setFixedHeight(std::min(list->count(), mostRows) * (list->fontMetrics().height() + 6) + 4);
    });
    QObject::connect(list, &QListWidget::itemChanged, [list, &document, &fitter] {
        FitChoices now = fitter.choices();
        now.tickedClips.clear();
        for (int clip = 0; clip < list->count(); ++clip)
            if (list->item(clip)->checkState() == Qt::Checked) now.tickedClips.push_back(document.clips().nameOf(clip));
        fitter.setChoices(now);
    });
    return list;
}

QLayout* styleOf(FitForm& choices, editor::Document& document, editor::Fitter& fitter) {
    QFormLayout* layout = form();
    addLayoutChoice(layout, choices, fitter);
    QComboBox* shapes = choices.choice(&FitChoices::shapes, shapeNames());
    addField(layout, Text::tr("Shapes"), shapes,
             Text::tr("Capsules fit limbs and barrels with half as many shapes, and boxes fit crates and furniture. "
                      "Mixed takes whichever fits best."));
    addField(layout, Text::tr("Mode"), choices.choice(&FitChoices::mode, {Text::tr("Match"), Text::tr("Cover")}),
             Text::tr("Match balances phantom hits against missed ones. Cover never misses: every triangle lies inside "
                      "its part's spheres."));
    QSlider* generosity = choices.slider(&FitChoices::generosity);
    addField(layout, Text::tr("Generosity"), generosity,
             Text::tr("Further right, the spheres grow to miss fewer hits, at the price of more phantom hits."));
    choices.follow([=](const FitChoices& now) { generosity->setEnabled(now.mode == fit::Mode::Match); });

    QComboBox* poses = choices.choice(&FitChoices::poses, {Text::tr("All clips"), Text::tr("This clip"),
                                                           Text::tr("Rest pose"), Text::tr("Ticked clips")});
    addField(layout, Text::tr("Poses"), poses,
             Text::tr("The fit is judged on poses sampled from these, and chooses each sphere's joint."));
    QListWidget* clips = clipTicksOf(choices, document, fitter);
    layout->addRow(clips);
    const auto showPoses = [=, &document, &fitter] {
        layout->setRowVisible(poses, !document.clips().empty());
        layout->setRowVisible(clips,
                              !document.clips().empty() && fitter.choices().poses == editor::FitPoses::TickedClips);
    };
    QTimer::singleShot(0, poses, showPoses);
    QObject::connect(&document, &editor::Document::clipsChanged, poses, showPoses);
    QObject::connect(&fitter, &editor::Fitter::choicesChanged, poses, showPoses);

    QCheckBox* symmetric = choices.flag(&FitChoices::symmetric, {});
    const auto nameAxis = [symmetric, &document] {
        symmetric->setText(Text::tr("Symmetric across %1").arg(QChar('X' + document.mirrorPlane().coordinate())));
    };
    keepShown(symmetric, nameAxis, document, &editor::Document::symmetryChanged);
    layout->addRow(symmetric);
    choices.follow([=](const FitChoices& now) {
        layout->setRowVisible(symmetric, isFree(now));
        // One shape a bone is never spheres alone.
        qobject_cast<QListView*>(shapes->view())->setRowHidden(0, !isFree(now));
        if (!isFree(now) && now.shapes == fit::Shapes::Spheres)
            shapes->setCurrentIndex(static_cast<int>(fit::Shapes::Capsules));
    });
    return layout;
}

QLayout* rareSettingsOf(FitForm& choices, editor::Document& document) {
    QFormLayout* layout = form();
    QCheckBox* limitsGap = choices.flag(&FitChoices::limitsGap, Text::tr("Gap limit"));
    NumberField* gap = choices.number(&FitChoices::maxGap, NumberField::share(0.005));
    gap->setAccessibleName(limitsGap->text());
    limitsGap->setToolTip(
        asTip(Text::tr("How far any surface may stick out of the spheres, as a share of the model's radius. It keeps "
                       "wing tips and barrels from going bare.")));
    gap->setToolTip(limitsGap->toolTip());
    limitsGap->setMinimumHeight(gap->sizeHint().height() + 4);
    layout->addRow(limitsGap, gap);
    choices.follow([=](const FitChoices& now) {
        limitsGap->setEnabled(now.mode == fit::Mode::Match);
        gap->setEnabled(now.mode == fit::Mode::Match && now.limitsGap);
    });
    addField(layout, Text::tr("Effort"),
             choices.choice(&FitChoices::effort, {Text::tr("Quick"), Text::tr("Normal"), Text::tr("Best")}));
    addField(layout, Text::tr("Bullets"), bulletsOf(document),
             Text::tr("For side-on and top-down games: the directions in which bullets fly. The score and the fit "
                      "respect it, and the spec remembers it."));
    layout->addRow(choices.flag(&FitChoices::selectedOnly, Text::tr("Selected parts only")));
    return layout;
}

/// It unfolds by itself when a spec brings a setting that would otherwise act unseen.
void addFold(QVBoxLayout& layout, QLayout* content, editor::Workbench& bench) {
    QWidget* body = widgetOf(content);
    auto* toggle = new QToolButton;
    toggle->setText(Text::tr("More settings"));
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layout.addWidget(toggle);
    layout.addWidget(body);
    const auto unfold = [=](bool isOpen) {
        body->setHidden(!isOpen);
        toggle->setIcon(icon(isOpen ? "down" : "right"));
    };
    const auto showUnusual = [=, &bench] {
        const FitChoices& now = bench.fitter.choices();
        if (now.selectedOnly || now.effort == fit::Effort::Best ||
            bench.document.spec().bullets != BulletDirections::Any)
            unfold(true);
    };
    unfold(false);
    QObject::connect(toggle, &QToolButton::clicked, [=] { unfold(body->isHidden()); });
    keepShown(body, showUnusual, bench.session, &editor::Session::opened);
}

} // namespace

QWidget* makeFitPanel(editor::Workbench& bench, const Actions& actions) {
    auto* panel = new QWidget;
    editor::Fitter& fitter = bench.fitter;
    auto* choices = new FitForm(
        panel, [&fitter]() -> const FitChoices& { return fitter.choices(); },
        [&fitter](const FitChoices& now) { fitter.setChoices(now); });
    QObject::connect(&fitter, &editor::Fitter::choicesChanged, choices, &FitForm::refresh);
    QObject::connect(&bench.document, &editor::Document::clipsChanged, choices, &FitForm::refresh);

    auto* layout = new QVBoxLayout(panel);
    layout->setSpacing(9);
    layout->addLayout(fitButtons(fitter, actions, buttonFor(actions.refine)));
    QWidget* budget = widgetOf(budgetOf(*choices));
    auto* chart = new BudgetChart(fitter);
    layout->addWidget(budget);
    layout->addWidget(chart);
    choices->follow([=](const FitChoices& now) {
        budget->setHidden(!isFree(now));
        chart->setHidden(!isFree(now));
    });
    layout->addLayout(styleOf(*choices, bench.document, fitter));
    addFold(*layout, rareSettingsOf(*choices, bench.document), bench);
    layout->addStretch();
    return panel;
}

} // namespace spherefit::ui
