// Half-typed text, and the questions that stand between an artist and lost work.
#include <QFileDialog>
#include <QLineEdit>
#include <QTableWidget>
#include <QTreeWidget>

#include <QDialogButtonBox>
#include "editor/document/edits.hpp"
#include "spherefit/spec_io.hpp"
#include "ui/shell.hpp"
#include "ui/tests/window.hpp"

namespace spherefit::ui {
namespace {

class Saving : public WindowTest {
protected:
    /// Without Enter.
    void typeInto(QLineEdit& field, const QString& text) {
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, text);
    }

    void selectHull() {
        open(model);
        document.select({document.spec().parts[0].tag});
        bench.fitter.setChoices({.spheres = 4, .effort = fit::Effort::Quick});
    }

    /// An empty name cancels. `suggested` is then what the dialog offered.
    void saveDialogChooses(const QString& name) {
        onDialog<QFileDialog>([this, name](QFileDialog& dialog) {
            suggested = toPath(dialog.selectedFiles().value(0));
            if (name.isEmpty()) return dialog.reject();
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(name);
            static_cast<QDialog&>(dialog).accept();
        });
    }

    const fs::path model = folder.write("box.obj", boxesAsObj({{"Hull"}}));
    const fs::path spec = folder / "box.spheres.json";
    fs::path suggested;
};

TEST_F(Saving, AHalfTypedNameAndAFitBothLand) {
    selectHull();
    document.select({document.spec().parts[0].spheres[0].tag});
    typeInto(named<QLineEdit>("Name"), "Before");
    press("F5");
    ASSERT_TRUE(waitForJobs());
    EXPECT_EQ(document.spheres().size(), 4U);
    document.undo();
    EXPECT_EQ(document.spec().parts[0].spheres.at(0).name, "Before");

    document.select({document.spec().parts[0].tag});
    bench.fitter.fit();
    named<QLineEdit>("Name").setFocus();
    named<QLineEdit>("Name").insert("Meanwhile ");
    ASSERT_TRUE(waitForJobs());
    EXPECT_EQ(document.spec().parts[0].name, "Meanwhile Hull");
    EXPECT_EQ(document.spheres().size(), 4U);
}

TEST_F(Saving, WhatIsHalfTypedAtCloseIsAskedAboutAndSaved) {
    selectHull();
    const auto closeAndSave = [&] {
        answer("Save");
        EXPECT_TRUE(window.close());
        window.show();
        settle();
        return *loadSpec(spec);
    };
    typeInto(named<QLineEdit>("Name"), "Field");
    EXPECT_EQ(closeAndSave().parts[0].name, "Field");

    auto& tree = named<QTreeWidget>("Parts and spheres");
    tree.editItem(tree.topLevelItem(0));
    typeInto(*tree.findChild<QLineEdit*>(), "Row");
    EXPECT_EQ(closeAndSave().parts[0].name, "Row");

    auto& table = named<QTableWidget>("Properties");
    table.editItem(table.item(0, 0));
    typeInto(*table.findChild<QLineEdit*>(), "damage");
    EXPECT_EQ(closeAndSave().parts[0].properties.number("damage"), 1.0);

    document.select({document.spec().parts[0].spheres[0].tag});
    typeInto(named<QLineEdit>("Vector4 Radius"), "0.25");
    EXPECT_EQ(closeAndSave().parts[0].spheres[0].subdivision.w, 0.25F);
    EXPECT_EQ(dialogs, 4);
}

TEST_F(Saving, TheWindowStaysToSayThatTheSaveAtCloseLeftAnExportUnwritten) {
    selectHull();
    const fs::path own = folder.write("level.json", "{}");
    document.edit("Keep", [&](editor::Draft& draft) { keepExport(draft.spec, editor::ExportPlan{.file = own}, spec); });
    answer("Save");
    EXPECT_FALSE(window.close());
    EXPECT_TRUE(fs::exists(spec));
    EXPECT_TRUE(bench.notices.all().contains(editor::Notice::Topic::Export));
    EXPECT_TRUE(window.close());
}

TEST_F(Saving, ASaveDuringAFitWaitsForIt) {
    selectHull();
    press("F5");
    ASSERT_TRUE(bench.fitter.isRunning() || steps() == 1);
    trigger("Save");
    EXPECT_EQ(loadSpec(spec)->parts[0].spheres.size(), 4U);
    EXPECT_FALSE(document.isModified());
}

TEST_F(Saving, AnExportAsksBeforeItReplacesAFileOfTheUsersOwn) {
    selectHull();
    const fs::path own = folder.write("level.json", "{}");
    for (const char* reply : {"Cancel", "Replace"}) {
        EXPECT_EQ(readText(own), "{}");
        trigger("Export…");
        saveDialogChooses("level.json");
        answer(reply);
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        emit dialog->findChild<QDialogButtonBox*>()->accepted();
        dialog->close();
    }
    EXPECT_THAT(readText(own), testing::HasSubstr("Hull"));
    EXPECT_EQ(readText(folder / "level.json.bak"), "{}");
}

TEST_F(Saving, ABrokenSpecBesideTheModelIsNotSavedOver) {
    writeText(spec, "{ half");
    open(model);
    EXPECT_TRUE(bench.notices.all().contains(editor::Notice::Topic::SpecOnDisk));
    saveDialogChooses("mine");
    trigger("Save");
    EXPECT_EQ(readText(spec), "{ half");
    EXPECT_EQ(loadSpec(folder / "mine.spheres.json")->model, "box.obj");
}

TEST_F(Saving, SaveAsMovesOnAndLeavesTheOriginal) {
    open(model);
    trigger("Save");
    const std::string original = readText(spec);
    editor::rename(document, document.spec().parts[0].tag, "Variant");
    fs::create_directory(folder / "game");
    saveDialogChooses("game/variant.json");
    trigger("Save as…");
    EXPECT_EQ(readText(spec), original);
    EXPECT_EQ(loadSpec(folder / "game/variant.spheres.json")->model, "../box.obj");
    EXPECT_THAT(window.windowTitle().toStdString(), testing::StartsWith("variant.spheres.json"));
    EXPECT_FALSE(document.isModified());
}

TEST_F(Saving, LocatingAVariantDoesNotTakeTheOriginalsSpecUnasked) {
    open(model);
    trigger("Save");
    bench.session.useModel(folder.write("long.obj", boxesAsObj({{"Hull", {-1, -1, -1}, {3, 1, 1}}})));
    ASSERT_TRUE(waitForJobs());
    answer("Save as…");
    saveDialogChooses({});
    trigger("Save");
    EXPECT_EQ(dialogs, 2);
    EXPECT_EQ(suggested, folder / "long.spheres.json");
    EXPECT_EQ(loadSpec(spec)->model, "box.obj");
}

TEST_F(Saving, AnEditDuringALoadCanBeSavedFirst) {
    selectHull();
    bench.session.open(sampleSpec());
    editor::rename(document, document.spec().parts[0].tag, "Mine");
    answer("Save");
    ASSERT_TRUE(waitUntil([&] { return document.spec().parts.size() == 3; }));
    EXPECT_EQ(loadSpec(spec)->parts[0].name, "Mine");
}

TEST(Shell, SwitchingLanguageKeepsTheWork) {
    editor::Workbench bench;
    Shell shell(bench, Language::English);
    shell.window().show();
    bench.session.openSample();
    ASSERT_TRUE(waitForJobs());
    editor::rename(bench.document, bench.document.spec().parts[0].tag, "Mine");
    const auto find = [&](const QString& text) {
        const std::vector<Commands::Entry>& entries = shell.window().commands().entries();
        const auto found = std::ranges::find(entries, text, [](const auto& entry) { return entry.command.text; });
        return found == entries.end() ? nullptr : found->action;
    };
    find("Deutsch")->trigger();
    ASSERT_TRUE(waitUntil([&] { return find("Speichern") != nullptr; }));
    EXPECT_EQ(preferredLanguage(), Language::German);
    EXPECT_TRUE(shell.window().isVisible() && shell.window().isWindowModified());
    find("Rückgängig")->trigger();
    EXPECT_EQ(bench.document.spec().parts[0].name, "Fuselage");

    editor::FitChoices choices = bench.fitter.choices();
    choices.shapes = fit::Shapes::Capsules;
    bench.fitter.setChoices(choices);
    EXPECT_TRUE(waitUntil([&curve = bench.fitter.curve()] {
        return !curve.points().empty() &&
               !std::ranges::all_of(curve.points().back().shapes, &Shape::isSphere, &fit::PartShape::shape);
    }));
}

} // namespace
} // namespace spherefit::ui
