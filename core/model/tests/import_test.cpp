#include "model/import/import.hpp"

#include <set>

#include "model/tests/importing.hpp"

namespace spherefit::test {
namespace {

using ::testing::ElementsAre;

std::vector<std::string> paths(const Model& model) {
    std::vector<std::string> result;
    for (const model::Mesh& part : model.meshes) result.push_back(model.nodes[part.node].path);
    return result;
}

TEST(Import, RepeatedAndEmptyNamesGetPathsOfTheirOwn) {
    const Model model = importModel(fixture("same-names.gltf"));
    EXPECT_THAT(paths(model), ElementsAre("Wheel", "Wheel#2", "#1", R"(a\/b "c" <d> & 'e' \\ 機翼 *\/)"));
    EXPECT_EQ(model.meshes[3].name, R"(a/b "c" <d> & 'e' \ 機翼 */)");
    for (std::size_t i = 0; i < model.meshes.size(); ++i) {
        EXPECT_EQ(model.meshes[i].triangleCount, 12);
        EXPECT_EQ(model.nodes[model.meshes[i].node].rest[3].x, 5.0F * i);
    }
}

TEST(Import, NestedScalesReachModelSpace) {
    const Model model = importModel(fixture("scaled-and-mirrored.gltf"));
    EXPECT_THAT(paths(model), ElementsAre("Root/Plank", "Root/Mirrored"));
    EXPECT_TRUE(isNear(model.bounds.low, {-3.5355, -0.2, -3.5355}, 1e-4));
    EXPECT_TRUE(isNear(model.bounds.high, {3.5355, 3.5, 3.5355}, 1e-4));
}

TEST(Import, Latin1NamesBecomeUtf8) {
    EXPECT_EQ(importModel(fixture("latin1-name.obj")).meshes.at(0).name, "Tragfläche");
}

TEST(Import, LinesAndCollapsedTrianglesAreDroppedWithANote) {
    const Model model = importModel(fixture("flat-and-empty.obj"));
    EXPECT_THAT(paths(model), ElementsAre("Sheet"));
    EXPECT_EQ(model.bounds.high, glm::vec3(1, 0, 1));
    ASSERT_EQ(model.notes.size(), 2);
    EXPECT_EQ(model.notes[0].kind, model::Note::Kind::DroppedPointsAndLines);
    EXPECT_EQ(model.notes[1].kind, model::Note::Kind::DroppedCollapsedTriangles);
}

TEST(Import, PathsDoNotDependOnTheFileName) {
    const ScratchFolder folder;
    const std::string obj = boxesAsObj({{"Hull"}});
    EXPECT_EQ(paths(importModel(folder.write("a.obj", obj))), paths(importModel(folder.write("Jäger 機.OBJ", obj))));
}

TEST(Import, BadFilesAreRefusedWithTheirCause) {
    const ScratchFolder folder;
    EXPECT_EQ(refusal(folder / "gone.glb"), Kind::NotFound);
    EXPECT_EQ(refusal(folder.path()), Kind::Unreadable);
    EXPECT_EQ(refusal(folder.write("empty.fbx", "")), Kind::Empty);
    EXPECT_EQ(refusal(folder.write("notes.txt", "nothing that is a model")), Kind::UnknownFormat);
    EXPECT_EQ(refusal(folder.write("half.glb", readText(sampleModel()).substr(0, 900))), Kind::CutShort);
    EXPECT_EQ(refusal(folder.write("wire.obj", "o Wire\nv 0 0 0\nv 1 1 1\nl 1 2\n")), Kind::NoTriangles);
    EXPECT_EQ(refusal(sampleModel(), {}, [](float) { return false; }), Kind::Cancelled);
}

TEST(Import, RealModelsKeepTheirTrianglesAndFitInTheirDefaultSpheres) {
    SKIP_WITHOUT_SHARED_DATA();
    const struct {
        std::string file;
        std::size_t triangles, clips;
    } published[] = {{"airplane.glb", 6739, 0}, {"cesium_air.glb", 5984, 2}, {"drone.glb", 5844, 1},
                     {"wedge.fbx", 16118, 0},   {"milktruck.glb", 3624, 1},  {"tank.fbx", 6064, 4},
                     {"fox.glb", 576, 3},       {"knight.glb", 6952, 76},    {"man.fbx", 7932, 11},
                     {"crossbow.fbx", 792, 0},  {"asteroid.x", 788, 0},      {"dutch_ship.glb", 69162, 0}};
    for (const auto& expected : published) {
        SCOPED_TRACE(expected.file);
        const Model model = importModel(sharedFile("models/" + expected.file));
        std::size_t dropped = 0;
        for (const model::Note& note : model.notes) dropped += note.count;
        EXPECT_EQ(model.triangles.size() + dropped, expected.triangles);
        EXPECT_EQ(model.clips.size(), expected.clips);
        std::set<std::string> unique;
        for (const model::Mesh& part : model.meshes) {
            const model::Node& node = model.nodes[part.node];
            EXPECT_TRUE(unique.insert(node.path).second);
            EXPECT_EQ(node.path.find('$'), std::string::npos) << node.path;
            const glm::mat4 toNode = glm::inverse(node.rest);
            float furthest = 0;
            for (const glm::uvec3& triangle : model.trianglesOf(part)) {
                const glm::vec3 local(toNode * glm::vec4(model.positions[triangle.x], 1));
                furthest = std::max(furthest, glm::distance(local, part.defaultSphere.center));
            }
            EXPECT_LE(furthest, part.defaultSphere.radius * 1.001F) << node.path;
        }
    }
}

TEST(Import, ASkinnedMeshHasItsTrueRestShape) {
    SKIP_WITHOUT_SHARED_DATA();
    const Model man = importModel(sharedFile("models/man.fbx"));
    EXPECT_NEAR(man.bounds.high.x - man.bounds.low.x, 141, 1);
    for (const model::Mesh& part : man.meshes) EXPECT_TRUE(man.nodes[part.node].isJoint) << part.name;
}

} // namespace
} // namespace spherefit::test
