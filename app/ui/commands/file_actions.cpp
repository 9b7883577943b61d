#include "ui/commands/file_actions.hpp"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QSettings>

#include "authoring/spec/files.hpp"
#include "editor/text/messages.hpp"
#include "spherefit/spec_comments.hpp"
#include "ui/commands/export_dialog.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {
namespace {

namespace fs = std::filesystem;
using editor::Session;

constexpr auto recentKey = "recentFiles";

/// The index of the answer that was chosen; nothing for Cancel.
std::optional<qsizetype> ask(QWidget* parent, const QString& question, const QString& safe,
                             const QString& destructive) {
    QMessageBox box(QMessageBox::Question, QCoreApplication::applicationName(), {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    const QList<QPushButton*> answers{box.addButton(safe, QMessageBox::AcceptRole),
                                      box.addButton(destructive, QMessageBox::DestructiveRole)};
    box.setDefaultButton(answers[0]);
    box.exec();
    const qsizetype chosen = answers.indexOf(box.clickedButton());
    return chosen < 0 ? std::nullopt : std::optional(chosen);
}

QString withSpecSuffix(QString file) {
    if (file.endsWith(".spheres.json", Qt::CaseInsensitive)) return file;
    for (const char* suffix : {".json", ".spheres"})
        if (file.endsWith(suffix, Qt::CaseInsensitive)) file.chop(static_cast<qsizetype>(std::strlen(suffix)));
    return file + ".spheres.json";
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
    connect(&session, &Session::originChanged, this, &FileActions::remember);
    connect(&session, &Session::modelWanted, this, &FileActions::locateModel);
    connect(&bench.autosave, &editor::Autosave::recoveryWanted, this, [this](const QString& file) {
        if (mayDiscard()) bench_.autosave.recover(file);
    });
}

void FileActions::fillMenu(QMenu* menu, Commands& commands, Actions& actions) {
    const auto choose = [this] {
        if (const QString file = chooseFile(Text::tr("Open a model or a spec"), true); !file.isEmpty()) open(file);
    };
    actions.open = commands.add(
        menu, {.text = Text::tr("Open…"), .run = choose, .keys = "Ctrl+O", .icon = "open", .enabled = always});
    QMenu* recent = menu->addMenu(Text::tr("Open recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& file : recentFiles())
            recent->addAction(asCaption(QDir::toNativeSeparators(file)), [this, file] { open(file); });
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
    menu->addSeparator();
    commands.add(menu, {.text = Text::tr("Import XNA subdivisions…"),
                        .run = [this] { importLegacy(); },
                        .tip = Text::tr("From C# arrays or MeshInfo XML. You can also paste them.")});
    commands.add(menu, {.text = Text::tr("Export…"),
                        .run = [this] { (new ExportDialog(bench_, window_))->open(); },
                        .keys = "Ctrl+Shift+E",
                        .tip = Text::tr("For Godot, Unity, Unreal, MonoGame or C++.")});
}

void FileActions::addSecondModelCommand(Commands& commands, QMenu* menu) {
    const auto choose = [this] {
        const QString file = chooseFile(Text::tr("Second model"), true);
        if (!file.isEmpty())
            bench_.session.openAside(toPath(file), [&bench = bench_](const editor::Loaded& loaded) {
                bench.addRival(loaded.asset, loaded.spec);
            });
    };
    menu->insertAction(menu->actions().back(),
                       commands.add(menu, {.text = Text::tr("Add one from a file…"), .run = choose}));
}

QStringList FileActions::recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void FileActions::remember() const {
    const editor::Origin& origin = bench_.session.origin();
    const QString file = toQt(origin.specFile.empty() ? origin.modelFile : origin.specFile);
    if (file.isEmpty()) return;
    QStringList files = recentFiles();
    files.removeAll(file);
    files.removeAll(toQt(origin.modelFile));
    files.prepend(file);
    QSettings().setValue(recentKey, files.mid(0, 10));
}

QString FileActions::chooseFile(const QString& title, bool takesSpecs) {
    QStringList patterns;
    for (const std::string& pattern : model::modelFilePatterns()) patterns << toQt(pattern) << toQt(pattern).toUpper();
    if (takesSpecs) patterns << "*.spheres.json";
    const QString filters = (takesSpecs ? Text::tr("Models and specs") : Text::tr("Models")) + " (" +
                            patterns.join(' ') + ");;" + Text::tr("All files") + " (*)";
    return QFileDialog::getOpenFileName(window_, title, QFileInfo(recentFiles().value(0)).path(), filters, nullptr,
                                        QFileDialog::HideNameFilterDetails);
}

void FileActions::open(const QString& file) {
    if (mayDiscard()) bench_.session.open(toPath(file));
}

void FileActions::locateModel() {
    if (const QString file = chooseFile(Text::tr("Where is the model?"), false); !file.isEmpty())
        bench_.session.useModel(toPath(file));
}

void FileActions::importLegacy() {
    const QString file =
        QFileDialog::getOpenFileName(window_, Text::tr("Import"), toQt(bench_.session.origin().modelFile.parent_path()),
                                     "C#, XML (*.cs *.xml *.txt);;" + Text::tr("All files") + " (*)");
    try {
        if (!file.isEmpty()) bench_.exchange.importFile(toPath(file));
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
    if (!bench_.document.isModified()) return true;
    const auto answer = ask(window_, Text::tr("Save the changes to %1?").arg(bench_.session.title()), Text::tr("Save"),
                            Text::tr("Discard"));
    return answer && (*answer == 1 || save());
}

bool FileActions::save() {
    // A number or a name that is still being typed belongs to what is saved.
    if (auto* typing = qobject_cast<QLineEdit*>(window_->focusWidget())) emit typing->editingFinished();
    const fs::path target = bench_.session.usualTarget();
    if (target.empty()) return saveAs();
    const bool isChanged = bench_.session.isChangedOnDisk();
    if (!isChanged && !specFileHasComments(target)) return saveTo(target);
    const QString warning = isChanged ? Text::tr("Something else has changed %1 on disk.")
                                      : Text::tr("%1 holds comments, which saving would drop.");
    const auto answer = ask(window_, warning.arg(bench_.session.title()), Text::tr("Save as…"), Text::tr("Overwrite"));
    return answer && (*answer == 0 ? saveAs() : saveTo(target));
}

bool FileActions::saveAs() {
    const editor::Origin& origin = bench_.session.origin();
    const fs::path suggested = !origin.specFile.empty()
                                   ? origin.specFile
                                   : authoring::specFileFor(origin.isSample ? "fighter.glb" : origin.modelFile);
    const QString chosen = QFileDialog::getSaveFileName(window_, Text::tr("Save the spec"), toQt(suggested),
                                                        Text::tr("Specs") + " (*.spheres.json)");
    if (chosen.isEmpty()) return false;
    const QString file = withSpecSuffix(chosen);
    if (file == chosen || !QFileInfo::exists(file)) return saveTo(toPath(file));
    const auto answer =
        ask(window_, Text::tr("%1 exists already.").arg(file), Text::tr("Save as…"), Text::tr("Overwrite"));
    return answer && (*answer == 0 ? saveAs() : saveTo(toPath(file)));
}

bool FileActions::saveTo(const fs::path& target) {
    try {
        bench_.session.save(target);
        return true;
    } catch (const authoring::WriteError&) {
        showError(window_, Text::tr("The spec was not saved."), editor::describe(std::current_exception()));
        return false;
    }
}

} // namespace spherefit::ui
