// Ways in which a command could lose an artist's work, or give a false answer.
#include <fstream>
#include <thread>

#include "cli.hpp"
#include "testing/mannequin.hpp"

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace spherefit::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

class NothingLost : public testing::Test {
protected:
    std::string at(const std::string& name) const { return (folder / name).string(); }

    Finished fit(const std::string& input, std::vector<std::string> more = {}) const {
        more.insert(more.begin(), {"fit", input, "--spheres", "8", "--effort", "quick"});
        return cli(more);
    }

    void change(const std::function<void(json&)>& how) const {
        json contents = json::parse(readText(spec));
        how(contents);
        writeText(spec, contents.dump());
    }

    /// $0 is the program, and the folder is the working one.
    Finished shell(const std::string& line) const {
        return run("sh", {"-c", "cd \"$1\" && " + line, program("spherefit").string(), folder.path().string()});
    }

    const ScratchFolder folder;
    const std::string model = folder.write("cube.obj", boxesAsObj({{"Cube"}, {"Tail", {2, 0, 0}, {3, 1, 1}}})).string();
    const std::string spec = at("cube.spheres.json");
};

TEST_F(NothingLost, UpdateAndFitKeepSpheresOnAShapeWhoseTransformWasApplied) {
    for (const std::string kind : {"rotation", "scale"}) {
        const std::string ship = folder.write("ship.gltf", readText(fixture(kind + "-before.gltf"))).string();
        fs::remove(spec);
        ASSERT_EQ(fit(ship, {"-o", spec}).status, 0);
        change([](json& contents) { contents["parts"][0]["spheres"][0]["locked"] = true; });
        const std::string old = readText(spec);
        const double agreement = cliJson({"score", spec})["agreement"];
        const auto first = [&] {
            return json::parse(cli({"export", spec, "--format", "json"}).out)["spheres"][0]
                .get<std::array<double, 4>>();
        };
        const std::array<double, 4> locked = first();
        writeText(ship, readText(fixture(kind + "-after.gltf")));

        EXPECT_THAT(cli({"update", spec}).err,
                    AllOf(HasSubstr("as after an applied transform"), HasSubstr("--keep node"), HasSubstr(".bak")));
        EXPECT_NEAR(cliJson({"score", spec})["agreement"], agreement, 0.003) << kind;
        EXPECT_EQ(readText(spec + (kind == "scale" ? ".bak2" : ".bak")), old);

        writeText(spec, old);
        EXPECT_THAT(cli({"update", spec, "--keep", "node"}).err, HasSubstr("badly"));
        EXPECT_LT(cliJson({"score", spec})["agreement"], agreement - 0.3);

        writeText(spec, old);
        ASSERT_EQ(fit(spec).status, 0);
        EXPECT_THAT(first(), testing::Pointwise(testing::DoubleNear(1e-5), locked)) << kind;
    }
}

TEST_F(NothingLost, AResizedMeshGetsAWarningAndAWayBack) {
    ASSERT_EQ(fit(model).status, 0);
    const std::string old = readText(spec);
    writeText(model, boxesAsObj({{"Cube", glm::vec3(-9), glm::vec3(9)}, {"Tail", {18, 0, 0}, {27, 9, 9}}}));
    EXPECT_THAT(cli({"update", spec}).err, AllOf(HasSubstr("badly"), HasSubstr("--scale")));
    EXPECT_EQ(readText(spec + ".bak"), old);
}

TEST_F(NothingLost, NoCommandReplacesAModel) {
    ASSERT_EQ(cli({"init", model}).status, 0);
    ASSERT_EQ(cli({"export", spec, "--format", "meshinfo", "-o", at("cube.xml")}).status, 0);
    const std::string gltf = readText(fixture("rotor.gltf"));
    for (const auto& [name, contents] : {std::pair<std::string, std::string>("cube.obj", readText(model)),
                                         {"other.gltf", gltf},
                                         {"OTHER.FBX", "half written"},
                                         {"renamed.dat", readText(sampleModel())},
                                         {"scene.bin", "buffer"},
                                         {"other.json", gltf}}) {
        const std::string target = folder.write(name, contents).string();
        for (const std::vector<std::string>& line :
             {std::vector<std::string>{"fit", spec, "--force", "-o", target},
              {"init", model, "--force", "-o", target},
              {"import", at("cube.xml"), "--model", model, "--force", "-o", target},
              {"export", spec, "--format", "gltf", "-o", target}})
            expectRefusal(line, name + ": This is a model");
        EXPECT_EQ(readText(target), contents);
    }
    const std::string earlier = folder.write("out.gltf", "").string();
    for (const char* format : {"gltf", "gltf", "json"})
        EXPECT_EQ(cli({"export", spec, "--format", format, "-o", earlier}).status, 0);
    EXPECT_EQ(cli({"export", spec, "--format", "meshinfo", "-o", at("cube.xml")}).status, 0);
}

TEST_F(NothingLost, EveryCommentedSpecIsKept) {
    ASSERT_EQ(cli({"init", model}).status, 0);
    for (const char* comment : {"// One\n", "// Two\n"}) {
        writeText(spec, comment + readText(spec));
        ASSERT_EQ(fit(spec).status, 0);
    }
    EXPECT_THAT(readText(spec + ".bak"), testing::StartsWith("// One"));
    EXPECT_THAT(readText(spec + ".bak2"), testing::StartsWith("// Two"));
}

TEST_F(NothingLost, TwoModelsWithOneStemAreNotFittedIntoOneSpec) {
    const std::string other = folder.write("cube.gltf", readText(fixture("scale-after.gltf"))).string();
    const Finished both = fit(model, {other, folder.write("third.obj", readText(model)).string(), "--force"});
    EXPECT_EQ(both.status, 2);
    EXPECT_THAT(both.err, HasSubstr("cube.obj: It and " + other));
    EXPECT_FALSE(fs::exists(spec));
    EXPECT_TRUE(fs::exists(at("third.spheres.json")));

    ASSERT_EQ(fit(model).status, 0);
    const std::string first = readText(spec);
    EXPECT_THAT(fit(other, {"--force"}).err, HasSubstr("the spec of another model"));
    EXPECT_EQ(readText(spec + ".bak"), first);
}

TEST_F(NothingLost, ASpecPastTheLimitIsNotWritten) {
    ASSERT_EQ(cli({"init", model}).status, 0);
    change([](json& contents) { contents["parts"][0]["spheres"] = json(99'999, contents["parts"][0]["spheres"][0]); });
    const std::string full = readText(spec);
    const Finished refused = fit(spec, {"--part", "Tail"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, AllOf(HasSubstr("cube.spheres.json"), HasSubstr("more than 100000 spheres")));
    EXPECT_TRUE(readText(spec) == full);
}

TEST_F(NothingLost, CoverHoldsInEveryListedPoseUnderUnevenScale) {
    for (const char* name : {"retract.gltf", "rotor.gltf"}) {
        const json fitted = cliJson({"fit", fixture(name).string(), "--mode", "cover", "--spheres", "8", "--effort",
                                     "quick", "-o", spec, "--force"});
        ASSERT_EQ(fitted["poses"].size(), 61U);
        for (std::size_t index = 0; index < 61; index += 10) {
            const json& pose = fitted["poses"][index];
            EXPECT_EQ(
                cli({"score", spec, "--clip", pose["clip"], "--time", pose["time"].dump(), "--max-missed", "0"}).status,
                0)
                << name << pose;
        }
    }
}

TEST_F(NothingLost, MergingKeepsAPartsDamageWithItAndTheFitAsGood) {
    const std::string fighter = folder.copy(sampleModel()).string();
    const double plain =
        cliJson({"fit", fighter, "--whole", "--spheres", "16", "-o", at("plain.spheres.json")})["agreement"];
    ASSERT_EQ(cli({"init", fighter, "-o", spec}).status, 0);
    change([](json& contents) { contents["parts"][1]["properties"]["damage"] = 4; });
    EXPECT_GT(cliJson({"fit", spec, "--whole", "--spheres", "16"})["agreement"], plain - 0.02);
    const json parts = json::parse(readText(spec))["parts"];
    const auto partAt = [&](const std::string& x) {
        return parts.at(
            cliJson({"shoot", spec, "--from", x + ",0,-90", "--to", x + ",0,90"}).at("partIndex").get<std::size_t>());
    };
    EXPECT_EQ(partAt("2.5")["properties"]["damage"], 4);
    EXPECT_FALSE(partAt("0").contains("properties"));
}

TEST_F(NothingLost, FittingAModelAgainKeepsItsZonesAndDamage) {
    ASSERT_EQ(fit(model, {"--zones", "parts"}).status, 0);
    change([](json& contents) { contents["zones"][1]["properties"]["damage"] = 4; });
    const std::string zoned = readText(spec);
    ASSERT_EQ(fit(model, {"--force", "--seed", "2"}).status, 0);
    EXPECT_EQ(json::parse(readText(spec))["zones"], json::parse(zoned)["zones"]);
    EXPECT_FALSE(fs::exists(spec + ".bak"));

    writeText(spec, zoned);
    EXPECT_THAT(cli({"init", model, "--force"}).err,
                AllOf(HasSubstr("zones (Cube, Tail)"), HasSubstr("properties (damage)"), HasSubstr(".bak")));
    EXPECT_EQ(readText(spec + ".bak"), zoned);
}

TEST_F(NothingLost, ShapesThatWereEditedAreCopiedAsideBeforeAFitReplacesThem) {
    ASSERT_EQ(fit(model).status, 0);
    ASSERT_EQ(cli({"fit", spec, "--again", "--seed", "2"}).status, 0);
    EXPECT_FALSE(fs::exists(spec + ".bak"));
    change([](json& contents) { contents["parts"][0]["spheres"][0]["subdivision"][3] = 0.123; });
    const std::string edited = readText(spec);
    EXPECT_THAT(cli({"fit", spec, "--again"}).err, HasSubstr("with work by hand"));
    EXPECT_EQ(readText(spec + ".bak"), edited);
}

TEST_F(NothingLost, ASpecThatCannotBeReadIsCopiedAside) {
    ASSERT_EQ(fit(model, {"-o", at("source.spheres.json")}).status, 0);
    for (const CommandLine& line : {CommandLine{"transfer", at("source.spheres.json"), model, "--force"},
                                    {"fit", model, "--spheres", "2", "--force"},
                                    {"init", model, "--force"}}) {
        const std::string torn = "<<<<<<< ours\n" + line[0];
        writeText(spec, torn);
        fs::remove(spec + ".bak");
        EXPECT_THAT(cli(line).err, HasSubstr("could not be read"));
        EXPECT_EQ(readText(spec + ".bak"), torn);
    }
}

TEST_F(NothingLost, AZoneMadeByHandOutlivesTheFinder) {
    const std::string man = Mannequin().write(folder, "man").string();
    ASSERT_EQ(cli({"init", man, "--zones", "auto", "-o", spec}).status, 0);
    change([](json& contents) {
        contents["zones"].push_back({{"name", "heart"}});
        contents["parts"][1]["zone"] = "heart";
    });
    for (const char* zoning : {"auto", "parts"}) {
        EXPECT_THAT(fit(spec, {"--zones", zoning}).err, HasSubstr("heart"));
        EXPECT_EQ(json::parse(readText(spec))["parts"][1]["zone"], "heart");
    }
}

#ifndef _WIN32
TEST_F(NothingLost, AnEditThatIsSavedDuringAFitStays) {
    // The material file is a pipe, so the import waits until it is opened here: by then the spec has been read.
    ASSERT_EQ(cli({"init", model}).status, 0);
    writeText(model, "mtllib gate.mtl\n" + readText(model));
    ASSERT_EQ(mkfifo(at("gate.mtl").c_str(), 0600), 0);
    const std::string edited = readText(spec) + "\n";
    Finished refused;
    std::thread fitting([&] { refused = fit(spec); });
    {
        const std::ofstream gate(at("gate.mtl"));
        fs::remove(at("gate.mtl"));
        writeText(spec, edited);
    }
    fitting.join();
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("cube.new.spheres.json"));
    EXPECT_EQ(readText(spec), edited);
    EXPECT_EQ(cliJson({"score", at("cube.new.spheres.json")})["spheres"], 8);
}

TEST_F(NothingLost, StreamsAreAppendedToAndTheirFailureIsAStatus) {
    ASSERT_EQ(cli({"init", model}).status, 0);
    const std::string exported = cli({"export", spec, "--format", "json"}).out;
    folder.write("log", "before\n");
    EXPECT_EQ(shell("\"$0\" export cube.spheres.json --format json -o /dev/stdout >> log").status, 0);
    EXPECT_EQ(readText(at("log")), "before\n" + exported);
    EXPECT_EQ(shell("\"$0\" export cube.spheres.json --format json -o /dev/stdout | cat").out, exported);
    for (const char* line : {"score cube.spheres.json --json >/dev/full", "--version >/dev/full", "info cube.obj >&-",
                             "info gone.obj 2>/dev/full", "info gone.obj 2>&-"})
        EXPECT_EQ(shell(std::string("\"$0\" ") + line).status, 2) << line;
    for (const char* line : {"info cube.obj <&-", "info cube.obj 2>&-"})
        EXPECT_EQ(shell(std::string("\"$0\" ") + line).status, 0) << line;
}

TEST_F(NothingLost, ALinkedSpecFindsItsModelBesideTheRealFile) {
    ASSERT_EQ(cli({"init", model}).status, 0);
    fs::create_directory(at("game"));
    fs::create_symlink("../cube.spheres.json", at("game/link.spheres.json"));
    EXPECT_EQ(fit(at("game/link.spheres.json")).status, 0);
    EXPECT_EQ(json::parse(readText(spec))["model"], "cube.obj");
    EXPECT_EQ(cliJson({"score", at("game/link.spheres.json")})["spheres"], 8);
}

TEST_F(NothingLost, FilesAreNamedThroughTheLinksByWhichTheyWereTyped) {
    const ScratchFolder home;
    for (const char* name : {"split-character.fbx", "split-character@swing.fbx"}) home.copy(fixture(name));
    fs::create_directory_symlink(home.path(), at("anims"));
    ASSERT_EQ(
        shell("\"$0\" init anims/split-character.fbx --clips-from anims/split-character@swing.fbx -o cube.spheres.json")
            .status,
        0);
    ASSERT_EQ(cli({"export", spec, "--format", "json", "-o", at("anims/out.json"), "--remember"}).status, 0);
    ASSERT_EQ(fit(spec).status, 0);
    const json saved = json::parse(readText(spec));
    EXPECT_EQ(saved["model"], "anims/split-character.fbx");
    EXPECT_EQ(saved["clipFiles"], json::array({"anims/split-character@swing.fbx"}));
    EXPECT_EQ(saved["exports"][0]["file"], "anims/out.json");
}

TEST_F(NothingLost, AModelWithALatin1NameIsFoundAgain) {
    const std::string stem = folder.path().string() + "/J\xE4ger";
    fs::rename(model, stem + ".obj");
    ASSERT_EQ(cli({"init", stem + ".obj"}).status, 0);
    EXPECT_EQ(cliJson({"score", stem + ".spheres.json"})["stale"], false);
}

TEST_F(NothingLost, AKeptExportStaysInAFolderWithALatin1Name) {
    const fs::path art = folder.path().string() + "/J\xE4ger";
    fs::create_directory(art);
    fs::rename(model, art / "cube.obj");
    ASSERT_EQ(cli({"init", art / "cube.obj"}).status, 0);
    ASSERT_EQ(cli({"export", art / "cube.spheres.json", "--format", "js", "-o", art / "cube.js", "--remember"}).status,
              0);
    EXPECT_EQ(json::parse(readText(art / "cube.spheres.json"))["exports"][0]["file"], "cube.js");
    fs::remove(art / "cube.js");
    EXPECT_EQ(cli({"export", art / "cube.spheres.json"}).status, 0);
    EXPECT_TRUE(fs::exists(art / "cube.js"));
}
#endif

} // namespace
} // namespace spherefit::test
