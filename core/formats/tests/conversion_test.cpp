// Units and axes. testing/engines checks the same facts in the engines themselves.
#include <fmt/format.h>

#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>
#include <regex>

#include "formats/legacy/importers.hpp"
#include "model/import/import.hpp"
#include "subjects.hpp"

namespace spherefit::test {
namespace {

using formats::Conversion;
using formats::ExportWarning;

/// A post in inches, in a file whose axes to the right, up and to the front are these.
Subject postWithAxes(const glm::mat3& axes) {
    std::string text = readText(fixture("metres-z-up.fbx"));
    const auto set = [&](const std::string& key, float value) {
        text = std::regex_replace(text, std::regex("(\"" + key + "\".*\"),.*"), fmt::format("$1, {}", value));
    };
    const std::array<std::string, 3> keys{"CoordAxis", "UpAxis", "FrontAxis"};
    for (int role = 0; role < 3; ++role)
        for (int axis = 0; axis < 3; ++axis) {
            if (axes[role][axis] == 0.0F) continue;
            set(keys[role], static_cast<float>(axis));
            set(keys[role] + "Sign", axes[role][axis]);
        }
    set("UnitScaleFactor", 2.54F);
    return {"post.fbx", text};
}

const glm::mat3 zUpAxes(1, 0, 0, 0, 0, 1, 0, -1, 0);

std::vector<Capsule> spheresInGltf(const Subject& subject, const formats::ExportOptions& options) {
    const model::Model model = model::importModel(
        subject.folder.write("export.glb", exporterNamed("glb").write(subject.spec, options, &subject.model).text));
    std::vector<Capsule> spheres;
    for (const model::Mesh& mesh : model.meshes) {
        const glm::mat4& rest = model.nodes[mesh.node].rest;
        spheres.push_back({rest[3], rest[3], glm::length(rest[0])});
    }
    return spheres;
}

TEST(Conversion, EachFormatAssumesWhatItsEngineDoesToThatKindOfFile) {
    const Subject post = postWithAxes(zUpAxes);
    const Subject ship(Case::Crooked);
    std::string converting;
    for (const formats::Exporter& exporter : convertingExporters()) {
        const formats::Export exported = exporter.write(post.spec, {}, &post.model);
        const bool converts = exported.assumed.reason == Conversion::Reason::MetresAndYUp;
        if (converts) converting += " " + std::string(exporter.name);
        const formats::ExportOptions stated{.scale = converts ? 0.0254F : 1.0F,
                                            .rotation = glm::vec3(converts ? -90 : 0, 0, 0)};
        EXPECT_EQ(exported.assumed.scale, stated.scale) << exporter.name;
        EXPECT_EQ(exported.assumed.rotation, stated.rotation) << exporter.name;
        EXPECT_EQ(exported.text, exporter.write(post.spec, stated, &post.model).text) << exporter.name;
        EXPECT_EQ(exporter.write(ship.spec, {}, &ship.model).text,
                  exporter.write(ship.spec, {.scale = 1.0F, .rotation = glm::vec3(0.0F)}, &ship.model).text);
    }
    EXPECT_EQ(converting, " godot3 godot unity gltf glb");
}

TEST(Conversion, AGivenScaleOrRotationReplacesTheAssumedOneAlone) {
    const Subject post = postWithAxes(zUpAxes);
    expectSameShapes(spheresInGltf(post, {.scale = 3.0F}), post.shapes(3.0F * glm::transpose(zUpAxes)));
    expectSameShapes(spheresInGltf(post, {.rotation = glm::vec3(0.0F)}), post.shapes(glm::mat3(0.0254F)));
}

TEST(Conversion, BringsEveryRightHandedFbxToYUpAndWarnsOfTheOthers) {
    const glm::mat3 unit(1.0F);
    for (int choice = 0; choice < 48; ++choice) {
        SCOPED_TRACE(choice);
        const int up = choice % 3;
        const int front = (up + 1 + choice / 3 % 2) % 3;
        const auto sign = [&](int bit) { return (choice / 6 & bit) != 0 ? -1.0F : 1.0F; };
        const glm::mat3 axes(sign(1) * unit[3 - up - front], sign(2) * unit[up], sign(4) * unit[front]);
        const Subject post = postWithAxes(axes);
        const bool isLeftHanded = glm::determinant(axes) < 0.0F;
        EXPECT_EQ(
            std::ranges::count(post.exportAs("glb").warnings, ExportWarning{ExportWarning::Kind::LeftHandedModel}),
            isLeftHanded ? 1 : 0);
        if (!isLeftHanded) expectSameShapes(spheresInGltf(post, {}), post.shapes(0.0254F * glm::inverse(axes)));
    }
}

TEST(Conversion, AnyRotationTurnsAboutZThenXThenY) {
    const Subject ship(Case::Crooked);
    Dice dice(19);
    for (int trial = 0; trial < 100; ++trial) {
        const glm::vec3 degrees = trial % 2 == 0 ? dice.point(400.0F) : 90.0F * glm::round(dice.point(4.0F));
        glm::mat4 turn(1.0F);
        for (const int axis : {1, 0, 2}) turn = glm::rotate(turn, glm::radians(degrees[axis]), glm::mat3(1.0F)[axis]);
        const nlohmann::json file =
            nlohmann::json::parse(exporterNamed("json").write(ship.spec, {.rotation = degrees}, nullptr).text);
        std::vector<Capsule> spheres;
        for (const std::array<float, 4> row : file["spheres"])
            spheres.push_back({{row[0], row[1], row[2]}, {row[0], row[1], row[2]}, row[3]});
        expectSameShapes(spheres, ship.shapes(turn));
    }
    for (const formats::Exporter& exporter : formats::exporters())
        EXPECT_THROW(exporter.write(ship.spec, {.rotation = glm::vec3(0, NAN, 0)}, &ship.model), formats::ExportError);
}

TEST(Conversion, MeshInfoTurnsItsPercentagesWithTheVertices) {
    Subject post = postWithAxes(zUpAxes);
    post.spec.parts[0].spheres = {{.subdivision = {0.5F, 0.625F, 0.75F, 0.25F}}};
    const std::string text =
        exporterNamed("meshinfo").write(post.spec, {.rotation = glm::vec3(-90, 0, 0)}, &post.model).text;
    EXPECT_EQ(formats::importLegacy(text, post.spec).spec.parts[0].spheres.at(0).subdivision,
              glm::vec4(0.5F, 0.75F, 0.375F, 0.25F));
}

} // namespace
} // namespace spherefit::test
