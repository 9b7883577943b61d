// Sets, windows and baked clips, on the example's robot. Its fist is live from 0.3 to 0.5 s of the punch.
#include "cli.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

class Sets : public ::testing::Test {
protected:
    json strike(CommandLine more) const {
        more.insert(more.begin(),
                    {"strike", spec.string(), "--clip", "Punch", "--target", spec.string(), "--turn", "180"});
        return cliJson(more);
    }
    json shoot(CommandLine more) const {
        more.insert(more.begin(), {"shoot", spec.string(), "--from", "0.1,1.3,3", "--to", "0.1,1.3,-3"});
        return cliJson(more);
    }
    void change(const std::function<void(json&)>& edit) const {
        json file = json::parse(readText(spec));
        edit(file);
        folder.write("robot.spheres.json", file.dump(1));
    }

    const ScratchFolder folder;
    const fs::path model = folder.copy(sourceFile("examples/robot/robot.glb"));
    const fs::path spec = folder.copy(sourceFile("examples/robot/robot.spheres.json"));
};

TEST_F(Sets, APunchLandsAtOneTimeAtAnyRateAndIsBlockedOrDodged) {
    const json landed = strike({"--at", "0,0,0.9"});
    EXPECT_EQ(std::tuple(landed["blocked"], landed["part"], landed["zone"], landed["set"]),
              std::tuple(false, "chest", "body", "body"));
    EXPECT_EQ(landed["properties"]["damage"], 20);
    for (const char* rate : {"20", "30", "500"})
        EXPECT_NEAR(strike({"--at", "0,0,0.9", "--rate", rate})["time"], landed["time"], 0.01) << rate;
    const json blocked = strike({"--at", "0,0,0.9", "--target-clip", "Block"});
    EXPECT_EQ(std::tuple(blocked["blocked"], blocked["set"]), std::tuple(true, "guard"));
    EXPECT_LT(blocked["time"], landed["time"]);
    EXPECT_EQ(strike({"--at", "0,0,0.9", "--target-clip", "Dodge"})["hit"], false);
    EXPECT_EQ(strike({"--at", "0,0,2"})["hit"], false);
    expectRefusal({"strike", spec, "--clip", "Kick", "--target", spec}, "Kick");
    expectRefusal({"strike", spec, "--clip", "Punch", "--target", spec, "--rate", "0"}, "--rate");
}

TEST_F(Sets, AShotObeysTheWindowsWithTheModelOrWithBakedClipsAlone) {
    const fs::path baked = folder / "robot.clips";
    ASSERT_EQ(cli({"export", spec, "--format", "clips", "-o", baked}).status, 0);
    const std::vector<CommandLine> moments{
        {"--clip", "Block", "--time", "0.5"}, {"--clip", "Block", "--time", "0"}, {"--clip", "Dodge", "--time", "0.4"}};
    std::vector<json> byModel;
    for (const CommandLine& moment : moments) byModel.push_back(shoot(moment));
    EXPECT_EQ(std::tuple(byModel[0]["set"], byModel[1]["set"], byModel[2]["hit"]), std::tuple("guard", "body", false));

    fs::remove(model);
    for (std::size_t index = 0; index < moments.size(); ++index) {
        CommandLine words = moments[index];
        words.insert(words.end(), {"--baked", baked.string()});
        const json shot = shoot(words);
        EXPECT_EQ(shot.value("sphere", ""), byModel[index].value("sphere", ""));
        EXPECT_NEAR(shot.value("distance", 0.0), byModel[index].value("distance", 0.0), 0.003);
    }
    const auto shootBaked = [&](const fs::path& from, const fs::path& clips) {
        return CommandLine{"shoot", from, "--from", "0,0,0", "--to", "0,1,0", "--clip", "Walk", "--baked", clips};
    };
    expectRefusal(shootBaked(sampleSpec(), baked), "robot.clips");
    expectRefusal(shootBaked(spec, folder.write("short.clips", readText(baked).substr(0, 900))), "short.clips");
}

TEST_F(Sets, BakedClipsAreAKeptExportThatFollowsTheSpec) {
    const fs::path baked = folder / "robot.clips";
    ASSERT_EQ(cli({"export", spec, "--format", "clips", "-o", baked, "--remember"}).status, 0);
    ASSERT_EQ(
        cli({"export", spec, "--format", "godot", "--layer", "5", "-o", folder / "robot.tscn", "--remember"}).status,
        0);
    fs::remove(folder / "robot.tscn");
    ASSERT_EQ(cli({"fit", spec, "--effort", "quick"}).status, 0);
    EXPECT_EQ(shoot({"--clip", "Walk", "--baked", baked})["hit"], true);
    EXPECT_THAT(readText(folder / "robot.tscn"), HasSubstr("collision_layer = 16\ncollision_mask = 0"));
    expectRefusal({"export", spec, "--format", "js", "--layer", "5"}, "--layer goes with");
    expectRefusal({"export", spec, "--format", "unity", "--layer", "2"}, "from 6 to 29");
    expectRefusal({"export", spec, "--format", "clips", "--scale", "2"}, "model space");
}

TEST_F(Sets, TheScoreLeavesAnAttackOutAndObeysADodge) {
    const json before = cliJson({"score", spec});
    change([](json& file) {
        for (json& part : file["parts"])
            for (json& shape : part["spheres"])
                if (shape.value("set", "") == "fist") shape["subdivision"][3] = 5;
    });
    EXPECT_EQ(cliJson({"score", spec, "--clip", "Punch", "--time", "0.4"})["phantom"] < 0.2, true);
    EXPECT_NEAR(cliJson({"score", spec})["agreement"], before["agreement"], 0.005);
    EXPECT_EQ(cliJson({"score", spec, "--clip", "Dodge", "--time", "0.4"})["agreement"], 0.0);
}

TEST_F(Sets, ATransferAndAPresetCarryThem) {
    const fs::path twin = folder / "twin.glb";
    fs::copy_file(model, twin);
    const json source = json::parse(readText(spec));
    ASSERT_EQ(cli({"transfer", spec, twin}).status, 0);
    json copy = json::parse(readText(folder / "twin.spheres.json"));
    EXPECT_EQ(std::pair(copy["sets"], copy["windows"]), std::pair(source["sets"], source["windows"]));

    json preset{{"format", "spherefit-preset"},
                {"version", 2},
                {"sets", source["sets"]},
                {"windows", source["windows"]},
                {"rules", {{{"parts", "Shield"}, {"set", "guard"}}}}};
    preset["windows"].push_back({{"clip", "Kick"}, {"set", "fist"}, {"from", 0}, {"to", 1}});
    const Finished made = cli({"init", twin, "--force", "--preset", folder.write("a.preset.json", preset.dump())});
    EXPECT_THAT(made.err, HasSubstr("Kick"));
    copy = json::parse(readText(folder / "twin.spheres.json"));
    EXPECT_EQ(copy["windows"], source["windows"]);
    EXPECT_EQ(std::ranges::count(copy["parts"], "guard", [](const json& part) { return part.value("set", ""); }), 1);
    preset["rules"][0]["set"] = "gaurd";
    expectRefusal({"init", twin, "--force", "--preset", folder.write("a.preset.json", preset.dump())}, "gaurd");
}

TEST_F(Sets, APresetGivesANewModelAFistThatLands) {
    const json source = json::parse(readText(spec));
    const json preset{{"format", "spherefit-preset"},
                      {"version", 2},
                      {"sets", {source["sets"][0]}},
                      {"windows", {source["windows"][0]}},
                      {"rules", {{{"parts", "forearm.R"}, {"secondShape", "fist"}}}}};
    const std::string file = folder.write("a.preset.json", preset.dump()).string();
    // With two shapes, the forearm gets none of its own to copy.
    for (const CommandLine& fit :
         {CommandLine{"fit", spec},
          {"fit", spec, "--spheres", "2", "--effort", "quick", "--mode", "match", "--rest-pose"}}) {
        fs::remove(spec);
        ASSERT_EQ(cli({"init", model, "--preset", file}).status, 0);
        ASSERT_EQ(cli(fit).status, 0);
        EXPECT_EQ(strike({"--at", "0,0,0.7"})["properties"]["damage"], 20);
        for (const json& part : json::parse(readText(spec)).at("parts").get<std::vector<json>>())
            for (const json& shape : part["spheres"])
                EXPECT_TRUE(!shape.contains("set") || (shape.contains("end") && shape["subdivision"][3] < 0.5))
                    << shape;
    }
}

TEST_F(Sets, InfoListsThem) {
    const json info = cliJson({"info", spec});
    EXPECT_EQ(info["sets"][1], (json{{"name", "guard"}, {"role", "block"}, {"on", false}}));
    EXPECT_EQ(info["windows"][2], json::parse(readText(spec))["windows"][2]);
    EXPECT_EQ(info["zones"][0], "head");
}

TEST_F(Sets, WhatWasTypedInErrorIsNamed) {
    change([](json& file) {
        file["sets"].push_back({{"name", "kick"}, {"role", "attack"}, {"extras", 1}});
        file["windows"][0]["damage"] = 9;
        file["windows"][1]["clip"] = "Parry";
    });
    EXPECT_THAT(cli({"info", spec}).err,
                ::testing::AllOf(HasSubstr("kick"), HasSubstr("nothing: damage."), HasSubstr("Parry")));
    change([](json& file) {
        file["version"] = 2;
        for (json& part : file["parts"])
            for (std::size_t index = part["spheres"].size(); index-- > 0;)
                if (part["spheres"][index].contains("box")) part["spheres"].erase(index);
    });
    EXPECT_THAT(cli({"export", spec, "--format", "json"}).err, HasSubstr("is 3"));
}

TEST_F(Sets, AFitOfTheWholeLeavesAnAttackOnItsBoneAndNewNamesAreTold) {
    const std::string original = readText(spec);
    EXPECT_THAT(cli({"fit", spec, "--effort", "quick"}).err, HasSubstr("hips → Pelvis"));
    folder.write("robot.spheres.json", original);
    ASSERT_EQ(cli({"fit", spec, "--whole", "--effort", "quick"}).status, 0);
    EXPECT_EQ(strike({"--at", "0,0,0.8"})["hit"], true);
}

TEST_F(Sets, AWindowWhoseClipIsGoneOrShorterIsKeptAndNamed) {
    change([](json& file) {
        file["windows"][0]["clip"] = "Jab";
        file["windows"][1]["to"] = 9;
    });
    const json windows = json::parse(readText(spec))["windows"];
    const Finished fitted = cli({"fit", spec, "--effort", "quick"});
    EXPECT_THAT(fitted.err, ::testing::AllOf(HasSubstr("Jab"), HasSubstr("Block")));
    EXPECT_EQ(json::parse(readText(spec))["windows"], windows);
}

} // namespace
} // namespace spherefit::test
