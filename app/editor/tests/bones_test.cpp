// The hand tools that know bones, on a figure whose left arm runs along X at a height of 1.45.
#include "authoring/parts/gear.hpp"
#include "editor/document/bone_edits.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/shape_numbers.hpp"
#include "editor/tests/bench.hpp"
#include "testing/mannequin.hpp"

namespace spherefit::editor {
namespace {

class Bones : public BenchTest {
protected:
    Bones() {
        open(Mannequin{.hasTurnedJoints = true, .hasCape = true}.write(folder, "man"));
        lookFrom(Side::Front);
    }

    std::size_t partOf(const std::string& name) const {
        return std::ranges::find(document.spec().parts, name, &PartSpec::name) - document.spec().parts.begin();
    }

    Shape shapeIn(const std::string& name) const {
        return sphere(document.spec().parts.at(partOf(name)).spheres.at(0).tag);
    }

    void choose(const std::vector<authoring::MeshRule>& rules) {
        bench.session.chooseMeshes(rules);
        ASSERT_TRUE(waitUntil([&] { return !bench.session.isLoading(); }));
    }

    float back() const { return document.asset()->model.bounds.low.z; }

    const glm::vec3 shoulder{0.2F, 1.45F, 0};
    const glm::vec3 elbow{0.45F, 1.45F, 0};
};

TEST_F(Bones, EndsSnapToJointsByCommandAndUnderThePointer) {
    const Id id = add(partOf("LeftArm"), Shape::of({{0.23F, 1.4F, 0.02F}, {0.41F, 1.47F, 0.03F}, 0.05F}));
    snapSelectionToJoints(document);
    EXPECT_LT(differenceOf(sphere(id), Shape::of({shoulder, elbow, 0.05F})), 1e-5);
    document.undo();
    drag(pixelOf({0.41, 1.47, 0.03}), pixelOf(elbow) + QPointF(3, 2));
    EXPECT_TRUE(isNear(sphere(id).capsule().end, elbow, 1e-5));

    const Id shorter = add(partOf("LeftForeArm"), Shape::of({{0.47F, 1.45F, 0}, {0.7F, 1.45F, 0}, 0.04F}));
    snapSelectionToJoints(document);
    EXPECT_LT(differenceOf(sphere(shorter), Shape::of({elbow, {0.7F, 1.45F, 0}, 0.04F})), 1e-5);
}

TEST_F(Bones, ACapsuleAlignsToItsBoneInAnyPose) {
    const Shape askew{{0.3F, 1.46F, 0}, 0.05F, {0.06F, 0.08F, 0}};
    const Id id = add(partOf("LeftArm"), askew);
    document.setMoment(model::Moment{0, 0.37 * document.clips().durationOf(0)});
    alignSelectionToBones(document);
    document.setMoment(std::nullopt);
    EXPECT_LT(differenceOf(sphere(id), {askew.center, 0.05F, {0.1F, 0, 0}}), 1e-4);
}

TEST_F(Bones, ACapsuleSplitsAtTheElbowOnBothSides) {
    document.setSymmetry(document.mirrorPlane(), true);
    add(partOf("LeftForeArm"), Shape::of({{0.7F, 1.45F, 0}, shoulder, 0.05F}));
    const int before = steps();
    ASSERT_TRUE(splitSelectionAtJoints(document));
    EXPECT_EQ(steps(), before + 1);
    for (const auto& [side, x] : {std::pair<std::string, float>("Left", 1), {"Right", -1}}) {
        const glm::vec3 across(x, 1, 1);
        EXPECT_LT(differenceOf(shapeIn(side + "Arm"), Shape::of({across * shoulder, across * elbow, 0.05F})), 1e-5);
        EXPECT_LT(differenceOf(shapeIn(side + "ForeArm"), Shape::of({across * elbow, {0.7F * x, 1.45F, 0}, 0.05F})),
                  1e-5);
    }
    EXPECT_FALSE(splitSelectionAtJoints(document));
}

TEST_F(Bones, TheLengthAndTheHandlesGoByTheCapsulesOwnAxes) {
    const Id id = add(partOf("Hips"), {{0, 1, 0}, 0.1F, {0.3F, 0.4F, 0}});
    const auto placed = [&] { return document.draft().findSphere(id).value(); };
    EXPECT_NEAR(numberOf(document.draft(), placed(), NumberSpace::Model, ShapeNumber::Length).value(), 1.2, 1e-5);
    document.edit("Length",
                  [&](Draft& draft) { setNumber(draft, placed(), NumberSpace::Model, ShapeNumber::Length, 2.2F); });
    EXPECT_LT(differenceOf(sphere(id), {{0, 1, 0}, 0.1F, {0.6F, 0.8F, 0}}), 1e-5);

    bench.setTool(scaleTool);
    for (const int axis : {1, 0}) {
        const QPointF middle = pixelOf({0, 1, 0});
        const QPointF grip = Gizmo(Gizmo::Mode::Scale, view.view(), {0, 1, 0}, sphere(id).axes())
                                 .pixelOf({Handle::Kind::Stretch, axis})
                                 .value();
        drag(grip, middle + 1.5 * (grip - middle));
    }
    EXPECT_LT(differenceOf(sphere(id), {{0, 1, 0}, 0.15F, {0.9F, 1.2F, 0}}), 1e-3);
}

TEST_F(Bones, AStrokeAcrossTheChestIsAsThickAsTheChestIsDeep) {
    choose({{"Cape"}});
    bench.setTool(capsuleTool);
    drag(pixelOf({-0.19, 1.3, 0}), pixelOf({0.19, 1.3, 0}));
    EXPECT_NEAR(shapeIn("Spine").radius, 0.11, 1e-3);
    EXPECT_TRUE(isNear(glm::normalize(shapeIn("Spine").half), {1, 0, 0}, 1e-3));
}

TEST_F(Bones, LeavingAMeshOutIsOneUndoStepAndMovesNoShape) {
    const Id id = add(partOf("Spine"), {{0, 1.3F, 0}, 0.1F});
    const std::string before = toJson(document.spec());
    choose({{"Cape"}});
    EXPECT_EQ(steps(), 2);
    EXPECT_FLOAT_EQ(back(), -0.11F);
    EXPECT_LT(differenceOf(sphere(id), {{0, 1.3F, 0}, 0.1F}), 1e-5);
    document.undo();
    ASSERT_TRUE(waitUntil([&] { return back() < -0.4F; }));
    EXPECT_EQ(toJson(document.spec()), before);
    document.redo();
    ASSERT_TRUE(waitUntil([&] { return back() > -0.2F; }));
    EXPECT_EQ(steps(), 2);
}

TEST_F(Bones, AnotherBodyTakesThePlaceOfTheFirstUnlessBothAreWanted) {
    open(Mannequin{.hasOgre = true}.write(folder, "pack"));
    EXPECT_THAT(authoring::leftOutMeshesOf(document.spec()), testing::ElementsAre("Ogre"));
    choose({{"Ogre", true}});
    EXPECT_THAT(authoring::leftOutMeshesOf(document.spec()), testing::ElementsAre("Skin"));
    BenchTest::choose(Notice::Topic::Import);
    EXPECT_TRUE(waitUntil([&] { return authoring::leftOutMeshesOf(document.spec()).empty(); }));
}

TEST_F(Bones, APartThatIsMadeGearIsFittedApartFromTheBody) {
    document.select({document.spec().parts[partOf("LeftFoot")].tag});
    setGear(document, true);
    bench.fitter.fit();
    ASSERT_TRUE(waitUntil([&] { return !bench.fitter.isRunning(); }));
    EXPECT_TRUE(authoring::isGear(document.spec().parts.at(partOf("LeftFoot"))));
    EXPECT_LT(partOf("Right foot"), document.spec().parts.size());
}

TEST_F(Bones, AStrokeAcrossARealChestIsACrosswiseCapsule) {
    SKIP_WITHOUT_SHARED_DATA();
    open(folder.copy(sharedFile("characters/swat.glb")));
    lookFrom(Side::Front);
    const double height = 0.72 * document.bounds().high.y;
    bench.setTool(capsuleTool);
    drag(pixelOf({-0.15, height, 0}), pixelOf({0.15, height, 0}));
    const Shape chest = document.draft().selectedSpheres().at(0).shape;
    EXPECT_NEAR(chest.radius, 0.12, 0.035);
    EXPECT_GT(std::abs(glm::normalize(chest.half).x), 0.95);
}

} // namespace
} // namespace spherefit::editor
