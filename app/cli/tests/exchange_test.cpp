// The commands export and import.
#include "cli.hpp"
#include "testing/referee.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

class Exchange : public ::testing::Test {
protected:
    ScratchFolder folder;
    const std::string model = folder.copy(sampleModel()).string();
    const std::string spec = folder.copy(sampleSpec()).string();
    const std::string output = (folder / "output.json").string();
};

TEST_F(Exchange, ExportsEveryFormatToEitherPlace) {
    for (const char* format : {"json", "cpp", "csharp", "meshinfo", "godot3", "godot", "unity", "gltf", "glb", "js"}) {
        const Finished printed = cli({"export", spec, "--format", format});
        EXPECT_EQ(printed.status, 0) << printed.err;
        EXPECT_GT(printed.out.size(), 500U) << format;
        const Finished written = cli({"export", spec, "--format", format, "-o", output});
        EXPECT_EQ(written.out, "");
        EXPECT_EQ(readText(output), printed.out) << format;
    }
}

TEST_F(Exchange, PassesOnTheScaleAndUnrealsNames) {
    const auto radius = [&](const char* scale) {
        return json::parse(cli({"export", spec, "--format", "json", "--scale", scale}).out)["spheres"][0][3]
            .get<double>();
    };
    EXPECT_NEAR(radius("100") / radius("1"), 100.0, 1e-3);
    EXPECT_THAT(cli({"export", spec, "--format", "gltf", "--unreal"}).out, HasSubstr("USP_Wing_04"));
    EXPECT_THAT(cli({"export", spec, "--format", "unity", "--trigger"}).out, HasSubstr("SendsTriggerEvents = true"));
}

TEST_F(Exchange, SaysWhatItAssumesOfUnitsAndAxes) {
    const std::string post = (folder / "post.spheres.json").string();
    ASSERT_EQ(cli({"init", folder.copy(fixture("metres-z-up.fbx")).string(), "-o", post}).status, 0);
    const Finished assumed = cli({"export", post, "--format", "godot"});
    EXPECT_THAT(assumed.err,
                HasSubstr("post.spheres.json: --scale 1 --rotate -90,0,0: Assumed: the engine's import converts FBX"));
    const Finished told = cli({"export", post, "--format", "godot", "--scale", "1", "--rotate", "-90,0,0"});
    EXPECT_EQ(told.err, "");
    EXPECT_EQ(told.out, assumed.out);
    EXPECT_NE(cli({"export", post, "--format", "godot", "--rotate", "0,0,0"}).out, assumed.out);
    EXPECT_THAT(cli({"export", post, "--format", "js", "--scale", "2"}).err,
                HasSubstr("--rotate 0,0,0: Assumed: the engine's import keeps"));
}

TEST_F(Exchange, TheFileNameChoosesBetweenGltfAndGlb) {
    for (const char* format : {"gltf", "glb"}) {
        ASSERT_EQ(cli({"export", spec, "--format", format, "-o", (folder / "shapes.GLB").string()}).status, 0);
        ASSERT_EQ(cli({"export", spec, "--format", format, "-o", (folder / "shapes.gltf").string()}).status, 0);
        EXPECT_TRUE(readText(folder / "shapes.GLB").starts_with("glTF"));
        EXPECT_TRUE(json::accept(readText(folder / "shapes.gltf")));
    }
}

TEST_F(Exchange, ExportsManySpecsIntoAFolderAndGoesOnAfterABadOne) {
    const std::string other = folder.write("other.json", readText(spec)).string();
    const std::string broken = folder.write("broken.spheres.json", "{").string();
    const Finished finished =
        cli({"export", spec, broken, other, "--format", "js", "-o", (folder / "new/web").string()});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("broken.spheres.json:1"));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder / "new/web"), {}), 2);
    EXPECT_EQ(readText(folder / "new/web/fighter.hitboxes.js"), cli({"export", spec, "--format", "js"}).out);
    EXPECT_EQ(readText(folder / "new/web/other.hitboxes.js"), cli({"export", other, "--format", "js"}).out);

    for (const char* name : {"new", "fresh/"}) {
        ASSERT_EQ(cli({"export", spec, "--format", "godot", "-o", (folder / name).string()}).status, 0);
        EXPECT_TRUE(fs::exists(folder / name / "fighter.hitboxes.tscn"));
    }
    expectRefusal({"export", spec, other, "--format", "js"}, "name one with -o");
    expectRefusal({"export", spec, other, "--format", "js", "-o", model}, "the folder cannot be made");
    expectRefusal(
        {"export", spec, folder.write("Fighter.json", readText(spec)).string(), "--format", "js", "-o", output},
        "would both be exported as");
    EXPECT_FALSE(fs::exists(output));
}

TEST_F(Exchange, TheExamplesHoldTodaysExports) {
    for (const char* name : {".git", "examples"}) fs::create_directory(folder / name);
    fs::copy(sourceFile("examples/robot"), folder / "examples/robot");
    const std::string robot = (folder / "examples/robot/robot.spheres.json").string();
    EXPECT_EQ(readText(sourceFile("examples/godot/robot.hitboxes.tscn")),
              cli({"export", robot, "--format", "godot"}).out);
    EXPECT_EQ(readText(sourceFile("examples/web/robot.hitboxes.js")), cli({"export", robot, "--format", "js"}).out);
    EXPECT_EQ(readText(sourceFile("examples/godot/robot.glb")), readText(sourceFile("examples/robot/robot.glb")));
}

TEST_F(Exchange, AnExportNeverReplacesASpecOrTheModel) {
    const std::string other = folder.write("other.json", readText(spec)).string();
    expectRefusal({"export", spec, "--format", "json", "-o", (folder / "./fighter.spheres.json").string()},
                  "This is a spec");
    expectRefusal({"export", spec, "--format", "gltf", "-o", model}, "This is a model");
    expectRefusal({"export", spec, "--format", "json", "-o", other}, "This is a spec");
    const std::string broken = folder.write("broken.spheres.json", "<<<<<<< ours").string();
    expectRefusal({"export", spec, "--format", "json", "-o", broken}, "This is a spec");
    EXPECT_EQ(readText(spec), readText(sampleSpec()));
    EXPECT_EQ(readText(other), readText(sampleSpec()));
    EXPECT_EQ(readText(model), readText(sampleModel()));
}

TEST_F(Exchange, RefusesBadExportOptions) {
    expectRefusal({"export", spec}, "--format");
    expectRefusal({"export", spec, "--format", "fbx"}, "json|cpp|csharp|meshinfo|godot3|godot|unity|unreal|gltf");
    expectRefusal({"export", spec, "--format", "json", "--scale", "0"}, "above 0");
    expectRefusal({"export", spec, "--format", "json", "--scale", "3e38"}, "too large or too small");
    expectRefusal({"export", spec, "--format", "json", "--unreal"}, "--format gltf");
    expectRefusal({"export", spec, "--format", "godot", "--trigger"}, "--format unity");
    expectRefusal({"export", spec, "--format", "json", "--rotate", "90"}, "X,Y,Z");
    expectRefusal({"export", spec, "--format", "json", "-o", (folder / "no/such.json").string()}, "cannot be written");
}

TEST_F(Exchange, TheRefereeScoresTheJsonAsItDoesTheSpec) {
    SKIP_WITHOUT_SHARED_DATA();
    const std::string crooked = folder.copy(fixture("scaled-and-mirrored.gltf")).string();
    const std::string fitted = (folder / "crooked.spheres.json").string();
    ASSERT_EQ(cli({"fit", crooked, "--spheres", "5", "--effort", "quick", "-o", fitted}).status, 0);
    for (const auto& [modelFile, specFile] : {std::pair(model, spec), std::pair(crooked, fitted)}) {
        ASSERT_EQ(cli({"export", specFile, "--format", "json", "-o", output}).status, 0);
        const json ofSpec = askReferee("referee", {modelFile, specFile, "20000"});
        const json ofExport = askReferee("referee", {modelFile, output, "20000"});
        EXPECT_EQ(ofExport["spheres"], ofSpec["spheres"]);
        for (const char* key : {"agreement", "phantom", "missed"}) EXPECT_NEAR(ofExport[key], ofSpec[key], 1e-3) << key;
    }
}

TEST_F(Exchange, BothReferenceFilesImportAsTheSameSpec) {
    SKIP_WITHOUT_SHARED_DATA();
    const std::string gunship = folder.write("gunship.obj", boxesAsObj({{"Fuselage"}, {"Wing"}, {"Tail"}})).string();
    ASSERT_EQ(cli({"import", sharedFile("xna/arrays.cs").string(), "--model", gunship}).status, 0);
    ASSERT_EQ(cli({"import", sharedFile("xna/meshinfo.xml").string(), "--model", gunship, "-o", output}).status, 0);
    EXPECT_EQ(readText(output), readText(folder / "gunship.spheres.json"));
    const json parts = json::parse(readText(output))["parts"];
    EXPECT_EQ(parts[1]["spheres"],
              json::parse(R"([{"subdivision": [0.1, 0.5, 0.5, 0.2]}, {"subdivision": [0.9, 0.5, 0.5, 0.2]}])"));
    EXPECT_EQ(parts[2]["color"], "#adff2f");
}

TEST_F(Exchange, AnImportReplacesASpecOnlyByForce) {
    const std::string legacy = (folder / "fighter.xml").string();
    ASSERT_EQ(cli({"export", spec, "--format", "meshinfo", "-o", legacy}).status, 0);
    expectRefusal({"import", legacy, "--model", model}, "--force");
    expectRefusal({"import", legacy, "--model", model, "-o", legacy, "--force"}, "what the new file is made from");
    expectRefusal({"import", legacy, "--model", model, "-o", model, "--force"}, "This is a model");
    EXPECT_EQ(readText(spec), readText(sampleSpec()));

    const json before = json::parse(cli({"export", spec, "--format", "json"}).out);
    ASSERT_EQ(cli({"import", legacy, "--model", model, "--force"}).status, 0);
    EXPECT_NE(readText(spec), readText(sampleSpec()));
    EXPECT_EQ(json::parse(cli({"export", spec, "--format", "json"}).out)["spheres"], before["spheres"]);
}

TEST_F(Exchange, AFailedImportNamesTheFileAndWritesNothing) {
    const auto expectCause = [&](const fs::path& file, const std::string& words) {
        expectRefusal({"import", file.string(), "--model", model, "-o", output}, words);
        EXPECT_FALSE(fs::exists(output));
    };
    expectCause(folder.write("one.cs", "\nVector4[][] one = { null };"), "one.cs:2: Lists of spheres: 1");
    expectCause(folder / "none.cs", "none.cs: The file does not exist");
    expectCause(folder.path(), "cannot be read");
    fs::resize_file(folder.write("huge.xml", "<"), 20 << 20);
    expectCause(folder / "huge.xml", "huge.xml: The file is larger than 16 MiB");
    expectRefusal({"import", spec, "--model", spec}, "takes a model");
}

} // namespace
} // namespace spherefit::test
