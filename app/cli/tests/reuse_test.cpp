// Transfers, repeated fits, presets and kept exports.
#include "cli.hpp"
#include "testing/mannequin.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Reuse : public testing::Test {
protected:
    static void succeed(const std::vector<std::string>& arguments) {
        const Finished finished = cli(arguments);
        EXPECT_EQ(finished.status, 0) << finished.err;
    }
    json saved() const { return json::parse(readText(spec)); }
    void set(const std::string& key, const json& value) const {
        json changed = saved();
        changed[key] = value;
        writeText(spec, changed.dump());
    }
    std::string preset(const std::string& keys) const {
        return folder.write("team.preset.json", R"({"format": "spherefit-preset", "version": 1,)" + keys + "}")
            .string();
    }

    const ScratchFolder folder;
    const std::string model = Mannequin{.hasTail = true}.write(folder, "man").string();
    const std::string spec = (folder / "man.spheres.json").string();
};

TEST_F(Reuse, ATransferListsWhatMovedAndNeverChangesItsSource) {
    succeed({"init", model, "--zones", "auto"});
    succeed({"export", spec, "--format", "godot", "-o", (folder / "man.hitboxes.tscn").string(), "--remember"});
    const std::string source = readText(spec);
    const std::string orc = Mannequin{.prefix = "orc:", .units = 100}.write(folder, "orc").string();
    const Finished finished = cli({"transfer", spec, (folder / "lost.fbx").string(), orc, "--refine"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("lost.fbx"));
    EXPECT_THAT(finished.err, HasSubstr("Tail has no counterpart, so its shapes went to Hips"));
    const std::string result = (folder / "orc.spheres.json").string();
    EXPECT_EQ(cliJson({"shoot", result, "--from", "0,168,900", "--to", "0,168,0"})["zone"], "head");
    EXPECT_EQ(cliJson({"score", result})["stale"], false);
    EXPECT_EQ(json::parse(readText(result))["exports"][0]["file"], "orc.hitboxes.tscn");

    expectRefusal({"transfer", spec, orc}, "--force");
    expectRefusal({"transfer", spec, model, "--force"}, "is the source");
    expectRefusal({"transfer", spec, orc, "-o", spec, "--force"}, "is the source");
    expectRefusal({"transfer", model, orc}, "takes a spec first");
    EXPECT_EQ(readText(spec), source);
    json tuned = json::parse(readText(result));
    tuned["zones"][0]["properties"]["damage"] = 9;
    writeText(result, tuned.dump());
    succeed({"transfer", spec, orc, "--force"});
    EXPECT_EQ(readText(result + ".bak"), tuned.dump());
}

TEST_F(Reuse, AFitIsRepeatedToTheByteAndOptionsChangeIt) {
    succeed({"fit", model, "--spheres", "7", "--generosity", "0.4", "--mirror", "auto", "--seed", "5", "--effort",
             "quick"});
    const std::string first = readText(spec);
    EXPECT_EQ(saved()["version"], 1);
    json emptied = nlohmann::ordered_json::parse(first);
    for (json& part : emptied["parts"]) part["spheres"] = json::array();
    set("parts", emptied["parts"]);
    succeed({"fit", model, "--again", "--threads", "1"});
    EXPECT_EQ(saved(), json::parse(first));

    EXPECT_EQ(cliJson({"fit", spec, "--again", "--spheres", "5"})["spheres"], 5);
    EXPECT_EQ(saved()["lastFit"]["generosity"], 0.4);
    EXPECT_EQ(saved()["lastFit"]["seed"], 5);
}

TEST_F(Reuse, AFitThatCannotBeRepeatedSaysWhy) {
    expectRefusal({"fit", model, "--again"}, "needs its spec");
    succeed({"init", model});
    expectRefusal({"fit", spec, "--again"}, "no last fit");
    set("lastFit", {{"mode", "best"}, {"seed", 1}});
    expectRefusal({"fit", spec, "--again"}, "lastFit.mode");
    set("lastFit", "the studio's own");
    succeed({"fit", spec, "--spheres", "2", "--effort", "quick"});
    EXPECT_EQ(saved()["lastFit_v1"], "the studio's own");
}

TEST_F(Reuse, APresetIsFoundByNameAndHoldsFitZonesAndRules) {
    preset(R"("fit": {"spheres": 9.0, "shapes": "capsules", "effort": "quick"}, "zoning": "auto", // For all of them.
              "zones": [{"name": "head", "properties": {"damage": 4}}, {"name": "wings"}],
              "rules": [{"parts": "*f??t", "enabled": false}, {"parts": "Tail", "zone": "legs", "properties": {"soft": true}},])");
    EXPECT_EQ(cliJson({"fit", model, "--preset", "team"})["spheres"], 9);
    const json fitted = saved();
    EXPECT_EQ(fitted["zones"][0]["properties"]["damage"], 4);
    for (const json& zone : fitted["zones"]) EXPECT_NE(zone["name"], "wings");
    for (const json& part : fitted["parts"]) {
        EXPECT_EQ(part.value("enabled", true), !part["name"].get<std::string>().ends_with("Foot"));
        EXPECT_EQ(part.contains("properties") && part["zone"] == "legs", part["name"] == "Tail");
    }
    EXPECT_THAT(cli({"init", model, "--preset", "team", "--force"}).err, HasSubstr("left out: wings"));
    expectRefusal({"fit", spec, "--preset", "taem"}, "its presets are team");
}

TEST_F(Reuse, APresetsRuleThatMatchesNothingIsNamed) {
    const std::string rules =
        preset(R"("rules": [{"parts": "*Sowrd*", "enabled": false}, {"parts": "Tail", "enabled": false}])");
    EXPECT_THAT(cli({"init", model, "--preset", rules}).err, HasSubstr("match no part: *Sowrd*."));
}

TEST_F(Reuse, APresetWithoutAModeIsPureMatch) {
    succeed({"fit", model, "--preset", preset(R"("fit": {"spheres": 3, "effort": "quick"})")});
    EXPECT_FALSE(saved()["lastFit"].contains("maxGap"));
    succeed({"fit", spec, "--preset", preset(R"("fit": {"spheres": 3, "effort": "quick", "mode": "balanced"})")});
    EXPECT_EQ(saved()["lastFit"]["maxGap"], 0.03);
}

TEST_F(Reuse, AFaultInAPresetIsNamedWithItsKey) {
    for (const auto& [keys, words] : {std::pair(R"("fit": {"sphere": 9})", "fit.sphere"),
                                      {R"("fit": {"spheres": 0})", "fit.spheres"},
                                      {R"("fit": {"generosity": "0,5"})", "fit.generosity"},
                                      {R"("rules": [{"enabled": false}])", "parts"},
                                      {R"("rules": [{"parts": "*", "properties": {"a": []}}])", "rules[0].properties"},
                                      {R"("zones": [{"name": "head", "color": "red"}])", "zones[0].color"},
                                      {"\n\n\"zones\": ]", "team.preset.json:3:"}})
        expectRefusal({"fit", model, "--preset", preset(keys)}, words);
    EXPECT_FALSE(fs::exists(spec));
}

TEST_F(Reuse, KeptExportsAreWrittenAlikeInAnotherCheckout) {
    fs::create_directories(folder / "game");
    succeed({"init", model});
    expectRefusal({"export", spec}, "keeps no exports");
    for (const std::string scale : {"3", "2"})
        succeed({"export", spec, "--format", "js", "--scale", scale, "-o", (folder / "game/man.js").string(),
                 "--remember"});
    EXPECT_EQ(saved()["exports"], json::parse(R"([{"format": "js", "file": "game/man.js", "scale": 2}])"));

    const ScratchFolder server;
    for (const char* name : {"man.gltf", "man.bin", "man.spheres.json"}) server.copy(folder / name);
    succeed({"export", (server / "man.spheres.json").string()});
    EXPECT_EQ(readText(server / "game/man.js"), readText(folder / "game/man.js"));

    const std::string copy = (folder / "copy.spheres.json").string();
    EXPECT_THAT(cli({"fit", spec, "--spheres", "2", "--effort", "quick", "-o", copy}).err,
                HasSubstr("The exports stay"));
    EXPECT_FALSE(json::parse(readText(copy)).contains("exports"));
}

TEST_F(Reuse, ASpecWritesNothingOutsideItsProjectUnasked) {
    const ScratchFolder outside;
    succeed({"init", model});
    folder.write("main.js", "ours");
    std::vector<std::pair<std::string, std::string>> cases{
        {(outside / "a.js").generic_string(), "outside"},
        {"../" + outside.path().filename().string() + "/a.js", "outside"},
        {".git/hooks/a.js", "hidden"},
        {"Makefile", "extension"},
        {"main.js", "no export"}};
#ifndef _WIN32
    fs::create_directory_symlink(outside.path(), folder / "link");
    fs::create_symlink(outside / "a.js", folder / "linked.js");
    cases.insert(cases.end(), {{"link/a.js", "outside"},
                               {"link/new/../a.js", "outside"},
                               {"new/../link/a.js", "outside"},
                               {"linked.js", "outside"}});
#endif
    for (const auto& [file, words] : cases) {
        set("exports", {{{"format", "js"}, {"file", file}}});
        expectRefusal({"export", spec}, words);
    }
    EXPECT_TRUE(fs::is_empty(outside.path()));
    EXPECT_EQ(readText(folder / "main.js"), "ours");

    set("exports", {{{"format", "js"}, {"file", (outside / "a.js").generic_string()}}});
    succeed({"export", spec, "--force"});
    EXPECT_TRUE(fs::exists(outside / "a.js"));
}

TEST_F(Reuse, AKeptExportReplacesAnExportOfItsFormatButNoLookalike) {
    succeed({"init", model});
    const std::string scene = cli({"export", spec, "--format", "godot"}).out;
    const std::string level = "[gd_scene format=3]\n\n[node name=\"Level\" type=\"Node3D\"]\n";
    const std::vector<std::array<std::string, 3>> lookalikes{
        {"godot", "a.tscn", level},
        {"godot", "b.tscn", level + scene},
        {"godot3", "c.tscn", "[gd_scene format=2]\n\n[node name=\"ManHitboxes\" type=\"Spatial\"]\n"},
        {"meshinfo", "a.xml", R"(<MeshInfo scaleModifier="1"/>)"},
        {"json", "a.json", "{\n  \"spheres\": []\n}"}};
    for (const auto& [format, file, text] : lookalikes) {
        set("exports", {{{"format", format}, {"file", file}}});
        succeed({"export", spec});
        succeed({"export", spec});
        folder.write(file, text);
        expectRefusal({"export", spec}, "no export");
        EXPECT_EQ(readText(folder / file), text);
    }
}

TEST_F(Reuse, KeepingAnExportLosesNoKeyOfTheStudios) {
    succeed({"init", model});
    set("exports", "weekly");
    const CommandLine keep{"export", spec, "--format", "js", "-o", folder / "man.js", "--remember"};
    EXPECT_THAT(cli(keep).err, HasSubstr("exports_v1"));
    EXPECT_EQ(saved()["exports_v1"], "weekly");

    const json noted = json::parse(
        R"([{"format": "js", "file": "man.js", "note": [1]}, {"format": "cpp", "file": "a.hpp", "by": "Kim"}])");
    set("exports", noted);
    EXPECT_THAT(cli(keep).err, testing::Not(HasSubstr("exports_v1")));
    EXPECT_EQ(saved()["exports"], noted);

    expectRefusal({"export", spec, "--format", "js", "-o", "/dev/stdout", "--remember"}, "needs a file");
    set("exports", {{{"format", "js"}, {"file", "game\robot.js"}}});
    expectRefusal({"export", spec}, "control character");
}

TEST_F(Reuse, LockedShapesAndKeysOfPartsAreCopiedAsideBeforeTheyGo) {
    succeed({"fit", model, "--spheres", "6", "--effort", "quick"});
    const std::string source = (folder / "source.spheres.json").string();
    fs::copy_file(spec, source);
    json parts = saved()["parts"];
    for (json& part : parts)
        for (json& shape : part["spheres"]) shape["locked"] = true;
    set("parts", parts);
    const std::string locked = readText(spec);
    succeed({"transfer", source, model, "--force"});
    EXPECT_EQ(readText(spec + ".bak"), locked);

    parts = saved()["parts"];
    parts[0]["studioId"] = 7;
    set("parts", parts);
    const std::string keyed = readText(spec);
    EXPECT_THAT(cli({"fit", spec, "--whole", "--refine"}).err, HasSubstr("studioId"));
    EXPECT_EQ(readText(spec + ".bak2"), keyed);
}

TEST_F(Reuse, RepeatingARefinementOnTheWholeKeepsTheShapes) {
    succeed({"fit", model, "--spheres", "6", "--effort", "quick"});
    succeed({"fit", spec, "--refine", "--effort", "quick"});
    EXPECT_EQ(cliJson({"fit", spec, "--again", "--whole"})["spheres"], 6);
    expectRefusal({"fit", spec, "--again", "--preset", preset(R"("fit": {})")}, "excludes");
}

TEST_F(Reuse, ACheckoutIsOneProject) {
    fs::create_directories(folder / "art");
    fs::create_directories(folder / ".git");
    const std::string inner = (folder / "art/man.spheres.json").string();
    succeed({"init", model, "-o", inner});
    succeed({"export", inner, "--format", "unity", "-o", (folder / "Man.cs").string(), "--remember"});
    succeed({"export", inner});
}

} // namespace
} // namespace spherefit::test
