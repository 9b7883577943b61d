#include "bench.hpp"
#include "editor/document/clipboard.hpp"
#include "editor/document/swivel_edits.hpp"
#include "editor/document/zone_edits.hpp"
#include "spherefit/spec_version.hpp"

namespace spherefit::editor {
namespace {

class ZoneEditing : public BenchTest {
protected:
    void settle() {
        ASSERT_TRUE(waitUntil([&] { return bench.score.isCurrent() && !bench.fitter.isRunning(); }));
    }
};

TEST_F(ZoneEditing, TheScoreAndTheRangeFollowAChangeOfZone) {
    add(0, {{0, 0, 0}, 3});
    add(1, {{7, 0, 0}, 1});
    add(2, {{-7, 0, 0}, 1});
    makeZones(document, authoring::Zoning::Parts);
    changeZone(document, "Damage", "Body", [](ZoneSpec& zone) { zone.properties.values["damage"] = std::int64_t{4}; });
    bench.range.fire({{2, 30, 0}, {0, -1, 0}});
    EXPECT_EQ(bench.range.shots().at(0).verdict.outcome(), authoring::Outcome::WrongZone);
    EXPECT_TRUE(bench.range.struckBy(bench.range.shots()[0]).startsWith("Body instead of Wing.L, damage 4"));
    settle();
    EXPECT_EQ(bench.score.zones()->find(1)->confusedWith, 0U);

    setZone(document, {document.spec().parts[1].tag, document.spec().parts[2].tag}, "Body");
    EXPECT_EQ(bench.range.shots().at(0).verdict.outcome(), authoring::Outcome::Hit);
    settle();
    EXPECT_EQ(bench.score.zones()->wrong.share, 0.0);
    removeAllZones(document);
    settle();
    EXPECT_FALSE(bench.score.zones());
    EXPECT_EQ(formatVersionOf(document.spec()), 1);
}

TEST_F(ZoneEditing, AWeakPointIsMirroredKeptAndPastedWithItsZone) {
    document.setSymmetry(document.mirrorPlane(), true);
    const Id tip = add(1, {{8.8F, 0, 0}, 0.5F});
    addZone(document);
    changeZone(document, "Damage", "zone 1", [](ZoneSpec& zone) { zone.properties.values["damage"] = 2.0; });
    EXPECT_EQ(document.spec().parts[2].spheres.at(0).zone, "zone 1");
    const QString copied = copyText(document);
    const Shape before = sphere(tip);
    bench.fitter.fit();
    settle();
    EXPECT_EQ(sphere(tip), before);
    EXPECT_GT(document.spheres().size(), 20U);

    removeAllZones(document);
    EXPECT_EQ(pasteText(document, copied, Paste::InPlace).refusal, QString());
    EXPECT_EQ(parseSpec(toJson(document.spec()))->zones.at(0).properties.number("damage"), 2.0);
}

TEST_F(ZoneEditing, AShapeWithinADefaultSphereIsOutOfReachOnlyAsAWeakPoint) {
    const Id inner = add(1, {{2, 0, 0}, 0.3F});
    settle();
    EXPECT_TRUE(bench.score.unreachable().empty());
    addZone(document);
    settle();
    EXPECT_EQ(bench.score.unreachable(), Selection{inner});
}

TEST_F(ZoneEditing, TheSwivelToolMakesPlacesAndTurns) {
    const Id tip = add(1, {{8, 0, 0}, 0.5F});
    lookFrom(Side::Top);
    bench.setTool(swivelTool);
    click(pixelOf({5, 0.2, 0}));
    ASSERT_EQ(document.clips().size(), 1U);
    click(pixelOf({2, 0.2, 0}));
    EXPECT_TRUE(isNear(document.clips().turningOf(0)->pivot, {2, 0.2, 0}, 0.01));

    const int before = steps();
    drag(pixelOf({6, 0.2, 0}), pixelOf({2, 0.2, -4}));
    EXPECT_EQ(degreesTurned(document, 1), 90.0);
    EXPECT_TRUE(isNear(sphere(tip).center, {2, 0, -6}, 0.02));
    EXPECT_EQ(steps(), before);
    ASSERT_TRUE(waitUntil([&] { return bench.timeline.score().has_value(); }));

    beginDrag(pixelOf({2, 0.2, -4}), pixelOf({6, 0.2, 0}));
    bench.cancelDrag();
    EXPECT_EQ(degreesTurned(document, 1), 90.0);
    document.edit("Range", [&](Draft& draft) {
        changeSwivel(draft, 1, document.asset()->model, [](authoring::Swivel& swivel) { swivel.from = -10; });
    });
    EXPECT_EQ(degreesTurned(document, 1), 90.0);

    while (!document.clips().empty()) document.undo();
    EXPECT_FALSE(document.moment());
    EXPECT_TRUE(isNear(sphere(tip).center, {8, 0, 0}, 1e-4));
}

} // namespace
} // namespace spherefit::editor
