// What an artist's hands expect.
#include <QtWidgets>

#include "editor/document/edits.hpp"
#include "testing/arm.hpp"
#include "testing/mannequin.hpp"
#include "ui/library/library_table.hpp"
#include "ui/tests/window.hpp"

namespace spherefit::ui {
namespace {

class Hands : public WindowTest {
protected:
    void openWithSphere() {
        open(folder.write("box.obj", boxesAsObj({{"Box"}})));
        document.edit("Add", [](editor::Draft& draft) { draft.selection = {draft.add(0, {}, {{0, 0.5F, 0}, 0.5F})}; });
        settle();
    }
    Shape sphere() const { return document.spheres().at(0).shape; }
    QPushButton& button(const QString& text, const QWidget& within) const {
        const QList<QPushButton*> all = within.findChildren<QPushButton*>();
        return **std::ranges::find_if(all, [&](QPushButton* one) { return one->text() == text && one->isVisible(); });
    }
};

TEST_F(Hands, AModalTransformEndsWhenAFitTakesItsShapesAway) {
    openWithSphere();
    bench.fitter.fit();
    bench.activeView().beginModal(editor::Gizmo::Mode::Scale);
    ASSERT_TRUE(waitUntil([&] { return !bench.fitter.isRunning(); }));
    const Spec fitted = document.spec();
    bench.activeView().type(Qt::Key_X, "x", {});
    EXPECT_FALSE(bench.activeView().isModal());
    EXPECT_EQ(document.spec(), fitted);
    EXPECT_GT(document.spheres().size(), 1U);
}

TEST_F(Hands, ASettingBetweenTwoStepsOfItsSliderStays) {
    openWithSphere();
    bench.fitter.take({.settings = {.generosity = 0.33}});
    EXPECT_EQ(bench.fitter.choices().generosity, 0.33);
}

TEST_F(Hands, GRAndSAreModalAsInBlender) {
    openWithSphere();
    keys("gx2.5-");
    press("Return");
    EXPECT_TRUE(isNear(sphere().center, {-2.5, 0.5, 0}, 1e-5));
    keys("s0.5");
    press("Return");
    EXPECT_NEAR(sphere().radius, 0.25, 1e-5);
    keys("gy7");
    EXPECT_NEAR(sphere().center.y, 7.5, 1e-5);
    press("Esc");
    EXPECT_NEAR(sphere().center.y, 0.5, 1e-5);
    EXPECT_EQ(std::tuple(steps(), document.draft().selection.size()), std::tuple(3, 1U));

    press("1");
    QTest::mouseMove(window.windowHandle(), pixelOf({0, 0, 0}));
    keys("gy");
    QTest::mouseMove(window.windowHandle(), pixelOf({0.5, -1, 0}));
    click(pixelOf({0.5, -1, 0}));
    EXPECT_TRUE(isNear(sphere().center, {-2.5, -0.5, 0}, 0.02));

    document.edit("Add", [](editor::Draft& draft) {
        draft.selection.push_back(draft.add(0, {}, {{2.5F, -0.5F, 0}, 0.5F}));
    });
    keys("rz90");
    press("Return");
    EXPECT_TRUE(isNear(sphere().center, {0, -3, 0}, 0.02));
}

TEST_F(Hands, ANewPropertyTakesItsValueNextAndAnInheritedOneShowsGreyed) {
    openWithSphere();
    const editor::Id shape = document.draft().selection[0];
    document.select({document.spec().parts[0].tag});
    settle();
    auto& table = *window.findChild<QDockWidget*>("dock1")->findChild<QTableWidget*>();
    click(table.viewport()->mapTo(&window, table.visualItemRect(table.item(0, 0)).center()));
    type("damage");
    settle();
    type("4");
    EXPECT_EQ(document.spec().parts[0].properties.values.size(), 1U);
    EXPECT_EQ(document.spec().parts[0].properties.number("damage"), 4);

    document.select({shape});
    settle();
    EXPECT_EQ(table.item(0, 1)->text(), "4");
    EXPECT_EQ(table.item(0, 1)->foreground(), table.palette().placeholderText());
    EXPECT_EQ(table.visibleRegion().boundingRect(), table.rect());
}

TEST_F(Hands, TypingAfterADoubleClickReplacesAllThatACellShows) {
    open(folder.write("boxes.obj", boxesAsObj({{"Hull"}, {"Wing", {2, 0, 0}, {3, 1, 1}}})));
    auto& table = *window.findChild<QDockWidget*>("dock1")->findChild<QTableWidget*>();
    const auto typeInto = [&](int row, int column, const QString& text) {
        settle();
        // On the first word, which a double click in a field selects.
        doubleClick(
            table.viewport()->mapTo(&window, table.visualItemRect(table.item(row, column)).topLeft() + QPoint(9, 9)));
        enter(text);
    };
    const auto armourOf = [&](std::size_t part) { return document.spec().parts[part].properties.number("armour"); };
    document.select({document.spec().parts[0].tag});
    typeInto(0, 0, "armour");
    enter("10.25");
    EXPECT_EQ(armourOf(0), 10.25);
    typeInto(0, 1, "3");
    EXPECT_EQ(armourOf(0), 3);

    document.select({document.spec().parts[0].tag, document.spec().parts[1].tag});
    settle();
    click(table.viewport()->mapTo(&window, table.visualItemRect(table.item(0, 1)).center()));
    press("End"); // A caret in a cell that says "mixed" has no text before it.
    enter("7");
    EXPECT_EQ(std::pair(armourOf(0), armourOf(1)), std::pair(7.0, 7.0));
    EXPECT_EQ(document.spec().parts[0].properties.values.size(), 1U);
}

TEST_F(Hands, ANoticeThatComesOrGoesInAGestureMovesNothing) {
    openWithSphere();
    press("1");
    press("G");
    press("Esc");
    for (const bool comes : {true, false}) {
        QTest::mouseMove(window.windowHandle(), middleOf(*window.statusBar()));
        settle();
        const glm::dvec3 start = sphere().center;
        const glm::dvec3 goal(comes ? 0.6 : -0.6, comes ? -0.4 : 0.4, 0.0);
        const QPoint from = pixelOf(start);
        const QPoint to = pixelOf(goal);
        const QPoint corner = pixelOf({-0.97, -0.97, 1.0});
        const auto colorsAtCorner = [&] {
            const QImage image = viewport.grabFramebuffer();
            const QPoint at = viewport.mapFrom(&window, corner);
            return std::pair(image.pixelColor(at).lightness(), image.pixelColor(at + QPoint(0, 14)).lightness());
        };
        const auto [ofBox, belowBox] = colorsAtCorner();
        ASSERT_GT(std::abs(ofBox - belowBox), 30);
        const int height = viewport.height();

        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
        QTest::mouseMove(window.windowHandle(), (from + to) / 2);
        if (comes)
            bench.notices.post(editor::Notice::Topic::Import, {.text = "One\nTwo\nThree"});
        else
            bench.notices.dismiss(editor::Notice::Topic::Import);
        ASSERT_TRUE(waitUntil([&] { return viewport.height() != height; }));
        EXPECT_NEAR(colorsAtCorner().first, ofBox, 8);
        EXPECT_NEAR(colorsAtCorner().second, belowBox, 8);
        QTest::mouseMove(window.windowHandle(), to);
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, to);
        EXPECT_TRUE(isNear(sphere().center, goal, 0.02));
    }
    QTest::mouseMove(window.windowHandle(), middleOf(*window.statusBar()));
    EXPECT_EQ(bench.activeView().view().size, QSizeF(viewport.size())) << "once the pointer has left";
}

TEST_F(Hands, TheWheelZoomsAlikeWithAlt) {
    openWithSphere();
    const QPoint at = window.mapToGlobal(middleOf(viewport));
    const auto zoomBy = [&](const QString& input) {
        const auto distance = [&] { return bench.activeView().view().camera.distance; };
        const double before = distance();
        // Real events, since it is Qt's X11 plug-in that turns the wheel sideways.
        EXPECT_EQ(
            QProcess::execute("xdotool", QString("mousemove %1 %2 %3").arg(at.x()).arg(at.y()).arg(input).split(' ')),
            0);
        EXPECT_TRUE(QTest::qWaitFor([&] { return distance() != before; }, 20'000));
        return distance() / before;
    };
    const double plain = zoomBy("click 4");
    EXPECT_LT(plain, 1.0);
    EXPECT_NEAR(zoomBy("keydown alt click 4 keyup alt"), plain, 1e-9);
    EXPECT_NEAR(zoomBy("click 5"), 1.0 / plain, 1e-9);
    EXPECT_TRUE(viewport.hasFocus()) << "Letting go of Alt has given the keys to the menu bar.";
}

TEST_F(Hands, AfterAFitTheKeysAreTheViews) {
    openWithSphere();
    bench.fitter.setChoices({.spheres = 2, .effort = fit::Effort::Quick});
    click(middleOf(button("Auto-fit", window)));
    ASSERT_TRUE(waitUntil([&] { return !bench.fitter.isRunning(); }));
    EXPECT_TRUE(viewport.hasFocus());
}

TEST_F(Hands, EscapeClosesADropdownAlone) {
    open(folder.write("arm.gltf", armAsGltf().dump()));
    bench.setTool(editor::moveTool);
    editor::selectAllSpheres(document);
    auto& clips = named<QComboBox>("Clip");
    click(middleOf(clips));
    ASSERT_TRUE(waitUntil([&] { return clips.view()->isVisible(); }));
    press("Esc");
    EXPECT_FALSE(clips.view()->isVisible());
    EXPECT_FALSE(document.draft().selection.empty());
}

TEST_F(Hands, TheBarOfALostMeshGoesWithItsModel) {
    openWithSphere();
    document.edit("Lose", [](editor::Draft& draft) { draft.spec.parts[0].node = "Gone"; });
    ASSERT_TRUE(bench.notices.all().contains(editor::Notice::Topic::Orphans));
    open(sampleSpec());
    EXPECT_TRUE(bench.notices.all().empty());
}

TEST_F(Hands, ABranchIsSplitOffAsOnePart) {
    open(Mannequin().write(folder, "man"));
    editor::Selection all;
    for (const PartSpec& part : document.spec().parts) all.push_back(part.tag);
    document.select(all);
    editor::mergeSelectedParts(document);
    document.select({document.spec().parts[0].tag});
    settle();
    button("Split off…", window).click();
    QDialog& dialog = *window.findChild<QDialog*>();
    QTreeWidget& tree = *dialog.findChild<QTreeWidget*>();
    ASSERT_EQ(tree.topLevelItemCount(), 3);
    tree.setCurrentItem(tree.topLevelItem(0));
    button("Split off", dialog).click();
    EXPECT_EQ(document.spec().parts.at(1).name, "LeftUpLeg");
    EXPECT_EQ(document.binding().meshesOfPart[1].size(), 3U);
}

TEST_F(Hands, AMergeSaysThatItLeavesASwivelOut) {
    open(folder.write("arm.gltf", armAsGltf().dump()));
    document.edit("Swivel",
                  [](editor::Draft& draft) { authoring::setSwivel(draft.spec.parts[1], authoring::Swivel()); });
    document.select({document.spec().parts[0].tag, document.spec().parts[1].tag});
    trigger("Merge parts");
    EXPECT_THAT(bench.notices.all().at(editor::Notice::Topic::Edit).text.toStdString(),
                testing::EndsWith("Left out: swivel."));
}

TEST_F(Hands, TickedClipsAreTheFits) {
    open(folder.write("arm.gltf", armAsGltf().dump()));
    emit named<QComboBox>("Poses").activated(static_cast<int>(editor::FitPoses::TickedClips));
    EXPECT_TRUE(bench.fitter.choices().requestFor(document).moments.empty());
    named<QListWidget>("Ticked clips").item(0)->setCheckState(Qt::Checked);
    EXPECT_FALSE(bench.fitter.choices().requestFor(document).moments.empty());
    EXPECT_EQ(bench.fitter.choices().recipe().clips, std::vector<std::string>{"Bend"});
}

TEST_F(Hands, ShapesCanBeMadeClear) {
    open(folder.write("box.obj", boxesAsObj({{"Box"}})));
    document.edit("Add", [](editor::Draft& draft) { draft.add(0, {}, {{0, 0, 0}, 1.9F}); });
    const QColor tinted = drawnAt({0.3, 0.3, 1});
    trigger("Outlines only");
    const QColor clear = drawnAt({0.3, 0.3, 1});
    EXPECT_NE(clear, tinted);
    document.undo();
    EXPECT_EQ(drawnAt({0.3, 0.3, 1}), clear) << "as without the sphere";
}

TEST_F(Hands, TheLibraryFiltersAsksBeforeItReplacesAndOpens) {
    openWithSphere();
    bench.session.save(folder / "box.spheres.json");
    const std::string byHand = readText(folder / "box.spheres.json");
    for (const char* name : {"crate 10.obj", "crate 9.obj"}) folder.write(name, boxesAsObj({{"Box"}}));
    window.open(folder.path());
    ASSERT_TRUE(waitUntil([&] { return !bench.library.isSurveying(); }));
    auto& list = named<QTreeView>("Models");
    EXPECT_EQ(list.model()->index(1, 0).data().toString(), "crate 9.obj");
    list.window()->findChild<QLineEdit*>()->setText("O 9");
    EXPECT_EQ(list.model()->rowCount(), 1);
    list.window()->findChild<QLineEdit*>()->clear();

    folder.write("few.preset.json",
                 R"({"format": "spherefit-preset", "version": 1, "fit": {"spheres": 2, "effort": "quick"}})");
    list.selectAll();
    QMenu& menu = *button("Auto-fit", *list.window()).menu();
    emit menu.aboutToShow();
    answer("Skip those");
    menu.actions().at(2)->trigger();
    ASSERT_TRUE(waitUntil([&] { return !bench.library.isWorking(); }));
    EXPECT_EQ(dialogs, 1);
    EXPECT_EQ(readText(folder / "box.spheres.json"), byHand);
    EXPECT_EQ(list.model()->index(2, 2).data().toString(), "2 spheres");

    emit list.activated(list.model()->index(2, 0));
    ASSERT_TRUE(waitUntil([&] { return bench.session.title() == "crate 10.spheres.json"; }));
}

TEST_F(Hands, TheLibraryShowsATriedSpecsFiguresInTheSkinsColumns) {
    fs::copy_file(folder.copy(sourceFile("examples/robot/robot.glb")), folder / "twin.glb");
    const fs::path master = folder.copy(sourceFile("examples/robot/robot.spheres.json"));
    window.open(folder.path());
    ASSERT_TRUE(waitUntil([&] { return !bench.library.isSurveying(); }));
    const QAbstractItemModel& table = *named<QTreeView>("Models").model();
    const auto percentIn = [&](int row, int column) {
        return table.index(row, column).data().toString().remove('%').toDouble();
    };
    ASSERT_EQ(table.index(1, LibraryTable::Name).data().toString(), "twin.glb");
    EXPECT_LT(percentIn(1, LibraryTable::Agreement), percentIn(0, LibraryTable::Agreement) - 10.0);

    bench.library.start({bench.library.entries().at(1).files}, editor::JudgeChore{master}, {});
    ASSERT_TRUE(waitUntil([&] { return !bench.library.isWorking() && !bench.library.isSurveying(); }));
    for (const int column : {LibraryTable::Agreement, LibraryTable::Missed})
        EXPECT_NEAR(percentIn(1, column), percentIn(0, column), 1.0);
}

} // namespace
} // namespace spherefit::ui
