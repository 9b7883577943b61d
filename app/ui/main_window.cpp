#include "ui/main_window.hpp"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

#include "ui/commands/dialogs.hpp"
#include "ui/panels/outliner.hpp"
#include "ui/panels/panels.hpp"
#include "ui/viewport/viewport.hpp"
#include "ui/widgets/typing.hpp"

namespace spherefit::ui {
namespace {

enum Dock : std::size_t { OutlinerDock, InspectorDock, FitDock, RangeDock, ZoneDock };

QWidget* stacked(QWidget* top, QWidget* bottom, bool topStretches) {
    QVBoxLayout* layout = column({top, bottom});
    layout->setSpacing(0);
    layout->setStretch(topStretches ? 0 : 1, 1);
    return widgetOf(layout);
}

/// Qt moves a dock whose tab is not the current one out of the window.
bool isInSight(const QDockWidget& dock) {
    return dock.isVisible() && (dock.isFloating() || dock.geometry().right() >= 0);
}

std::vector<std::filesystem::path> droppedFiles(const QDropEvent& event) {
    std::vector<std::filesystem::path> files;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile()) files.push_back(toPath(url.toLocalFile()));
    return files;
}

} // namespace

MainWindow::MainWindow(editor::Workbench& bench, Language language)
    : bench_(bench), commands_(new Commands(bench, this)), files_(new FileActions(bench, this)) {
    setAcceptDrops(true);
    resize(QSize(1440, 860).boundedTo(screen()->availableSize()));
    buildMenus(language);
    addToolBar(toolBar_ = makeToolBar(bench, actions_));
    setStatusBar(makeStatusBar(bench));
    buildCenter();
    buildDocks();
    arrangeDocks();
    connect(&bench.session, &editor::Session::originChanged, this, &MainWindow::showDocument);
    connect(&bench.document, &editor::Document::historyChanged, this,
            [this] { setWindowModified(bench_.document.isModified()); });
    connect(&bench.document, &editor::Document::typingWanted, this, [this] { finishTyping(*this); });
    commands_->refresh();
    showDocument();
}

void MainWindow::buildMenus(Language language) {
    actions_.onSelection = new QMenu(this);
    const MenuBuilder builder{bench_, *commands_, actions_};
    QMenu* file = menuBar()->addMenu(Text::tr("&File"));
    files_->fillMenu(file, *commands_, actions_);
    file->addSeparator();
    commands_->add(file, {.text = Text::tr("Quit"), .run = [this] { close(); }, .keys = "Ctrl+Q", .enabled = always});
    builder.fillEdit(menuBar()->addMenu(Text::tr("&Edit")));
    builder.fillSpheres(menuBar()->addMenu(Text::tr("&Spheres")));
    builder.fillZones(menuBar()->addMenu(Text::tr("Zo&nes")));
    builder.fillSets(menuBar()->addMenu(Text::tr("&Combat")));
    builder.fillTools(menuBar()->addMenu(Text::tr("&Tools")));
    builder.fillRange(menuBar()->addMenu(Text::tr("&Range")));
    files_->addSecondModelCommand(*commands_, actions_.secondModel);
    builder.fillView(menuBar()->addMenu(Text::tr("&View")));
    windowMenu_ = menuBar()->addMenu(Text::tr("&Window"));
    buildSettingsMenu(menuBar()->addMenu(Text::tr("&Preferences")), language);

    QMenu* help = menuBar()->addMenu(Text::tr("He&lp"));
    commands_->add(help,
                   {.text = Text::tr("Manual"), .run = [this] { showManual(this); }, .keys = "F1", .enabled = always});
    const auto openRobot = [this] {
        if (const std::optional<std::filesystem::path> robot = copyTutorialRobot(this)) open(*robot);
    };
    commands_->add(help, {.text = Text::tr("Open the tutorial's robot…"), .run = openRobot, .enabled = always});
    commands_->add(help, {.text = Text::tr("Search commands"),
                          .run = [this] { openCommandList(*commands_, this); },
                          .keys = "F3 Ctrl+K",
                          .enabled = always});
    const auto about = [this] {
        QMessageBox::about(this, Text::tr("About SphereFit"),
                           "SphereFit " + QCoreApplication::applicationVersion() + "\n\n" +
                               Text::tr("Collision spheres that bullets agree with.") + '\n' +
                               Text::tr("MIT licence. The German and Chinese texts are model-translated."));
    };
    commands_->add(help, {.text = Text::tr("About SphereFit"), .run = about, .enabled = always});
}

void MainWindow::buildSettingsMenu(QMenu* menu, Language language) {
    using editor::Keymap, editor::Options;
    commands_->addChoice(menu, &Options::keymap, Keymap::Blender,
                         {.text = Text::tr("Controls as in Blender"), .enabled = always});
    commands_->addChoice(menu, &Options::keymap, Keymap::Maya,
                         {.text = Text::tr("Controls as in Maya, Unity and Unreal"), .enabled = always});
    commands_->addToggle(menu, &Options::trackpad, {.text = Text::tr("Trackpad gestures"), .enabled = always});
    menu->addSeparator();
    QMenu* choices = menu->addMenu(Text::tr("Language"));
    for (const Language choice : languages)
        commands_->add(choices, {.text = nativeNameOf(choice),
                                 .run = [this, choice] { emit languageChosen(choice); },
                                 .enabled = always,
                                 .checked = [=] { return choice == language; }});
}

void MainWindow::buildCenter() {
    auto* viewport = new Viewport(bench_);
    connect(viewport, &Viewport::menuWanted, this, [this](QPoint at) { actions_.onSelection->popup(at); });
    connect(&bench_.document, &editor::Document::wasReset, viewport, qOverload<>(&QWidget::setFocus),
            Qt::QueuedConnection);
    pages_ = new QStackedWidget;
    pages_->addWidget(makeStartPage(*files_, actions_));
    pages_->addWidget(
        stacked(stacked(viewport, makeTimelineBar(bench_, actions_), true), makeScoreStrip(bench_, actions_), true));
    setCentralWidget(stacked(makeNoticeBars(bench_.notices), pages_, false));
}

void MainWindow::buildDocks() {
    auto* outliner = new Outliner(bench_);
    connect(outliner, &Outliner::menuWanted, this, [this](QPoint at) { actions_.onSelection->popup(at); });
    const auto addDock = [this](Dock which, const QString& title, QWidget* content) {
        QDockWidget* dock = docks_[which] = new QDockWidget(title, this);
        dock->setObjectName("dock" + QString::number(which));
        dock->setFeatures(QDockWidget::DockWidgetMovable);
        dock->setWidget(content);
        if (which >= FitDock) dock->setTitleBarWidget(new QWidget); // Their tabs name them.
        const auto toggle = [dock] {
            dock->setHidden(!dock->isHidden());
            dock->raise();
        };
        commands_->add(windowMenu_, {.text = title, .run = toggle, .checked = [dock] { return !dock->isHidden(); }});
    };
    addDock(OutlinerDock, Text::tr("Outliner"), outliner);
    addDock(InspectorDock, Text::tr("Inspector"), scrolling(makeInspector(bench_)));
    addDock(FitDock, Text::tr("Fit"), scrolling(makeFitPanel(bench_, actions_)));
    addDock(RangeDock, Text::tr("Firing range"), scrolling(makeRangePanel(bench_, actions_)));
    // Before the panel connects, so that it is in sight when it opens the new zone's name.
    connect(actions_.newZone, &QAction::triggered, this, [this] {
        docks_[ZoneDock]->show();
        layout()->activate();
        docks_[ZoneDock]->raise();
    });
    addDock(ZoneDock, Text::tr("Zones"), scrolling(makeZonePanel(bench_, actions_)));
    connect(&bench_.document, &editor::Document::specChanged, this, &MainWindow::showZones);
    connect(windowMenu_, &QMenu::aboutToShow, commands_, &Commands::refresh);
    commands_->add(
        windowMenu_,
        {.text = Text::tr("Library"), .run = [this] { files_->showLibrary(); }, .keys = "Ctrl+L", .enabled = always});
    windowMenu_->addSeparator();
    commands_->add(
        windowMenu_,
        {.text = Text::tr("Filter by name"), .run = [outliner] { outliner->focusFilter(); }, .keys = "Ctrl+F"});
    commands_->add(windowMenu_, {.text = Text::tr("Reset the layout"), .run = [this] { arrangeDocks(); }});
    connect(&bench_, &editor::Workbench::toolChanged, this, [this] {
        if (bench_.range.isOpen()) docks_[RangeDock]->raise();
    });
    // The zones' scores are worth watching during a fit too.
    connect(actions_.fit, &QAction::triggered, this, [this] {
        if (!isInSight(*docks_[ZoneDock])) docks_[FitDock]->raise();
    });
}

void MainWindow::arrangeDocks() {
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    for (QDockWidget* dock : docks_) {
        addDockWidget(dock == docks_[OutlinerDock] || dock == docks_[InspectorDock] ? Qt::LeftDockWidgetArea
                                                                                    : Qt::RightDockWidgetArea,
                      dock);
        dock->show();
    }
    tabifyDockWidget(docks_[FitDock], docks_[ZoneDock]);
    tabifyDockWidget(docks_[ZoneDock], docks_[RangeDock]);
    suitZoneDock();
    docks_[FitDock]->raise();
    resizeDocks({docks_[OutlinerDock], docks_[FitDock]}, {272, 264}, Qt::Horizontal);
    resizeDocks({docks_[OutlinerDock], docks_[InspectorDock]}, {height() - 480, 370}, Qt::Vertical);
}

void MainWindow::showDocument() {
    const bool isOpen = bench_.session.isOpen();
    setWindowTitle(isOpen ? bench_.session.title().replace("[*]", "[*][*]") + "[*] – SphereFit" : "SphereFit[*]");
    setWindowModified(bench_.document.isModified());
    pages_->setCurrentIndex(isOpen ? 1 : 0);
    statusBar()->setVisible(isOpen);
    if (isOpen && layoutForDocument_) {
        restoreState(*std::exchange(layoutForDocument_, std::nullopt));
        suitZoneDock();
    }
    if (isOpen) return;
    if (!layoutForDocument_) layoutForDocument_ = saveState();
    toolBar_->hide();
    for (QDockWidget* dock : docks_) dock->hide();
}

void MainWindow::suitZoneDock() {
    hadZones_ = !bench_.document.spec().zones.empty();
    docks_[ZoneDock]->setHidden(!hadZones_);
}

void MainWindow::showZones() {
    const bool hasZones = !bench_.document.spec().zones.empty();
    if (std::exchange(hadZones_, hasZones) == hasZones || layoutForDocument_) return;
    docks_[ZoneDock]->setVisible(hasZones);
    if (hasZones) QTimer::singleShot(0, docks_[ZoneDock], &QWidget::raise);
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    editor::Options options = bench_.options();
    options.restore(settings);
    bench_.setOptions(options);
    restoreGeometry(settings.value("window/geometry").toByteArray());
    const QByteArray state = settings.value("window/state").toByteArray();
    if (state.isEmpty()) return;
    if (layoutForDocument_)
        layoutForDocument_ = state;
    else
        restoreState(state);
}

void MainWindow::storeLayout() const {
    QSettings settings;
    bench_.options().store(settings);
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/state", layoutForDocument_.value_or(saveState()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayDiscard());
    if (event->isAccepted()) storeLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event).empty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // A question asked during the drop would keep the other program waiting.
    if (const auto files = droppedFiles(*event); !files.empty())
        QTimer::singleShot(0, this, [this, files] { bench_.session.take(files); });
}

} // namespace spherefit::ui
