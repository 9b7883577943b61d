#include "cli.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class ClipFiles : public testing::Test {
protected:
    std::string copyOf(const std::string& data, const std::string& name) const {
        return folder.write(name, readText(sourceFile("testing/data/" + data))).string();
    }

    static glm::dvec3 middleOf(const json& info) {
        const auto middle = [&](int axis) {
            return 0.5 * (info["bounds"]["min"][axis].get<double>() + info["bounds"]["max"][axis].get<double>());
        };
        return {middle(0), middle(1), middle(2)};
    }

    const ScratchFolder folder;
    const std::string hero = copyOf("split-character.fbx", "hero.fbx");
    const std::string swing = copyOf("split-character@swing.fbx", "hero@swing.fbx");
    const std::string spec = (folder / "hero.spheres.json").string();
};

TEST_F(ClipFiles, ASpecRemembersThemFromWhereverItIsSaved) {
    EXPECT_THAT(cli({"info", hero}).err, HasSubstr("hero@swing.fbx"));
    ASSERT_EQ(cli({"init", hero, "--clips-from", swing, "--clips-from", swing}).status, 0);
    EXPECT_EQ(json::parse(readText(spec))["clipFiles"], json({"hero@swing.fbx"}));
    EXPECT_EQ(json::parse(readText(spec))["version"], 1);

    fs::create_directory(folder / "specs");
    const std::string moved = (folder / "specs/hero.spheres.json").string();
    cliJson({"fit", spec, "--spheres", "2", "--effort", "quick", "-o", moved});
    EXPECT_EQ(json::parse(readText(moved))["clipFiles"], json({"../hero@swing.fbx"}));
    const std::string clip = cliJson({"info", moved})["clips"].at(0);
    EXPECT_TRUE(isNear(middleOf(cliJson({"info", moved, "--clip", clip})), {4, 0, 0}, 1e-4));
    EXPECT_TRUE(isNear(middleOf(cliJson({"info", moved, "--clip", clip, "--time", "1"})), {0, 4, 0}, 1e-4));
    EXPECT_EQ(cliJson({"shoot", moved, "--from", "0,4,-9", "--to", "0,4,9", "--clip", clip, "--time", "1"})["hit"],
              true);
}

TEST_F(ClipFiles, ANewOneThatIsNoUseIsRefusedAndAMissingOneIsANote) {
    expectRefusal({"init", hero, "--clips-from", copyOf("stepped-keys.fbx", "other.fbx")},
                  "other.fbx: Its clips are for another skeleton");
    expectRefusal({"info", hero, "--clips-from", "gone.fbx"}, "gone.fbx");
    expectRefusal({"info", swing}, "--clips-from");
    ASSERT_EQ(cli({"init", hero, "--clips-from", swing}).status, 0);
    fs::remove(swing);
    EXPECT_THAT(cliJson({"info", spec})["notes"].dump(), HasSubstr("hero@swing.fbx was not found"));
    cliJson({"fit", spec, "--spheres", "1", "--effort", "quick"});
    EXPECT_EQ(json::parse(readText(spec))["clipFiles"], json({"hero@swing.fbx"}));
}

TEST_F(ClipFiles, AStudiosOwnKeyOfThatNameIsKept) {
    ASSERT_EQ(cli({"init", hero}).status, 0);
    json own = json::parse(readText(spec));
    own["clipFiles"] = {{"count", 3}};
    folder.write("hero.spheres.json", own.dump());
    cliJson({"fit", spec, "--spheres", "1", "--effort", "quick"});
    EXPECT_EQ(json::parse(readText(spec))["clipFiles"], own["clipFiles"]);
    EXPECT_THAT(cli({"fit", spec, "--refine", "--clips-from", swing}).err, HasSubstr("clipFiles_v1"));
    EXPECT_EQ(json::parse(readText(spec))["clipFiles_v1"], own["clipFiles"]);
}

TEST(Info, GivesTheUnitAndTheUpAxis) {
    const json stated = cliJson({"info", sourceFile("testing/data/metres-z-up.fbx").string()});
    EXPECT_EQ(stated["metresPerUnit"], 1.0);
    EXPECT_EQ(stated["up"], "z");
    const json silent = cliJson({"info", sourceFile("testing/data/tga-texture.obj").string()});
    EXPECT_TRUE(silent.at("metresPerUnit").is_null());
    EXPECT_EQ(silent["up"], "y");
    EXPECT_EQ(silent["notes"], json::array());
}

TEST(Unseen, MeshesGetNoSpheresWholeOrInParts) {
    const ScratchFolder folder;
    const std::string spec = (folder / "crate.spheres.json").string();
    for (const bool whole : {false, true}) {
        std::vector<std::string> arguments{"fit",       sourceFile("testing/data/lods-and-ucx.fbx").string(),
                                           "--spheres", "8",
                                           "--effort",  "quick",
                                           "-o",        spec,
                                           "--force"};
        if (whole) arguments.emplace_back("--whole");
        EXPECT_THAT(cli(arguments).err, HasSubstr("UCX_"));
        json parts = cliJson({"info", spec})["parts"];
        std::erase_if(parts.get_ref<json::array_t&>(), [](const json& part) { return part["enabled"] == false; });
        ASSERT_EQ(parts.size(), 1U);
        EXPECT_EQ(parts[0]["name"], whole ? "lods-and-ucx" : "Crate_LOD0");
        EXPECT_EQ(parts[0]["spheres"], 8);
        EXPECT_EQ(parts[0]["triangles"], 12);
        const std::string fitted = readText(spec);
        cli({"update", spec});
        EXPECT_EQ(readText(spec), fitted);
    }
}

TEST(Paths, ThoseOfRelease1BelowARealRootStillBind) {
    const ScratchFolder folder;
    json gltf = json::parse(readText(sourceFile("testing/data/extras-null.gltf")));
    gltf["nodes"] = json::parse(R"([{"name": "ROOT", "children": [1, 2]}, {"name": "A", "mesh": 0},
                                    {"name": "B", "mesh": 0, "translation": [5, 0, 0]}])");
    gltf["scenes"] = json::parse(R"([{"nodes": [0]}])");
    const std::string spec = (folder / "two.spheres.json").string();
    ASSERT_EQ(cli({"init", folder.write("two.gltf", gltf.dump()).string()}).status, 0);
    json old = json::parse(readText(spec));
    EXPECT_EQ(old["parts"][1]["node"], "ROOT/B");
    for (json& part : old["parts"]) part["node"] = part["name"];
    folder.write("two.spheres.json", old.dump());
    const json parts = cliJson({"info", spec})["parts"];
    EXPECT_EQ(parts[1]["triangles"], 12);
    EXPECT_EQ(cli({"score", spec}).err, "");
    EXPECT_EQ(cli({"export", spec, "--format", "meshinfo"}).err, "");
}

TEST(Sides, OfACharacterHaveTheSameParts) {
    SKIP_WITHOUT_SHARED_DATA();
    const json info = cliJson({"info", sharedFile("models/man.fbx").string()});
    std::multiset<std::string> left;
    std::multiset<std::string> right;
    for (const json& part : info["parts"])
        if (const std::string name = part["name"]; name.ends_with(".L") || name.ends_with(".R"))
            (name.back() == 'L' ? left : right).insert(name.substr(0, name.size() - 2));
    EXPECT_EQ(left, right);
    EXPECT_TRUE(left.contains("Palm"));
}

} // namespace
} // namespace spherefit::test
