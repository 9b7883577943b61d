// Attacks, blocks and dodges, given to the example's robot from nothing.
#include "editor/document/set_edits.hpp"
#include "editor/tests/bench.hpp"

namespace spherefit::editor {
namespace {

class SetEdits : public BenchTest {
protected:
    SetEdits() {
        open(folder.copy(sourceFile("examples/robot/robot.glb")));
        bench.fitter.fit();
        EXPECT_TRUE(waitUntil([&] { return !bench.fitter.isRunning(); }));
    }

    void selectPart(const std::string& name) {
        const auto part = std::ranges::find(document.spec().parts, name, &PartSpec::name);
        ASSERT_NE(part, document.spec().parts.end());
        document.select({part->tag});
    }

    void chooseClip(const std::string& name) {
        for (std::size_t clip = 0; clip < document.clips().size(); ++clip)
            if (document.clips().nameOf(clip) == name) bench.timeline.chooseClip(clip);
    }

    const authoring::SwingVerdict& swingAt(const std::string& clip, double distance) {
        bench.duel.setSettings({.isOn = true, .distance = distance, .rate = 30, .clip = clip});
        bench.swing();
        EXPECT_TRUE(waitUntil([&] { return bench.duel.verdict().has_value(); }));
        return bench.duel.verdict().value();
    }
};

TEST_F(SetEdits, RemovingALimbsSetUndoesItAndADodgeIsProposedOnce) {
    const Spec plain = document.spec();
    chooseClip("Punch");
    selectPart("Right forearm");
    renameSet(document, giveRole(document, SetRole::Attack).value(), "");
    EXPECT_EQ(document.spec(), plain);
    chooseClip("Dodge");
    for (int press = 0; press < 2; ++press) addProposedWindow(document, "body");
    ASSERT_EQ(document.spec().windows.size(), 1U);
    EXPECT_GT(document.spec().windows[0].from, 0);
    EXPECT_LT(document.spec().windows[0].to, bench.timeline.duration());
}

TEST_F(SetEdits, AnAttackABlockAndADodgeAreEachOneStepAndMeetInTheRange) {
    const Spec plain = document.spec();
    const int before = steps();
    chooseClip("Block");
    selectPart("Shield");
    const std::string guard = giveRole(document, SetRole::Block).value();
    chooseClip("Dodge");
    addProposedWindow(document, "body");
    chooseClip("Punch");
    selectPart("Right forearm");
    const std::string fist = giveRole(document, SetRole::Attack).value();
    EXPECT_EQ(steps(), before + 3);
    const WindowSpec punch = document.spec().windows.at(2);
    EXPECT_EQ(punch.set, fist);
    EXPECT_NEAR(std::remainder(punch.from * bench.timeline.frameRate(), 1.0), 0.0, 1e-3);
    EXPECT_TRUE(punch.from < 0.38 && punch.to > 0.38 && punch.to < 0.7) << punch.from << " to " << punch.to;
    EXPECT_FALSE(document.spec().windows.at(1).on);
    EXPECT_GT(bench.timeline.sweptVolumes().at(0).reach, 0.6);
    EXPECT_TRUE(BoundingPartList(document.spec()).anyHit(Ray{{-0.31F, 1, 5}, {0, 0, -1}})) << "the arm is still hurt";

    const authoring::SwingVerdict landed = swingAt("", 0.8);
    EXPECT_EQ(landed.onShapes.value().zone, "body");
    EXPECT_NEAR(landed.onMeshes.value().time, landed.onShapes.value().time, 0.04);
    EXPECT_EQ(swingAt("Block", 0.8).onShapes.value().set, guard);
    EXPECT_FALSE(swingAt("", 3).onShapes);

    for (int step = 0; step < 3; ++step) document.undo();
    EXPECT_EQ(document.spec(), plain);
}

TEST_F(SetEdits, RenamingAndRemovingASetTakeItsShapesAndWindowsAlong) {
    chooseClip("Block");
    selectPart("Shield");
    const std::string guard = giveRole(document, SetRole::Block).value();
    EXPECT_FALSE(renameSet(document, guard, "body"));
    EXPECT_TRUE(renameSet(document, guard, "parry"));
    EXPECT_EQ(parseSpec(toJson(document.spec()))->windows.at(0).set, "parry");
    EXPECT_TRUE(renameSet(document, "parry", ""));
    EXPECT_FALSE(usesSets(document.spec()));
}

TEST_F(SetEdits, TheThirtyThirdIsRefused) {
    for (std::size_t set = 0; set < mostSets; ++set) ASSERT_TRUE(addSet(document));
    EXPECT_FALSE(addSet(document));
    EXPECT_TRUE(parseSpec(toJson(document.spec())));
}

} // namespace
} // namespace spherefit::editor
