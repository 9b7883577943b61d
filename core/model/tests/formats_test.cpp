// What glTF and the smaller formats hold beyond plain meshes.
#include <meshoptimizer.h>
#include <webp/encode.h>

#include "model/clip_file.hpp"
#include "model/tests/importing.hpp"

namespace spherefit::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

TEST(Formats, TheseAreAllAPlainCube) {
    for (const char* name :
         {"avatar.vrm", "draco-32-bit-indices.gltf", "draco-count-too-low.gltf", "extras-null.gltf"}) {
        const Model model = importModel(fixture(name));
        EXPECT_EQ(model.triangles.size(), 12) << name;
        EXPECT_TRUE(isNear(sizeOf(model), glm::dvec3(1), 1e-3)) << name;
        EXPECT_EQ(model.metresPerUnit, 1.0);
        EXPECT_THAT(model.notes, IsEmpty());
    }
    EXPECT_THAT(model::modelFilePatterns(), ::testing::Contains("*.vrm"));
    EXPECT_EQ(importModel(fixture("fin.stl")).metresPerUnit, std::nullopt);
}

TEST(Formats, EachUseOfAMeshHasItsOwnSkinWeightsAndPlace) {
    EXPECT_EQ(sizeOf(importModel(fixture("gpu-instances.gltf"))), glm::vec3(9, 1, 1));

    nlohmann::json skins = gltfFixture("one-mesh-two-skins.gltf");
    EXPECT_EQ(sizeOf(importGltf(skins)), glm::vec3(7, 1, 1));
    skins["nodes"][1].erase("skin");
    EXPECT_EQ(sizeOf(importGltf(skins)), glm::vec3(4, 1, 1));

    nlohmann::json morph = gltfFixture("morph-default-weight.gltf");
    EXPECT_EQ(sizeOf(importGltf(morph)), glm::vec3(1, 4, 1));
    morph["nodes"][0]["weights"] = {0.5};
    EXPECT_EQ(sizeOf(importGltf(morph)), glm::vec3(1, 2.5, 1));
}

TEST(Formats, MeshoptBuffersAreDecoded) {
    const std::vector<glm::vec3> points{{0, 0, 0}, {4, 0, 0}, {0, 2, 0}, {4, 2, 1}};
    const std::vector<unsigned> indices{0, 1, 2, 2, 1, 3};
    std::vector<unsigned char> packed(4096);
    meshopt_encodeVertexVersion(0);
    const std::size_t pointBytes = meshopt_encodeVertexBuffer(packed.data(), 2048, points.data(), 4, 12);
    const std::size_t indexBytes = meshopt_encodeIndexBuffer(&packed[2048], 2048, indices.data(), 6);
    nlohmann::json gltf = nlohmann::json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "extensionsUsed": ["EXT_meshopt_compression"], "extensionsRequired": ["EXT_meshopt_compression"],
        "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                      {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"}],
        "bufferViews": [{"buffer": 1, "byteLength": 48}, {"buffer": 1, "byteOffset": 48, "byteLength": 12}],
        "buffers": [{"uri": "a.bin", "byteLength": 4096}, {"byteLength": 60}]})");
    const auto packing = [&](int view) -> nlohmann::json& {
        return gltf["bufferViews"][view]["extensions"]["EXT_meshopt_compression"];
    };
    packing(0) = {{"buffer", 0}, {"byteLength", pointBytes}, {"byteStride", 12}, {"count", 4}, {"mode", "ATTRIBUTES"}};
    packing(1) = {{"buffer", 0},     {"byteOffset", 2048}, {"byteLength", indexBytes},
                  {"byteStride", 2}, {"count", 6},         {"mode", "TRIANGLES"}};
    const ScratchFolder folder;
    folder.write("a.bin", {packed.begin(), packed.end()});
    const Model model = importModel(folder.write("a.gltf", gltf.dump()));
    EXPECT_EQ(model.positions, points);
    EXPECT_EQ(model.triangles.size(), 2);

    const auto loadAsKhr = [&](const nlohmann::json& changed) {
        return importModel(folder.write("b.gltf", replaced(changed.dump(), "EXT_", "KHR_")));
    };
    const auto needs = [](const char* words) {
        return ::testing::ThrowsMessage<model::ImportError>(::testing::HasSubstr(words));
    };
    EXPECT_EQ(loadAsKhr(gltf).positions, points);
    packing(0)["filter"] = "COLOR";
    EXPECT_THAT([&] { loadAsKhr(gltf); }, needs("KHR_meshopt_compression (COLOR)"));

    nlohmann::json withFallback = gltf;
    withFallback.erase("extensionsRequired");
    withFallback["buffers"][1]["uri"] = "plain.bin";
    folder.write("plain.bin", {reinterpret_cast<const char*>(points.data()), 48});
    EXPECT_EQ(loadAsKhr(withFallback).positions, points);

    packing(0).erase("filter");
    packing(0)["byteLength"] = pointBytes - 1;
    EXPECT_EQ(refusal(folder.write("a.gltf", gltf.dump())), Kind::Malformed);
    packed[0] = 0xA1;
    folder.write("a.bin", {packed.begin(), packed.end()});
    EXPECT_THAT([&] { loadAsKhr(gltf); }, needs("KHR_meshopt_compression (v1)"));
}

TEST(Formats, ARealRootNamedRootIsInThePathsAndFurtherScenesGetANote) {
    nlohmann::json gltf = gltfFixture("same-names.gltf");
    const Model before = importGltf(gltf);
    EXPECT_EQ(before.nodes[1].formerPath, "");
    gltf["nodes"].push_back({{"name", "ROOT"}, {"children", {0, 1, 2, 3}}});
    gltf["scenes"] = {{{"nodes", {4}}}, {{"name", "Backdrop"}}};
    const Model model = importGltf(gltf);
    for (std::size_t node = 1; node < model.nodes.size(); ++node) {
        EXPECT_EQ(model.nodes[node].path, "ROOT/" + before.nodes[node].path);
        EXPECT_EQ(model.nodes[node].formerPath, before.nodes[node].path);
    }
    EXPECT_THAT(noteKinds(model), ElementsAre(Note::Kind::FurtherScenes));
}

TEST(Formats, ColladaCurvesMakeOneClip) {
    const Model model = importModel(fixture("curve-per-animation.dae"));
    ASSERT_EQ(model.clips.size(), 1);
    EXPECT_NEAR(model.clips[0].duration, 3.0, 1e-6);
    const std::vector<glm::mat4> nodes = nodeTransformsAt(model, {0, 1.5});
    const glm::mat4& left = nodes[model.findNode("Left").value()];
    EXPECT_TRUE(isNear(left[3], {-3, 4, 4}, 1e-4));
    EXPECT_TRUE(isNear(left[0], {std::cos(glm::radians(67.5)), std::sin(glm::radians(67.5)), 0}, 1e-3));
    EXPECT_TRUE(isNear(nodes[model.findNode("Right").value()][3], {3, 2, 0}, 1e-4));
}

TEST(Formats, WhatIsNotReadIsSaidAndNotCalledDamaged) {
    EXPECT_THAT(noteKinds(importModel(fixture("two-frames.md2"))), ::testing::Contains(Note::Kind::UnplayedFrames));
    EXPECT_EQ(refusal(fixture("zstd-header-only.blend")), Kind::Unsupported);
}

TEST(Formats, TgaAndWebpAreDecodedAndOtherImagesGetANote) {
    const auto firstPixel = [](const Model& model) {
        const std::vector<std::uint8_t>& rgba = model.textures.at(0).rgba;
        return std::vector<int>{rgba.at(0), rgba.at(1), rgba.at(2), rgba.at(3)};
    };
    EXPECT_THAT(firstPixel(importModel(fixture("tga-texture.obj"))), ElementsAre(255, 0, 0, 255));

    const ScratchFolder folder;
    const fs::path file = folder.copy(fixture("tga-texture.obj"));
    folder.write("tga-texture.mtl", "newmtl Red\nmap_Kd red.webp\n");
    const std::array<std::uint8_t, 3> pixel{10, 20, 30};
    std::uint8_t* encoded = nullptr;
    const std::size_t size = WebPEncodeLosslessRGB(pixel.data(), 1, 1, 3, &encoded);
    folder.write("red.webp", {encoded, encoded + size});
    WebPFree(encoded);
    EXPECT_THAT(firstPixel(importModel(file)), ElementsAre(10, 20, 30, 255));

    folder.write("red.webp", "No image.");
    EXPECT_THAT(noteKinds(importModel(file)), ElementsAre(Note::Kind::UnreadableTexture));
}

TEST(Formats, AGitLfsPointerIsCalledThat) {
    const std::string pointer =
        "version https://git-lfs.github.com/spec/v1\noid sha256:" + std::string(64, 'a') + "\nsize 9\n";
    const ScratchFolder folder;
    for (const char* name : {"a.glb", "a.gltf", "a.fbx", "a.obj", "a.stl", "a.blend"})
        EXPECT_EQ(refusal(folder.write(name, pointer)), Kind::LfsPointer) << name;
    const auto says = [](const char* words) {
        return ::testing::ThrowsMessage<model::ImportError>(::testing::HasSubstr(words));
    };
    EXPECT_THAT([&] { model::importClipFile(folder / "a.fbx"); }, says("git lfs pull"));

    nlohmann::json gltf = gltfFixture("quantized.gltf");
    gltf["buffers"][0]["uri"] = "a.bin";
    folder.write("a.bin", pointer);
    EXPECT_THAT([&] { importModel(folder.write("a.gltf", gltf.dump())); },
                says("a.bin, which is only a Git LFS pointer"));
}

TEST(Formats, NamesThatLookMadeUpAreKeptAndTheirFormerPathsStillLead) {
    nlohmann::json gltf = gltfFixture("same-names.gltf");
    gltf["nodes"][0]["name"] = "$gun";
    gltf["nodes"][0]["children"] = {1};
    gltf["nodes"][1]["name"] = "<Sight>";
    gltf["nodes"][2].erase("name");
    gltf["scenes"][0]["nodes"] = {0, 2};
    const Model model = importGltf(gltf);
    EXPECT_EQ(model.meshes[0].name, "$gun");
    EXPECT_EQ(model.nodes[2].path, "$gun/<Sight>");
    for (const auto& [path, node] : {std::pair("$gun", 1), {"#1", 1}, {"#1/#1", 2}, {"#2", 3}})
        EXPECT_EQ(model.findNode(path), node) << path;
    EXPECT_EQ(model.findNode(""), std::nullopt);
    EXPECT_EQ(importText("a.obj", boxesAsObj({{"$gun"}})).nodes.back().path, "$gun");
}

} // namespace
} // namespace spherefit::test
