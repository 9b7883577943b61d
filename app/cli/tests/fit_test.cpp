#include "cli.hpp"
#include "testing/arm.hpp"
#include "testing/referee.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Fitting : public testing::Test {
protected:
    const ScratchFolder folder;
    const std::string model = folder.copy(sampleModel()).string();
    const std::string spec = (folder / "fighter.spheres.json").string();
};

TEST_F(Fitting, WritesBesideTheModelWhatScoreThenConfirms) {
    const json fitted = cliJson({"fit", model, "--spheres", "12"});
    const json scored = cliJson({"score", spec});
    EXPECT_EQ(scored["spheres"], 12);
    EXPECT_NEAR(scored["agreement"], fitted["agreement"], 1e-4);
    EXPECT_GT(scored["agreement"], scored["defaultSpheres"]["agreement"].get<double>() + 0.4);
    EXPECT_EQ(scored["parts"].size(), 3U);
    expectRefusal({"fit", model}, "--force");
    EXPECT_EQ(cliJson({"fit", spec, "--spheres", "5", "--whole"})["spheres"], 5);
    EXPECT_EQ(cliJson({"info", spec})["parts"].size(), 1U);
}

TEST_F(Fitting, GivesTheSameBytesOnAnyNumberOfThreads) {
    const auto bytesWith = [&](const char* threads) {
        cliJson({"fit", model, "--mode", "cover", "--mirror", "auto", "--effort", "quick", "--threads", threads,
                 "--force"});
        return readText(spec);
    };
    EXPECT_EQ(bytesWith("1"), bytesWith("4"));
}

TEST_F(Fitting, CommentsAreKeptAsideWithAWarning) {
    const std::string commented = "// Tuned for the boss fight.\n" + readText(sampleSpec());
    writeText(spec, commented);
    EXPECT_THAT(cli({"fit", spec, "--refine"}).err, HasSubstr("comments"));
    EXPECT_EQ(readText(spec + ".bak"), commented);
}

TEST_F(Fitting, OneFailureDoesNotStopTheRest) {
    const Finished finished = cli({"fit", (folder / "gone.obj").string(), model, "--spheres", "4"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("gone.obj"));
    EXPECT_TRUE(fs::exists(spec));
}

TEST_F(Fitting, RefusesWithACause) {
    expectRefusal({"fit", model, "--mode", "cover", "--spheres", "2"}, "--whole");
    expectRefusal({"fit", model, "--spheres", "0"}, "from 1 to");
    expectRefusal({"fit", model, "--mode", "tight"}, "match|cover");
    expectRefusal({"fit", model, "--part", "Keel"}, "Keel");
    expectRefusal({"fit", model, "--clip", "Run"}, "the model has none");
    expectRefusal({"fit", model, model, "-o", spec}, "-o takes one");
    EXPECT_FALSE(fs::exists(spec));
}

TEST_F(Fitting, TheSpecRemembersItsBullets) {
    const json fitted = cliJson({"fit", model, "--spheres", "8", "--bullets", "y"});
    EXPECT_NEAR(cliJson({"score", spec})["agreement"], fitted["agreement"], 1e-4);
    EXPECT_LT(cliJson({"score", spec, "--bullets", "any"})["agreement"], fitted["agreement"].get<double>() - 0.05);
}

TEST_F(Fitting, ScoreIsAGateOverManySpecs) {
    const std::string cover = (folder / "cover.spheres.json").string();
    cliJson({"fit", model, "--spheres", "8", "--mode", "match"});
    cliJson({"fit", model, "--spheres", "8", "--mode", "cover", "-o", cover});
    EXPECT_EQ(cli({"score", cover, "--max-missed", "0"}).status, 0);
    EXPECT_EQ(cli({"score", cover, spec, "--min-agreement", "0.3"}).status, 0);
    const Finished failed = cli({"score", spec, cover, "--max-missed", "0.01", "--json"});
    EXPECT_EQ(failed.status, 1);
    EXPECT_EQ(std::ranges::count(failed.out, '\n'), 2);
    EXPECT_THAT(failed.err,
                testing::AllOf(HasSubstr("fighter.spheres.json: missed"), testing::Not(HasSubstr("cover.spheres"))));
    expectRefusal({"score", spec, "--min-agreement", "80"}, "from 0 to 1");
}

TEST_F(Fitting, WithNoOptionTheRefereeFindsNoWingTipBare) {
    SKIP_WITHOUT_SHARED_DATA();
    const std::string plane = sharedFile("bench/meshes/cesium_air.obj").string();
    cliJson({"fit", plane, "-o", spec});
    EXPECT_LT(askReferee("referee", {plane, spec, "20000"}).at("worstGap"), 0.0301);
    const std::string unasked = readText(spec);
    for (const std::vector<std::string>& options :
         {std::vector<std::string>{"--mode", "balanced"},
          {"--mode", "match", "--generosity", "0.25", "--max-gap", "0.03", "--mirror", "auto"}}) {
        CommandLine line{"fit", plane, "-o", spec, "--force"};
        line.insert(line.end(), options.begin(), options.end());
        cliJson(line);
        EXPECT_EQ(readText(spec), unasked);
    }
    cliJson({"fit", spec, "--mode", "match"});
    EXPECT_GT(askReferee("referee", {plane, spec, "20000"}).at("worstGap"), 0.05);
}

TEST(Update, MendsTheStaleSpecThatScoreWarnsOf) {
    const ScratchFolder folder;
    const std::string spec = (folder / "box.spheres.json").string();
    cliJson({"fit", folder.write("box.obj", boxesAsObj({{"Hull"}})).string(), "--spheres", "3"});
    const std::vector<std::string> shot{"shoot", spec, "--from", "0.1,0.2,9", "--to", "0,0,-9"};
    const double distance = cliJson(shot)["distance"];
    folder.write("box.obj", boxesAsObj({{"Hull", glm::vec3(-1), {5, 1, 1}}}));
    EXPECT_THAT(cli({"score", spec}).err, HasSubstr("stale"));
    EXPECT_EQ(cli({"update", spec}).status, 0);
    EXPECT_EQ(cli({"score", spec}).err, "");
    EXPECT_NEAR(cliJson(shot)["distance"], distance, 1e-5);
}

TEST(Clips, FitScoreAndShootFollowTheBones) {
    const ScratchFolder folder;
    const std::string spec = (folder / "arm.spheres.json").string();
    EXPECT_EQ(
        cliJson({"fit", folder.write("arm.gltf", armAsGltf().dump()).string(), "--spheres", "16"})["poses"][0]["clip"],
        "Bend");
    std::vector<std::string> shot{"shoot", spec, "--from", "2,1.5,9", "--to", "2,1.5,-9"};
    EXPECT_EQ(cliJson(shot)["hit"], false);
    shot.insert(shot.end(), {"--clip", "Bend", "--time", "2"});
    EXPECT_EQ(cliJson(shot)["part"], "Lower");

    const json overClip = cliJson({"score", spec, "--clip", "Bend"});
    EXPECT_GT(overClip["agreement"], 0.75);
    EXPECT_LT(overClip["wrongPart"], 0.2);
    EXPECT_NEAR(cliJson({"score", spec, "--clip", "Bend", "--time", overClip["worst"]["time"].dump()})["agreement"],
                overClip["worst"]["agreement"], 1e-5);
    expectRefusal({"score", spec, "--clip", "Run"}, "its clips are Bend");
}

/// The other fitters' results with 16 spheres.
std::vector<json> peersOn(const std::string& mesh) {
    std::vector<json> peers;
    for (const json& peer : json::parse(readText(sharedFile("bench/peers.json"))))
        if (peer.at("mesh") == mesh && peer.at("budget") == 16) peers.push_back(peer);
    EXPECT_GE(peers.size(), 3U) << mesh;
    return peers;
}

/// At its best radius factor, where it has one.
json bestOf(const json& peer) {
    return peer.value("tunedAgreement", peer.at("agreement"));
}

class Referee : public testing::TestWithParam<const char*> {};

TEST_P(Referee, ConfirmsTheScoreAndThatTheFitBeatsEveryOtherFitter) {
    SKIP_WITHOUT_SHARED_DATA();
    const ScratchFolder folder;
    const std::string spec = (folder / "fit.spheres.json").string();
    const fs::path mesh = sharedFile("bench/meshes") / (std::string(GetParam()) + ".obj");
    for (const bool covers : {false, true}) {
        cliJson({"fit", mesh.string(), "--spheres", "16", "--mode", covers ? "cover" : "match", "-o", spec, "--force"});
        const json verdict = askReferee("referee", {mesh.string(), spec});
        const json own = cliJson({"score", spec});
        for (const char* figure : {"agreement", "phantom", "missed"})
            EXPECT_NEAR(own[figure], verdict[figure], 0.005) << figure;
        if (covers) EXPECT_LT(verdict["worstGap"], 1e-5);
        for (const json& peer : peersOn(GetParam()))
            if (!covers || peer.at("missed") < 0.0002)
                EXPECT_GT(verdict.at("agreement"), covers ? peer.at("agreement") : bestOf(peer)) << peer["fitter"];
    }
}

TEST_P(Referee, ConfirmsThatEightCapsulesBeatSixteenSpheresOfEveryOtherFitter) {
    SKIP_WITHOUT_SHARED_DATA();
    const ScratchFolder folder;
    const std::string spec = (folder / "fit.spheres.json").string();
    const fs::path mesh = sharedFile("bench/meshes") / (std::string(GetParam()) + ".obj");
    for (const bool covers : {false, true}) {
        cliJson({"fit", mesh.string(), "--spheres", "8", "--shapes", "capsules", "--mode", covers ? "cover" : "match",
                 "--effort", covers ? "quick" : "normal", "-o", spec, "--force"});
        const json verdict = askReferee("referee", {mesh.string(), spec});
        const json own = cliJson({"score", spec});
        for (const char* figure : {"agreement", "phantom", "missed"})
            EXPECT_NEAR(own[figure], verdict[figure], 0.005) << figure;
        if (covers) EXPECT_LT(verdict["worstGap"], 1e-5);
        for (const json& peer : peersOn(GetParam()))
            if (!covers) EXPECT_GT(verdict.at("agreement"), bestOf(peer)) << peer["fitter"];
    }
}

INSTANTIATE_TEST_SUITE_P(Bench, Referee,
                         testing::Values("cesium_air", "crossbow", "drone", "fox", "man", "milktruck", "tank",
                                         "wedge"));

TEST(RefereeOnParts, ConfirmsTheScoreOfModelsWithManyParts) {
    SKIP_WITHOUT_SHARED_DATA();
    const ScratchFolder folder;
    const std::string spec = (folder / "fit.spheres.json").string();
    for (const char* name : {"airplane.glb", "drone.glb", "dutch_ship.glb", "asteroid.x"}) {
        const fs::path model = sharedFile("models") / name;
        cliJson({"fit", model.string(), "--spheres", "40", "--mode", "cover", "--effort", "quick", "--rest-pose", "-o",
                 spec, "--force"});
        const json verdict = askReferee("referee", {model.string(), spec});
        EXPECT_NEAR(cliJson({"score", spec})["agreement"], verdict["agreement"], 0.005) << name;
        EXPECT_LT(verdict["worstGap"], 1e-5) << name;
    }
}

} // namespace
} // namespace spherefit::test
