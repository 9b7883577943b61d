// The ordinary models of Assimp's own tests (Debian's assimp-testmodels).
#include <map>
#include <regex>
#include <set>

#include "model/tests/importing.hpp"
#include "model/text.hpp"

namespace spherefit::test {
namespace {

const fs::path corpus = SPHEREFIT_ASSIMP_MODELS;

class Corpus : public ::testing::Test {
protected:
    void SetUp() override {
        if (!fs::is_directory(corpus)) GTEST_SKIP() << "Assimp's test models are not installed";
    }

    /// Relative to the corpus, with an extension that the importer claims.
    static std::vector<std::string> ordinaryModels() {
        const std::vector<std::string> patterns = model::modelFilePatterns();
        const std::regex hostile("invalid|fuzz|crash", std::regex::icase);
        std::vector<std::string> names;
        for (const fs::path& file : fs::recursive_directory_iterator(corpus)) {
            const std::string name = model::toUtf8(file.lexically_relative(corpus));
            if (fs::is_regular_file(file) && std::ranges::count(patterns, "*" + model::extensionOf(file)) > 0 &&
                !std::regex_search(name, hostile))
                names.push_back(name);
        }
        return names;
    }

    static bool isMainFormat(const std::string& name) {
        return std::set<std::string>{".gltf", ".glb", ".fbx", ".obj", ".dae", ".stl", ".ply"}.contains(
            model::extensionOf(name));
    }
};

std::optional<Kind> rightRefusal(const std::string& name) {
    // A header of 276 bytes and 70,051 points of 31. The copy in Assimp 5.2 lacks some of them.
    if (name == "PLY/pond.0.ply")
        return fs::file_size(corpus / name) < 276 + 70'051 * 31 ? Kind::CutShort : Kind::NoTriangles;
    static const std::map<Kind, std::regex> refused{
        {Kind::NoTriangles, std::regex("Collada/(cameras|lights)|OBJ/(point_cloud|testline|testpoints)|"
                                       "PLY/(issue623|points)|SceneWithoutNodes|NoScene|PrimitiveMode_(0[0-37-9]|10)")},
        {Kind::NoArea, std::regex("OBJ/number_formats|BoxWithInfinites")},
        {Kind::CutShort, std::regex("^glTF/BoxTextured-glTF-Binary")},
        {Kind::MissingSideFile, std::regex("MissingBin")},
        {Kind::TooDeep, std::regex("RecursiveNodes")},
        {Kind::Malformed, std::regex("transparentTest|AllIndicesOutOfRange|SchemaFailures|wrongTypes")}};
    for (const auto& [kind, names] : refused)
        if (std::regex_search(name, names)) return kind;
    return std::nullopt;
}

TEST_F(Corpus, ModelsOfTheMainFormatsLoadOrAreRefusedForTheRightCause) {
    std::map<bool, int> counts;
    for (const std::string& name : ordinaryModels()) {
        if (!isMainFormat(name)) continue;
        const std::optional<Kind> kind = refusal(corpus / model::toPath(name));
        // Only what is not read of them is damaged.
        if (name.starts_with("glTF2/wrongTypes") && !name.ends_with("/badArray.gltf") &&
            !name.ends_with("/badUint.gltf"))
            EXPECT_EQ(importModel(corpus / name).positions,
                      importModel(corpus / "glTF2/BoxTextured-glTF/BoxTextured.gltf").positions);
        else
            EXPECT_EQ(kind, rightRefusal(name)) << name;
        ++counts[!kind];
    }
    std::cout << counts[true] << " load, " << counts[false] << " are refused\n";
    EXPECT_GT(counts[true], 100);
}

TEST_F(Corpus, ModelsOfOtherFormatsLoadOrAreRefusedWithoutACrash) {
    std::map<bool, int> counts;
    for (const std::string& name : ordinaryModels()) {
        if (isMainFormat(name)) continue;
        const std::optional<Kind> kind = refusal(corpus / model::toPath(name));
        EXPECT_THAT(kind, ::testing::AnyOf(std::nullopt, Kind::NoTriangles, Kind::OnlyAnimation, Kind::Unsupported))
            << name;
        ++counts[!kind];
    }
    std::cout << counts[true] << " load, " << counts[false] << " are refused\n";
    EXPECT_GT(counts[true], 100);
}

TEST_F(Corpus, Utf16GivesTheSameShape) {
    for (const auto& [plain, wide] : {std::pair("OBJ/box.obj", "OBJ/box_UTF16BE.obj"),
                                      {"Collada/cube_UTF8BOM.dae", "Collada/cube_UTF16LE.dae"},
                                      {"ASE/ThreeCubesGreen.ASE", "ASE/ThreeCubesGreen_UTF16BE.ASE"}})
        EXPECT_EQ(importModel(corpus / wide).positions, importModel(corpus / plain).positions) << wide;
}

TEST_F(Corpus, HalfAPlyFileIsCutShort) {
    const ScratchFolder folder;
    const std::string whole = readText(corpus / "PLY/Wuson.ply");
    EXPECT_EQ(refusal(folder.write("half.ply", whole.substr(0, whole.size() / 2))), Kind::CutShort);
}

} // namespace
} // namespace spherefit::test
