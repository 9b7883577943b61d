#include "editor/document/clipboard.hpp"
#include "editor/tests/bench.hpp"
#include "editor/tools/gizmo.hpp"
#include "spherefit/spec_io.hpp"
#include "spherefit/spec_version.hpp"
#include "testing/arm.hpp"
#include "testing/mannequin.hpp"

namespace spherefit::editor {
namespace {

class Capsules : public BenchTest {
protected:
    Capsule selected() const { return document.draft().selectedSpheres().at(0).shape.capsule(); }

    static testing::AssertionResult spans(const Capsule& capsule, const glm::dvec3& start, const glm::dvec3& end,
                                          double within = 1e-4) {
        const bool isTurned =
            glm::distance(start, glm::dvec3(capsule.start)) > glm::distance(start, glm::dvec3(capsule.end));
        const testing::AssertionResult first = isNear(capsule.start, isTurned ? end : start, within);
        return first ? isNear(capsule.end, isTurned ? start : end, within) : first;
    }

    Id addCapsule(std::size_t part, const Capsule& capsule) { return add(part, Shape::of(capsule)); }
};

TEST_F(Capsules, AStrokeFollowsTheMiddleAndTheThicknessAndStopsWithinTheMesh) {
    lookFrom(Side::Top);
    bench.setTool(capsuleTool);
    drag(pixelOf({0.4, 0, -3}), pixelOf({0.4, 0, 8}));

    // The disc with a square's mean width.
    const double radius = 4.0 / std::numbers::pi;
    EXPECT_NEAR(selected().radius, radius, 0.05);
    EXPECT_TRUE(spans(selected(), {0, 0, -3}, {0, 0, 6 - radius}, 0.1));
    EXPECT_EQ(document.spec().parts[0].spheres.at(0).name, "Capsule 1");
    EXPECT_EQ(steps(), 1);

    drag(pixelOf({4, 0, 4}), pixelOf({8, 0, 4}));
    EXPECT_EQ(steps(), 1);
}

TEST_F(Capsules, AnEndTheBodyAndTheOutlineCanBeDragged) {
    lookFrom(Side::Top);
    const Id id = addCapsule(0, {{0, 0, -5}, {0, 0, 5}, 1});
    const glm::vec4 firstEnd = document.spec().parts[0].spheres[0].subdivision;
    drag(pixelOf({0, 0, 5}), pixelOf({2, 0, 6}));
    EXPECT_TRUE(spans(selected(), {0, 0, -5}, {2, 0, 6}));
    EXPECT_EQ(document.spec().parts[0].spheres[0].subdivision, firstEnd);
    document.undo();

    drag(pixelOf({1, 0, -4}), pixelOf({1.5, 0, -3}));
    EXPECT_NEAR(selected().radius, 1.5, 1e-3);
    EXPECT_TRUE(spans(selected(), {0, 0, -5}, {0, 0, 5}));

    document.select({});
    drag(pixelOf({0.5, 0, -4}), pixelOf({3.5, 0, -4}));
    EXPECT_EQ(document.draft().selection, Selection{id});
    EXPECT_TRUE(spans(selected(), {3, 0, -5}, {3, 0, 5}));
}

TEST_F(Capsules, RotatingAndScalingCarryBothEnds) {
    lookFrom(Side::Top);
    addCapsule(0, {{0, 0, -0.5F}, {0, 0, 0.5F}, 0.2F});
    const auto grip = [&](Gizmo::Mode mode, Handle::Kind kind) {
        return Gizmo(mode, view.view(), {0, 0, 0}).pixelOf({kind}).value() - pixelOf({0, 0, 0});
    };
    const QPointF middle = pixelOf({0, 0, 0});
    bench.setTool(rotateTool);
    const QPointF ring = grip(Gizmo::Mode::Rotate, Handle::Kind::ViewRing);
    drag(middle + ring, middle + QPointF(-ring.y(), ring.x()));
    EXPECT_TRUE(spans(selected(), {-0.5, 0, 0}, {0.5, 0, 0}));

    bench.setTool(scaleTool);
    const QPointF uniform = grip(Gizmo::Mode::Scale, Handle::Kind::Uniform);
    drag(middle + uniform, middle + 2 * uniform);
    EXPECT_TRUE(spans(selected(), {-1, 0, 0}, {1, 0, 0}));
    EXPECT_NEAR(selected().radius, 0.4, 1e-4);
}

TEST_F(Capsules, ASphereStretchesTheLongWayOfTheMeshAndComesBack) {
    add(0, {{0, 0, 1}, 1});
    toggleCapsules(document);
    EXPECT_TRUE(spans(selected(), {0, 0, 0}, {0, 0, 2}, 0.1));
    toggleCapsules(document);
    EXPECT_FALSE(document.spec().parts[0].spheres[0].end);
    EXPECT_TRUE(spans(selected(), {0, 0, 1}, {0, 0, 1}));
}

TEST_F(Capsules, ARowJoinsOnBothSidesAndKeepsItsProperties) {
    document.setSymmetry(document.mirrorPlane(), true);
    const Selection row{add(1, {{5, 0, 0}, 0.5F}), add(1, {{8, 0, 0}, 0.5F}), add(1, {{2, 0, 0}, 0.5F})};
    changeProperties(document, [](Properties& properties) { properties.values["damage"] = 2.0; });
    document.select(row);
    joinSelection(document);
    for (const std::size_t part : {1U, 2U}) {
        ASSERT_EQ(document.spec().parts[part].spheres.size(), 1U);
        const double side = part == 1 ? 1.0 : -1.0;
        EXPECT_TRUE(spans(document.spheres()[part].shape.capsule(), {2 * side, 0, 0}, {8 * side, 0, 0}));
        EXPECT_EQ(document.spec().parts[part].spheres[0].properties.number("damage"), 2.0);
    }
}

TEST_F(Capsules, OneThatIsItsOwnImageGetsNoTwinAndOneThatCrossesAskewDoes) {
    document.setSymmetry(document.mirrorPlane(), true);
    addCapsule(0, {{-3, 0, 0.1F}, {3.1F, 0, 0}, 1});
    EXPECT_TRUE(spans(selected(), {-3.05, 0, 0.05}, {3.05, 0, 0.05}));
    addCapsule(0, {{0.1F, 0, -4}, {0, 0, 4}, 1});
    EXPECT_TRUE(spans(selected(), {0, 0, -4}, {0, 0, 4}));
    ASSERT_EQ(document.spec().parts[0].spheres.size(), 2U);
    addCapsule(0, {{-3, 0, -3}, {3, 0, 3}, 0.5F});
    ASSERT_EQ(document.spec().parts[0].spheres.size(), 4U);
    EXPECT_TRUE(spans(document.spheres()[3].shape.capsule(), {3, 0, -3}, {-3, 0, 3}));
}

TEST_F(Capsules, TheClipboardAndAnotherPartKeepBothEnds) {
    addCapsule(1, {{2, 0, 0}, {8, 0, 1}, 0.5F});
    const QString copied = copyText(document);
    moveSelectionToPart(document, document.spec().parts[2].tag);
    EXPECT_TRUE(spans(selected(), {2, 0, 0}, {8, 0, 1}));
    document.select({document.spec().parts[0].tag});
    EXPECT_EQ(pasteText(document, copied, Paste::InPlace).refusal, QString());
    EXPECT_EQ(document.draft().selectedSpheres().at(0).part, 0U);
    EXPECT_TRUE(spans(selected(), {2, 0, 0}, {8, 0, 1}));
}

TEST_F(Capsules, TheArtistIsToldOnceWhenASavedSpecRisesToVersion2) {
    add(0, {{0, 0, 0}, 1});
    document.edit("Key", [](Draft& draft) { draft.spec.parts[0].unknownKeys = {{"zone", "7"}}; });
    bench.session.save(specFile);
    toggleCapsules(document);
    EXPECT_FALSE(hasNotice(Notice::Topic::Saving));
    bench.session.save(specFile);
    EXPECT_THAT(bench.notices.all().at(Notice::Topic::Saving).text.toStdString(),
                testing::AllOf(testing::HasSubstr("version 2"), testing::HasSubstr("zone_v1")));
    EXPECT_EQ(formatVersionOf(*loadSpec(specFile)), 2);
    for (const fs::path& file : {specFile, folder / "new.spheres.json"}) {
        bench.session.save(file);
        EXPECT_FALSE(hasNotice(Notice::Topic::Saving));
    }
}

TEST_F(Capsules, TheFitStartsOnThemOnlyForANewCharacterAndRefinesThem) {
    EXPECT_EQ(bench.fitter.choices().shapes, fit::Shapes::Spheres);
    addCapsule(0, {{0.3F, 0, -2}, {0.3F, 0, 2}, 0.7F});
    bench.fitter.refine();
    ASSERT_TRUE(waitUntil([&] { return !bench.fitter.isRunning(); }));
    EXPECT_GT(glm::distance(selected().start, selected().end), 6.0F);

    open(folder.write("arm.gltf", armAsGltf().dump()));
    EXPECT_EQ(bench.fitter.choices().layout, authoring::LayoutChoice::Skeleton);
    document.edit("Add", [](Draft& draft) { draft.add(0, {}, {{0, 0, 0}, 1}); });
    bench.session.save(folder / "arm.spheres.json");
    open(folder / "arm.spheres.json");
    EXPECT_EQ(bench.fitter.choices().layout, authoring::LayoutChoice::Free);
    EXPECT_EQ(bench.fitter.choices().shapes, fit::Shapes::Spheres);
}

TEST_F(Capsules, OnePressLaysACharacterOutAsOneUndoStep) {
    open(Mannequin{.hasTwists = true}.write(folder, "man"));
    const std::string before = toJson(document.spec());
    bench.fitter.fit();
    ASSERT_TRUE(waitUntil([&] { return !bench.fitter.isRunning(); }));
    EXPECT_EQ(document.spec().parts.size(), 13U);
    EXPECT_EQ(document.spheres().size(), 13U);
    EXPECT_EQ(document.spec().zones.size(), 4U);
    EXPECT_EQ(std::ranges::count(document.spec().parts, 0U, &PartSpec::tag), 0);
    for (const PartSpec& part : document.spec().parts) EXPECT_EQ(part.spheres.at(0).name, part.name);
    document.undo();
    EXPECT_EQ(toJson(document.spec()), before);
}

TEST_F(Capsules, AnEndTouchesARivalThatTheMiddleIsFarFrom) {
    const Id id = addCapsule(0, {{0, 0, 0}, {0, 200, 0}, 0.5F});
    Spec rival = document.spec();
    rival.parts.resize(1);
    bench.addRival(document.asset(), rival);
    bench.range.moveRival({0, 200.9, 0});
    EXPECT_TRUE(bench.range.contacts().touched.contains(id));
    bench.range.moveRival({1.1, 100, 0});
    EXPECT_FALSE(bench.range.contacts().touched.contains(id));
}

} // namespace
} // namespace spherefit::editor
