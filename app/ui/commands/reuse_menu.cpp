#include <QFileDialog>

#include "authoring/files/spec_file.hpp"
#include "authoring/reuse/preset_file.hpp"
#include "editor/text/messages.hpp"
#include "ui/commands/dialogs.hpp"
#include "ui/commands/menus.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {

using std::filesystem::path;

path chooseSpecToApply(QWidget* window, const path& folder) {
    return toPath(QFileDialog::getOpenFileName(window, Text::tr("Apply a spec"), toQt(folder),
                                               Text::tr("Specs") + " (*.spheres.json)"));
}

path choosePreset(QWidget* window, const path& folder) {
    return toPath(
        QFileDialog::getOpenFileName(window, Text::tr("Apply a preset"), toQt(folder),
                                     Text::tr("Presets") + " (*" + toQt(std::string(authoring::presetSuffix)) + ')'));
}

void addReuseCommands(QMenu* menu, Commands& commands, editor::Workbench& bench, QWidget* window) {
    const auto hasModel = [&bench] { return bench.document.hasModel(); };
    const auto folder = [&bench] { return bench.session.origin().modelFile.parent_path(); };
    const auto transfer = [=, &bench] {
        if (const auto file = chooseSpecToApply(window, folder()); !file.empty()) bench.reuse.transferFrom(file);
    };
    commands.add(menu, {.text = Text::tr("Apply another model's spec…"),
                        .run = transfer,
                        .tip = Text::tr("From a variant, an LOD or a character on the same rig."),
                        .enabled = hasModel});

    const auto apply = [=, &bench](const path& file) {
        try {
            if (!file.empty()) bench.reuse.applyPreset(file);
        } catch (const authoring::SpecReadError& failure) {
            showError(window, Text::tr("The preset cannot be read."), editor::describe(failure));
        }
    };
    QMenu* presets = menu->addMenu(Text::tr("Presets"));
    QAction* fromFile = commands.add(presets, {.text = Text::tr("Apply a preset…"),
                                               .run = [=] { apply(choosePreset(window, folder())); },
                                               .enabled = hasModel});
    commands.add(presets, {.text = Text::tr("Save as a preset…"),
                           .run = [=, &bench] { openPresetDialog(bench, window); },
                           .tip = Text::tr("Fit settings, zones and rules, in a file for the whole team."),
                           .enabled = hasModel});
    QObject::connect(presets, &QMenu::aboutToShow, [=, &bench] {
        while (presets->actions().front() != fromFile) delete presets->actions().front();
        for (const path& file : bench.reuse.presets()) {
            auto* named = new QAction(asCaption(toQt(authoring::presetName(file))), presets);
            QObject::connect(named, &QAction::triggered, [=] { apply(file); });
            presets->insertAction(fromFile, named);
        }
        presets->insertSeparator(fromFile);
    });
}

} // namespace spherefit::ui
