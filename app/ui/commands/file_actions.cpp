#include "ui/commands/file_actions.hpp"

#include <QFileDialog>
#include <QProgressBar>
#include <QSettings>

#include "authoring/files/spec_file.hpp"
#include "editor/document/edits.hpp"
#include "editor/files/legacy_import.hpp"
#include "editor/text/messages.hpp"
#include "model/import/import.hpp"
#include "ui/commands/dialogs.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {
namespace {

namespace fs = std::filesystem;
using editor::Session;

constexpr auto recentKey = "recentFiles";

void rememberRecent(const fs::path& file, const fs::path& inPlaceOf) {
    if (file.empty()) return;
    QStringList files = QSettings().value(recentKey).toStringList();
    files.removeAll(toStored(file));
    files.removeAll(toStored(inPlaceOf));
    files.prepend(toStored(file));
    QSettings().setValue(recentKey, files.mid(0, 10));
}

QString filtersFor(bool takesSpecs) {
    QStringList patterns;
    for (const std::string& pattern : model::modelFilePatterns()) patterns << toQt(pattern) << toQt(pattern).toUpper();
    if (takesSpecs) patterns << "*.spheres.json";
    return (takesSpecs ? Text::tr("Models and specs") : Text::tr("Models")) + " (" + patterns.join(' ') + ");;" +
           Text::tr("All files") + " (*)";
}

} // namespace

FileActions::FileActions(editor::Workbench& bench, QWidget* window) : QObject(window), bench_(bench), window_(window) {
    const Session& session = bench.session;
    connect(&session, &Session::loadingStarted, this, &FileActions::showProgress);
    connect(&session, &Session::loadingAdvanced, this, [this](float share) {
        if (progress_) progress_->findChild<QProgressBar*>()->setValue(static_cast<int>(99.0F * share));
    });
    connect(&session, &Session::loadingEnded, this, [this] {
        if (!progress_) return;
        progress_->reset();
        std::exchange(progress_, nullptr)->deleteLater();
    });
    connect(&session, &Session::loadingFailed, this,
            [this](const QString& message) { showError(window_, Text::tr("The file cannot be opened."), message); });
    connect(&session, &Session::originChanged, this, [this, &origin = session.origin()] {
        rememberRecent(origin.spec.file.empty() ? origin.modelFile : origin.spec.file, origin.modelFile);
    });
    connect(
        &session, &Session::editedWhileLoading, this,
        [this] {
            if (mayDiscard()) bench_.session.openAgain();
        },
        Qt::QueuedConnection);
    connect(&session, &Session::openWanted, this, [this](const fs::path& file) {
        // The loading that asks for it ends first.
        QTimer::singleShot(0, this, [this, file] { open(file); });
    });
    connect(&session, &Session::modelWanted, this, &FileActions::locateModel);
    connect(&bench.autosave, &editor::Autosave::recoveryWanted, this, [this](const QString& file) {
        if (mayDiscard()) bench_.autosave.recover(file);
    });
}

void FileActions::fillMenu(QMenu* menu, Commands& commands, Actions& actions) {
    const auto choose = [this] {
        if (const fs::path file = chooseFile(Text::tr("Open a model or a spec"), true); !file.empty()) open(file);
    };
    actions.open = commands.add(
        menu, {.text = Text::tr("Open…"), .run = choose, .keys = "Ctrl+O", .icon = "open", .enabled = always});
    actions.openFolder =
        commands.add(menu, {.text = Text::tr("Open a folder…"),
                            .run = [this] { chooseFolder(); },
                            .keys = "Ctrl+Shift+O",
                            .tip = Text::tr("Shows all its models with their scores, to fit or export many at once."),
                            .enabled = always});
    QMenu* recent = menu->addMenu(Text::tr("Open recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const fs::path& file : recentFiles())
            recent->addAction(asCaption(QDir::toNativeSeparators(toQt(file))), [this, file] { open(file); });
        recent->setEnabled(!recent->isEmpty());
    });
    const auto openSample = [this] {
        if (mayDiscard()) bench_.session.openSample();
    };
    actions.openSample =
        commands.add(menu, {.text = Text::tr("Open the sample"), .run = openSample, .enabled = always});
    menu->addSeparator();
    actions.save =
        commands.add(menu, {.text = Text::tr("Save"), .run = [this] { save(); }, .keys = "Ctrl+S", .icon = "save"});
    commands.add(menu, {.text = Text::tr("Save as…"), .run = [this] { saveAs(); }, .keys = "Ctrl+Shift+S"});
    commands.add(menu, {.text = Text::tr("Locate model…"), .run = [this] { locateModel(); }});
    addClipCommands(menu, commands);
    menu->addSeparator();
    addReuseCommands(menu, commands, bench_, window_);
    menu->addSeparator();
    commands.add(menu, {.text = Text::tr("Import XNA subdivisions…"),
                        .run = [this] { importLegacy(); },
                        .tip = Text::tr("From C# arrays or MeshInfo XML. You can also paste them.")});
    const auto exportSpec = [this] {
        awaitFit();
        openExportDialog(bench_, window_);
    };
    commands.add(menu, {.text = Text::tr("Export…"),
                        .run = exportSpec,
                        .keys = "Ctrl+Shift+E",
                        .tip = Text::tr("For Godot, Unity, Unreal, MonoGame or C++.")});
}

void FileActions::addClipCommands(QMenu* menu, Commands& commands) {
    const auto choose = [this] {
        std::vector<fs::path> files;
        for (const QString& file : QFileDialog::getOpenFileNames(
                 window_, Text::tr("Add clips"), toQt(bench_.session.origin().modelFile.parent_path()),
                 filtersFor(false), nullptr, QFileDialog::HideNameFilterDetails))
            files.push_back(toPath(file));
        if (!files.empty()) bench_.session.addClips(files);
    };
    commands.add(
        menu, {.text = Text::tr("Add clips from files…"),
               .run = choose,
               .tip = Text::tr("For a character whose animations are in files of their own. You can also drop them."),
               .enabled = [&bench = bench_] { return !bench.session.origin().isSample && bench.document.hasModel(); }});
    QMenu* removable = menu->addMenu(Text::tr("Remove clips"));
    connect(menu, &QMenu::aboutToShow, this, [&document = bench_.document, removable] {
        removable->clear();
        for (const std::string& name : document.spec().clipFiles)
            removable->addAction(asCaption(toQt(name).section('/', -1)), [&document, name] {
                editor::removeClipFiles(document, {&name, 1});
            });
        removable->menuAction()->setVisible(!removable->isEmpty());
    });
}

void FileActions::addSecondModelCommand(Commands& commands, QMenu* menu) {
    const auto choose = [this] {
        if (const fs::path file = chooseFile(Text::tr("Second model"), true); !file.empty())
            bench_.session.openAside(file, [&bench = bench_](const editor::Loaded& loaded) {
                bench.addRival(loaded.model.asset,
                               loaded.model.rebased ? loaded.model.rebased->spec : loaded.model.spec);
            });
    };
    menu->insertAction(menu->actions().back(),
                       commands.add(menu, {.text = Text::tr("Add one from a file…"), .run = choose}));
}

std::vector<fs::path> FileActions::recentFiles() {
    std::vector<fs::path> files;
    for (const QString& stored : QSettings().value(recentKey).toStringList()) files.push_back(fromStored(stored));
    return files;
}

fs::path FileActions::chooseFile(const QString& title, bool takesSpecs) {
    const std::vector<fs::path> recent = recentFiles();
    const QString folder = recent.empty() ? QString() : toQt(recent.front().parent_path());
    return toPath(QFileDialog::getOpenFileName(window_, title, folder, filtersFor(takesSpecs), nullptr,
                                               QFileDialog::HideNameFilterDetails));
}

void FileActions::chooseFolder() {
    const std::vector<fs::path> recent = recentFiles();
    const fs::path& last = bench_.library.folder();
    const QString folder =
        QFileDialog::getExistingDirectory(window_, Text::tr("Open a folder"),
                                          toQt(!last.empty() || recent.empty() ? last : recent.front().parent_path()));
    if (!folder.isEmpty()) open(toPath(folder));
}

void FileActions::showLibrary() {
    if (bench_.library.folder().empty()) return chooseFolder();
    if (library_ == nullptr) library_ = makeLibraryWindow(bench_.library, *this, window_);
    library_->show();
    library_->raise();
    library_->activateWindow();
}

void FileActions::open(const fs::path& file) {
    if (std::error_code ignored; fs::is_directory(file, ignored)) {
        bench_.library.open(file);
        rememberRecent(bench_.library.folder(), {});
        return showLibrary();
    }
    if (mayDiscard()) bench_.session.open(file);
}

void FileActions::locateModel() {
    if (const fs::path file = chooseFile(Text::tr("Where is the model?"), false); !file.empty())
        bench_.session.useModel(file);
}

void FileActions::importLegacy() {
    const QString file =
        QFileDialog::getOpenFileName(window_, Text::tr("Import"), toQt(bench_.session.origin().modelFile.parent_path()),
                                     "C#, XML (*.cs *.xml *.txt);;" + Text::tr("All files") + " (*)");
    try {
        if (file.isEmpty()) return;
        editor::importLegacyFile(bench_, toPath(file));
    } catch (const formats::LegacyError&) {
        showError(window_, Text::tr("Nothing was imported."), editor::describe(std::current_exception()));
    }
}

void FileActions::showProgress(const QString& name) {
    delete progress_;
    progress_ = new QProgressDialog({}, Text::tr("Cancel"), 0, 100, window_);
    progress_->setLabel(label(Text::tr("Opening %1…").arg(name)));
    progress_->setWindowModality(Qt::WindowModal);
    progress_->setMinimumWidth(360);
    progress_->findChild<QProgressBar*>()->setTextVisible(false);
    progress_->setValue(0);
    progress_->setMinimumDuration(300);
    connect(progress_, &QProgressDialog::canceled, &bench_.session, &Session::cancelLoading);
}

bool FileActions::mayDiscard() {
    bench_.cancelDrag();
    bench_.document.finishTyping();
    if (!bench_.document.isModified() && !bench_.fitter.isRunning()) return true;
    const auto answer = ask(window_, Text::tr("Save the changes to %1?").arg(bench_.session.title()), Text::tr("Save"),
                            Text::tr("Discard"));
    if (!answer || *answer == 1) return answer.has_value();
    // The notice of an export that was not written would go with the document, unseen.
    return save() && !bench_.notices.all().contains(editor::Notice::Topic::Export);
}

void FileActions::awaitFit() {
    editor::Fitter& fitter = bench_.fitter;
    fitter.keepBudget();
    if (!fitter.isRunning()) return;
    QProgressDialog waiting(Text::tr("Finishing the fit…"), Text::tr("Stop the fit"), 0, 100, window_);
    waiting.setMinimumWidth(360);
    connect(&fitter, &editor::Fitter::stateChanged, &waiting, [&] {
        waiting.findChild<QProgressBar*>()->setValue(static_cast<int>(99.0F * fitter.progress()));
        if (!fitter.isRunning()) waiting.accept();
    });
    waiting.exec();
    fitter.cancel();
}

bool FileActions::save() {
    awaitFit();
    const fs::path target = bench_.session.usualTarget();
    if (target.empty()) return saveAs();
    const std::optional<operations::Conflict> conflict = bench_.session.conflictOf(target);
    if (!conflict) return saveTo(target);
    const auto answer = ask(window_, toQt(describe(*conflict, target)), Text::tr("Save as…"), Text::tr("Overwrite"));
    return answer && (*answer == 0 ? saveAs() : saveTo(target));
}

bool FileActions::saveAs() {
    awaitFit();
    const editor::Origin& origin = bench_.session.origin();
    const bool hasOwn =
        !origin.spec.file.empty() && bench_.session.conflictOf(origin.spec.file) != operations::Conflict::OtherModel;
    const fs::path suggested =
        hasOwn ? origin.spec.file : authoring::specFileFor(origin.isSample ? "fighter.glb" : origin.modelFile);
    const QString file =
        chooseFileToSave(window_, Text::tr("Save the spec"), toQt(suggested), Text::tr("Specs"), ".spheres.json");
    return !file.isEmpty() && saveTo(toPath(file));
}

bool FileActions::saveTo(const fs::path& target) {
    try {
        bench_.session.save(target);
        return true;
    } catch (const std::runtime_error&) {
        showError(window_, Text::tr("The spec was not saved."), editor::describe(std::current_exception()));
        return false;
    }
}

} // namespace spherefit::ui
