// One shape a bone, bent poses, gear and skins.
#include "cli.hpp"
#include "spherefit/part_space.hpp"
#include "spherefit/spec_io.hpp"
#include "testing/mannequin.hpp"
#include "testing/referee.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

class Characters : public ::testing::Test {
protected:
    Spec fitted(const fs::path& model, const std::vector<std::string>& options = {}) {
        CommandLine line{"fit", model, "-o", spec, "--force"};
        line.insert(line.end(), options.begin(), options.end());
        cliJson(line);
        return *loadSpec(spec);
    }

    static const PartSpec& partOf(const Spec& of, const std::string& name) {
        return of.parts.at(std::ranges::find(of.parts, name, &PartSpec::name) - of.parts.begin());
    }

    static Shape shapeOf(const Spec& of, const std::string& name) {
        return PartSpace(partOf(of, name)).inModel(partOf(of, name).spheres.at(0));
    }

    static std::vector<std::string> namesIn(const Spec& of) {
        std::vector<std::string> names;
        for (const PartSpec& part : of.parts) names.push_back(part.name);
        return names;
    }

    static void expectLimbsAsDesigned(const Spec& of) {
        for (const auto& [upper, lower] :
             {std::pair<std::string, std::string>("upper arm", "forearm"), {"thigh", "shin"}}) {
            for (const std::string side : {"Left ", "Right "}) {
                const glm::vec3 top = partOf(of, side + upper).boneTransform[3];
                const glm::vec3 joint = partOf(of, side + lower).boneTransform[3];
                const Shape shape = shapeOf(of, side + upper);
                EXPECT_GT(std::abs(glm::dot(glm::normalize(shape.half), glm::normalize(joint - top))),
                          std::cos(glm::radians(4.0F)));
                // Both hold the joint, so they meet however it bends.
                EXPECT_LE(shape.gapTo(joint), 1e-4F * shape.radius);
                EXPECT_LE(shapeOf(of, side + lower).gapTo(joint), 1e-4F * shape.radius);
            }
            for (const std::string& bone : {upper, lower}) {
                const Shape left = shapeOf(of, "Left " + bone);
                const Shape right = shapeOf(of, "Right " + bone);
                EXPECT_NEAR(left.radius / right.radius, 1.0, 1e-4);
                EXPECT_NEAR(glm::length(left.half) / glm::length(right.half), 1.0, 1e-4);
            }
        }
    }

    ScratchFolder folder;
    fs::path spec = folder / "hero.spheres.json";
};

TEST_F(Characters, BoxesKeepTheLayoutsRulesAndFitABoxyBodyBetter) {
    const fs::path man = Mannequin{.hasTurnedJoints = true}.write(folder, "man");
    fitted(man);
    const double ofCapsules = cliJson({"score", spec})["agreement"];
    for (const char* shapes : {"boxes", "mixed"}) {
        const Spec result = fitted(man, {"--shapes", shapes});
        EXPECT_GT(cliJson({"score", spec})["agreement"].get<double>(), ofCapsules + 0.02) << shapes;
        for (const PartSpec& part : result.parts) EXPECT_EQ(part.spheres.size(), 1U);
        for (const std::string bone : {"upper arm", "forearm", "thigh", "shin"}) {
            const Shape left = shapeOf(result, "Left " + bone);
            EXPECT_NEAR(glm::length(left.box().half) / glm::length(shapeOf(result, "Right " + bone).box().half), 1,
                        1e-4);
            EXPECT_LE(left.gapTo(partOf(result, "Left " + bone).boneTransform[3]), 1e-4F * left.thickness());
        }
    }
}

TEST_F(Characters, AnyRigGetsOneShapeForEachMainBoneInTheBodysWords) {
    for (const int variant : {0, 1, 2, 3, 4, 6}) { // Nameless twist joints need a hand to tell an arm from an axle.
        SCOPED_TRACE(variant);
        const Mannequin man{.hasNumberedJoints = (variant & 1) != 0,
                            .hasTurnedJoints = (variant & 2) != 0,
                            .hasTwists = (variant & 4) != 0,
                            .units = variant % 3 == 0 ? 100.0F : 1.0F};
        const Spec result = fitted(man.write(folder, "man"));
        ASSERT_THAT(namesIn(result),
                    ::testing::UnorderedElementsAre("Head", "Chest", "Pelvis", "Left upper arm", "Left forearm",
                                                    "Right upper arm", "Right forearm", "Left thigh", "Left shin",
                                                    "Left foot", "Right thigh", "Right shin", "Right foot"));
        for (const PartSpec& part : result.parts) EXPECT_EQ(part.spheres.size(), 1);
        EXPECT_THAT(partOf(result, "Left upper arm").node,
                    ::testing::EndsWith(man.hasNumberedJoints ? "j3" : "LeftArm"));
        EXPECT_EQ(partOf(result, "Right shin").zone, "legs");
        expectLimbsAsDesigned(result);
        EXPECT_FALSE(cliJson({"score", spec})["stale"]);
    }
}

TEST_F(Characters, ABudgetOrAScopeAsksForTheFreeLayout) {
    const fs::path model = Mannequin().write(folder, "man");
    const Spec free = fitted(model, {"--spheres", "5", "--effort", "quick"});
    EXPECT_TRUE(free.zones.empty());
    EXPECT_EQ(free.parts[0].name, "Hips");
    expectRefusal({"fit", model, "--layout", "skeleton", "--spheres", "5"}, "takes no budget");
    expectRefusal({"fit", sampleModel(), "--layout", "skeleton", "-o", folder / "ship.json"}, "needs a head or limbs");
}

TEST_F(Characters, FreeShapesRideOnTheLimbsOwnBones) {
    const Spec free =
        fitted(Mannequin{.hasTwists = true}.write(folder, "man"), {"--spheres", "13", "--shapes", "capsules"});
    EXPECT_THAT(namesIn(free), ::testing::Each(::testing::Not(HasSubstr("twist"))));
    for (const std::string limb : {"Arm", "UpLeg"})
        for (const char* side : {"Left", "Right"}) {
            EXPECT_THAT(partOf(free, side + limb).node, ::testing::EndsWith(side + limb));
            EXPECT_EQ(partOf(free, side + limb).spheres.size(), 1);
        }
    EXPECT_FALSE(cliJson({"score", spec})["stale"]);
}

TEST_F(Characters, AStretchedBoneGetsALongerCapsuleAndNoThickerOne) {
    const fs::path model = Mannequin().write(folder, "man");
    const Shape plain = shapeOf(fitted(model), "Left upper arm");
    // One key, at 0 s, puts the left elbow at x = 0.4 from the shoulder in place of 0.25.
    json gltf = json::parse(readText(model));
    gltf["buffers"].push_back(
        {{"uri", "data:application/octet-stream;base64,AAAAAM3MzD4AAAAAAAAAAA=="}, {"byteLength", 16}});
    const std::size_t first = gltf["accessors"].size();
    for (const auto& [offset, length, type] : {std::tuple(0, 4, "SCALAR"), {4, 12, "VEC3"}}) {
        gltf["accessors"].push_back(
            {{"bufferView", gltf["bufferViews"].size()}, {"count", 1}, {"type", type}, {"componentType", 5126}});
        gltf["bufferViews"].push_back({{"buffer", 1}, {"byteOffset", offset}, {"byteLength", length}});
    }
    gltf["animations"][0]["samplers"][0] = {{"input", first}, {"output", first + 1}};
    gltf["animations"][0]["channels"][0] = {{"sampler", 0}, {"target", {{"node", 4}, {"path", "translation"}}}};
    writeText(model, gltf.dump());
    const Shape stretched = shapeOf(fitted(model), "Left upper arm");
    EXPECT_GT(2 * glm::length(stretched.half), 2 * glm::length(plain.half) + 0.07);
    EXPECT_LT(stretched.radius, 0.0708); // The corners of its skin.
}

TEST_F(Characters, AClipThatScalesTheRootWeighsAsAnyOther) {
    const Spec result =
        fitted(fixture("clip-scales-root.gltf"), {"--zones", "auto", "--spheres", "16", "--shapes", "capsules"});
    EXPECT_FALSE(partOf(result, "Head").spheres.empty());
    EXPECT_GT(cliJson({"score", spec, "--clip", "all"})["zoneAgreement"], 0.86);
}

TEST_F(Characters, APropWithAHeadIsNoCreature) {
    const std::string hammer =
        boxesAsObj({{"Head", {-2, 5, -1}, {2, 7, 1}}, {"Handle", {-0.4F, -5, -0.4F}, {0.4F, 5, 0.4F}}});
    const Spec result = fitted(folder.write("hammer.obj", hammer), {"--effort", "quick"});
    EXPECT_THAT(namesIn(result), ::testing::ElementsAre("Head", "Handle"));
    EXPECT_GT(result.parts[0].spheres.size(), 1);
}

TEST_F(Characters, RefiningAndFittingAgainKeepTheLayoutAndTheArtistsChoiceOfBones) {
    Spec edited = fitted(Mannequin().write(folder, "man"));
    PartSpec& shin = edited.parts[&partOf(edited, "Left shin") - edited.parts.data()];
    shin.sources = {shin.node, partOf(edited, "Left foot").node};
    std::erase_if(edited.parts, [](const PartSpec& part) { return part.name == "Left foot"; });
    writeText(spec, toJson(edited));
    for (const char* option : {"--refine", "--again"}) {
        cliJson({"fit", spec, option});
        EXPECT_EQ(namesIn(*loadSpec(spec)), namesIn(edited));
        expectLimbsAsDesigned(*loadSpec(spec));
    }
}

TEST_F(Characters, CoverHoldsInTheSkeletonLayout) {
    expectLimbsAsDesigned(fitted(Mannequin().write(folder, "man"), {"--mode", "cover"}));
    EXPECT_LT(cliJson({"score", spec})["missed"], 1e-6);
}

TEST_F(Characters, AHandsShapeRidesOnTheJointWithItsSkinAndNotOnABareWrist) {
    const Spec man = fitted(Mannequin{.hasHands = true}.write(folder, "man"));
    EXPECT_THAT(partOf(man, "Left hand").node, testing::EndsWith("LeftHand"));
    EXPECT_THAT(partOf(man, "Right hand").node, testing::EndsWith("RightHand"));
    for (const PartSpec& part : man.parts) EXPECT_FALSE(part.node.ends_with("Wrist")) << part.node;
}

TEST_F(Characters, BentPosesStandInForMissingClips) {
    const fs::path model = Mannequin().write(folder, "man");
    EXPECT_EQ(cliJson({"info", model})["clips"], json::array());
    const std::vector<std::string> free{"--spheres", "13", "--shapes", "capsules", "--mode", "match"};
    const Spec bent = fitted(model, free);
    for (const char* limb : {"LeftArm", "LeftForeArm", "RightArm", "RightForeArm", "LeftUpLeg", "LeftLeg"})
        EXPECT_FALSE(partOf(bent, limb).spheres.empty()) << limb;
    const json score = cliJson({"score", spec, "--clip", "all"});
    EXPECT_EQ(score["clips"][0]["name"], "Bent poses");
    EXPECT_FALSE(cliJson({"fit", spec, "--again", "--rest-pose"}).contains("poses"));
    EXPECT_LT(cliJson({"score", spec, "--clip", "all"})["agreement"], score["agreement"].get<double>() - 0.02);

    const json ofRobot = cliJson({"score", sourceFile("examples/robot/robot.spheres.json"), "--clip", "all"});
    for (const json& clip : ofRobot["clips"]) EXPECT_NE(clip["name"], "Bent poses");
}

TEST_F(Characters, ASkinGetsExactlyTheSameShapesUnlessAdapted) {
    Spec master = fitted(Mannequin().write(folder, "man"));
    master.parts[&partOf(master, "Head") - master.parts.data()].spheres[0].locked = true;
    writeText(spec, toJson(master));
    const fs::path stout = Mannequin{.girth = 1.6F}.write(folder, "stout");
    const fs::path copy = folder / "stout.spheres.json";
    ASSERT_EQ(cli({"transfer", spec, stout}).status, 0);
    for (const std::string& name : namesIn(master))
        EXPECT_LT(differenceOf(shapeOf(*loadSpec(copy), name), shapeOf(master, name)), 1e-5) << name;
    const json own = cliJson({"score", copy});
    EXPECT_FALSE(own["stale"]);
    const json judged = cliJson({"score", spec, "--model", stout});
    EXPECT_EQ(judged["model"], stout.string());
    EXPECT_NEAR(judged["missed"], own["missed"], 1e-3);
    EXPECT_GT(judged["missed"], cliJson({"score", spec})["missed"].get<double>() + 0.05);

    ASSERT_EQ(cli({"transfer", spec, stout, "--adapt", "--force"}).status, 0);
    EXPECT_GT(shapeOf(*loadSpec(copy), "Chest").radius, 1.05F * shapeOf(master, "Chest").radius);
    EXPECT_LT(differenceOf(shapeOf(*loadSpec(copy), "Head"), shapeOf(master, "Head")), 1e-5);
    expectRefusal({"score", spec, "--model", Mannequin{.units = 2}.write(folder, "giant")},
                  "It is no skin for man.gltf");
}

TEST_F(Characters, TheKnightIsWholeWithoutHisGearAndEachItemFitsItself) {
    SKIP_WITHOUT_SHARED_DATA();
    Spec knight = fitted(sharedFile("models/knight.glb"));
    const auto isGear = [](const PartSpec& part) {
        return std::ranges::count(part.unknownKeys, std::pair<std::string, std::string>("gear", "true")) > 0;
    };
    EXPECT_EQ(std::ranges::count_if(knight.parts, isGear), 9);
    EXPECT_EQ(partOf(knight, "2H_Sword").zone, "gear");
    EXPECT_EQ(partOf(knight, "Knight_Helmet").zone, "head");
    // Neither the head under its helmet nor one shield behind another is called out of reach.
    EXPECT_THAT(cli({"score", spec}).err,
                ::testing::Not(::testing::AnyOf(HasSubstr("Head"), HasSubstr("Shield"), HasSubstr("Sword"))));
    const json score = cliJson({"score", spec});
    for (const json& part : score["parts"])
        if (isGear(partOf(knight, part["name"]))) EXPECT_GT(part["agreement"], 0.69) << part["name"];
    for (PartSpec& part : knight.parts) part.enabled = !isGear(part);
    writeText(spec, toJson(knight));
    EXPECT_GT(cliJson({"score", spec})["agreement"], 0.85);

    const Finished tight = cli({"fit", sharedFile("models/knight.glb"), "-o", spec, "--force", "--spheres", "16",
                                "--shapes", "capsules", "--effort", "quick"});
    EXPECT_THAT(tight.out, HasSubstr("16 shapes"));
    EXPECT_THAT(tight.err, HasSubstr("leaves this gear bare"));
    EXPECT_FALSE(partOf(*loadSpec(spec), "head").spheres.empty());
}

TEST_F(Characters, GearThatABudgetCutsShortIsNotBlownUpToKeepTheGapLimit) {
    SKIP_WITHOUT_SHARED_DATA();
    const auto scoreWith = [&](const char* budget) {
        const Finished result = cli({"fit", sharedFile("models/knight.glb"), "-o", spec, "--force", "--spheres", budget,
                                     "--rest-pose", "--effort", "quick"});
        EXPECT_THAT(result.err, HasSubstr("hold this gear to the gap limit"));
        return cliJson({"score", spec});
    };
    const json more = scoreWith("40");
    EXPECT_EQ(more["spheres"], 40);
    EXPECT_LT(more["phantom"], 0.25);
    EXPECT_GT(more["agreement"], scoreWith("16")["agreement"]);
}

TEST_F(Characters, AwkwardRigsAreFittedAsTheirClipsShowThem) {
    SKIP_WITHOUT_SHARED_DATA();
    fitted(sharedFile("awkward/shield-tiny-at-rest.gltf"));
    EXPECT_LT(cliJson({"score", spec, "--clip", "Block"})["missed"], 0.1);
    const Spec plain = fitted(sharedFile("awkward/joint-names-plain.fbx"));
    const Spec compensated = fitted(sharedFile("awkward/joint-names-compensated.fbx"));
    ASSERT_EQ(namesIn(compensated), namesIn(plain));
    for (const PartSpec& part : plain.parts) EXPECT_EQ(partOf(compensated, part.name).zone, part.zone);
    EXPECT_EQ(partOf(compensated, "Left thigh").zone, "legs");
}

using CharacterReferee = Characters;

TEST_F(CharacterReferee, OneShapeABoneScoresAsFreeCapsulesDo) {
    SKIP_WITHOUT_SHARED_DATA();
    const auto verdictOn = [&](const fs::path& model) {
        const std::string zones = sharedFile("bench/zones/" + model.stem().string() + ".json").string();
        const json verdict = askReferee("zones", {model.string(), spec.string(), zones, "400000"});
        return glm::dvec2(verdict["agreement"].get<double>(), verdict["zoneAgreement"].get<double>());
    };
    const fs::path mannequiny = sharedFile("characters/mannequiny.glb");
    glm::dvec2 mean(0.0);
    for (const fs::path& model : {sharedFile("models/man.fbx"), mannequiny}) {
        expectLimbsAsDesigned(fitted(model));
        mean += 0.5 * verdictOn(model);
    }
    EXPECT_GT(mean.x, 0.88);
    EXPECT_GT(mean.y, 0.83);

    std::string bytes = readText(mannequiny);
    bytes.replace(bytes.find("\"animations\""), 12, "\"notPlayed_\"");
    fitted(folder.write("still.glb", bytes));
    const glm::dvec2 ofStill = verdictOn(mannequiny);
    EXPECT_GT(ofStill.x, 0.87);
    EXPECT_GT(ofStill.y, 0.83);
}

} // namespace
} // namespace spherefit::test
