#include "cli.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;

TEST(Info, AModelAndItsSpecListTheSameParts) {
    const json ofModel = cliJson({"info", sampleModel()});
    const json ofSpec = cliJson({"info", sampleSpec()});
    int triangles = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        for (const char* key : {"name", "node", "triangles", "defaultSphere", "boneTransform"})
            EXPECT_EQ(ofModel["parts"][i].at(key), ofSpec["parts"][i].at(key)) << key;
        triangles += ofModel["parts"][i]["triangles"].get<int>();
    }
    EXPECT_EQ(ofModel["triangles"], triangles);
    EXPECT_EQ(ofModel["clips"], json::array());
    EXPECT_THAT(cli({"info", sampleSpec()}).out, ::testing::HasSubstr("Fighter/Wing"));
}

TEST(Init, WritesBesideTheModelAndReplacesOnlyWithForce) {
    const ScratchFolder folder;
    const fs::path model = folder.copy(fixture("same-names.gltf"));
    const fs::path spec = folder / "same-names.spheres.json";
    ASSERT_EQ(cli({"init", model}).status, 0);
    const std::string first = readText(spec);
    EXPECT_EQ(json::parse(first)["model"], "same-names.gltf");
    EXPECT_EQ(json::parse(first)["parts"][3]["spheres"], json::parse(R"([{"subdivision": [0.5, 0.5, 0.5, 1]}])"));

    expectRefusal({"init", model, "--whole"}, "--force");
    expectRefusal({"init", model, "--force", "-o", model}, "This is a model");
    EXPECT_EQ(readText(spec), first);
    ASSERT_EQ(cli({"init", model, "--whole", "--force"}).status, 0);
    EXPECT_EQ(json::parse(readText(spec))["parts"].size(), 1);
}

TEST(Shoot, NeedsNoModelAndMeasuresFromTheStart) {
    const ScratchFolder folder;
    const fs::path spec =
        folder.write("a.spheres.json", R"({"format": "spherefit", "version": 1, "parts": [{"name": "Hull",
        "defaultSphere": {"center": [0, 0, 0], "radius": 4}, "spheres": [{"name": "Bow", "subdivision": [0.75, 0.5, 0.5, 0.25]}]}]})");
    const json hit = cliJson({"shoot", spec, "--from", "-10,0,0", "--to", "10,0,0", "--radius", "0.5"});
    EXPECT_EQ(hit["part"], "Hull");
    EXPECT_EQ(hit["sphere"], "Bow");
    EXPECT_EQ(hit["distance"], 10.5);
    EXPECT_EQ(hit["point"], json::parse("[1, 0, 0]"));
    EXPECT_EQ(cliJson({"shoot", spec, "--from", "-10,2,0", "--to", "10,2,0"}), json::parse(R"({"hit": false})"));
}

TEST(BadInput, ExitsWithTwoAndNamesTheFileAndTheCause) {
    const ScratchFolder folder;
    expectRefusal({}, "spherefit [OPTIONS] [SUBCOMMAND]");
    expectRefusal({"explode"}, "explode");
    expectRefusal({"info", folder / "gone.glb"}, "gone.glb: The file does not exist");
    expectRefusal({"info", folder.write("empty.obj", "")}, "empty.obj: The file is empty");
    expectRefusal({"info", folder.write("bad.json", "{\n\"format\": }")}, "bad.json:2:11: This is not valid JSON");
    expectRefusal({"info", folder.copy(sampleSpec())}, "fighter.glb cannot be read. The file does not exist");
    expectRefusal({"init", sampleModel(), "-o", folder / "no/a.json"}, "a.json: The file cannot be written");
    for (const char* point : {"1,2", "1,2,3,4", "1,2,3,", "1,nan,3", "a,b,c"})
        expectRefusal({"shoot", sampleSpec(), "--from", point, "--to", "0,0,0"}, "--from");
    expectRefusal({"shoot", sampleSpec(), "--from", "0,0,0", "--to", "0,0,0", "--radius", "-1"}, "--radius");
}

} // namespace
} // namespace spherefit::test
