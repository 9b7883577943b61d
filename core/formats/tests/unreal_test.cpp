// The Unreal export, run against test doubles on the skeletons that Unreal's importers are known to make.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include "bouts.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

const glm::mat4 asGltfArrives = 100.0F * glm::mat3(1, 0, 0, 0, 0, 1, 0, 1, 0);

std::string unrealName(std::string name) {
    std::ranges::replace(name, '.', '_');
    return name;
}

struct UnrealImport {
    glm::mat4 toMesh = asGltfArrives;
    float boneScale = 1.0F;
    float stretch = 1.0F;
    bool canAddBodies = true;
    std::vector<std::string> bodies{"root", "hips", "chest"};
};

/// Under a root of its own, and with each bone's axes turned anyhow.
std::string runInUnreal(const Subject& subject, const UnrealImport& import) {
    const auto listed = [](const glm::mat4& matrix) {
        return std::vector(glm::value_ptr(matrix), glm::value_ptr(matrix) + 16);
    };
    json bones{
        {{"name", "root"}, {"parent", "None"}, {"local", listed(glm::mat4(1.0F))}, {"world", listed(glm::mat4(1.0F))}}};
    std::vector<glm::mat4> worlds;
    Dice dice(37);
    for (const model::Node& node : subject.model.nodes) {
        const glm::vec3 place = import.toMesh * (node.rest[3] * glm::vec4(import.stretch, 1, 1, 1));
        worlds.push_back(glm::scale(glm::rotate(glm::translate(glm::mat4(1.0F), place), 2.0F, dice.direction()),
                                    glm::vec3(import.boneScale)));
        if (!node.isJoint) continue;
        const bool isTop = !subject.model.nodes[node.parent.value()].isJoint;
        bones.push_back({{"name", unrealName(node.name)},
                         {"parent", isTop ? "root" : unrealName(subject.model.nodes[*node.parent].name)},
                         {"local", listed(isTop ? worlds.back() : glm::inverse(worlds[*node.parent]) * worlds.back())},
                         {"world", listed(worlds.back())}});
    }
    subject.folder.write(
        "input.json", json{{"bones", bones}, {"bodies", import.bodies}, {"canAddBodies", import.canAddBodies}}.dump());
    subject.folder.write("export.py", subject.exportAs("unreal").text);
    const Finished finished =
        run("env", {"-C", subject.folder.path().string(), "python3", "-B", engineFile("unreal_editor.py")});
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
}

std::map<std::string, json> elementsIn(const std::string& output) {
    std::map<std::string, json> elements;
    for (const std::string& line : linesTagged(output, "element")) {
        const json element = json::parse(line);
        elements[element["name"]] = element;
    }
    return elements;
}

TEST(Unreal, FillsEachBonesBodyWhateverTheImportsUnitsAndAxes) {
    SKIP_WITHOUT_PROGRAM("python3");
    Fighter robot;
    robot.spec.parts[1].spheres[0].box = {{0.2F, 0.5F, 0.3F}, glm::normalize(glm::quat(1, 2, 3, 4))};
    robot.spec.parts[1].spheres[0].end.reset();
    const glm::mat4 turned =
        glm::translate(glm::mat4(1.0F), {5, 0, -9}) * glm::mat4(2.54F * glm::mat3(0, 0, 1, 0, -1, 0, -1, 0, 0));
    for (const UnrealImport& import : {UnrealImport(), UnrealImport{.toMesh = turned, .boneScale = 100.0F}}) {
        ASSERT_LT(glm::determinant(import.toMesh), 0.0F);
        const std::string output = runInUnreal(robot, import);
        EXPECT_THAT(linesTagged(output, "error"), IsEmpty());
        const std::map<std::string, json> elements = elementsIn(output);
        BoundingPartList list(robot.spec);
        list.switchSets(~Sets{0}, true);
        list.place(import.toMesh);
        std::string boxes;
        std::size_t index = 0;
        for (const PartSpec& part : robot.spec.parts)
            for (const SphereSpec& shape : part.spheres) {
                const json& element = elements.at(part.name + " " + shape.name);
                const std::string numbers =
                    fmt::to_string(fmt::join(element["numbers"].get<std::vector<double>>(), " "));
                if (shape.box)
                    boxes += "box " + numbers + "\n";
                else
                    expectSameShapes(shapesIn("shape " + numbers), {list.shape(index)});
                EXPECT_EQ(element["collision"], shape.set.empty() ? "QUERY_AND_PHYSICS" : "NO_COLLISION");
                ++index;
            }
        expectSameBoxes(boxes, list);
        EXPECT_EQ(linesTagged(output, "element").size(), index + 1);
        EXPECT_EQ(elements.at("None")["collision"], "PHYSICS_ONLY");
        EXPECT_EQ(elements.at("Shield Middle")["bone"], "forearm_L");
        EXPECT_THAT(linesTagged(output, "tool"), ::testing::Contains("AddConstraint forearm_L upper_arm_L"));
    }
    const json rows = json::parse(readText(robot.folder / "Content/SphereFit/Hero_Hitboxes.json"));
    const json head =
        *std::ranges::find(rows, "head-0", [](const json& row) { return row["Name"].get<std::string>(); });
    EXPECT_EQ(head["Zone"], "head");
    EXPECT_EQ(head["Numbers"]["damage"], 4);
    EXPECT_EQ(json::parse(readText(robot.folder / "Content/SphereFit/Hero_Windows.json"))[0]["Numbers"]["damage"], 35);
}

TEST(Unreal, NamesTheBonesThatAnOlderEditorCannotGiveABody) {
    SKIP_WITHOUT_PROGRAM("python3");
    const std::string output = runInUnreal(Fighter(), {.canAddBodies = false});
    EXPECT_THAT(linesTagged(output, "error").at(0),
                ::testing::AllOf(HasSubstr("no hitboxes: head, upper_arm_L,"), HasSubstr("Add Shape")));
    EXPECT_THAT(elementsIn(output), ::testing::Contains(::testing::Key("hips Middle")));
}

TEST(Unreal, RefusesAnotherSkeletonAndChangesNothing) {
    SKIP_WITHOUT_PROGRAM("python3");
    const std::string output = runInUnreal(Fighter(), {.stretch = 1.3F});
    EXPECT_THAT(linesTagged(output, "error").at(0),
                ::testing::AllOf(HasSubstr("nothing was changed"), HasSubstr("cm from where the spec has it")));
    EXPECT_EQ(elementsIn(output).at("None")["collision"], "QUERY_AND_PHYSICS");
}

TEST(Unreal, TakesAnyNameForText) {
    SKIP_WITHOUT_PROGRAM("python3");
    Subject arm(Case::Arm);
    arm.addZones();
    arm.spec.parts[0].spheres[0].name = "\"]\n# NODES \\N{0} 機😀";
    arm.specName = "coding=utf-16";
    const std::string output = runInUnreal(arm, {.bodies = {}});
    EXPECT_THAT(elementsIn(output),
                ::testing::Contains(::testing::Key(arm.spec.parts[0].name + " " + arm.spec.parts[0].spheres[0].name)));
}

} // namespace
} // namespace spherefit::test
