// Ways in which a game could get an export that is not its model's.
#include "cli.hpp"
#include "testing/mannequin.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

class NothingStale : public testing::Test {
protected:
    NothingStale() {
        fs::create_directory(folder / ".git");
        succeed({"fit", model, "--spheres", "4", "--effort", "quick"});
    }

    static void succeed(const CommandLine& line) {
        const Finished finished = cli(line);
        EXPECT_EQ(finished.status, 0) << finished.err;
    }

    static float firstRadiusIn(const fs::path& file) { return json::parse(readText(file)).at("spheres").at(0).at(3); }
    void keep(const char* format, const fs::path& file) const {
        succeed({"export", spec, "--format", format, "-o", file, "--remember"});
    }

    const ScratchFolder folder;
    const fs::path model = folder.write("ship.gltf", readText(fixture("scale-before.gltf")));
    const fs::path spec = folder / "ship.spheres.json";
    const fs::path kept = folder / "ship.hitboxes.json";
};

TEST_F(NothingStale, AStaleSpecIsNotExportedAndFailsTheGate) {
    keep("json", kept);
    const std::string good = readText(kept);
    const float radius = firstRadiusIn(kept);
    writeText(model, readText(fixture("scale-after.gltf")));
    expectRefusal({"export", spec}, "spherefit update");
    for (const char* format : {"json", "cpp", "godot"})
        expectRefusal({"export", spec, "--format", format}, "spherefit update");
    EXPECT_EQ(readText(kept), good);
    EXPECT_EQ(cli({"score", spec, "--min-agreement", "0"}).status, 1);
    EXPECT_EQ(cli({"score", spec}).status, 0);

    succeed({"update", spec});
    EXPECT_NE(readText(kept), good);
    EXPECT_NEAR(firstRadiusIn(kept), radius, 1e-4 * radius);
    succeed({"score", spec, "--min-agreement", "0.5"});
}

TEST_F(NothingStale, WhateverSavesASpecWritesItsKeptExports) {
    keep("json", kept);
    fs::copy_file(spec, folder / "source.spheres.json");
    succeed({"export", spec, "--format", "meshinfo", "-o", folder / "old.xml"});
    for (const CommandLine& line : {CommandLine{"fit", spec, "--spheres", "2"},
                                    {"fit", model, "--spheres", "3", "--force"},
                                    {"init", model, "--force"},
                                    {"import", folder / "old.xml", "--model", model, "--force"},
                                    {"transfer", folder / "source.spheres.json", model, "--force"},
                                    {"update", spec}}) {
        fs::remove(kept);
        succeed(line);
        EXPECT_EQ(readText(kept), cli({"export", spec, "--format", "json"}).out) << line[0];
    }
}

TEST_F(NothingStale, AnExportThatNeedsTheModelIsRefusedWithoutIt) {
    const fs::path post = folder.copy(fixture("metres-z-up.fbx"));
    succeed({"init", post, "-o", spec, "--force"});
    keep("godot", folder / "post.tscn");
    const std::string good = readText(folder / "post.tscn");
    const std::string plain = cli({"export", spec, "--format", "json"}).out;
    writeText(post, "version https://git-lfs.github.com/spec/v1\noid sha256:" + std::string(64, '0') + "\nsize 1234\n");
    expectRefusal({"export", spec}, "Git LFS");
    EXPECT_EQ(readText(folder / "post.tscn"), good);
    const Finished without = cli({"export", spec, "--format", "json"});
    EXPECT_EQ(std::tie(without.status, without.out), std::tuple(0, plain));
    EXPECT_THAT(without.err, HasSubstr("metres-z-up.fbx"));
}

TEST_F(NothingStale, OnlyAnEarlierExportIsReplacedUnasked) {
    for (const auto& [format, name] : {std::pair("godot", "level.tscn"), {"js", "main.js"}, {"unity", "Player.cs"}}) {
        const fs::path own = folder.write(name, "[gd_scene format=3]\n");
        expectRefusal({"export", spec, "--format", format, "-o", own}, "--force");
        EXPECT_EQ(readText(own), "[gd_scene format=3]\n");
        succeed({"export", spec, "--format", format, "-o", own, "--force"});
        EXPECT_EQ(readText(own.string() + ".bak"), "[gd_scene format=3]\n");
        succeed({"export", spec, "--format", format, "-o", own});
    }
}

TEST_F(NothingStale, TwoSpecsDoNotWriteOneExport) {
    keep("json", kept);
    const std::string own = readText(kept);
    const fs::path variant = folder.write("variant.spheres.json", readText(spec));
    for (const CommandLine& line : {CommandLine{"fit", variant, "--spheres", "2"},
                                    {"export", variant, "--force"},
                                    {"export", variant, "--format", "json", "-o", kept}}) {
        const Finished refused = cli(line);
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.err, AllOf(HasSubstr("ship.hitboxes.json"), HasSubstr("ship.spheres.json keeps")));
        EXPECT_EQ(readText(kept), own);
    }
    fs::remove(spec);
    succeed({"export", variant});
}

TEST_F(NothingStale, ModelsOfOneNameDoNotShareATransferredExport) {
    keep("json", folder / "game/ship.hitboxes.json");
    for (const char* name : {"b", "c"}) {
        fs::create_directory(folder / name);
        fs::copy_file(model, folder / name / "model.gltf");
    }
    const Finished finished = cli({"transfer", spec, folder / "b/model.gltf", folder / "c/model.gltf"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr((fs::path("b") / "model.spheres.json").string() + " keeps"));
    EXPECT_THAT(readText(folder / "game/model.hitboxes.json"), HasSubstr("b/model.spheres.json"));
}

TEST_F(NothingStale, AFolderThatIsCopiedWholeKeepsItsOwnExports) {
    fs::create_directory(folder / "a");
    succeed({"init", model, "-o", folder / "a/ship.spheres.json"});
    succeed({"export", folder / "a/ship.spheres.json", "--format", "json", "-o", folder / "a/out.json", "--remember"});
    fs::copy(folder / "a", folder / "b");
    succeed({"export", folder / "b/ship.spheres.json"});
    EXPECT_THAT(readText(folder / "b/out.json"), HasSubstr("b/ship.spheres.json"));
}

TEST_F(NothingStale, AModelAndItsSpecMayBeRenamedTogether) {
    const fs::path renamed = folder / "boat.spheres.json";
    fs::rename(model, folder / "boat.gltf");
    fs::rename(spec, renamed);
    EXPECT_EQ(cliJson({"score", renamed})["stale"], false);
    succeed({"update", renamed});
    EXPECT_EQ(json::parse(readText(renamed))["model"], "boat.gltf");
}

TEST_F(NothingStale, PartsFindTheirNodesBelowARenamedRoot) {
    const fs::path man = Mannequin().write(folder, "man");
    const fs::path ofMan = folder / "man.spheres.json";
    succeed({"fit", man, "--zones", "auto", "--spheres", "16", "--effort", "quick"});
    const json before = json::parse(readText(ofMan))["parts"];
    json gltf = json::parse(readText(man));
    for (json& node : gltf["nodes"])
        if (node["name"] == "Hips") node["name"] = "Hips.001";
    writeText(man, gltf.dump());
    succeed({"update", ofMan});
    json after = json::parse(readText(ofMan))["parts"];
    for (json& part : after) {
        std::string node = part["node"];
        part["node"] = node.erase(node.find("Hips.001") + 4, 4);
    }
    EXPECT_EQ(after, before);
    EXPECT_EQ(cliJson({"fit", ofMan, "--again"})["spheres"], 16);
    EXPECT_FALSE(fs::exists(ofMan.string() + ".bak"));
}

TEST_F(NothingStale, AKeptScaleIsConvertedOrLeftOut) {
    const fs::path small = Mannequin{.units = 100}.write(folder, "small");
    succeed({"init", small});
    succeed({"export", folder / "small.spheres.json", "--format", "json", "--scale", "0.01", "-o",
             folder / "small.hitboxes.json", "--remember"});
    succeed({"transfer", folder / "small.spheres.json", Mannequin{.units = 110}.write(folder, "twin")});
    EXPECT_NEAR(firstRadiusIn(folder / "twin.hitboxes.json") / firstRadiusIn(folder / "small.hitboxes.json"), 1.1,
                0.01);
    EXPECT_THAT(cli({"transfer", folder / "small.spheres.json", Mannequin{.units = 2}.write(folder, "large")}).err,
                HasSubstr("small.hitboxes.json is left out"));
    EXPECT_FALSE(fs::exists(folder / "large.hitboxes.json"));

    const std::string inMetres = readText(fixture("metres-z-up.fbx"));
    const std::string unit = R"("UnitScaleFactor", "double", "Number", "",100)";
    ASSERT_THAT(inMetres, HasSubstr(unit));
    const std::string inHalves = std::string(inMetres).replace(inMetres.find(unit) + unit.size() - 3, 3, "50");
    succeed({"init", folder.write("post.fbx", inMetres)});
    succeed({"export", folder / "post.spheres.json", "--format", "json", "--scale", "1", "-o",
             folder / "post.hitboxes.json", "--remember"});
    succeed({"transfer", folder / "post.spheres.json", folder.write("half.fbx", inHalves)});
    EXPECT_EQ(json::parse(readText(folder / "half.spheres.json"))["exports"][0]["scale"], 0.5);
}

} // namespace
} // namespace spherefit::test
