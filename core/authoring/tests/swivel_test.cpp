#include <gmock/gmock.h>

#include "authoring/judge/clip_score.hpp"
#include "authoring/motion/moments.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/place/auto_fit.hpp"
#include "authoring/updating/rebase.hpp"
#include "model/import/import.hpp"
#include "spherefit/spec_io.hpp"
#include "spherefit/spec_version.hpp"
#include "testing/arm.hpp"

namespace spherefit::authoring {
namespace {

using namespace test;

class Turret : public testing::Test {
protected:
    Turret() {
        setSwivel(spec.parts[1], Swivel{.pivot = {0, 0, 1}, .from = -90, .to = 180, .riders = {spec.parts[2].node}});
    }

    const model::Model model = model::importModel(boxesAsObj({{"Hull", {-2, 0, -3}, {2, 1, 3}},
                                                              {"Turret", {-1, 1, -0.5F}, {1, 2, 2}},
                                                              {"Gun", {-0.2F, 1.3F, 2}, {0.2F, 1.7F, 5}}}),
                                                  "tank.obj");
    Spec spec = newSpec(model);
};

TEST_F(Turret, ItsClipTurnsItAndItsRiderAboutThePivot) {
    const Clips clips(model, spec);
    ASSERT_EQ(clips.size(), 1U);
    EXPECT_EQ(clips.nameOf(0), "Turret");
    EXPECT_EQ(clips.durationOf(0), 3.0);
    const model::Model turned = clips.posedAt({0, 2.0}); // A quarter turn takes z to x.
    for (const model::Mesh& mesh : model.meshes) {
        for (const glm::uvec3& triangle : model.trianglesOf(mesh)) {
            const glm::vec3 was = model.positions[triangle.x];
            EXPECT_TRUE(isNear(turned.positions[triangle.x],
                               mesh.name == "Hull" ? was : glm::vec3(was.z - 1, was.y, 1 - was.x), 1e-5));
        }
    }
}

TEST_F(Turret, ItIsSavedInVersionOneBesideAStudiosOwnKey) {
    spec.parts[2].unknownKeys = {{"swivel", "true"}};
    EXPECT_FALSE(swivelOf(spec.parts[2]));
    EXPECT_THAT(faultsOfSwivels(spec, model), testing::IsEmpty());
    const Swivel elevation{.pivot = {0.1F, 1.5F, 2}, .axis = {1, 0, 0}, .from = -20, .to = 5.5F};
    setSwivel(spec.parts[2], elevation);
    const Spec loaded = *parseSpec(toJson(spec));
    EXPECT_EQ(formatVersionOf(loaded), 1);
    EXPECT_EQ(toJson(loaded), toJson(spec));
    EXPECT_EQ(swivelOf(loaded.parts[2]), elevation);
    setSwivel(spec.parts[2], std::nullopt);
    EXPECT_EQ(spec.parts[2].unknownKeys, (UnknownKeys{{"swivel_v1", "true"}}));
}

TEST_F(Turret, WhatCannotTurnIsTold) {
    using Kind = SwivelFault::Kind;
    for (const char* text : {R"({"pivot": [0, 0, 0], "axis": [0, 0, 0], "range": [0, 9]})", R"({"axis": "y"})",
                             R"({"pivot": [0, 0, 0], "axis": [0, 1, 0], "range": [9, 0]})",
                             R"({"pivot": [0, 0, 1e99], "axis": [0, 1, 0], "range": [0, 9]})",
                             R"({"pivot": [0, 0, 0], "axis": [0, 1, 0], "range": [0, 9], "riders": [3]})"}) {
        spec.parts[0].unknownKeys = {{"swivel", text}};
        EXPECT_EQ(faultsOfSwivels(spec, model).at(0).kind, Kind::Unreadable) << text;
        EXPECT_EQ(Clips(model, spec).size(), 1U);
    }
    setSwivel(spec.parts[0], Swivel{.riders = {"Gone", spec.parts[0].node}});
    EXPECT_EQ(faultsOfSwivels(spec, model).at(0).rider, "Gone");
}

TEST_F(Turret, ItsPivotStaysInPlaceWhenTheNodesOriginMoves) {
    const Clips before(model, spec);
    PartSpace moved(spec.parts[1]);
    moved.bone = glm::mat4({0, 2, 0, 0}, {-2, 0, 0, 0}, {0, 0, 2, 0}, {3, 4, 5, 1});
    moveToSpace(spec.parts[1], moved, Rebasing::InModel);
    const Clips after(model, spec);
    EXPECT_TRUE(isNear(after.turningOf(0)->pivot, before.turningOf(0)->pivot, 1e-5));
    EXPECT_TRUE(isNear(after.turningOf(0)->axis, before.turningOf(0)->axis, 1e-5));
}

TEST_F(Turret, AFitHoldsAllRound) {
    const Clips clips(model, spec);
    const Fitted fitted =
        autoFit(model, spec,
                {.settings = {.spheres = 10, .effort = fit::Effort::Quick, .shapes = fit::Shapes::Capsules},
                 .moments = spreadMoments(clips, clipsToFit(spec, model))});
    EXPECT_EQ(fitted.moments.size(), 61U);
    EXPECT_GT(ClipScorer(model, fitted.spec, momentsAlong(clips, 0)).score(fitted.spec).worst.score.agreement, 0.88);
}

TEST(Swivel, OnAJointItMovesTheSkinAsTheJointsOwnClipDoes) {
    const ScratchFolder folder;
    const model::Model arm = model::importModel(folder.write("arm.gltf", armAsGltf().dump()));
    Spec spec = newSpec(arm);
    Swivel elbow = likelySwivel(spec.parts[1], arm);
    elbow.axis = {0, 0, 1};
    setSwivel(spec.parts[1], elbow);
    const Clips clips(arm, spec);
    const model::Model turned = clips.posedAt({1, clips.turningOf(1)->timeOf(67.5)});
    for (std::size_t vertex = 0; vertex < arm.positions.size(); ++vertex)
        EXPECT_TRUE(isNear(turned.positions[vertex], bentArmPoint(arm.positions[vertex], 1.5), 1e-5));
}

} // namespace
} // namespace spherefit::authoring
