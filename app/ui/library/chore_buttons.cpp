#include "ui/library/chore_buttons.hpp"

#include <QtWidgets>

#include "authoring/files/spec_file.hpp"
#include "authoring/reuse/preset_file.hpp"
#include "editor/text/messages.hpp"
#include "ui/commands/menus.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {

ChoreButtons::ChoreButtons(editor::Library& library, std::function<std::vector<editor::ModelFiles>()> selection)
    : library_(library), selection_(std::move(selection)), progress_(new QProgressBar) {
    const auto transfer = [this] {
        if (const auto file = chooseSpecToApply(window(), library_.folder()); !file.empty())
            start(editor::TransferChore{file});
    };
    const auto judge = [this] {
        if (const auto file = chooseSpecToApply(window(), library_.folder()); !file.empty())
            start(editor::JudgeChore{file});
    };
    const auto update = [this] { start(editor::UpdateChore()); };
    idle_->setLayout(row(
        {menuButton(Text::tr("Auto-fit"), [this](QMenu* menu) { fillFitMenu(menu); }),
         pushButton(Text::tr("Apply a spec…"), transfer,
                    Text::tr("Gives each the shapes and zones of another model, and refines them.")),
         pushButton(Text::tr("Try a spec…"), judge,
                    Text::tr("Scores each skin with one master spec, to show which sticks out. Nothing is changed.")),
         pushButton(Text::tr("Update"), update, Text::tr("Keeps the shapes on models that have changed.")),
         menuButton(Text::tr("Export"), [this](QMenu* menu) { fillExportMenu(menu); })}));
    progress_->setTextVisible(false);
    progress_->setMinimumWidth(280);
    progress_->setAccessibleName(Text::tr("Working…"));
    busy_->setLayout(row({progress_, pushButton(Text::tr("Cancel"), [this] { library_.cancel(); })}));
    setLayout(row({idle_, busy_}));
    connect(&library, &editor::Library::stateChanged, this, &ChoreButtons::showState);
    showState();
}

void ChoreButtons::showState() {
    idle_->setHidden(library_.isWorking());
    idle_->setEnabled(!library_.isWorking() && !selection_().empty());
    busy_->setHidden(!library_.isWorking());
    progress_->setMaximum(static_cast<int>(library_.progress().all));
    progress_->setValue(static_cast<int>(library_.progress().done));
}

void ChoreButtons::fillFitMenu(QMenu* menu) {
    menu->addAction(Text::tr("Each with its last settings"), [this] { start(editor::FitChore()); });
    menu->addSeparator();
    for (const std::filesystem::path& file : authoring::presetsFor(library_.folder()))
        menu->addAction(asCaption(Text::tr("With the preset %1").arg(toQt(authoring::presetName(file)))),
                        [this, file] { fitWithPreset(file); });
    menu->addAction(Text::tr("With a preset…"), [this] { fitWithPreset(choosePreset(window(), library_.folder())); });
}

void ChoreButtons::fitWithPreset(const std::filesystem::path& file) {
    try {
        if (!file.empty()) start(editor::FitChore{authoring::readPreset(file)});
    } catch (const authoring::SpecReadError& failure) {
        showError(window(), Text::tr("The preset cannot be read."), editor::describe(failure));
    }
}

void ChoreButtons::fillExportMenu(QMenu* menu) {
    menu->addAction(Text::tr("What each spec keeps"), [this] { start(editor::ExportChore()); });
    menu->addSeparator();
    for (const formats::Exporter& exporter : formats::exporters())
        menu->addAction(asCaption(toQt(exporter.title)) + "…", [this, &exporter] {
            const QString folder =
                QFileDialog::getExistingDirectory(window(), Text::tr("Export"), toQt(library_.folder()));
            if (!folder.isEmpty()) start(editor::ExportChore{&exporter, toPath(folder)});
        });
}

void ChoreButtons::start(const editor::Chore& chore) {
    const std::vector<editor::ModelFiles> selection = selection_();
    std::vector<editor::ModelFiles> handWork = editor::Library::handWorkAmong(selection, chore);
    if (!handWork.empty()) {
        std::vector<std::string> names;
        for (const editor::ModelFiles& files : handWork) names.push_back(toQt(files.specFile.filename()).toStdString());
        const QString question = Text::tr("This would replace what someone made in %n spec(s):", nullptr,
                                          static_cast<int>(handWork.size())) +
                                 "\n\n" + toQt(model::listOfNames(names)) + "\n\n" +
                                 Text::tr("A spec that is replaced is first copied to a .bak file.");
        const std::optional<qsizetype> answer = ask(window(), question, Text::tr("Skip those"), Text::tr("Replace"));
        if (!answer) return;
        if (*answer == 0) handWork.clear();
    }
    library_.start(selection, chore, handWork);
}

} // namespace spherefit::ui
