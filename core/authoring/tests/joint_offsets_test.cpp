#include "authoring/parts/joint_offsets.hpp"

#include "authoring/parts/new_spec.hpp"
#include "model/import/import.hpp"
#include "model/pose.hpp"
#include "spherefit/spherefit.hpp"
#include "testing/support.hpp"

namespace spherefit::test {
namespace {

TEST(JointOffsets, AGameWithOnlyJointsPlacesTheKnightsGearExactlyInEveryClip) {
    SKIP_WITHOUT_SHARED_DATA();
    const model::Model knight = model::importModel(sharedFile("models/knight.glb"));
    Spec spec = authoring::newSpec(knight);
    ASSERT_TRUE(authoring::noteJointOffsets(spec, knight));
    EXPECT_FALSE(authoring::noteJointOffsets(spec, knight));
    std::vector<std::string> joints;
    for (const model::Node& node : knight.nodes) joints.push_back(node.isJoint ? node.name : "");
    BoundingPartList list(*parseSpec(toJson(spec)));
    const BoneBinding binding = bindBones(list.spec(), joints, {.followAncestors = true});
    EXPECT_TRUE(binding.unmatchedParts.empty() && binding.looseParts.empty());
    for (std::size_t clip = 0; clip < knight.clips.size(); ++clip) {
        const std::vector<glm::mat4> nodes = model::nodeTransformsAt(knight, {clip, 0.4 * knight.clips[clip].duration});
        list.place(glm::mat4(1), nodes, binding);
        for (std::size_t index = 0; const PartSpec& part : spec.parts)
            ASSERT_TRUE(isNear(list.spheres()[index++].center,
                               transform(part.defaultSphere, nodes[*knight.findNode(part.node)]).center, 1e-4))
                << part.name;
    }
}

} // namespace
} // namespace spherefit::test
