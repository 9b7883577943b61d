#include "ui/panels/panels.hpp"

#include "ui/widgets/settings_form.hpp"

namespace spherefit::ui {
namespace {

using editor::Options;

/// The settings of the active tool, which show only with it.
void addToolSettings(QToolBar* bar, editor::Workbench& bench) {
    auto* options = new SettingsForm<Options>(
        bar, [&bench]() -> const Options& { return bench.options(); },
        [&bench](const Options& now) { bench.setOptions(now); });
    const auto add = [bar](QWidget* widget, const QString& name, int width) {
        widget->setAccessibleName(name);
        widget->setToolTip(name);
        widget->setFixedWidth(width);
        widget->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        return bar->addWidget(widget);
    };
    NumberField* step = options->number(&Options::snapStep, {.low = 1e-12});
    QAction* stepAction = add(step, Text::tr("Step for snapping and the arrow keys, in model units"), 64);
    const QList<QAction*> chain{
        add(options->number(&Options::chainCount, {1.0, 2.0, 64.0, true, 1.0, " ×"}), Text::tr("Spheres in a chain"),
            52),
        add(options->choice(&Options::chainSize, {Text::tr("Fill the width"), Text::tr("Stay inside")}),
            Text::tr("Whether a chain's spheres fill the width of a flat wing, or only its thickness"), 126)};
    options->follow([=, &bench](const Options& now) {
        const bool isChain = bench.uses(editor::chainTool);
        step->setStep(editor::roundStep(bench.document.bounds().radius() / 500.0));
        stepAction->setVisible(now.snap && !isChain);
        for (QAction* action : chain) action->setVisible(isChain);
    });
    for (const auto signal : {&editor::Workbench::optionsChanged, &editor::Workbench::toolChanged})
        QObject::connect(&bench, signal, options, &SettingsForm<Options>::refresh);
}

} // namespace

QToolBar* makeToolBar(editor::Workbench& bench, const Actions& actions) {
    auto* bar = new QToolBar(Text::tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->addActions({actions.open, actions.save, actions.undo, actions.redo});
    bar->addSeparator();
    const auto add = [bar](QAction* action, bool showsName) {
        bar->addAction(action);
        if (showsName)
            qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    };
    for (const editor::ToolType* type : editor::allTools)
        if (type->place != editor::ToolType::Place::MenuOnly)
            add(actions.tools.at(type), type->place == editor::ToolType::Place::NamedButton);
    // Until there is a second model, there is nothing to push.
    QAction* push = bar->addWidget(toolButtonFor(actions.tools.at(&editor::pushTool), Qt::ToolButtonTextBesideIcon));
    const auto showPush = [push, &bench] { push->setVisible(bench.range.rival() || bench.uses(editor::pushTool)); };
    keepShown(bar, showPush, bench.range, &editor::FiringRange::rivalChanged);
    QObject::connect(&bench, &editor::Workbench::toolChanged, bar, showPush);
    bar->addSeparator();
    add(actions.symmetry, true);
    add(actions.snap, false);
    addToolSettings(bar, bench);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addActions(actions.shadings);
    bar->addSeparator();
    bar->addActions({actions.fourViews, actions.frame});
    return bar;
}

QStatusBar* makeStatusBar(editor::Workbench& bench) {
    auto* bar = new QStatusBar;
    bar->setSizeGripEnabled(false);
    bar->setContentsMargins(8, 1, 8, 1);
    auto* hint = new ElidedLabel;
    QLabel* navigation = mutedLabel();
    bar->addWidget(hint, 1);
    bar->addPermanentWidget(navigation);
    const auto show = [=, &bench] {
        hint->setText(bench.activeView().isModal() ? editor::ModalTransform::hint() : bench.tool().hint());
        navigation->setText(editor::navigationHint(bench.options()));
    };
    keepShown(bar, show, bench, &editor::Workbench::viewsChanged, &editor::Workbench::toolChanged);
    QObject::connect(&bench.session, &editor::Session::saved, bar,
                     [bar](const QString& file) { bar->showMessage(Text::tr("Saved %1").arg(file), 4000); });
    return bar;
}

} // namespace spherefit::ui
