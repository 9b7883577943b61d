#include <nlohmann/json.hpp>
#include <numbers>

#include "model/import/import.hpp"
#include "spherefit/capsule_geometry.hpp"
#include "subjects.hpp"

namespace spherefit::test {
namespace {

FOR_EVERY_SUBJECT(Gltf);

model::Model reimport(const Subject& subject, bool unrealNames) {
    return model::importModel(subject.folder.write("export.gltf", subject.exportAs("gltf", unrealNames).text));
}

void expectRoundMeshes(const model::Model& model, const std::vector<Sphere>& spheres) {
    ASSERT_EQ(model.meshes.size(), spheres.size());
    for (std::size_t index = 0; index < spheres.size(); ++index) {
        const auto [center, radius] = spheres[index];
        const model::Mesh& part = model.meshes[index];
        double volume = 0.0;
        for (std::size_t triangle = 0; triangle < part.triangleCount; ++triangle) {
            const auto [a, b, c] = model.corners(part.firstTriangle + triangle);
            ASSERT_NEAR(glm::distance(a, center), radius, 1e-4 * radius) << "sphere " << index;
            volume += glm::dot(a - center, glm::cross(b - center, c - center)) / 6.0;
        }
        EXPECT_NEAR(volume / (radius * radius * radius), 4.1, 0.15) << "closed, and facing outwards";
    }
}

TEST_P(Gltf, ImportsAsNamedColouredSpheresUnderTheirParts) {
    const model::Model model = reimport(subject, false);
    ASSERT_NO_FATAL_FAILURE(expectRoundMeshes(model, subject.spheres()));
    for (std::size_t index = 0; index < model.meshes.size(); ++index) {
        const PartSpec& part = subject.spec.parts[index / 2];
        const model::Node& node = model.nodes[model.meshes[index].node];
        const std::string& name = part.spheres[index % 2].name;
        EXPECT_EQ(node.name, name.empty() ? part.name + " 2" : name);
        EXPECT_EQ(model.nodes[node.parent.value()].name, part.name);
    }
    EXPECT_TRUE(isNear(model.materials[model.batches[1].material].color, {1.0, 0.21586, 0.0}, 1e-4));
}

TEST_P(Gltf, GivesUnrealUnturnedSpheresAtTheTop) {
    const model::Model model = reimport(subject, true);
    expectRoundMeshes(model, subject.spheres());
    std::set<std::string> names;
    for (const model::Mesh& part : model.meshes) {
        const model::Node& node = model.nodes[part.node];
        EXPECT_EQ(glm::mat3(node.rest), glm::mat3(node.rest[0][0]));
        EXPECT_EQ(model.nodes[node.parent.value()].path, "");
        EXPECT_THAT(node.name, ::testing::StartsWith("USP_"));
        EXPECT_TRUE(names.insert(node.name).second) << node.name;
    }
    const std::array lastOfFirstMesh{"USP_Hull_01", "USP_Hull_01", "USP_Wheel.001_01", "USP_Arm_03"};
    EXPECT_TRUE(names.contains(lastOfFirstMesh.at(static_cast<std::size_t>(GetParam()))));
}

/// As Unreal reads a mesh: the axis runs between the two points farthest apart, and the radius is the farthest from it.
Capsule capsuleAround(const std::vector<glm::vec3>& points) {
    glm::vec3 tip = points[0];
    glm::vec3 otherTip = tip;
    for (const glm::vec3& a : points)
        for (const glm::vec3& b : points)
            if (glm::distance(a, b) > glm::distance(tip, otherTip)) std::tie(tip, otherTip) = std::pair(a, b);
    const glm::vec3 axis = glm::normalize(otherTip - tip);
    float radius = 0.0F;
    for (const glm::vec3& point : points) radius = std::max(radius, glm::length(glm::cross(point - tip, axis)));
    return {tip + radius * axis, otherTip - radius * axis, radius};
}

void expectCapsuleMesh(const model::Model& model, const model::Mesh& mesh, const Capsule& capsule) {
    std::vector<glm::vec3> points;
    std::map<std::pair<std::ptrdiff_t, std::ptrdiff_t>, int> edges;
    const auto indexOf = [&](const glm::vec3& point) {
        if (std::ranges::count(points, point) == 0) points.push_back(point);
        return std::ranges::find(points, point) - points.begin();
    };
    double volume = 0.0;
    for (std::size_t triangle = 0; triangle < mesh.triangleCount; ++triangle) {
        const auto [a, b, c] = model.corners(mesh.firstTriangle + triangle);
        ASSERT_NEAR(glm::distance(glm::dvec3(a), nearestOnAxis(capsule, a)), capsule.radius, 1e-4 * capsule.radius);
        volume += glm::dot(a - capsule.start, glm::cross(b - capsule.start, c - capsule.start)) / 6.0;
        const std::array corners{indexOf(a), indexOf(b), indexOf(c)};
        for (std::size_t side = 0; side < 3; ++side) ++edges[{corners[side], corners[(side + 1) % 3]}];
    }
    for (const auto& [edge, count] : edges)
        ASSERT_TRUE(count == 1 && edges.contains({edge.second, edge.first})) << "closed";
    const double length = glm::distance(capsule.start, capsule.end);
    EXPECT_NEAR(volume / (std::numbers::pi * capsule.radius * capsule.radius * (length + capsule.radius * 4 / 3)), 0.98,
                0.02);
    expectSameShapes({capsuleAround(points)}, {capsule});
}

TEST_P(Gltf, HasAClosedMeshForEachCapsule) {
    subject.addCapsules();
    const std::vector<Capsule> shapes = subject.shapes();
    for (const bool unrealNames : {false, true}) {
        const model::Model model = reimport(subject, unrealNames);
        ASSERT_EQ(model.meshes.size(), shapes.size());
        for (std::size_t index = 0; index < shapes.size(); ++index) {
            const bool isCapsule = index % 2 == 0;
            if (isCapsule) expectCapsuleMesh(model, model.meshes[index], shapes[index]);
            EXPECT_EQ(model.nodes[model.meshes[index].node].name.starts_with(isCapsule ? "UCP_" : "USP_"), unrealNames);
        }
    }
}

TEST_P(Gltf, HasZonesAndPropertiesAsExtras) {
    subject.addZones();
    const nlohmann::json file = nlohmann::json::parse(subject.exportAs("gltf").text);
    std::vector<std::string> answers;
    for (const nlohmann::json& node : file["nodes"]) {
        const nlohmann::json none = nlohmann::json::object();
        const nlohmann::json hitbox = node.value("extras", none).value("hitbox", none);
        if (node.contains("mesh"))
            answers.push_back(answerIn(hitbox.value("zone", ""), hitbox.value("hitProperties", none)));
    }
    EXPECT_EQ(answers, answersOf(subject.spec));
    EXPECT_EQ(file["nodes"][1]["extras"]["damage"], "a lot");
    EXPECT_EQ(file["nodes"][2]["extras"]["damage"], 2.5);
}

TEST(Unreal, NamesShapesAfterTheMeshOfANodeWithoutAName) {
    nlohmann::json gltf = nlohmann::json::parse(readText(fixture("same-names.gltf")));
    gltf["scenes"][0]["nodes"] = {0};
    gltf["nodes"] = {{{"mesh", 0}}};
    gltf["meshes"][0]["name"] = "Truck";
    gltf["meshes"][0]["primitives"].push_back(gltf["meshes"][0]["primitives"][0]);
    const formats::Export exported = Subject("truck.gltf", gltf.dump()).exportAs("gltf", true);
    EXPECT_THAT(exported.text, ::testing::HasSubstr("USP_Truck_01"));

    const formats::ExportWarning several{formats::ExportWarning::Kind::SeveralMeshes};
    EXPECT_THAT(exported.warnings, ::testing::Not(::testing::Contains(several)));
    EXPECT_THAT(Subject(Case::Crooked).exportAs("gltf", true).warnings, ::testing::Contains(several));
}

TEST_P(Gltf, SatisfiesTheKhronosValidator) {
    if (run("node", {"-e", "require('gltf-validator')"}).status != 0)
        GTEST_SKIP() << "node does not find npm's gltf-validator; set NODE_PATH";
    subject.addZones();
    const auto issues = [&](bool unrealNames, std::string_view format = "gltf") {
        const fs::path file = subject.folder.write("export", subject.exportAs(format, unrealNames).text);
        const std::string validate =
            "require('gltf-validator').validateBytes(new Uint8Array(fs.readFileSync(process.argv[1])))"
            ".then(report => console.log(JSON.stringify(report.issues.messages)))";
        return run("node", {"-e", validate, file.string()}).out;
    };
    EXPECT_EQ(issues(false), "[]\n");
    EXPECT_EQ(issues(true), "[]\n");
    subject.addCapsules();
    subject.addBoxes();
    EXPECT_EQ(issues(false), "[]\n");
    EXPECT_EQ(issues(false, "glb"), "[]\n");
    for (PartSpec& part : subject.spec.parts) part.spheres.pop_back(); // An unused sphere mesh would be reported.
    EXPECT_EQ(issues(true), "[]\n");
    subject.spec.parts.clear();
    EXPECT_EQ(issues(false, "glb"), "[]\n");
    EXPECT_EQ(issues(false), "[]\n");
}

} // namespace
} // namespace spherefit::test
