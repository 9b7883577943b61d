// Awkward and damaged models, as the command line meets them.
#include <set>

#include "cli.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

glm::dvec3 toPoint(const json& list) {
    return {list[0].get<double>(), list[1].get<double>(), list[2].get<double>()};
}

TEST(Awkward, EachFileHasItsPartsAndItsSize) {
    const struct {
        std::string file;
        std::size_t parts, triangles;
        std::string firstName;
        glm::dvec3 low, high;
    } expectations[] = {{"same-names.gltf", 4, 48, "Wheel", {-1, -1, -1}, {16, 1, 1}},
                        {"scaled-and-mirrored.gltf", 2, 24, "Plank", {-3.5355, -0.2, -3.5355}, {3.5355, 3.5, 3.5355}},
                        {"quantized.gltf", 1, 12, "Crate", {-1, -1, -1}, {1, 1, 1}},
                        {"padded-numbers.dae", 1, 1, "Fin", {0, 0, 0}, {4, 2, 0}},
                        {"latin1-name.obj", 1, 1, "Tragfläche", {0, 0, 0}, {4, 0, 2}},
                        {"flat-and-empty.obj", 1, 2, "Sheet", {-1, 0, -1}, {1, 0, 1}}};
    for (const auto& expected : expectations) {
        SCOPED_TRACE(expected.file);
        const ScratchFolder folder;
        const std::string spec = (folder / "a.spheres.json").string();
        ASSERT_EQ(cli({"init", fixture(expected.file).string(), "-o", spec}).status, 0);
        EXPECT_EQ(json::parse(readText(spec))["parts"][0]["name"], expected.firstName);
        const json info = cliJson({"info", spec});
        EXPECT_EQ(info["parts"].size(), expected.parts);
        EXPECT_EQ(info["triangles"], expected.triangles);
        EXPECT_TRUE(isNear(toPoint(info["bounds"]["min"]), expected.low, 1e-4));
        EXPECT_TRUE(isNear(toPoint(info["bounds"]["max"]), expected.high, 1e-4));
    }
}

TEST(Awkward, PartsOfOneNameKeepTheirOwnSpheres) {
    const ScratchFolder folder;
    const fs::path file = folder / "same-names.spheres.json";
    ASSERT_EQ(cli({"init", folder.copy(fixture("same-names.gltf")).string()}).status, 0);
    json spec = json::parse(readText(file));
    for (int part = 0; part < 4; ++part) spec["parts"][part]["spheres"][0]["name"] = std::to_string(part);
    writeText(file, spec.dump());
    ASSERT_EQ(cli({"update", file.string()}).status, 0);

    std::set<std::string> nodes;
    const json updated = json::parse(readText(file));
    for (int part = 0; part < 4; ++part) {
        nodes.insert(updated["parts"][part]["node"].get<std::string>());
        const std::string x = std::to_string(5 * part);
        EXPECT_EQ(cliJson({"shoot", file.string(), "--from", x + ",9,0", "--to", x + ",0,0"})["sphere"],
                  std::to_string(part));
    }
    EXPECT_EQ(nodes.size(), 4);
}

double agreementOfFit(const fs::path& model) {
    const ScratchFolder folder;
    const std::string spec = (folder / "a.spheres.json").string();
    const Finished fit = cli({"fit", model.string(), "-o", spec});
    EXPECT_EQ(fit.status, 0) << fit.err;
    return cliJson({"score", spec})["agreement"];
}

TEST(Awkward, ASheetIsFittedAndWhatWasDroppedIsSaid) {
    const Finished info = cli({"info", fixture("flat-and-empty.obj").string()});
    EXPECT_THAT(info.err, HasSubstr("Points and lines left out: 1"));
    EXPECT_THAT(info.err, HasSubstr("Triangles without an area left out: 1"));
    EXPECT_GT(agreementOfFit(fixture("flat-and-empty.obj")), 0.6);
}

TEST(Awkward, ScaledNodesAreFittedAsTightlyAsTheSameShapeWithoutThem) {
    json gltf = json::parse(readText(fixture("scaled-and-mirrored.gltf")));
    gltf["nodes"][1].erase("rotation");
    const ScratchFolder folder;
    const std::string baked =
        boxesAsObj({{"Plank", {-4, -0.2, -1}, {4, 0.2, 1}}, {"Mirrored", {-0.5, 2.5, -0.5}, {0.5, 3.5, 0.5}}});
    EXPECT_NEAR(agreementOfFit(folder.write("a.gltf", gltf.dump())), agreementOfFit(folder.write("a.obj", baked)),
                0.02);
}

TEST(Awkward, SizeAndDistanceDoNotSpoilAFit) {
    const ScratchFolder folder;
    const auto ofBox = [&](float low, float size) {
        return agreementOfFit(folder.write("a.obj", boxesAsObj({{"Box", glm::vec3(low), glm::vec3(low + size)}})));
    };
    const double usual = ofBox(0, 1);
    EXPECT_NEAR(ofBox(0, 0.001F), usual, 0.02);
    EXPECT_NEAR(ofBox(1e6F, 100), usual, 0.02);
}

TEST(Awkward, AModelThatCrashesTheImporterIsBadInput) {
    std::string dae = readText(fixture("padded-numbers.dae"));
    dae.insert(dae.find("<instance_geometry"), "<instance_node url=\"#Fin\"/>");
    const ScratchFolder folder;
    expectRefusal({"init", folder.write("loop.dae", dae).string()}, "loop.dae: The importer crashed");
    EXPECT_FALSE(fs::exists(folder / "loop.spheres.json"));
}

TEST(Awkward, TheHelperIsFoundInAPackageAndNamedWhenItIsLost) {
    const ScratchFolder package;
    const auto install = [&](const std::string& name, const fs::path& place) {
        fs::create_directories(place);
        fs::copy_file(program(name), place / program(name).filename());
        return place / program(name).filename();
    };
    const fs::path moved = install("spherefit", package / "bin");
    const Finished lost = run(moved, {"info", sampleModel().string()});
    EXPECT_EQ(lost.status, 2);
    EXPECT_THAT(lost.err, HasSubstr("spherefit-import"));

    install("spherefit-import", package / "libexec/spherefit");
    EXPECT_EQ(run(moved, {"info", sampleModel().string()}).status, 0);
}

} // namespace
} // namespace spherefit::test
