#include <glm/gtc/matrix_transform.hpp>

#include "authoring/updating/rebase.hpp"

#include "authoring/parts/binding.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/regroup.hpp"
#include "authoring/place/auto_fit.hpp"
#include "model/import/import.hpp"
#include "spherefit/part_space.hpp"
#include "testing/arm.hpp"
#include "testing/support.hpp"

namespace spherefit::authoring {
namespace {

using namespace test;

model::Model modelOf(const std::vector<Box>& boxes) {
    return model::importModel(boxesAsObj(boxes), "boxes.obj");
}

Sphere placed(const PartSpec& part, std::size_t index = 0) {
    return PartSpace(part).toModel(part.spheres.at(index).subdivision);
}

class Rebase : public testing::Test {
protected:
    Rebase() { spec.parts[0].spheres = {{.name = "Nose", .subdivision = {0.8F, 0.5F, 0.4F, 0.2F}}}; }

    const model::Model before = modelOf({{"Hull"}, {"Gun", {3, 0, 0}, {4, 1, 1}}});
    Spec spec = newSpec(before);
};

TEST_F(Rebase, SpheresStayInPlaceOrScaleWithTheMesh) {
    EXPECT_FALSE(findStaleness(spec, before).needsRebase());
    const model::Model after = modelOf({{"Hull", glm::vec3(-3), glm::vec3(3)}, {"Gun", {3, 0, 0}, {4, 1, 1}}, {"New"}});
    EXPECT_THAT(findStaleness(spec, after).changedParts, testing::ElementsAre(0));

    const Spec kept = rebase(spec, after, Rebasing::WithNode);
    EXPECT_FALSE(findStaleness(kept, after).needsRebase());
    EXPECT_EQ(kept.parts.size(), 3U);
    EXPECT_TRUE(isNear(placed(kept.parts[0]).center, placed(spec.parts[0]).center, 1e-5));
    EXPECT_NEAR(placed(kept.parts[0]).radius, placed(spec.parts[0]).radius, 1e-5);
    EXPECT_TRUE(isNear(placed(rebase(spec, after, Rebasing::Scaled).parts[0]).center,
                       3.0F * placed(spec.parts[0]).center, 1e-5));
}

TEST_F(Rebase, TheSpheresOfARenamedNodeAreKeptAndCanBeReassigned) {
    const model::Model after = modelOf({{"Body"}, {"Gun", {3, 0, 0}, {4, 1, 1}}});
    Spec rebased = rebase(spec, after, Rebasing::WithNode);
    EXPECT_EQ(rebased.parts[0], spec.parts[0]);
    EXPECT_THAT(findStaleness(rebased, after).orphanedParts, testing::ElementsAre(0));
    reassign(rebased, after, 0, 2);
    ASSERT_EQ(rebased.parts.size(), 2U);
    EXPECT_EQ(rebased.parts[1].node, "Body");
    EXPECT_EQ(rebased.parts[1].spheres, spec.parts[0].spheres);
}

TEST_F(Rebase, MergingAndSplittingMoveNoSphere) {
    const Sphere nose = placed(spec.parts[0]);
    mergeParts(spec, before, std::array<std::size_t, 2>{1, 0});
    ASSERT_EQ(spec.parts.size(), 1U);
    EXPECT_THAT(spec.parts[0].sources, testing::UnorderedElementsAre("Hull", "Gun"));
    EXPECT_TRUE(isNear(placed(spec.parts[0]).center, nose.center, 1e-5));
    splitOff(spec, before, 0);
    EXPECT_EQ(bind(spec, before).partOfMesh[0], 1U);
    EXPECT_TRUE(isNear(placed(spec.parts[0]).center, nose.center, 1e-5));
    EXPECT_FALSE(findStaleness(spec, before).needsRebase());
}

/// The same triangles, in a node with another transform: what applying one, or moving an origin, does.
model::Model inNodeAt(model::Model model, const glm::mat4& node) {
    for (model::Mesh& mesh : model.meshes) {
        model.nodes[mesh.node].rest = node;
        mesh.defaultSphere =
            mergedDefaultSphere(model, std::array{static_cast<model::Index>(&mesh - model.meshes.data())}, node);
    }
    return model;
}

model::Model movedWithItsNodes(model::Model model, const glm::mat4& motion) {
    for (model::Node& node : model.nodes) node.rest = motion * node.rest;
    for (glm::vec3& position : model.positions) position = motion * glm::vec4(position, 1);
    return model;
}

TEST(RebaseByFit, SpheresStayOnTheShapeWhetherATransformWasAppliedOrANodeMoved) {
    const model::Model shape = modelOf({{"Wing", {-4, -0.3F, -1}, {5, 0.3F, 1}}, {"Fin", {0, 0, 1}, {0.4F, 3, 2}}});
    Dice dice(10);
    for (int round = 0; round < 48; ++round) {
        glm::mat4 change(1);
        if (round % 4 != 1) change = glm::translate(change, dice.point(round % 4 == 0 ? 3.0F : 0.0F));
        if (round % 4 != 0) change = glm::rotate(change, dice.between(0.2F, 3), dice.direction());
        if (round % 4 >= 2)
            change = glm::scale(change, glm::vec3(dice.between(0.01F, 3)) * glm::vec3(round % 4 == 3 ? -1 : 1, 1, 1));
        const model::Model before = inNodeAt(shape, change);
        const Spec spec = autoFit(before, newSpec(before),
                                  {.settings = {.spheres = 6, .mode = fit::Mode::Cover, .effort = fit::Effort::Quick}})
                              .spec;

        const Rebased applied = followModel(spec, shape).value();
        const Rebased moved = followModel(spec, movedWithItsNodes(before, change)).value();
        EXPECT_EQ(applied.keptInModel, 2U) << round;
        EXPECT_EQ(moved.movedWithNode, 2U) << round;
        EXPECT_FALSE(applied.isPoor || moved.isPoor) << round;
        for (std::size_t part = 0; part < 2; ++part) {
            EXPECT_TRUE(isNear(placed(applied.spec.parts[part]).center, placed(spec.parts[part]).center, 1e-3))
                << round;
            EXPECT_NEAR(placed(applied.spec.parts[part]).radius, placed(spec.parts[part]).radius, 1e-3) << round;
            EXPECT_EQ(moved.spec.parts[part].spheres, spec.parts[part].spheres) << round;
        }
    }
}

TEST(RebaseByFit, LooseSpheresAreNotShrunkBecauseThatScoresBetter) {
    const model::Model shape = modelOf({{"Wing", {-4, -0.3F, -1}, {5, 0.3F, 1}}});
    Dice dice(11);
    for (int round = 0; round < 12; ++round) {
        const glm::mat4 turn = glm::rotate(glm::mat4(1), dice.between(0.1F, 0.4F), dice.direction());
        Spec spec = newSpec(inNodeAt(shape, glm::scale(turn, glm::vec3(1.1F))));
        spec.parts[0].spheres = {{.name = "Loose", .subdivision = {0.5F, 0.5F, 0.5F, 0.45F}}};
        EXPECT_NEAR(placed(followModel(spec, shape)->spec.parts[0]).radius, placed(spec.parts[0]).radius, 1e-3)
            << round;
    }
}

TEST_F(Rebase, ASmallSphereIsNotInflatedBecauseThatScoresBetter) {
    Spec scaled = newSpec(inNodeAt(before, glm::scale(glm::mat4(1), glm::vec3(0.25F))));
    scaled.parts[0].spheres = {{.subdivision = {0.5F, 0.5F, 0.5F, 0.15F}}};
    EXPECT_NEAR(placed(followModel(scaled, before)->spec.parts[0]).radius, 0.15 * before.meshes[0].defaultSphere.radius,
                1e-5);
}

TEST_F(Rebase, APartWithOtherPropertiesOrAnotherZoneIsNotMergedAway) {
    Spec zoned = spec;
    for (PartSpec& part : spec.parts) part.properties.values["team"] = std::string("red");
    spec.parts[1].properties.values["damage"] = 4.0;
    EXPECT_THAT(mergeIntoWhole(spec, before, "All").keptApart, testing::ElementsAre("Gun"));
    ASSERT_EQ(spec.parts.size(), 2U);
    EXPECT_EQ(spec.parts[0].properties, (Properties{{{"team", std::string("red")}}}));
    EXPECT_EQ(spec.parts[1].properties.number("damage"), 4.0);
    EXPECT_EQ(spec.parts[1].node, "");
    EXPECT_TRUE(hasUntouchedDefault(spec.parts[1]));
    EXPECT_FALSE(isStale(spec, before));

    zoned.parts[0].zone = "head";
    mergeParts(zoned, before, std::array<std::size_t, 2>{0, 1});
    EXPECT_EQ(std::tie(zoned.parts.at(1).node, zoned.parts[1].zone), std::tuple("Hull", ""));
}

TEST_F(Rebase, APartIsDisabledWhileItsMeshIsGone) {
    const model::Model disarmed = modelOf({{"Hull"}});
    EXPECT_TRUE(isStale(spec, disarmed));
    const Spec without = followModel(spec, disarmed).value().spec;
    EXPECT_FALSE(without.parts.at(1).enabled);
    EXPECT_FALSE(isStale(without, disarmed));
    EXPECT_TRUE(isStale(without, before));
    EXPECT_EQ(followModel(without, before).value().spec, spec);
}

TEST_F(Rebase, AMergeNamesTheKeysThatItLeavesOut) {
    spec.parts[0].unknownKeys = {{"first", "1"}, {"same", "2"}, {"differs", "3"}};
    spec.parts[1].unknownKeys = {{"same", "2"}, {"differs", "4"}, {"second", "5"}};
    spec.parts[1].unknownDefaultSphereKeys = {{"note", "6"}};
    const UnknownKeys ofFirst = spec.parts[0].unknownKeys;
    EXPECT_THAT(mergeParts(spec, before, std::array<std::size_t, 2>{0, 1}).leftOut,
                testing::ElementsAre("differs", "note", "second"));
    EXPECT_EQ(spec.parts.at(0).unknownKeys, ofFirst);
}

TEST_F(Rebase, AReassignedPartTakesTheKeysThatItLacks) {
    const model::Model after = modelOf({{"Body"}, {"Gun", {3, 0, 0}, {4, 1, 1}}});
    Spec rebased = rebase(spec, after, Rebasing::WithNode);
    rebased.parts[0].unknownKeys = {{"both", "1"}};
    rebased.parts[2].unknownKeys = {{"both", "2"}, {"heir", "3"}};
    reassign(rebased, after, 0, 2);
    EXPECT_EQ(rebased.parts.at(1).unknownKeys, (UnknownKeys{{"both", "1"}, {"heir", "3"}}));
}

TEST_F(Rebase, TwoPartsOnOneNodeBothWork) {
    spec.parts.push_back(spec.parts[0]);
    spec.parts[2].name = "Weak spot";
    EXPECT_THAT(findStaleness(spec, before).orphanedParts, testing::IsEmpty());
    const Fitted fitted = autoFit(before, spec, {.settings = {.spheres = 5, .effort = fit::Effort::Quick}});
    EXPECT_EQ(fitted.spec.parts[2], spec.parts[2]);
    EXPECT_EQ(fitted.spec.parts[0].spheres.size() + fitted.spec.parts[1].spheres.size(), 4U);
    EXPECT_EQ(autoFit(before, spec, {.settings = {.spheres = 3}, .parts = {2}}).spec.parts[2].spheres.size(), 3U);
    spec.parts[0].enabled = false;
    EXPECT_TRUE(solidMeshes(spec, bind(spec, before))(0));
}

TEST(Merge, KeepsTheJointAndALostNodeIsFlaggedAndReplaced) {
    nlohmann::json gltf = armAsGltf();
    const model::Model model = model::importModel(gltf.dump(), "arm.gltf");
    for (nlohmann::json& node : gltf["nodes"])
        if (node["name"] == "Sword") node["name"] = "Sabre";
    const model::Model renamed = model::importModel(gltf.dump(), "arm.gltf");

    Spec spec = newSpec(model);
    spec.parts[1].spheres = {{.subdivision = {0.4F, 0.5F, 0.5F, 0.2F}}};
    const PartSpec sword = spec.parts[2];
    const Sphere elbow = placed(spec.parts[1]);
    mergeParts(spec, model, std::array<std::size_t, 2>{2, 1});
    EXPECT_EQ(spec.parts.at(1).name, "Sword");
    EXPECT_EQ(spec.parts[1].node, "Upper/Lower");

    // As release 1 merged them.
    spec.parts[1].node = sword.node;
    moveToSpace(spec.parts[1], PartSpace(sword), Rebasing::InModel);
    const Rebased rebased = followModel(spec, renamed).value();
    EXPECT_THAT(rebased.staleness.adriftParts, testing::ElementsAre(1));
    EXPECT_EQ(rebased.spec.parts[1].node, "Upper/Lower");
    EXPECT_TRUE(isNear(placed(rebased.spec.parts[1]).center, elbow.center, 1e-5));
    EXPECT_FALSE(findStaleness(rebased.spec, renamed).needsRebase());
}

} // namespace
} // namespace spherefit::authoring
