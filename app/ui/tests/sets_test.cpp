// The timeline's lanes under the mouse.
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMenuBar>

#include "authoring/motion/windows.hpp"
#include "authoring/reuse/preset_file.hpp"
#include "ui/commands/dialogs.hpp"
#include "ui/panels/set_lanes.hpp"
#include "ui/tests/window.hpp"

namespace spherefit::ui {
namespace {

class Lanes : public WindowTest {
protected:
    SetLanes& lanes() const {
        for (QWidget* child : window.findChildren<QWidget*>())
            if (auto* found = dynamic_cast<SetLanes*>(child)) return *found;
        throw std::runtime_error("no lanes");
    }
    void openPunch() {
        folder.copy(sourceFile("examples/robot/robot.glb"));
        open(folder.copy(sourceFile("examples/robot/robot.spheres.json")));
        bench.timeline.chooseClip(authoring::clipOf(document.spec().windows[0], document.clips()));
        settle();
    }
    QPoint at(const std::string& set, double time) const { return lanes().mapTo(&window, lanes().placeOf(set, time)); }
    bool hasSetsMenu() const {
        return std::ranges::any_of(window.menuBar()->actions(), [](const QAction* one) {
            return one->isVisible() && one->text().remove('&') == "Combat";
        });
    }
    void expectWindow(std::size_t index, double from, double to) const {
        EXPECT_NEAR(document.spec().windows.at(index).from, from, 1e-5);
        EXPECT_NEAR(document.spec().windows.at(index).to, to, 1e-5);
    }
};

TEST_F(Lanes, AWindowIsTrimmedMovedDrawnAndDeletedOnWholeFrames) {
    openPunch();
    ASSERT_TRUE(lanes().isVisible() && hasSetsMenu());
    const Spec before = document.spec();
    drag(at("fist", 0.5), at("fist", 0.605));
    expectWindow(0, 0.3, 0.6);
    drag(at("fist", 0.45), at("fist", 0.345));
    expectWindow(0, 0.2, 0.5);
    drag(at("guard", 0.605), at("guard", 0.695));
    expectWindow(3, 0.6, 0.7);
    press("Delete");
    EXPECT_EQ(document.spec().windows.size(), 3U);
    EXPECT_EQ(steps(), 4);
    for (int step = 0; step < 4; ++step) press("Ctrl+Z");
    EXPECT_EQ(document.spec(), before);
}

TEST_F(Lanes, ADoubleClickAddsAWindowThereAndAPresetKeepsThemAll) {
    openPunch();
    doubleClick(at("fist", 0.7));
    expectWindow(3, 0.7, 0.8);

    openPresetDialog(bench, &window);
    settle();
    QWidget& dialog = *QApplication::activeModalWidget();
    onDialog<QFileDialog>([](QFileDialog& chooser) { static_cast<QDialog&>(chooser).accept(); });
    emit dialog.findChild<QDialogButtonBox*>()->accepted();
    const authoring::Preset saved = authoring::readPreset(folder / "robot.preset.json");
    EXPECT_EQ(std::tie(saved.sets, saved.windows), std::tie(document.spec().sets, document.spec().windows));
    EXPECT_THAT(saved.rules, testing::Contains(authoring::Preset::Rule{.parts = "forearm.R", .secondShape = "fist"}));
}

TEST_F(Lanes, AWindowStopsAtItsNeighbourOrPassesIt) {
    openPunch();
    drag(at("fist", 0.7), at("fist", 0.1));
    expectWindow(3, 0.5, 0.7);
    drag(at("fist", 0.7), at("fist", 0.6));
    drag(at("fist", 0.55), at("fist", 0.43));
    expectWindow(3, 0.5, 0.6);
    drag(at("fist", 0.55), at("fist", 0.35));
    expectWindow(3, 0.2, 0.3);
    drag(at("fist", 0.2), at("fist", 0.1));
    drag(at("fist", 0.2), at("fist", 0.1));
    drag(at("fist", 0.2), at("fist", 0.6));
    expectWindow(3, 0.0, 0.3);
    expectWindow(0, 0.3, 0.5);
}

TEST_F(Lanes, CtrlInTheMiddleOfADragLeavesTheFrames) {
    openPunch();
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, at("fist", 0.5));
    QTest::mouseMove(window.windowHandle(), at("fist", 0.55));
    QTest::keyPress(&lanes(), Qt::Key_Control);
    const QPointF end = lanes().placeOf("fist", 0.615);
    QMouseEvent move(QEvent::MouseMove, end, lanes().mapToGlobal(end), Qt::NoButton, Qt::LeftButton,
                     Qt::ControlModifier);
    QApplication::sendEvent(&lanes(), &move);
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, Qt::ControlModifier, at("fist", 0.615));
    EXPECT_NEAR(document.spec().windows[0].to, 0.615, 0.005);
}

TEST_F(Lanes, TheOpponentOffersItsOwnClipsThoughTheyAreAsManyAsOurs) {
    openPunch();
    bench.swing();
    settle();
    const auto& clips = named<QComboBox>("Its clip");
    const int count = clips.count();
    ASSERT_GT(clips.findText("Punch"), 0);

    model::Model other = document.asset()->model;
    std::ranges::find(other.clips, "Punch", &model::Clip::name)->name = "Jab";
    bench.addRival(std::make_shared<const editor::Asset>(std::move(other)), document.spec());
    settle();
    EXPECT_EQ(clips.count(), count);
    EXPECT_GT(clips.findText("Jab"), 0);
    EXPECT_EQ(clips.findText("Punch"), -1);
}

TEST_F(Lanes, ThePlainJobShowsNoneOfIt) {
    open(sampleSpec());
    EXPECT_FALSE(lanes().isVisible() || hasSetsMenu());
    open(folder.copy(sourceFile("examples/robot/robot.glb")));
    bench.timeline.chooseClip(0);
    settle();
    EXPECT_FALSE(lanes().isVisible());
}

} // namespace
} // namespace spherefit::ui
