// The script in a Godot export, on models that Godot 3 imports itself. Godot 4 runs the same in testing/engines.
#include <fmt/format.h>
#include <regex>

#include <glm/gtc/matrix_transform.hpp>

#include "bouts.hpp"
#include "formats/export/godot3_names.hpp"
#include "model/pose.hpp"
#include "subjects.hpp"
#include "testing/arm.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view underTheModel = R"([node name="Hitboxes" parent="Model" instance=ExtResource(2)])";

class GodotProject {
public:
    explicit GodotProject(const Subject& subject, const std::string& settings = "") : subject_(subject) {
        subject.folder.write("project.godot",
                             "config_version=4\n[logging]\nfile_logging/enable_file_logging=false\n" + settings);
        start({"--export-pack", "none", "none.pck"}); // Only an export waits until the import is done.
        subject.folder.write("export.tscn", exporterNamed("godot3").write(subject.spec, {}, &subject.model).text);
    }

    Finished play(const json& input, std::string_view moreNodes = underTheModel,
                  const std::string& game = "follow.gd") const {
        subject_.folder.copy(engineFile(game));
        subject_.folder.write("input.json", input.dump());
        subject_.folder.write("scene.tscn", fmt::format(R"([gd_scene format=2]
[ext_resource path="res://{}" type="PackedScene" id=1]
[ext_resource path="res://export.tscn" type="PackedScene" id=2]
[node name="Level" type="Spatial"]
[node name="Model" parent="." instance=ExtResource(1)]
{}
)",
                                                        subject_.spec.model, moreNodes));
        const Finished finished = start({"--fixed-fps", "60", "-s", game});
        // Without a display, Godot 3.6 says this of some models.
        const std::regex harmless("ERROR: VisualServer attempted to free a NULL RID");
        EXPECT_THAT(std::regex_replace(finished.err, harmless, ""), ::testing::Not(HasSubstr("ERROR")));
        return finished;
    }

private:
    Finished start(std::vector<std::string> arguments) const {
        const std::string folder = subject_.folder.path().string();
        arguments.insert(arguments.begin(),
                         {"HOME=" + folder, "LANG=de_DE.UTF-8", "timeout", "300", "godot3-server", "--path", folder});
        return run("env", arguments);
    }

    const Subject& subject_;
};

TEST(GodotScript, FollowsRenamedBonesAndARigidMeshOnThemUnderOrBesideTheModel) {
    SKIP_WITHOUT_PROGRAM("godot3-server");
    json gltf = armAsGltf();
    for (json& node : gltf["nodes"]) node["name"] = "b_" + node.value("name", "") + "Arm.l01";
    Subject arm("subject.gltf", gltf.dump());
    arm.addCapsules();
    const GodotProject project(arm);
    const std::vector<Capsule> bent = arm.posedShapes(glm::mat4(1.0F), model::nodeTransformsAt(arm.model, {0, 1.5}));
    expectSameShapes(shapesIn(project.play({{"time", 1.5}}).out), bent);

    const Finished beside =
        project.play({{"time", 1.5}}, R"([node name="Twin" parent="." index="0" instance=ExtResource(1)]
transform = Transform(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 2)
[node name="Hitboxes" parent="." instance=ExtResource(2)])");
    expectSameShapes(shapesIn(beside.out), bent);
    EXPECT_THAT(beside.err, ::testing::Not(HasSubstr("WARNING: call")));
}

TEST(GodotScript, FollowsUnevenScaleFindsRenamedNodesAndNamesMissingOnes) {
    SKIP_WITHOUT_PROGRAM("godot3-server");
    Subject ship(Case::Crooked);
    ship.addCapsules();
    const GodotProject project(ship);
    std::vector<glm::mat4> nodes;
    for (const model::Node& node : ship.model.nodes)
        nodes.push_back((node.parent ? nodes[*node.parent] : glm::mat4(1.0F)) *
                        glm::scale(node.local, node.name == "Mast" ? glm::vec3(0.5F, 3, 1) : glm::vec3(1.0F)));
    const Finished renamed = project.play({{"rename", {{"Mast", "Pole"}}}, {"stretch", {{"Pole", {0.5, 3, 1}}}}});
    EXPECT_THAT(linesTagged(renamed.out, "missing"), ElementsAre("[]"));
    expectSameShapes(shapesIn(renamed.out), ship.posedShapes(glm::mat4(1.0F), nodes));

    const Finished lacking = project.play({{"remove", {"Flag"}}});
    EXPECT_THAT(linesTagged(lacking.out, "missing"), ElementsAre(R"(["Flag"])"));
    EXPECT_THAT(lacking.err, HasSubstr(R"(has no node "Ship/Mast/Flag")"));
    expectSameShapes(shapesIn(lacking.out), ship.shapes(glm::mat4(1.0F)));
}

TEST(GodotScript, PlaysBoutsAsTheRuntimeDoesAndShootsPastMovementCapsules) {
    SKIP_WITHOUT_PROGRAM("godot3-server");
    const Fighter robot;
    json input = json::array();
    for (const Bout& bout : bouts())
        input.push_back({{"clips", bout.clips},
                         {"at", {bout.at.x, bout.at.y, bout.at.z}},
                         {"rate", bout.rate},
                         {"ticks", bout.ticks()}});
    const GodotProject project(robot, "[physics]\n3d/physics_engine=\"GodotPhysics\"\n");
    const std::string output = project.play(input, underTheModel, "duel.gd").out;
    EXPECT_EQ(linesTagged(output, "strike"), robot.strikes());
    const BoundingPartList list(robot.spec);
    const auto shot = [&](float radius) {
        const Hit hit = list.closestHit(Bullet{{0, 1.62F, -9}, {0, 1.62F, 9}, radius}).value();
        return fmt::format("target head 4 {:.3g}", hit.distance);
    };
    EXPECT_THAT(linesTagged(output, "shot"), ElementsAre(shot(0.0F), shot(0.01F), "wall  0 18.98"));
}

TEST(GodotScript, BonesHaveTheNamesThatGodot3GivesThem) {
    SKIP_WITHOUT_PROGRAM("godot3-server");
    json gltf = armAsGltf();
    const std::vector<std::string> pieces{"a", "rm", "L", "IK", "0", "00", "7", "10", ".", "_", " ", ":", "-", "ä"};
    Dice dice(23);
    std::set<std::string> expected;
    while (expected.size() < 100) {
        std::string name;
        for (std::size_t count = 1 + dice.below(7); count > 0; --count) name += pieces[dice.below(pieces.size())];
        if (name.find_first_of("arLI017_ ") == std::string::npos) continue; // Godot cannot import such a bone.
        if (!expected.insert(formats::godot3BoneName(name)).second) continue;
        // A node between two joints becomes a bone.
        gltf["nodes"].push_back({{"name", name}, {"children", gltf["nodes"][0]["children"]}});
        gltf["nodes"][0]["children"] = {gltf["nodes"].size() - 1};
    }
    Subject arm(Case::Arm);
    arm.folder.write("subject.gltf", gltf.dump());
    // Later versions rename bones only when asked to.
    const GodotProject project(arm, "[importer_defaults]\nscene={\"nodes/use_legacy_names\": true}\n");
    const std::vector<std::string> bones = linesTagged(project.play(json::object()).out, "bone");
    for (const std::string& name : expected) EXPECT_EQ(std::ranges::count(bones, name), 1) << name;
}

} // namespace
} // namespace spherefit::test
