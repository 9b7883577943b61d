#include "shapes.hpp"

namespace spherefit::test {
namespace {

using ::testing::ElementsAre;
using Names = std::vector<std::string>;

Spec specOfNodes(const Names& nodes) {
    Spec spec;
    for (const std::string& node : nodes) spec.parts.push_back({.node = node, .spheres = {{}}});
    return spec;
}

/// The bone of each node; "?" where it is ambiguous.
Names matched(const Names& nodes, const Names& bones, const BindOptions& options = {.matchRewrittenNames = true}) {
    const BoneBinding binding = bindBones(specOfNodes(nodes), bones, options);
    Names names;
    for (const std::optional<std::size_t> bone : binding.boneOfPart) names.push_back(bone ? bones[*bone] : "");
    for (const std::size_t part : binding.ambiguousParts) names[part] = "?";
    return names;
}

TEST(Bones, RewrittenNamesMatchOnlyWhenAskedTo) {
    const Names nodes{"Rig/upperarm.l", "b_Spine01_02", "mixamorig:Hips", "Left Hand", "mixamorig:Neck",
                      "Cube1.001",      "手.L"};
    const Names bones{"upperarml", "b_spine_1_2", "mixamorig_Hips", "Left_Hand", "Neck", "Cube1001", "手_L"};
    EXPECT_EQ(matched(nodes, bones), bones);
    EXPECT_EQ(matched(nodes, bones, {}), Names(nodes.size()));
}

TEST(Bones, ARewrittenNameIsNeverGuessed) {
    EXPECT_THAT(matched({"arm.l", "arm_l"}, {"arml"}), ElementsAre("?", "?"));
    EXPECT_THAT(matched({"arm.l"}, {"arml", "Arm_L"}), ElementsAre("?"));
    EXPECT_THAT(matched({"arm.l", "arm_l"}, {"arm_l"}), ElementsAre("", "arm_l")) << "the bone is another part's";
    EXPECT_THAT(matched({"Head/head"}, {"Head"}), ElementsAre("")) << "the bone is that of the node above";
    EXPECT_THAT(matched({"a:Hips", "b:Hips"}, {"a_Hips"}), ElementsAre("a_Hips", ""));
    EXPECT_THAT(matched({"Finger1", "Finger10", "...", "足"}, {"finger_100", "___", "手"}),
                ElementsAre("", "", "", ""));
}

TEST(Bones, APartFollowsTheNearestBoundNodeAboveIt) {
    Dice dice(8);
    Spec spec = specOfNodes({"Arm", "Arm/Hand", "Arm/Hand/Slot/Sword\\/long", "Flag"});
    for (PartSpec& part : spec.parts) part.boneTransform = randomMatrix(dice);
    spec.parts[1].enabled = false;
    const Names names{"Slot", "Hand", "Arm"};
    const std::array rest{randomMatrix(dice), spec.parts[1].boneTransform, spec.parts[0].boneTransform};
    const std::array moves{randomMatrix(dice), randomMatrix(dice), randomMatrix(dice)};
    const std::array bones{moves[0] * rest[0], moves[1] * rest[1], moves[2] * rest[2]};
    EXPECT_THAT(bindBones(spec, names).unmatchedParts, ElementsAre(2, 3));

    // The slot is no part, so it can carry the sword only when its rest pose is given.
    for (const std::size_t carrier : {0, 1}) {
        const FloatMatrices restPose{&rest[0][0][0], carrier == 0 ? rest.size() : 0};
        const BoneBinding binding = bindBones(spec, names, {.followAncestors = true, .restPose = restPose});
        EXPECT_THAT(binding.unmatchedParts, ElementsAre(3));
        BoundingPartList list(spec);
        list.place(glm::mat4(1), bones, binding);
        const Sphere expected = transform({{0, 0, 0}, 1}, moves[carrier] * spec.parts[2].boneTransform);
        EXPECT_TRUE(isNear(list.part(2).spheres()[0].center, expected.center, 1e-4));
        EXPECT_NEAR(list.part(2).spheres()[0].radius, expected.radius, 1e-4);
    }
}

TEST(Bones, TheSpecsJointOffsetDoesForTheRestPoseAndItsLackIsTold) {
    Dice dice(10);
    Spec spec = specOfNodes({"Hand", "Hand/Slot/Sword"});
    const Names names{"Hand", "Slot"};
    EXPECT_THAT(bindBones(spec, names, {.followAncestors = true}).looseParts, ElementsAre(1));
    spec.parts[1].jointOffset = {"Hand/Slot", randomMatrix(dice)};
    spec.parts[1].unknownKeys = {{"jointOffset", "7"}};
    BoundingPartList list(*parseSpec(toJson(spec)));
    EXPECT_EQ(list.spec().parts[1].unknownKeys, (UnknownKeys{{"jointOffset_v1", "7"}}));
    const BoneBinding binding = bindBones(list.spec(), names, {.followAncestors = true});
    EXPECT_TRUE(binding.looseParts.empty());
    const std::array bones{randomMatrix(dice), randomMatrix(dice)};
    list.place(glm::mat4(1), bones, binding);
    EXPECT_TRUE(isNear(list.part(1).spheres()[0].center, (bones[1] * spec.parts[1].jointOffset->matrix)[3], 1e-4));
}

TEST(Bones, APartDoesNotFollowANamesakeOfItsAncestor) {
    const std::array rest{glm::mat4(1), glm::mat4(1)};
    EXPECT_THAT(matched({"Left/Slot/Shield", "Right/Slot/Sword"}, {"Slot", "Left"},
                        {.followAncestors = true, .restPose = {&rest[0][0][0], 2}}),
                ElementsAre("Left", ""));
}

TEST(Bones, FloatsInEitherLayoutPlaceAsMatricesDo) {
    struct EngineBone {
        std::array<float, 16> columns;
        int parent;
        std::array<float, 12> rows;
    };
    Dice dice(9);
    const std::array matrices{randomMatrix(dice), randomMatrix(dice)};
    std::array<EngineBone, 2> bones{};
    for (std::size_t bone = 0; bone < 2; ++bone)
        for (int i = 0; i < 16; ++i) {
            bones[bone].columns[i] = matrices[bone][i / 4][i % 4];
            if (i < 12) bones[bone].rows[i] = matrices[bone][i % 4][i / 4];
        }
    BoundingPartList expected(specOfNodes({"A", "B", "C"}));
    BoundingPartList actual = expected;
    const BoneBinding binding = bindBones(expected.spec(), Names{"B", "A", "C"});
    expected.place(matrices[0], matrices, binding);
    for (const FloatMatrices& floats : {FloatMatrices{bones[0].columns.data(), 2, sizeof(EngineBone)},
                                        {bones[0].rows.data(), 2, sizeof(EngineBone), FloatMatrices::Layout::Rows}}) {
        actual.placeFromFloats(matrices[0], floats, binding);
        EXPECT_TRUE(std::ranges::equal(actual.spheres(), expected.spheres()));
    }
}

} // namespace
} // namespace spherefit::test
