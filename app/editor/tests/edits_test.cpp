#include <gtest/gtest-spi.h>

#include "editor/document/clipboard.hpp"
#include "editor/tests/bench.hpp"
#include "testing/arm.hpp"

namespace spherefit::editor {
namespace {

using Edits = BenchTest;

TEST_F(Edits, ADuplicateIsIndependent) {
    const Id original = add(0, {{0, 0, 2}, 1});
    duplicateSelection(document);
    growSelection(document, 2.0F);
    EXPECT_NEAR(sphere(original).radius, 1.0, 1e-6);
    EXPECT_NEAR(document.draft().selectedSpheres().at(0).shape.radius, 2.0, 1e-6);
}

TEST_F(Edits, ATwinLandsInTheOppositePartAndFollowsWithLiveSymmetry) {
    const Id left = add(1, {{5, 0, 0.5F}, 1});
    rename(document, left, "Left tip");
    mirrorSelection(document);
    const PlacedShape twin = document.draft().selectedSpheres().at(0);
    EXPECT_EQ(twin.part, 2U);
    EXPECT_EQ(document.draft().at(twin).name, "Right tip");
    document.setSymmetry(document.mirrorPlane(), true);
    nudgeSelection(document, {-1, 0, 0});
    EXPECT_TRUE(isNear(sphere(left).center, {6, 0, 0.5}, 1e-5));
    deleteSelection(document);
    EXPECT_FALSE(document.draft().findSphere(left));
}

TEST_F(Edits, ASphereChangesPartWithoutMovingAndSnapsToTheMiddle) {
    const Id id = add(0, {{5, 0.15F, 0}, 0.3F});
    moveSelectionToPart(document, document.spec().parts[1].tag);
    EXPECT_EQ(document.draft().findSphere(id)->part, 1U);
    EXPECT_TRUE(isNear(sphere(id).center, {5, 0.15, 0}, 1e-5));
    centerSelectionInMesh(document);
    EXPECT_NEAR(sphere(id).center.y, 0.0, 1e-3);
}

TEST_F(Edits, PasteKeepsThePlaceOrThePercentages) {
    add(1, {{5, 0, 0}, 1});
    const glm::vec4 percentages = document.spec().parts[1].spheres[0].subdivision;
    const QString text = copyText(document);
    EXPECT_TRUE(text.contains("\"subdivision\""));
    document.select({document.spec().parts[0].tag});
    EXPECT_EQ(pasteText(document, text, Paste::InPlace).refusal, "");
    EXPECT_TRUE(isNear(document.draft().selectedSpheres().at(0).shape.center, {5, 0, 0}, 1e-5));
    EXPECT_EQ(pasteText(document, text, Paste::AsPercentages).refusal, "");
    EXPECT_EQ(document.spec().parts[0].spheres.at(1).subdivision, percentages);
    EXPECT_NE(pasteText(document, "a shopping list", Paste::InPlace).refusal, "");
}

TEST_F(Edits, RandomEditingUndoesAndRedoesToTheSameBytes) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        open(seed % 2 == 0 ? sampleSpec() : folder.write("arm.gltf", armAsGltf().dump()));
        Dice dice(seed);
        const auto anyPart = [&] { return document.spec().parts[dice.below(document.spec().parts.size())].tag; };
        const auto anyPixel = [&] { return QPointF(dice.between(200, 600), dice.between(200, 400)); };
        const std::vector<std::function<void()>> edits{
            [&] { click(anyPixel()); },
            [&] { drag(anyPixel(), anyPixel()); },
            [&] { drag(anyPixel(), anyPixel(), Qt::ControlModifier); },
            [&] { bench.setTool(*allTools[dice.below(6)]); },
            [&] { toggleCapsules(document); },
            [&] {
                if (dice.below(3) == 0) joinSelection(document);
            },
            [&] {
                document.select({anyPart(), anyPart()});
            },
            [&] { selectAllSpheres(document); },
            [&] { deleteSelection(document); },
            [&] { mirrorSelection(document); },
            [&] {
                if (document.spheres().size() < 40) duplicateSelection(document);
            },
            [&] { nudgeSelection(document, dice.point(1)); },
            [&] { moveSelectionToPart(document, anyPart()); },
            [&] {
                if (dice.below(4) == 0) mergeSelectedParts(document);
            },
            [&] { rename(document, anyPart(), QString::number(dice.below(99))); },
            [&] { toggleLocks(document); },
            [&] {
                recolor(document, document.draft().selection, Color{std::uint8_t(dice.below(256)), 0, 0});
            },
            [&] {
                if (document.spheres().size() < 40) pasteText(document, copyText(document), Paste::InPlace);
            },
            [&] { centerSelectionInMesh(document); },
            [&] { document.setSymmetry(document.mirrorPlane(), !document.isSymmetric()); },
            [&] { document.undo(); },
            [&] { document.redo(); },
            [&] {
                if (seed % 2 == 1) document.setMoment(model::Moment{0, dice.between(0, 2)});
            }};
        const std::string first = toJson(document.spec());
        for (int step = 0; step < 400; ++step) {
            edits[dice.below(edits.size())]();
            ASSERT_TRUE(parseSpec(toJson(document.spec()))) << seed << ", " << step;
        }
        const std::string last = toJson(document.spec());
        const int made = steps();
        EXPECT_GT(made, 20);
        while (steps() > 0) document.undo();
        EXPECT_EQ(toJson(document.spec()), first);
        EXPECT_FALSE(document.isModified());
        while (steps() < made) document.redo();
        EXPECT_EQ(toJson(document.spec()), last);
    }
}

TEST_F(Edits, AFitShowsItsProgressLandsAsOneStepAndYieldsToAnEdit) {
    bool wasPreviewed = false;
    const auto watch = QObject::connect(&bench.fitter, &Fitter::stateChanged,
                                        [&] { wasPreviewed |= !bench.fitter.preview().empty(); });
    bench.fitter.fit();
    ASSERT_TRUE(waitUntil([&] { return !bench.fitter.isRunning() && bench.score.isCurrent(); }));
    QObject::disconnect(watch);
    EXPECT_TRUE(wasPreviewed);
    EXPECT_EQ(steps(), 1);
    EXPECT_EQ(document.spheres().size(), 32U);
    EXPECT_GT(bench.score.score()->whole.agreement, bench.score.score()->defaults.agreement + 0.3);

    bench.fitter.fit();
    setEnabled(document, {document.spec().parts[0].tag}, false);
    EXPECT_FALSE(bench.fitter.isRunning());
    ASSERT_TRUE(waitForJobs());
    EXPECT_EQ(steps(), 2);
}

TEST_F(Edits, RefineShowsProgressAndKeepsWhatWasNamedMeanwhile) {
    const Id id = add(0, {{0.3F, 0, 2}, 0.4F});
    setEnabled(document, {document.spec().parts[1].tag, document.spec().parts[2].tag}, false);
    std::set<float> shares;
    const QObject listener;
    QObject::connect(&bench.fitter, &Fitter::stateChanged, &listener, [&] {
        if (!bench.fitter.preview().empty()) shares.insert(bench.fitter.progress());
    });
    bench.fitter.refine();
    rename(document, id, "Mine");
    ASSERT_TRUE(bench.fitter.isRunning());
    ASSERT_TRUE(waitForJobs());
    EXPECT_FALSE(shares.empty());
    EXPECT_EQ(steps(), 4);
    EXPECT_EQ(document.spec().parts[0].spheres.at(0).name, "Mine");
    EXPECT_GT(sphere(id).radius, 1.0F);
}

TEST_F(Edits, SplittingOffUndoesAMerge) {
    add(1, {{4, 0, 0}, 1});
    document.select({document.spec().parts[1].tag, document.spec().parts[2].tag});
    mergeSelectedParts(document);
    ASSERT_EQ(document.spec().parts.size(), 2U);
    splitOffMeshes(document, std::array<model::Index, 1>{2}, {});
    EXPECT_EQ(document.spec().parts.at(2).node, "Wing.R");
    EXPECT_EQ(document.binding().partOfMesh[2], 2U);
    EXPECT_TRUE(isNear(document.spheres().at(1).shape.center, {4, 0, 0}, 1e-5));
    EXPECT_FALSE(authoring::findStaleness(document.spec(), document.asset()->model).needsRebase());
}

TEST_F(Edits, NoEditStartsInsideAnother) {
    const Id id = add(0, {{0, 0, 2}, 1});
    const QObject listener;
    QObject::connect(&document, &Document::specChanged, &listener, [&] { rename(document, id, "From a slot"); });
    EXPECT_NONFATAL_FAILURE(setLocked(document, {id}, true), "from within an edit");
    EXPECT_TRUE(document.spec().parts[0].spheres[0].locked);
    EXPECT_EQ(document.spec().parts[0].spheres[0].name, "");
    EXPECT_EQ(steps(), 2);
}

TEST(History, ForgetsItsOldestStepsToStayWithinItsMemory) {
    constexpr std::size_t budget = 1 << 20;
    History history(budget);
    Draft draft{.spec = {.parts = {{.spheres = std::vector<SphereSpec>(500)}}}};
    for (int step = 1; step <= 100; ++step) {
        const Draft before = draft;
        draft.spec.model = std::to_string(step);
        history.push("Step", before, draft, History::Merge::Never);
    }
    const std::size_t kept = history.stepsDone();
    EXPECT_LE(kept * 500 * sizeof(SphereSpec), budget);
    EXPECT_GT((kept + 2) * 500 * sizeof(SphereSpec), budget);
    for (std::size_t back = 1; history.canUndo(); ++back)
        EXPECT_EQ(history.stepBack().spec->model, std::to_string(100 - back));
    EXPECT_FALSE(history.isClean()) << "the saved state is out of reach";
}

TEST_F(Edits, AddingDraggingShootingAndScoringWorkInAPose) {
    open(folder.write("arm.gltf", armAsGltf().dump()));
    const glm::mat4 restBone = document.spec().parts[1].boneTransform;
    bench.timeline.chooseClip(0);
    bench.timeline.seek(2.0);
    lookFrom(Side::Front);
    click(pixelOf({2, 1, 0}));
    const Id id = document.draft().selection.at(0);
    bench.setTool(moveTool);
    drag(pixelOf({2, 1, 0}), pixelOf({2, 1.5, 0}));
    bench.range.fire(view.view().rayAt(pixelOf({2, 1.5, 0})));
    EXPECT_EQ(bench.range.struckBy(bench.range.shots().at(0)), "Lower / Sphere 1");
    ASSERT_TRUE(waitUntil([&] { return bench.score.isCurrent() && bench.timeline.isScoreCurrent(); }));
    EXPECT_NEAR(bench.score.score()->whole.agreement, bench.timeline.score()->moments.back().score.agreement, 1e-6);

    bench.timeline.chooseClip(std::nullopt);
    EXPECT_TRUE(isNear(sphere(id).center, {3.5, 0, 0}, 1e-3));
    EXPECT_EQ(document.spec().parts[1].boneTransform, restBone);
}

TEST_F(Edits, MirroringInAPoseFindsTheSamePlaceOnTheOppositeLimb) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const auto& [file, limb, opposite] : {std::tuple("man.fbx", "LowerArm.L", "LowerArm.R"),
                                               {"man.fbx", "LowerLeg.R", "LowerLeg.L"},
                                               {"fox.glb", "b_LeftLeg02_016", "b_RightLeg02_020"},
                                               {"knight.glb", "lowerarm.l", "lowerarm.r"}}) {
        open(sharedFile("models") / file);
        document.setMoment(model::Moment{2, 0.3});
        const std::size_t part =
            std::ranges::find(document.spec().parts, limb, &PartSpec::name) - document.spec().parts.begin();
        const model::Model& shape = document.shape()->model;
        const glm::vec3 vertex = authoring::trianglesOf(shape, document.binding().meshesOfPart[part]).at(10)[0];
        const float size = document.draft().spaceOf(part).defaultSphereInModel().radius;
        add(part, {vertex, 0.3F * size});
        mirrorSelection(document);
        const PlacedShape twin = document.draft().selectedSpheres().at(0);
        EXPECT_EQ(document.spec().parts[twin.part].name, opposite);
        // The meshes are symmetric, so the image of a vertex is a vertex, but for the skin's give.
        float nearest = INFINITY;
        for (const model::Triangle& triangle :
             authoring::trianglesOf(shape, document.binding().meshesOfPart[twin.part]))
            for (const glm::vec3& corner : triangle)
                nearest = std::min(nearest, glm::distance(corner, twin.shape.center));
        EXPECT_LT(nearest, 0.1 * size) << limb;
    }
}

} // namespace
} // namespace spherefit::editor
