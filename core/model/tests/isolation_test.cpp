#include "model/tests/importing.hpp"

#ifndef _WIN32
#include <sys/stat.h>
#include <sys/wait.h>
#endif

namespace spherefit::test {
namespace {

using nlohmann::json;

TEST(Isolation, ACrashOfTheImporterIsARefusal) {
    // A node that instantiates itself overflows Assimp's stack.
    const std::string dae = replaced(readText(fixture("padded-numbers.dae")), "<instance_geometry",
                                     "<instance_node url=\"#Fin\"/><instance_geometry");
    const ScratchFolder folder;
    EXPECT_EQ(refusal(folder.write("loop.dae", dae)), Kind::Crashed);
}

TEST(Isolation, AFileThatExhaustsMemoryIsRefused) {
    // Small, but its 9,000 instances of 200,000 vertices each would take 80 GB.
    json gltf = gltfFixture("quantized.gltf");
    gltf["accessors"][0]["count"] = 200'000;
    gltf["accessors"][0].erase("bufferView");
    for (int node = 1; node < 9000; ++node) {
        gltf["nodes"].push_back({{"mesh", 0}});
        gltf["scenes"][0]["nodes"].push_back(node);
    }
    const ScratchFolder folder;
    EXPECT_EQ(refusal(folder.write("swarm.gltf", gltf.dump()), {.memoryMebibytes = 200}), Kind::OutOfMemory);
}

TEST(Isolation, ProgressRisesToOne) {
    std::vector<float> shares;
    importModel(sampleModel(), [&](float share) {
        shares.push_back(share);
        return true;
    });
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_EQ(shares.front(), 0.0F);
    EXPECT_EQ(shares.back(), 1.0F);
}

#ifndef _WIN32
/// Its material file is a pipe that nobody writes, so that reading it never ends.
fs::path hangingModel(const ScratchFolder& folder) {
    EXPECT_EQ(mkfifo((folder / "never.mtl").c_str(), 0600), 0);
    return folder.write("hangs.obj", "mtllib never.mtl\n" + boxesAsObj({{"Hull"}}));
}

bool hasChildProcess() {
    return waitpid(-1, nullptr, WNOHANG) != -1;
}

TEST(Isolation, AHangIsEndedAtTheTimeLimit) {
    const ScratchFolder folder;
    EXPECT_EQ(refusal(hangingModel(folder), {.seconds = 1}), Kind::TimedOut);
    EXPECT_FALSE(hasChildProcess());
}

TEST(Isolation, CancellingEndsAChildThatSaysNothing) {
    const ScratchFolder folder;
    int calls = 0;
    EXPECT_EQ(refusal(hangingModel(folder), {}, [&](float) { return ++calls < 10; }), Kind::Cancelled);
    EXPECT_FALSE(hasChildProcess());
}
#endif

TEST(Limits, AModelAtALimitLoadsAndOnePastItIsRefused) {
    const fs::path fourCubes = fixture("same-names.gltf");
    EXPECT_EQ(refusal(fourCubes, {.triangles = 48, .parts = 4}), std::nullopt);
    EXPECT_EQ(refusal(fourCubes, {.triangles = 47}), Kind::TooManyTriangles);
    EXPECT_EQ(refusal(fourCubes, {.parts = 3}), Kind::TooManyParts);
    for (const char* name : {"fin.ply", "fin.stl"}) {
        EXPECT_EQ(refusal(fixture(name), {.triangles = 2}), std::nullopt);
        EXPECT_EQ(refusal(fixture(name), {.triangles = 1}), Kind::TooManyTriangles);
    }
    const ScratchFolder folder;
    const fs::path twoBoxes = folder.write("a.obj", boxesAsObj({{"Left"}, {"Right"}}));
    EXPECT_EQ(refusal(twoBoxes, {.triangles = 24, .parts = 2}), std::nullopt);
    EXPECT_EQ(refusal(twoBoxes, {.triangles = 23}), Kind::TooManyTriangles);
    EXPECT_EQ(refusal(twoBoxes, {.parts = 1}), Kind::TooManyParts);
}

TEST(Limits, AHugeFileIsRefusedUnread) {
    const ScratchFolder folder;
    const fs::path file = folder.write("huge.obj", boxesAsObj({{"Hull"}}));
    fs::resize_file(file, model::ImportLimits().fileMebibytes * model::mebibyte + 1);
    EXPECT_EQ(refusal(file, {.memoryMebibytes = 200}), Kind::TooLarge);
}

TEST(Limits, DeepNodesLoadUpToTheLimit) {
    const ScratchFolder folder;
    const auto chainOf = [&](std::size_t depth) {
        json gltf = gltfFixture("quantized.gltf");
        for (std::size_t node = 1; node < depth; ++node) gltf["nodes"].push_back({{"children", {node - 1}}});
        gltf["scenes"][0]["nodes"] = {depth - 1};
        return folder.write("chain.gltf", gltf.dump());
    };
    const std::size_t limit = model::ImportLimits().nodeDepth;
    EXPECT_EQ(importModel(chainOf(limit)).nodes.size(), limit);
    EXPECT_EQ(refusal(chainOf(limit + 1)), Kind::TooDeep);
    EXPECT_EQ(refusal(chainOf(50 * limit)), Kind::TooDeep);

    const std::string dae = replaced(readText(fixture("padded-numbers.dae")), "</node>", "<node><node/></node></node>");
    EXPECT_EQ(refusal(folder.write("a.dae", dae), {.nodeDepth = 3}), std::nullopt);
    EXPECT_EQ(refusal(folder.write("a.dae", dae), {.nodeDepth = 2}), Kind::TooDeep);
}

class CutOff : public ::testing::TestWithParam<std::string> {};

TEST_P(CutOff, IsRefusedWithACauseOrLoads) {
    const fs::path whole = GetParam() == "fighter.glb" ? sampleModel() : fixture(GetParam());
    const std::string bytes = readText(whole);
    const ScratchFolder folder;
    for (std::size_t size = 1; size < bytes.size(); size += bytes.size() / 60 + 1)
        EXPECT_THAT(refusal(folder.write(GetParam(), bytes.substr(0, size))),
                    ::testing::AnyOf(std::nullopt, Kind::CutShort, Kind::Malformed, Kind::NoTriangles, Kind::NoArea))
            << size;
}

INSTANTIATE_TEST_SUITE_P(Formats, CutOff,
                         ::testing::Values("fighter.glb", "quantized.gltf", "pivoted.fbx", "flat-and-empty.obj",
                                           "padded-numbers.dae", "fin.ply", "fin.stl"));

TEST(CutShort, TextThatLacksItsLastFaceIsNotTakenForWhole) {
    const ScratchFolder folder;
    for (const auto& [name, lastFace] : {std::pair("fin.ply", "3 2 1 3"), {"fin.stl", "facet normal"}}) {
        const std::string text = readText(fixture(name));
        EXPECT_EQ(refusal(folder.write(name, text.substr(0, text.rfind(lastFace)))), Kind::CutShort);
    }
}

TEST(CutShort, BinaryPlyThatLacksAByteIsNotTakenForWhole) {
    const std::string text = readText(fixture("fin.ply"));
    std::string bytes = replaced(text.substr(0, text.find("0 0 0")), "ascii", "binary_little_endian");
    const auto append = [&](const auto& numbers) {
        bytes.append(reinterpret_cast<const char*>(&numbers), sizeof numbers);
    };
    append(std::array<float, 12>{0, 0, 0, 4, 0, 0, 0, 2, 0, 4, 2, 0.5});
    for (const std::array<std::int32_t, 3>& face : {std::array{0, 1, 2}, {2, 1, 3}}) {
        append(std::uint8_t{3});
        append(face);
    }
    EXPECT_EQ(importText("a.ply", bytes).positions, importModel(fixture("fin.ply")).positions);
    bytes.pop_back();
    const ScratchFolder folder;
    EXPECT_EQ(refusal(folder.write("a.ply", bytes)), Kind::CutShort);
}

} // namespace
} // namespace spherefit::test
