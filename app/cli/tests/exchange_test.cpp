// The commands export and import.
#include "cli.hpp"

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
    for (const char* format : {"json", "cpp", "csharp", "meshinfo", "godot3", "godot", "unity", "gltf"}) {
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
}

TEST_F(Exchange, WarnsOnStandardErrorAndExportsWithoutTheModel) {
    fs::remove(model);
    EXPECT_EQ(cli({"export", spec, "--format", "json"}).err, "");
    const Finished finished = cli({"export", spec, "--format", "godot"});
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.out, HasSubstr("SphereShape3D"));
    EXPECT_THAT(finished.err, HasSubstr("fighter.glb"));
    EXPECT_THAT(finished.err, HasSubstr("without the model"));
}

TEST_F(Exchange, AnExportNeverReplacesASpecOrTheModel) {
    const std::string other = folder.write("other.json", readText(spec)).string();
    expectRefusal({"export", spec, "--format", "json", "-o", (folder / "./fighter.spheres.json").string()},
                  "this is a spec");
    expectRefusal({"export", spec, "--format", "gltf", "-o", model}, "this is a model");
    expectRefusal({"export", spec, "--format", "json", "-o", other}, "this is a spec");
    const std::string broken = folder.write("broken.spheres.json", "<<<<<<< ours").string();
    expectRefusal({"export", spec, "--format", "json", "-o", broken}, "this is a spec");
    EXPECT_EQ(readText(spec), readText(sampleSpec()));
    EXPECT_EQ(readText(other), readText(sampleSpec()));
    EXPECT_EQ(readText(model), readText(sampleModel()));
}

TEST_F(Exchange, RefusesBadExportOptions) {
    expectRefusal({"export", spec}, "--format");
    expectRefusal({"export", spec, "--format", "fbx"}, "json|cpp|csharp|meshinfo|godot3|godot|unity|gltf");
    expectRefusal({"export", spec, "--format", "json", "--scale", "0"}, "above 0");
    expectRefusal({"export", spec, "--format", "json", "--scale", "3e38"}, "too large or too small");
    expectRefusal({"export", spec, "--format", "json", "--unreal"}, "--format gltf");
    expectRefusal({"export", spec, "--format", "json", "-o", (folder / "no/such.json").string()}, "cannot be written");
}

TEST_F(Exchange, TheRefereeScoresTheJsonAsItDoesTheSpec) {
    SKIP_WITHOUT_SHARED_DATA();
    const std::string crooked = folder.copy(fixture("scaled-and-mirrored.gltf")).string();
    const std::string fitted = (folder / "crooked.spheres.json").string();
    ASSERT_EQ(cli({"fit", crooked, "--spheres", "5", "--effort", "quick", "-o", fitted}).status, 0);
    for (const auto& [modelFile, specFile] : {std::pair(model, spec), std::pair(crooked, fitted)}) {
        ASSERT_EQ(cli({"export", specFile, "--format", "json", "-o", output}).status, 0);
        const json ofSpec = json::parse(run(sharedFile("referee/referee"), {modelFile, specFile, "20000"}).out);
        const json ofExport = json::parse(run(sharedFile("referee/referee"), {modelFile, output, "20000"}).out);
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
    expectRefusal({"import", legacy, "--model", model, "-o", legacy, "--force"}, "this is the file that is being read");
    expectRefusal({"import", legacy, "--model", model, "-o", model, "--force"}, "this is a model");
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
    expectCause(folder.write("one.cs", "\nVector4[][] one = { null };"), "one.cs:2: the number of sphere lists is 1");
    expectCause(folder / "none.cs", "none.cs: the file does not exist");
    expectCause(folder.path(), "cannot be read");
    fs::resize_file(folder.write("huge.xml", "<"), 20 << 20);
    expectCause(folder / "huge.xml", "huge.xml: the text is larger than the limit");
    expectRefusal({"import", spec, "--model", spec}, "takes a model");
}

} // namespace
} // namespace spherefit::test
