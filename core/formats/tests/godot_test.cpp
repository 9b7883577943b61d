#include <fmt/format.h>

#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>
#include <regex>

#include "model/pose.hpp"
#include "model/text.hpp"
#include "subjects.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

FOR_EVERY_SUBJECT(Godot);

std::string shootInGodot(const Subject& subject, const std::vector<Bullet>& bullets, const json& bones) {
    json rays = json::array();
    for (const auto& [from, to, radius] : bullets) rays.push_back({from.x, from.y, from.z, to.x, to.y, to.z});
    subject.folder.write("input.json", json{{"rays", rays}, {"bones", bones}}.dump());
    subject.folder.write("export.tscn", subject.exportAs("godot3").text);
    // Godot's own physics casts at spheres exactly; Bullet iterates to a tolerance.
    subject.folder.write("project.godot",
                         "config_version=4\n[physics]\n3d/physics_engine=\"GodotPhysics\"\n"
                         "[logging]\nfile_logging/enable_file_logging=false\n");
    subject.folder.copy(sourceFile("core/formats/tests/engines/shoot.gd"));
    const Finished finished =
        run("env", {"LANG=de_DE.UTF-8", "godot3-server", "--path", subject.folder.path().string(), "-s", "shoot.gd"});
    EXPECT_THAT(finished.err, ::testing::Not(HasSubstr("ERROR")));
    return finished.out;
}

TEST_P(Godot, ThreeCastsRaysAsTheRuntimeDoes) {
    SKIP_WITHOUT_PROGRAM("godot3-server");
    subject.addZones();
    BoundingPartList list(subject.spec);
    list.place(subject.scaling());
    const std::vector<Bullet> bullets = Subject::bulletsAt(list, 0.0F);
    const std::string output = shootInGodot(subject, bullets, json::array());
    expectSameHits(output, list, bullets);

    std::vector<std::string> names;
    for (const PartSpec& part : subject.spec.parts)
        for (const SphereSpec& sphere : part.spheres)
            names.push_back(fmt::format("{} {} {}", hexWord(part.name), hexWord(sphere.name),
                                        toHex(sphere.color.value_or(part.color)).substr(1)));
    EXPECT_EQ(linesTagged(output, "name"), names);
    std::vector<std::string> answers;
    for (const std::string& line : linesTagged(output, "answer")) {
        const json answer = json::parse(line);
        answers.push_back(answerIn(answer[0], answer[1]));
    }
    EXPECT_EQ(answers, answersOf(subject.spec));
    EXPECT_EQ(json::parse(linesTagged(output, "properties").at(0)),
              (json{{"damage", 2.5}, {"say \"hi\"", "a\\b\n"}, {"armoured", true}}));
}

TEST_P(Godot, ThreeCastsRaysAtCapsulesAndBoxesAsTheRuntimeDoes) {
    SKIP_WITHOUT_PROGRAM("godot3-server");
    subject.addCapsules();
    subject.addBoxes();
    BoundingPartList list(subject.spec);
    list.place(subject.scaling());
    const std::vector<Bullet> bullets = Subject::bulletsAt(list, 0.0F);
    expectSameHits(shootInGodot(subject, bullets, json::array()), list, bullets);
}

TEST(GodotPhysics, MissesJustTheCapsulesThatTheExportWarnsOf) {
    SKIP_WITHOUT_PROGRAM("godot3-server");
    Subject ship(Case::Whole);
    ship.addCapsules();
    ship.spec.parts[0].spheres.resize(1);
    for (const auto& [radius, isTooThin] : {std::pair{0.0031F, true}, std::pair{0.0033F, false}}) {
        ship.spec.parts[0].spheres[0].subdivision.w *= radius / ship.shapes()[0].radius;
        const Capsule shape = ship.shapes()[0];
        const glm::vec3 middle = (shape.start + shape.end) / 2.0F;
        const glm::vec3 across = glm::normalize(glm::cross(shape.end - shape.start, glm::vec3(1, 2, 3)));
        const std::string output = shootInGodot(ship, {{middle - across, middle + across, 0.0F}}, json::array());
        EXPECT_EQ(linesTagged(output, "shot").at(0) == "-1", isTooThin) << radius;
        const formats::ExportWarning warning{formats::ExportWarning::Kind::TooThinForGodotPhysics, {"All"}};
        for (const std::string_view format : {"godot3", "godot"})
            EXPECT_EQ(std::ranges::count(ship.exportAs(format).warnings, warning), isTooThin ? 1 : 0) << radius;
    }
}

/// Reads a scene by Godot 4's manual: a capsule lies along y, and its height includes both ends.
std::vector<Capsule> shapesInGodot4(const std::string& scene) {
    const auto matches = [&](const char* pattern) {
        const std::regex regex(pattern);
        return std::vector<std::smatch>(std::sregex_iterator(scene.begin(), scene.end(), regex), {});
    };
    std::map<std::string, Capsule> resources;
    for (const std::smatch& match :
         matches(R"re(type="(\w+)Shape3D" id="(\w+)"\]\nradius = (.*)\n(?:height = (.*))?)re")) {
        const float radius = std::stof(match[3]);
        const glm::vec3 half(0, match[1] == "Capsule" ? std::stof(match[4]) / 2 - radius : 0, 0);
        resources[match[2]] = {-half, half, radius};
    }
    std::vector<Capsule> shapes;
    glm::mat4 attachment(1.0F);
    glm::mat4 area(1.0F);
    for (
        const std::smatch& match : matches(
            R"re(type="(\w+)" parent="(.*)"\]\ntransform = Transform3D\((.*)\)\n(?:shape = SubResource\("(\w+))?)re")) {
        const std::vector<float> numbers = json::parse("[" + match[3].str() + "]");
        glm::mat4 local = glm::transpose(glm::make_mat3(numbers.data()));
        local[3] = {glm::make_vec3(&numbers[9]), 1.0F};
        if (match[1] == "BoneAttachment3D") attachment = local;
        if (match[1] == "Area3D") area = match[2] == "." ? local : attachment * local;
        if (match[1] != "CollisionShape3D") continue;
        const auto [start, end, radius] = resources.at(match[4]);
        shapes.push_back({area * local * glm::vec4(start, 1), area * local * glm::vec4(end, 1), radius});
    }
    return shapes;
}

TEST_P(Godot, FourHasCapsulesAlongYMeasuredFromTipToTip) {
    subject.addCapsules();
    expectSameShapes(shapesInGodot4(subject.exportAs("godot").text), subject.shapes());
}

TEST(GodotSkeleton, MovesTheBoneAttachments) {
    SKIP_WITHOUT_PROGRAM("godot3-server");
    Subject arm(Case::Arm);
    arm.addCapsules();
    const std::vector<glm::mat4> posed = model::nodeTransformsAt(arm.model, {0, 1.5});
    const glm::mat4 stretch(glm::mat3(0.5, 0, 0, 0, 1.5, 0, 0, 0, 1));
    json bones = json::array();
    std::vector<glm::mat4> partBones;
    for (PartSpec& part : arm.spec.parts) {
        const model::Index node = arm.model.findNode(part.node).value();
        const bool isJoint = arm.model.nodes[node].isJoint;
        part.boneTransform *= stretch;
        partBones.push_back(isJoint ? posed[node] * stretch : part.boneTransform);
        const glm::mat4 pose = Subject::resized(partBones.back(), arm.scale);
        const std::vector<float> numbers(glm::value_ptr(pose), glm::value_ptr(pose) + 16);
        if (isJoint) bones.push_back({{"name", model::lowerAscii(arm.model.nodes[node].name)}, {"pose", numbers}});
    }
    ASSERT_EQ(bones.size(), 2U);
    BoundingPartList list(arm.spec);
    list.place(arm.scaling(), partBones);
    const std::vector<Bullet> bullets = Subject::bulletsAt(list, 0.0F);
    expectSameHits(shootInGodot(arm, bullets, bones), list, bullets);
}

TEST_P(Godot, FourIsTheSameSceneInItsOwnSpelling) {
    subject.spec.model = "subject.x"; // Only the import of glTF renames bones.
    const auto withoutScript = [&](std::string_view format) {
        std::string scene = subject.exportAs(format).text;
        const std::size_t start = scene.find("[sub_resource type=\"GDScript\"");
        return scene.erase(start, scene.find("\n[node name=") - start);
    };
    std::string text = withoutScript("godot");
    const auto respell = [&](const char* four, const char* three) {
        EXPECT_TRUE(std::regex_search(text, std::regex(four))) << four;
        text = std::regex_replace(text, std::regex(four), three);
    };
    respell(R"(format=3\])", "format=2]");
    respell(R"re( id="SphereShape3D_(\d+)")re", " id=$1");
    respell(R"re(SubResource\("SphereShape3D_(\d+)"\))re", "SubResource($1)");
    respell(R"(type="Node3D")", R"(type="Spatial")");
    respell(R"(type="Area3D")", R"(type="Area")");
    respell(R"(type="CollisionShape3D")", R"(type="CollisionShape")");
    respell(R"(type="SphereShape3D")", R"(type="SphereShape")");
    respell(R"(Transform3D\()", "Transform(");
    respell(R"(SubResource\("FollowModel"\))", fmt::format("SubResource({})", subject.spheres().size() + 1).c_str());
    respell("metadata/(\\w+) = (.*)\n", "<\"$1\": $2>\n");
    respell(">\n<", ", ");
    respell("\n<(.*)>\n", "\n__meta__ = {$1}\n");
    if (GetParam() == Case::Arm) respell(R"(type="BoneAttachment3D")", R"(type="BoneAttachment")");
    EXPECT_EQ(text, withoutScript("godot3"));
}

} // namespace
} // namespace spherefit::test
