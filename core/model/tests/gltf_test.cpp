#include "model/pose.hpp"
#include "model/tests/importing.hpp"
#include "testing/arm.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

template <typename Number>
std::string bytesOf(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

class Gltf : public ::testing::Test {
protected:
    /// In a side file of its own, whose name needs escaping.
    template <typename Number>
    std::size_t addView(json& gltf, const std::vector<Number>& numbers) const {
        const std::string bytes = bytesOf(numbers);
        const std::size_t buffer = gltf["buffers"].size();
        folder.write("data " + std::to_string(buffer), bytes);
        gltf["buffers"].push_back({{"uri", "data%20" + std::to_string(buffer)}, {"byteLength", bytes.size()}});
        gltf["bufferViews"].push_back({{"buffer", buffer}, {"byteLength", bytes.size()}});
        return gltf["bufferViews"].size() - 1;
    }

    template <typename Number>
    std::size_t addAccessor(json& gltf, const std::vector<Number>& numbers, int componentType, int width) const {
        const std::size_t view = addView(gltf, numbers);
        gltf["accessors"].push_back({{"bufferView", view},
                                     {"componentType", componentType},
                                     {"normalized", componentType != 5126},
                                     {"count", numbers.size() / width},
                                     {"type", "VEC" + std::to_string(width)}});
        return gltf["accessors"].size() - 1;
    }

    template <typename Number>
    json triangle(const std::vector<Number>& corners, int componentType) const {
        json gltf = json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "extensionsUsed": ["KHR_mesh_quantization"], "extensionsRequired": ["KHR_mesh_quantization"]})");
        addAccessor(gltf, corners, componentType, 3);
        return gltf;
    }

    fs::path save(const json& gltf) const { return folder.write("model.gltf", gltf.dump()); }
    Model load(const json& gltf) const { return importModel(save(gltf)); }

    ScratchFolder folder;
};

/// That at `time` the arm is bent as far as the linear clip has it at `linearTime`.
void expectBent(const Model& model, double time, double linearTime, double tolerance = 1e-5) {
    const Model posed = posedAt(model, {0, time});
    for (std::size_t vertex = 0; vertex < model.positions.size(); ++vertex)
        ASSERT_TRUE(isNear(posed.positions[vertex], bentArmPoint(model.positions[vertex], linearTime), tolerance))
            << time;
}

TEST_F(Gltf, QuantisedPositionsAreDecoded) {
    const Model crate = importModel(fixture("quantized.gltf"));
    EXPECT_EQ(crate.meshes.size(), 1);
    EXPECT_EQ(crate.triangles.size(), 12);
    EXPECT_TRUE(isNear(crate.bounds.low, glm::dvec3(-1), 1e-6));
    EXPECT_TRUE(isNear(crate.bounds.high, glm::dvec3(1), 1e-6));
}

TEST_F(Gltf, EveryKindOfNormalisedIntegerIsDecoded) {
    const auto withSign = ElementsAre(glm::vec3(-1, 0, 0), glm::vec3(1, 0, 0), glm::vec3(0, 0, -1));
    EXPECT_THAT(load(triangle<std::int8_t>({-128, 0, 0, 127, 0, 0, 0, 0, -127}, 5120)).positions, withSign);
    EXPECT_THAT(load(triangle<std::int16_t>({-32768, 0, 0, 32767, 0, 0, 0, 0, -32767}, 5122)).positions, withSign);
    const auto without = ElementsAre(glm::vec3(0), glm::vec3(1, 0, 0), glm::vec3(0, 0.2F, 0));
    EXPECT_THAT(load(triangle<std::uint8_t>({0, 0, 0, 255, 0, 0, 0, 51, 0}, 5121)).positions, without);
    EXPECT_THAT(load(triangle<std::uint16_t>({0, 0, 0, 65535, 0, 0, 0, 13107, 0}, 5123)).positions, without);
}

TEST_F(Gltf, SparseQuantisedValuesAndNormalsAreDecoded) {
    json gltf = triangle<std::int8_t>({0, 0, 0, 127, 0, 0, 0, 0, 0}, 5120);
    const json indices{{"bufferView", addView<std::uint8_t>(gltf, {2})}, {"componentType", 5121}};
    const json values{{"bufferView", addView<std::int8_t>(gltf, {0, 127, 0})}};
    gltf["accessors"][0]["sparse"] = {{"count", 1}, {"indices", indices}, {"values", values}};
    gltf["meshes"][0]["primitives"][0]["attributes"]["NORMAL"] =
        addAccessor<std::int8_t>(gltf, {0, 0, 127, 0, 0, 127, 0, 0, -127}, 5120, 3);
    const Model model = load(gltf);
    EXPECT_EQ(model.positions[2], glm::vec3(0, 1, 0));
    EXPECT_EQ(model.normals[2], glm::vec3(0, 0, -1));
}

TEST_F(Gltf, QuantisedGlbIsDecoded) {
    const std::string data = bytesOf<std::int16_t>({0, 0, 0, 32767, 0, 0, 0, -32767, 0, 0});
    json gltf = triangle<std::int16_t>(std::vector<std::int16_t>(9), 5122);
    gltf["buffers"][0].erase("uri");
    std::string text = gltf.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t value) { return bytesOf<std::uint32_t>({static_cast<std::uint32_t>(value)}); };
    const std::string chunks = word(text.size()) + "JSON" + text + word(data.size()) + "BIN" + '\0' + data;
    EXPECT_THAT(importText("a.glb", "glTF" + word(2) + word(12 + chunks.size()) + chunks).positions,
                ElementsAre(glm::vec3(0), glm::vec3(1, 0, 0), glm::vec3(0, -1, 0)));
}

TEST_F(Gltf, AnAccessorPastItsBufferIsRefused) {
    json gltf = gltfFixture("quantized.gltf");
    gltf["accessors"][0]["count"] = 9;
    EXPECT_EQ(refusal(save(gltf)), Kind::Malformed);
}

TEST_F(Gltf, SideFilesAreFoundByTheirEscapedNames) {
    json gltf = triangle<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}, 5126);
    gltf.update(json::parse(R"({"images": [{"uri": "gr%C3%BCn%20100%25.png"}], "textures": [{"source": 0}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}]})"));
    gltf["meshes"][0]["primitives"][0]["material"] = 0;
    const fs::path image = folder.write("grün 100%.png", "\x89PNG");
    const Model model = load(gltf);
    EXPECT_EQ(model.bounds.high, glm::vec3(1, 1, 0));
    EXPECT_EQ(model.textures.at(0).file, image);
}

TEST_F(Gltf, AMissingBufferIsNamed) {
    for (const int componentType : {5126, 5122}) {
        const json gltf = triangle<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}, componentType);
        fs::remove(folder / "data 0");
        EXPECT_THAT([&] { load(gltf); }, ThrowsMessage<model::ImportError>(HasSubstr("needs the file data 0,")));
    }
}

TEST_F(Gltf, ARequiredExtensionIsRefusedByNameUnlessOnlyLooksDependOnIt) {
    json gltf = gltfFixture("same-names.gltf");
    for (const char* name : {"KHR_gaussian_splatting", "ACME_voxels"}) {
        gltf["extensionsRequired"] = {name};
        EXPECT_THAT([&] { load(gltf); }, ThrowsMessage<model::ImportError>(HasSubstr(name)));
    }
    gltf["extensionsRequired"] = {"KHR_materials_unlit", "KHR_texture_basisu", "KHR_lights_punctual"};
    EXPECT_EQ(load(gltf).meshes.size(), 4);
}

TEST_F(Gltf, Latin1NamesBecomeUtf8) {
    const std::string text = replaced(readText(fixture("quantized.gltf")), "Crate",
                                      "K\xE4"
                                      "fig");
    EXPECT_EQ(importText("a.gltf", text).meshes[0].name, "Käfig");
}

TEST_F(Gltf, AClipWithoutChannelsGivesANote) {
    json gltf = armAsGltf();
    gltf["animations"].push_back({{"name", "Still"}, {"channels", json::array()}, {"samplers", json::array()}});
    gltf["animations"].push_back(gltf["animations"][0]);
    gltf["animations"][2]["channels"][0]["target"]["node"] = 99;
    const Model model = load(gltf);
    ASSERT_THAT(noteKinds(model), ElementsAre(Note::Kind::EmptyClip, Note::Kind::EmptyClip));
    EXPECT_EQ(model.notes[0].name, "Still");
    expectBent(model, 1.0, 1.0);
    EXPECT_TRUE(isNear(posedAt(model, {1, 0.5}).bounds.high, model.bounds.high, 1e-6));
}

TEST_F(Gltf, ASkinThatNamesAMissingJointGivesANote) {
    json outOfRange = armAsGltf();
    outOfRange["skins"][0]["joints"][2] = 99;
    json outOfScene = armAsGltf();
    outOfScene["nodes"][1]["children"] = {3};
    for (const json& gltf : {outOfRange, outOfScene}) {
        const Model model = load(gltf);
        ASSERT_THAT(noteKinds(model), ElementsAre(Note::Kind::MissingJoints, Note::Kind::UnweightedVertices));
        EXPECT_EQ(model.notes[0].count, 1);
        EXPECT_EQ(model.triangles.size(), load(armAsGltf()).triangles.size());
    }
}

TEST_F(Gltf, JointsOfOneNameOrNoneStillBend) {
    for (const std::string name : {"Bone", ""}) {
        json gltf = armAsGltf();
        for (const int joint : {0, 1, 2}) gltf["nodes"][joint]["name"] = name;
        const Model model = load(gltf);
        EXPECT_THAT(model.notes, IsEmpty());
        EXPECT_EQ(model.nodes[model.meshes[1].node].path, name.empty() ? "#1/#1" : "Bone/Bone");
        expectBent(model, 1.3, 1.3);
    }
}

TEST_F(Gltf, AbsentInverseBindMatricesAreIdentities) {
    json gltf = armAsGltf();
    gltf["skins"][0].erase("inverseBindMatrices");
    EXPECT_NEAR(load(gltf).bounds.high.x, 4.0 + 4.08, 1e-5);
}

TEST_F(Gltf, AStepCurveHoldsUntilItsNextKey) {
    json gltf = armAsGltf();
    gltf["animations"][0]["samplers"][0]["interpolation"] = "STEP";
    const Model model = load(gltf);
    expectBent(model, 1.99, 0.0);
    expectBent(model, 2.0, 2.0);
}

TEST_F(Gltf, ACubicCurveFollowsItsTangents) {
    json gltf = armAsGltf();
    json& clip = gltf["animations"][0];
    clip["channels"][0]["target"] = {{"node", 0}, {"path", "translation"}};
    clip["samplers"][0]["interpolation"] = "CUBICSPLINE";
    // y = t + t^3, which has slope 1 at the start, and is 10 with slope 13 after 2 s.
    clip["samplers"][0]["output"] =
        addAccessor<float>(gltf, {0, 9, 0, 0, 0, 0, 0, 1, 0, 0, 13, 0, 0, 10, 0, 0, 9, 0}, 5126, 3);
    const Model model = load(gltf);
    for (const double time : {0.3, 1.0, 1.7})
        EXPECT_NEAR(posedAt(model, {0, time}).bounds.low.y + 0.2, time + time * time * time, 0.03);
}

TEST_F(Gltf, SpareValuesDoNotChangeTheKindOfACurve) {
    const auto heightAfterASecond = [&](const char* interpolation, const std::vector<float>& values, int width = 3) {
        json gltf = armAsGltf();
        json& clip = gltf["animations"][0];
        clip["channels"][0]["target"] = {{"node", 0}, {"path", "translation"}};
        clip["samplers"][0]["interpolation"] = interpolation;
        clip["samplers"][0]["output"] = addAccessor(gltf, values, 5126, width);
        return posedAt(load(gltf), {0, 1.0}).bounds.low.y + 0.2;
    };
    // Each has keys at 0 and 2 s, and one value too many. The spline is y = t + t^3.
    EXPECT_NEAR(heightAfterASecond("STEP", {0, 3, 0, 0, 5, 0, 7, 7, 7}), 3.0, 1e-5);
    EXPECT_NEAR(heightAfterASecond("CUBICSPLINE", {0, 9, 0, 0, 0, 0, 0, 1, 0, 0, 13, 0, 0, 10, 0, 0, 9, 0, 7, 7, 7}),
                2.0, 0.03);
    EXPECT_THAT(
        [&] {
            heightAfterASecond("LINEAR", {0, 3, 0, 0, 0, 5, 0, 0}, 4);
        },
        ThrowsMessage<model::ImportError>(HasSubstr("values of another type")));
}

TEST_F(Gltf, ADataUriMayHaveEscapesOrNoBase64) {
    json gltf = triangle<std::uint8_t>({0, 0, 0, 255, 0, 0, 0, 255, 0}, 5121);
    for (const char* data : {";base64,AAAA/wAAAP8A", ";base64,AAAA%2FwAAAP8A", ",%00%00%00%FF%00%00%00%FF%00"}) {
        gltf["buffers"][0]["uri"] = std::string("data:application/octet-stream") + data;
        EXPECT_THAT(load(gltf).positions, ElementsAre(glm::vec3(0), glm::vec3(1, 0, 0), glm::vec3(0, 1, 0))) << data;
    }
}

TEST_F(Gltf, APointerToANodesTransformIsPlayed) {
    json gltf = gltfFixture("pointer-clip.gltf");
    gltf["extensionsRequired"] = gltf["extensionsUsed"];
    EXPECT_EQ(centerAt(load(gltf), 1.0), glm::vec3(4, 0, 0));

    json arm = armAsGltf();
    json& target = arm["animations"][0]["channels"][0]["target"];
    const auto pointAt = [&](const std::string& pointer) {
        target = {{"path", "pointer"}, {"extensions", {{"KHR_animation_pointer", {{"pointer", pointer}}}}}};
        return load(arm);
    };
    expectBent(pointAt("/nodes/" + target["node"].dump() + "/rotation"), 1.3, 1.3);
    EXPECT_THAT(noteKinds(pointAt("/nodes/0/weights")), ElementsAre(Note::Kind::MorphingClip));
    EXPECT_THAT(noteKinds(pointAt("/materials/0/emissiveFactor")), ElementsAre(Note::Kind::EmptyClip));
}

TEST_F(Gltf, AFileWithoutScenesShowsAllItsNodes) {
    for (const char* name : {"same-names.gltf", "scaled-and-mirrored.gltf", "two-rigs.gltf"}) {
        json gltf = gltfFixture(name);
        const Model withScene = load(gltf);
        gltf.erase("scene");
        gltf.erase("scenes");
        const Model model = load(gltf);
        EXPECT_EQ(model.triangles.size(), withScene.triangles.size()) << name;
        EXPECT_EQ(sizeOf(model), sizeOf(withScene)) << name;
        for (const model::Node& node : withScene.nodes)
            EXPECT_TRUE(node.path.empty() || model.findNode(node.path)) << node.path;
    }
}

TEST_F(Gltf, EverySetOfJointsCounts) {
    json gltf = triangle<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}, 5126);
    gltf["nodes"] = json::parse(R"([{"mesh": 0, "skin": 0, "children": [1, 2]}, {}, {"translation": [8, 0, 0]}])");
    gltf["skins"] = {{{"joints", {1, 2}}}};
    for (const int set : {0, 1}) {
        json attributes;
        attributes["JOINTS_" + std::to_string(set)] =
            addAccessor(gltf, std::vector(12, static_cast<std::uint8_t>(set)), 5121, 4);
        gltf["accessors"].back()["normalized"] = false;
        attributes["WEIGHTS_" + std::to_string(set)] = addAccessor(gltf, std::vector(12, 0.125F), 5126, 4);
        gltf["meshes"][0]["primitives"][0]["attributes"].update(attributes);
    }
    EXPECT_EQ(load(gltf).bounds.low.x, 4);
}

TEST_F(Gltf, AMirroredNodeStaysMirroredWhileItTurns) {
    json gltf = gltfFixture("pointer-clip.gltf");
    gltf["nodes"][0]["scale"] = {-1, 1, 1};
    gltf["animations"][0]["channels"][0]["target"] = {{"node", 0}, {"path", "rotation"}};
    gltf["animations"][0]["samplers"][0]["output"] = addAccessor<float>(gltf, {0, 0, 0, 1, 0, 1, 0, 0}, 5126, 4);
    const Model model = load(gltf);
    EXPECT_EQ(posedAt(model, {0, 0.0}).positions, model.positions);
}

TEST_F(Gltf, ASkinWithTooFewBindMatricesIsRefused) {
    json gltf = armAsGltf();
    gltf["accessors"][gltf["skins"][0]["inverseBindMatrices"].get<std::size_t>()]["count"] = 1;
    EXPECT_EQ(refusal(save(gltf)), Kind::Malformed);
}

TEST_F(Gltf, QuantisedRotationsAreDecoded) {
    json gltf = armAsGltf();
    gltf["animations"][0]["samplers"][0]["output"] =
        addAccessor<std::int16_t>(gltf, {0, 0, 0, 32767, 0, 0, 23170, 23170}, 5122, 4);
    expectBent(load(gltf), 0.7, 0.7, 1e-4);
}

} // namespace
} // namespace spherefit::test
