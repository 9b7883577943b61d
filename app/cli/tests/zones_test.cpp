#include "cli.hpp"
#include "testing/zoned_models.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Zones : public testing::Test {
protected:
    void change(const std::function<void(json&)>& how) const {
        json changed = json::parse(readText(spec));
        how(changed);
        writeText(spec, changed.dump());
    }

    const ScratchFolder folder;
    const std::string model =
        folder
            .write("robot.obj",
                   boxesAsObj({{"Torso", {-1, -2, -1}, {1, 1, 1}}, {"Head", {-0.5F, 1, -0.5F}, {0.5F, 2, 0.5F}}}))
            .string();
    const std::string spec = (folder / "robot.spheres.json").string();
};

TEST_F(Zones, AreMadeFittedScoredAndShot) {
    EXPECT_EQ(cli({"init", model, "--zones", "auto", "-o", folder / "new.spheres.json"}).err, "");
    ASSERT_EQ(cli({"init", model}).status, 0);
    EXPECT_THAT(cli({"fit", spec, "--zones", "auto", "--spheres", "6"}).err, HasSubstr("version 2"));
    EXPECT_EQ(cliJson({"shoot", spec, "--from", "0,1.5,9", "--to", "0,1.5,0"})["zone"], "head");
    const json scored = cliJson({"score", spec, "--min-zone-agreement", "0.7"});
    EXPECT_EQ(scored["zones"][0]["name"], "head");
    EXPECT_EQ(scored["zones"][0]["confusedWith"], "body");
    EXPECT_NEAR(scored["zoneAgreement"],
                (scored["zones"][0]["agreement"].get<double>() + scored["zones"][1]["agreement"].get<double>()) / 2,
                1e-5);
    EXPECT_LT(scored["wrongZone"], 0.03);
    const Finished failed = cli({"score", spec, "--min-zone-agreement", "0.99"});
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.err, HasSubstr("zone agreement"));
    EXPECT_THAT(failed.out, HasSubstr("confused with body"));
}

TEST_F(Zones, WithoutAnyNothingChangesAndTheGateIsNotPassed) {
    cliJson({"fit", model, "--spheres", "4"});
    EXPECT_EQ(json::parse(readText(spec))["version"], 1);
    EXPECT_FALSE(cliJson({"score", spec}).contains("zones"));
    EXPECT_TRUE(cliJson({"shoot", spec, "--from", "0,0,9", "--to", "0,0,0"})["zone"].is_null());
    expectRefusal({"score", spec, "--min-zone-agreement", "0.1"}, "has none");
    expectRefusal({"init", model, "--zones", "parts", "--whole"}, "excludes");
    EXPECT_THAT(cli({"init", folder.write("box.obj", boxesAsObj({{"Box"}})).string(), "--zones", "auto"}).err,
                HasSubstr("--zones parts"));
}

TEST_F(Zones, AHiddenWeakPointIsKeptAndWarnedOf) {
    cli({"init", model, "--zones", "parts"});
    change([](json& text) {
        text["parts"][0]["spheres"].push_back(
            {{"name", "Heart"}, {"subdivision", {0.5, 0.5, 0.5, 0.05}}, {"properties", {{"damage", 9}}}});
    });
    EXPECT_THAT(cli({"fit", spec, "--spheres", "6"}).err, HasSubstr("kept 1 weak point"));
    const Finished scored = cli({"score", spec});
    EXPECT_EQ(scored.status, 0);
    EXPECT_THAT(scored.err, HasSubstr(R"(no bullet can reach "Heart" of "Torso")"));
}

TEST_F(Zones, ASwivelIsOneMoreClip) {
    cli({"init", model});
    change([](json& text) {
        text["parts"][1]["swivel"] = {{"pivot", {0, 0, 0}}, {"axis", {0, 0, 1}}, {"range", {0, 90}}};
    });
    EXPECT_EQ(cliJson({"fit", spec, "--spheres", "6", "--effort", "quick"})["poses"][0]["clip"], "Head");
    EXPECT_EQ(cliJson({"score", spec, "--clip", "all"})["clips"].size(), 1U);
    EXPECT_EQ(cliJson({"shoot", spec, "--from", "-9,0,0", "--to", "0,0,0", "--clip", "Head", "--time", "1"})["part"],
              "Head");
    change([](json& text) { text["parts"][1]["swivel"]["axis"] = "z"; });
    EXPECT_THAT(cli({"score", spec}).err, HasSubstr("The swivel of Head is left out"));
    EXPECT_THAT(cli({"fit", spec, "--whole", "--spheres", "4", "--effort", "quick"}).err,
                HasSubstr("Left out: swivel"));
}

TEST_F(Zones, AHeadThatNeverMovesStillGetsItsShape) {
    for (const char* spheres : {"3", "4", "9"}) {
        for (const char* seed : {"1", "2", "3"}) {
            cliJson({"fit", fixture("still-head.gltf").string(), "--spheres", spheres, "--seed", seed, "-o", spec,
                     "--force"});
            EXPECT_EQ(cliJson({"shoot", spec, "--from", "0,0.73,5", "--to", "0,0.73,-5"})["part"], "Head")
                << spheres << ' ' << seed;
        }
    }
}

class ZoneReferee : public testing::TestWithParam<bool> {};

TEST_P(ZoneReferee, FitsBeatTheTrialAndOurScoreIsTheReferees) {
    SKIP_WITHOUT_SHARED_DATA();
    const ScratchFolder folder;
    const bool hasCapsules = GetParam();
    double agreement = 0.0;
    double zoneAgreement = 0.0;
    for (const char* name : zonedModels) {
        const ZonedModel zoned(name, folder, true);
        cliJson({"fit", zoned.spec, "--mode", "match", "--spheres", hasCapsules ? "16" : "32", "--shapes",
                 hasCapsules ? "capsules" : "spheres"});
        const json verdict = zoned.verdict();
        const json ours = cliJson({"score", zoned.spec, "--clip", "all"});
        for (const char* key : {"agreement", "zoneAgreement", "wrongZone"})
            EXPECT_NEAR(ours[key], verdict[key], 0.01) << name << key;
        EXPECT_GT(verdict["worstZone"], 0.6) << name;
        agreement += verdict["agreement"].get<double>() / zonedModels.size();
        zoneAgreement += verdict["zoneAgreement"].get<double>() / zonedModels.size();
    }
    EXPECT_GT(agreement, hasCapsules ? 0.925 : 0.9);
    EXPECT_GT(zoneAgreement, hasCapsules ? 0.85 : 0.815);
}

INSTANTIATE_TEST_SUITE_P(Capsules, ZoneReferee, testing::Bool());

TEST(PartReferee, WithoutZonesATanksSpheresStayOnTheirParts) {
    SKIP_WITHOUT_SHARED_DATA();
    const ScratchFolder folder;
    const ZonedModel tank("tank.fbx", folder, false);
    cliJson({"fit", tank.spec, "--mode", "match"});
    const json verdict = tank.verdict();
    EXPECT_LT(verdict["wrongZone"], 0.04);
    EXPECT_GT(verdict["zoneAgreement"], 0.72);
    EXPECT_GT(verdict["agreement"], 0.925);
    cliJson({"fit", tank.spec, "--spheres", "24", "--generosity", "0.25", "--max-gap", "0.03", "--mirror", "auto",
             "--seed", "3"});
    EXPECT_LT(tank.verdict()["wrongZone"], 0.05);
}

} // namespace
} // namespace spherefit::test
