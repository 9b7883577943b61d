#include <QtWidgets>

#include "editor/document/swivel_edits.hpp"
#include "editor/document/zone_edits.hpp"
#include "editor/view/colors.hpp"
#include "spherefit/spherefit.hpp"
#include "ui/panels/zone_list.hpp"
#include "window.hpp"

namespace spherefit::ui {
namespace {

class ZoneWindow : public WindowTest {
protected:
    void openRobot() {
        open(folder.write("robot.obj", boxesAsObj({{"Torso", {-1, -2, -1}, {1, 1, 1}},
                                                   {"Head", {-0.5F, 1, -0.5F}, {0.5F, 2, 0.5F}}})));
    }

    QPoint cellOf(const QTreeWidgetItem* item, int column) {
        const QRect row = list.visualItemRect(item);
        return list.viewport()->mapTo(
            &window, QPoint(list.columnViewportPosition(column) + list.columnWidth(column) / 2, row.top() + 8));
    }

    ZoneList& list = named<ZoneList>("Zones");
};

TEST_F(ZoneWindow, TheSecondTutorialGivesItsRobotAFourfoldHeadShot) {
    onDialog<QFileDialog>([&](QFileDialog& dialog) {
        dialog.setDirectory(toQt(folder.path()));
        static_cast<QDialog&>(dialog).accept();
    });
    trigger("Open the tutorial's robot…");
    ASSERT_TRUE(waitUntil([&] { return bench.session.isOpen() && bench.score.isCurrent(); }));
    settle();
    EXPECT_FALSE(list.isVisible());
    press("F5");
    ASSERT_TRUE(waitUntil([&] { return !bench.fitter.isRunning(); }));
    EXPECT_EQ(document.spheres().size(), 14U);
    settle();
    click(cellOf(list.topLevelItem(0), ZoneList::Damage));
    type("4");
    QComboBox& clips = named<QComboBox>("Clip");
    emit clips.activated(clips.findText("Walk"));
    click(middleOf(named<QWidget>("Timeline")));
    ASSERT_TRUE(document.moment());
    press("B");
    const auto head = std::ranges::find(document.spec().parts, "Head", &PartSpec::name);
    const glm::vec3 middle = document.draft().pose.spaceOf(*head).defaultSphereInModel().center;
    click(pixelOf(middle));
    ASSERT_TRUE(waitUntil([&] { return !bench.range.shots().empty(); }));
    EXPECT_TRUE(bench.range.struckBy(bench.range.shots()[0]).startsWith("head, damage 4"));
    press("Ctrl+S");

    const BoundingPartList saved(*loadSpec(folder / "robot.spheres.json"));
    EXPECT_EQ(saved.closestHit(Ray{{0, middle.y, 5}, {0, 0, -1}})->number("damage", 1), 4);
    EXPECT_EQ(saved.closestHit(Ray{{0, 0.7F * middle.y, 5}, {0, 0, -1}})->number("damage", 1), 1);
}

TEST_F(ZoneWindow, ANewZoneTakesItsNameNext) {
    openRobot();
    const auto addZone = [&](const QString& name) {
        trigger("New zone");
        keys(name.first(1)); // Before the event loop has turned.
        settle();
        EXPECT_TRUE(window.rect().contains(middleOf(*QApplication::focusWidget())));
        enter(name.sliced(1));
        EXPECT_EQ(toQt(document.spec().zones.back().name), name);
    };
    const editor::Tool* tool = &bench.tool();
    document.select({document.spec().parts[1].tag});
    addZone("cockpit");
    EXPECT_EQ(document.spec().parts[1].zone, "cockpit");
    window.findChild<QWidget*>("dock2")->raise();
    document.select({});
    addZone("back");
    trigger("Zones"); // Closes the panel.
    addZone("shoulder 2");
    EXPECT_EQ(document.spec().zones.size(), 3U);
    EXPECT_EQ(&bench.tool(), tool);
}

TEST_F(ZoneWindow, TheFirstSwivelsPivotLandsUnderThePointer) {
    openRobot();
    press("1");
    press("Shift+T");
    settle();
    const glm::dvec3 aim(0.2, 1.7, 0.5);
    const QPoint at = pixelOf(aim);
    const int height = viewport.height();
    click(at);
    ASSERT_TRUE(waitUntil([&] { return viewport.height() < height; })) << "The timeline appears.";
    click(at);
    EXPECT_TRUE(isNear(document.clips().turningOf(0)->pivot, aim, 0.02));
}

TEST_F(ZoneWindow, TheOverlayPaintsWhereTheFirstShapeIsOfAnotherZone) {
    openRobot();
    press("F6");
    document.edit("Add", [](editor::Draft& draft) {
        draft.add(0, {}, {{0, 0, 0}, 1.4F});
        draft.add(1, {}, {{0, 1.7F, 0}, 0.4F});
    });
    press("1");
    press("O");
    settle();
    const auto isPainted = [&](const glm::dvec3& point) {
        const QColor color = drawnAt(point);
        return color.red() > color.green() + 40 && color.blue() > color.green() + 30;
    };
    EXPECT_TRUE(isPainted({0.2, 1.15, 0}));
    EXPECT_FALSE(isPainted({0.2, 0.6, 0}));
    EXPECT_FALSE(isPainted({0.1, 1.7, 0}));
    EXPECT_FALSE(isPainted({0.9, -1.8, 0}));
}

TEST_F(ZoneWindow, ANewWindowShowsTheScoresAndASaveLeavesAClosedPanelClosed) {
    openRobot();
    press("F6");
    ASSERT_TRUE(waitUntil([&] { return bench.score.isCurrent() && bench.score.zones(); }));
    settle();
    press("F5");
    ASSERT_TRUE(waitUntil([&] { return !bench.fitter.isRunning() && bench.score.isCurrent(); }));
    settle();
    EXPECT_TRUE(window.rect().contains(middleOf(list))) << "The fit has brought another panel to the front.";
    trigger("Zones");
    press("Ctrl+S");
    EXPECT_FALSE(document.isModified() || list.isVisible());

    const ZoneList later(bench);
    EXPECT_THAT(later.topLevelItem(0)->text(ZoneList::Agreement).toStdString(), testing::EndsWith("%"));
}

TEST_F(ZoneWindow, TheListRenamesTakesDropsAndRemoves) {
    openRobot();
    press("F6");
    settle();
    click(cellOf(list.topLevelItem(0), ZoneList::Name));
    list.editItem(list.topLevelItem(0), ZoneList::Name);
    type("<b>skull");
    EXPECT_EQ(document.spec().parts[1].zone, "<b>skull");

    document.select({document.spec().parts[0].tag});
    const std::unique_ptr<QMimeData> dragged(list.model()->mimeData({list.model()->index(0, 0)}));
    const QPoint at = list.visualItemRect(list.topLevelItem(0)).center();
    QDragEnterEvent enter(at, Qt::MoveAction, dragged.get(), Qt::LeftButton, {});
    QDropEvent drop(at, Qt::MoveAction, dragged.get(), Qt::LeftButton, {});
    QApplication::sendEvent(list.viewport(), &enter);
    QApplication::sendEvent(list.viewport(), &drop);
    settle();
    EXPECT_EQ(document.spec().parts[0].zone, "<b>skull");

    click(cellOf(list.topLevelItem(1), ZoneList::Name));
    press("Del");
    EXPECT_EQ(document.spec().zones.size(), 1U);
    EXPECT_EQ(document.spheres().size(), 2U);
    trigger("Remove all zones");
    EXPECT_FALSE(list.isVisible());
}

TEST_F(ZoneWindow, TheInspectorGivesAPartASwivelAndTheTimelineShowsIt) {
    openRobot();
    document.select({document.spec().parts[1].tag});
    for (QCheckBox* box : window.findChildren<QCheckBox*>())
        if (box->text() == "Swivels in the game") box->click();
    EXPECT_EQ(named<QComboBox>("Clip").itemText(1), "Swivel: Head");
    named<QLineEdit>("To").setFocus();
    named<QLineEdit>("To").selectAll();
    type("45");
    named<QSlider>("Turn").setValue(90);
    EXPECT_EQ(editor::degreesTurned(document, 1), 45.0);
    EXPECT_TRUE(named<QWidget>("Timeline").isVisible());
}

} // namespace
} // namespace spherefit::ui
