// Meshes that are left out, or that count only while they are seen.
#include "cli.hpp"
#include "spherefit/spec_io.hpp"
#include "testing/mannequin.hpp"

namespace spherefit::test {
namespace {

class Meshes : public ::testing::Test {
protected:
    using Json = nlohmann::json;

    Json without() const { return Json::parse(readText(spec)).value("without", Json::array()); }
    static double back(const fs::path& file) { return cliJson({"info", file})["bounds"]["min"][2]; }

    ScratchFolder folder;
    fs::path spec = folder / "man.spheres.json";
};

TEST_F(Meshes, ASkinnedOneThatIsLeftOutChangesNothing) {
    const fs::path bare = folder / "bare.spheres.json";
    cliJson({"fit", Mannequin().write(folder, "bare")});
    const fs::path model = Mannequin{.hasCape = true}.write(folder, "man");
    cliJson({"fit", model, "--without", "ca*"});
    EXPECT_EQ(without(), Json{"Cape"});
    EXPECT_EQ(Json::parse(readText(spec))["version"], 2);
    EXPECT_EQ(cliJson({"info", spec})["triangles"], cliJson({"info", bare})["triangles"]);
    EXPECT_NEAR(cliJson({"score", spec})["agreement"], cliJson({"score", bare})["agreement"], 0.005);
    EXPECT_FALSE(cliJson({"score", spec})["stale"]);

    ASSERT_EQ(cli({"transfer", spec, Mannequin{.girth = 1.2F, .hasCape = true}.write(folder, "stout")}).status, 0);
    EXPECT_GT(back(folder / "stout.spheres.json"), -0.2);
    ASSERT_EQ(cli({"transfer", spec, folder / "bare.gltf", "--force"}).status, 0);
    EXPECT_FALSE(Json::parse(readText(bare)).contains("without"));

    cliJson({"fit", spec, "--with", "Cape"});
    EXPECT_TRUE(without().empty());
    EXPECT_NEAR(back(spec), -0.41, 1e-5);
    expectRefusal({"fit", spec, "--without", "Cloak"}, R"(There is no mesh "Cloak". It has: Skin, Cape.)");
    expectRefusal({"fit", spec, "--without", "Sk*", "--without", "?ape"}, "At least one must count");
}

TEST_F(Meshes, TheKeyMayBeTypedAndAMisspeltNameIsTold) {
    ASSERT_EQ(cli({"init", Mannequin{.hasCape = true}.write(folder, "man")}).status, 0);
    Json typed = Json::parse(readText(spec));
    typed["without"] = {"Cape", "Cloak"};
    writeText(spec, typed.dump());
    EXPECT_NEAR(back(spec), -0.11, 1e-5);
    EXPECT_FALSE(cliJson({"score", spec})["stale"]);
    EXPECT_THAT(cli({"score", spec}).err, ::testing::HasSubstr("does not have: Cloak"));
}

TEST_F(Meshes, ARigidOneLosesItsShapesUntilItIsBack) {
    const fs::path model = folder.write("man.obj", boxesAsObj({{"Hull"}, {"Flag", {4, 0, 0}, {6, 1, 1}}}));
    cliJson({"fit", model, "--spheres", "4", "--effort", "quick"});
    const CommandLine shot{"shoot", spec, "--from", "5,0.5,9", "--to", "5,0.5,-9"};
    cliJson({"fit", spec, "--again", "--without", "Flag"});
    EXPECT_FALSE(cliJson(shot)["hit"]);
    cliJson({"fit", spec, "--again", "--with", "Flag"});
    EXPECT_TRUE(cliJson(shot)["hit"]);
}

TEST_F(Meshes, APresetsRuleLeavesASkinOutButNeverAllOfThem) {
    const fs::path model = Mannequin{.hasCape = true}.write(folder, "man");
    const fs::path preset = folder.write("hero.preset.json", R"({"format": "spherefit-preset", "version": 1,
        "fit": {"layout": "skeleton"},
        "rules": [{"parts": "*", "enabled": false}, {"parts": "*cape*", "enabled": false}]})");
    const Finished made = cli({"init", model, "--preset", preset});
    EXPECT_EQ(made.status, 0) << made.err;
    EXPECT_THAT(made.err, ::testing::Not(::testing::HasSubstr("match no part")));
    EXPECT_EQ(without(), Json{"Cape"});
}

TEST_F(Meshes, OfSeveralBodiesOneCountsAndClothesAreNoBody) {
    const fs::path model = Mannequin{.hasCape = true, .hasOgre = true, .hasClothes = true}.write(folder, "man");
    EXPECT_THAT(cli({"init", model}).err, ::testing::HasSubstr("Skin counts, and these are left out: Ogre."));
    EXPECT_EQ(without(), Json{"Ogre"});
    cliJson({"fit", spec, "--with", "Ogre"});
    EXPECT_EQ(without(), Json{"Skin"});
    cliJson({"fit", spec, "--with", "Ogre", "--with", "Skin"});
    EXPECT_TRUE(without().empty());
    EXPECT_THAT(cli({"score", spec}).err, ::testing::HasSubstr("Leave out all but one: Skin, Ogre."));
    ASSERT_EQ(cli({"init", model, "--force", "--without", "Skin"}).status, 0);
    EXPECT_EQ(without(), Json{"Skin"});
}

TEST_F(Meshes, RealCharactersKeepAllOfTheirOneBody) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const char* name : {"characters/swat.glb", "characters/adventurer.glb", "models/knight.glb", "models/man.fbx",
                             "awkward/skinned-cape.gltf"}) {
        ASSERT_EQ(cli({"init", sharedFile(name), "-o", spec, "--force"}).status, 0) << name;
        EXPECT_TRUE(without().empty()) << name;
    }
    ASSERT_EQ(cli({"init", sharedFile("awkward/two-bodies-one-skeleton.gltf"), "-o", spec, "--force"}).status, 0);
    EXPECT_EQ(without(), Json{"Ogre"});
}

TEST_F(Meshes, OneThatAClipHidesOrShowsCountsOnlyWhileItIsSeen) {
    // Its shield, a cube at x = 3, goes after a quarter of a second.
    const std::string hides = readText(fixture("visibility-keys.fbx"));
    std::string shows = hides;
    shows.replace(shows.find(R"("A+",1)"), 6, R"("A+",0)");
    shows.replace(shows.rfind("a: 1,0"), 6, "a: 0,1");
    for (const bool isSeenAtFirst : {true, false}) {
        const fs::path model = folder.write("man.fbx", isSeenAtFirst ? hides : shows);
        cliJson({"fit", model, "-o", spec, "--force", "--spheres", "8", "--effort", "quick"});
        for (const char* time : {"0.1", "0.6"}) {
            const bool isSeen = isSeenAtFirst == (time == std::string("0.1"));
            const auto at = [&](CommandLine line) {
                line.insert(line.end(), {"--clip", "Drop", "--time", time});
                return cliJson(line);
            };
            EXPECT_EQ(at({"shoot", spec, "--from", "3,9,0", "--to", "3,-9,0", "--radius", "0.1"})["hit"], isSeen);
            EXPECT_EQ(at({"info", spec})["bounds"]["max"][0] > 3.0, isSeen);
            EXPECT_GT(at({"score", spec})["agreement"], 0.75);
        }
    }
}

TEST_F(Meshes, AGltfClipHidesASkin) {
    const fs::path model = Mannequin{.hasCape = true}.write(folder, "man");
    Json gltf = Json::parse(readText(model));
    // The times 0 and 1 as floats, and the values 1 and 0 as bytes.
    gltf["buffers"].push_back({{"uri", "data:application/octet-stream;base64,AAAAAAAAgD8BAA=="}, {"byteLength", 10}});
    const std::size_t first = gltf["accessors"].size();
    for (const auto& [offset, length, type] : {std::tuple(0, 8, 5126), {8, 2, 5121}}) {
        gltf["accessors"].push_back(
            {{"bufferView", gltf["bufferViews"].size()}, {"count", 2}, {"type", "SCALAR"}, {"componentType", type}});
        gltf["bufferViews"].push_back({{"buffer", 1}, {"byteOffset", offset}, {"byteLength", length}});
    }
    Json& clip = gltf["animations"][0] = {{"name", "Unveil"}};
    clip["samplers"][0] = {{"input", first}, {"output", first + 1}, {"interpolation", "STEP"}};
    clip["channels"][0]["sampler"] = 0;
    clip["channels"][0]["target"]["extensions"]["KHR_animation_pointer"]["pointer"] =
        "/nodes/" + std::to_string(gltf["nodes"].size() - 1) + "/extensions/KHR_node_visibility/visible";
    writeText(model, gltf.dump());
    for (const auto& [time, depth] : {std::pair("0.9", -0.41), {"1", -0.11}})
        EXPECT_NEAR(cliJson({"info", model, "--clip", "Unveil", "--time", time})["bounds"]["min"][2], depth, 1e-5);
    cliJson({"fit", model, "--mode", "cover"});
    EXPECT_LT(cliJson({"score", spec, "--clip", "Unveil", "--time", "1"})["missed"], 1e-6);
}

} // namespace
} // namespace spherefit::test
