#include "model/pose.hpp"

#include "model/tests/importing.hpp"
#include "testing/arm.hpp"

namespace spherefit::model {
namespace {

using namespace test;
using nlohmann::json;
using testing::Contains;
using testing::Field;

void expectFinitePoses(const Model& model) {
    for (std::size_t clip = 0; clip < model.clips.size(); ++clip)
        for (const glm::vec3& position : posedAt(model, {clip, 0.4 * model.clips[clip].duration}).positions)
            ASSERT_TRUE(std::isfinite(glm::length(position))) << model.clips[clip].name;
}

TEST(Pose, SkinnedAndRigidVerticesFollowTheClosedForm) {
    const Model model = importGltf(armAsGltf());
    ASSERT_EQ(model.clips.size(), 1U);
    EXPECT_NEAR(model.clips[0].duration, 2.0, 1e-6);
    for (const double time : {0.0, 0.3, 1.0, 1.77, 2.0, 9.0}) {
        const Model posed = posedAt(model, {0, time});
        for (std::size_t vertex = 0; vertex < model.positions.size(); ++vertex)
            ASSERT_TRUE(isNear(posed.positions[vertex], bentArmPoint(model.positions[vertex], time), 1e-5)) << time;
    }
}

TEST(Pose, JointsArePartsAndAFingerIsAMinorOne) {
    const Model model = importGltf(armAsGltf());
    std::vector<std::pair<std::string, bool>> parts;
    for (const Mesh& part : model.meshes) parts.emplace_back(part.name, part.isMinor);
    EXPECT_THAT(parts, testing::ElementsAre(std::pair("Upper", false), std::pair("Lower", false),
                                            std::pair("Finger", true), std::pair("Sword", false)));
    // In the joint's space, and around the finger too.
    const Sphere lower = model.meshes[1].defaultSphere;
    EXPECT_NEAR(lower.center.x, 1.0, 0.2);
    EXPECT_LE(glm::distance(lower.center, glm::vec3(2.08F, 0.03F, 0.03F)), lower.radius * 1.0001F);
}

TEST(Pose, VerticesWithoutWeightsGiveANote) {
    json gltf = armAsGltf();
    gltf["accessors"][gltf["meshes"][0]["primitives"][0]["attributes"]["WEIGHTS_0"].get<std::size_t>()]["bufferView"] =
        gltf["bufferViews"].size();
    gltf["bufferViews"].push_back({{"buffer", gltf["buffers"].size()}, {"byteLength", 576}});
    gltf["buffers"].push_back(
        {{"byteLength", 576}, {"uri", "data:application/octet-stream;base64," + std::string(768, 'A')}});
    const Model model = importGltf(gltf);
    EXPECT_THAT(model.notes, Contains(Field(&Note::kind, Note::Kind::UnweightedVertices)));
    expectFinitePoses(model);
}

TEST(Pose, AMorphOnlyClipGivesANote) {
    json gltf = armAsGltf();
    json& sword = gltf["meshes"][1]["primitives"][0];
    sword["targets"] = {{{"POSITION", sword["attributes"]["POSITION"]}}};
    json& clip = gltf["animations"][0];
    clip["samplers"][0]["output"] = clip["samplers"][0]["input"];
    clip["channels"][0]["target"] = {{"node", 3}, {"path", "weights"}};
    const Model model = importGltf(gltf);
    EXPECT_THAT(model.notes, Contains(Field(&Note::kind, Note::Kind::MorphingClip)));
    expectFinitePoses(model);
}

TEST(Pose, EveryClipOfTheSharedModelsIsFinite) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const auto& [name, clips] :
         {std::pair("fox.glb", 3U), {"man.fbx", 11U}, {"knight.glb", 76U}, {"tank.fbx", 4U}, {"drone.glb", 1U}}) {
        const Model model = importModel(sharedFile("models") / name);
        EXPECT_EQ(model.clips.size(), clips) << name;
        expectFinitePoses(model);
    }
}

} // namespace
} // namespace spherefit::model
