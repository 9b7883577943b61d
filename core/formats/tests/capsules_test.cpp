// Rows of spheres, and capsules in the formats that are plain data.
#include <nlohmann/json.hpp>

#include "authoring/parts/new_spec.hpp"
#include "formats/legacy/importers.hpp"
#include "subjects.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;

FOR_EVERY_SUBJECT(Capsules);

std::vector<Sphere> placedSpheres(const Spec& spec) {
    const BoundingPartList list(spec);
    return {list.spheres().begin(), list.spheres().end()};
}

/// In a default sphere of radius 1, a capsule of radius 0.25.
PartSpec partWithCapsule(float lengthInRadii, const glm::mat4& bone = glm::mat4(1.0F)) {
    const glm::vec3 end = 0.5F + lengthInRadii / 8 * glm::normalize(glm::vec3(1, 1, 1));
    return {.boneTransform = bone, .spheres = {{.subdivision = {0.5F, 0.5F, 0.5F, 0.25F}, .end = end}}};
}

/// The tutorial's array, as a game reads it that knows nothing of the shapes beside it.
std::vector<Sphere> placedRow(const PartSpec& part) {
    const Spec spec{.parts = {part}};
    const std::string text = exporterNamed("csharp").write(spec, {}, nullptr).text;
    return placedSpheres(formats::importLegacy(text.substr(0, text.find("SubdivisionShape")), spec).spec);
}

TEST(Rows, HoldTheCapsuleAndAreAtMostFivePercentWider) {
    const glm::mat4 mirrored(glm::mat3(-3, 0, 0, 0, 1, 0, 0, 0, 0.5));
    const glm::mat4 sheared(glm::mat3(1, 0, 0, 0.9, 0.3, 0, 0.9, 0, 0.3));
    for (const glm::mat4& bone : {glm::mat4(1.0F), mirrored, sheared}) {
        for (const float length : {1e-4F, 0.63F, 0.65F, 5.0F, 90.0F}) {
            const PartSpec part = partWithCapsule(length, bone);
            expectCloseCover(placedRow(part), {BoundingPartList({.parts = {part}}).shape(0)});
        }
    }
    EXPECT_EQ(placedRow(partWithCapsule(0.63F)).size(), 2U);
    EXPECT_EQ(placedRow(partWithCapsule(5.0F)).size(), 9U);
}

TEST(Rows, WidenRatherThanGrowWithoutEnd) {
    for (const float length : {164.0F, 1e4F, 1e30F}) {
        const std::vector<Sphere> row = placedRow(partWithCapsule(length));
        ASSERT_EQ(row.size(), 256U);
        EXPECT_NEAR(row[7].radius / (0.25 * std::hypot(1.0, length / 510.0)), 1.0, 1e-5);
    }
}

TEST(Rows, MoveNoOtherShapeOfTheirPart) {
    PartSpec part = partWithCapsule(5.0F);
    part.spheres.push_back({.subdivision = {0.5F, 1.0F, 0.5F, 0.125F}});
    const std::vector<Sphere> spheres = placedRow(part);
    ASSERT_EQ(spheres.size(), 10U);
    EXPECT_EQ(spheres[0].center, glm::vec3(0.0F));
    EXPECT_EQ(spheres[1], (Sphere{{0, 1, 0}, 0.125F}));
}

TEST_P(Capsules, JsonListsAllShapesAmongThemToTheBitAndHasNoSpheres) {
    subject.addCapsules();
    subject.scale = 1.0F;
    const formats::Export exported = subject.exportAs("json");
    EXPECT_THAT(exported.warnings, ::testing::IsEmpty());
    const json file = json::parse(exported.text);
    EXPECT_FALSE(file.contains("spheres") || file.contains("details"));
    const auto point = [](const json& row) {
        return glm::vec3(row[0].get<float>(), row[1].get<float>(), row[2].get<float>());
    };

    std::vector<Capsule> shapes;
    for (const json& capsule : file["capsules"]) {
        EXPECT_EQ(capsule["part"], shapes.size() / 2);
        EXPECT_EQ(capsule["name"], subject.spec.parts[shapes.size() / 2].spheres[shapes.size() % 2].name);
        shapes.push_back({point(capsule["start"]), point(capsule["end"]), capsule["radius"]});
    }
    EXPECT_EQ(shapes, subject.shapes());
}

TEST_P(Capsules, ComeBackFromMeshInfoAsRows) {
    subject.addCapsules();
    const std::string text = subject.exportAs("meshinfo").text;
    const Spec back = formats::importLegacy(text, authoring::newSpec(subject.model)).spec;
    expectCloseCover(placedSpheres(back), subject.shapes(glm::mat4(1.0F)));
}

TEST_P(Capsules, ComeBackFromCSharpAsTheyWere) {
    subject.addCapsules();
    const Spec back = formats::importLegacy(subject.exportAs("csharp").text, subject.spec).spec;
    for (std::size_t index = 0; index < back.parts.size(); ++index) {
        std::vector<SphereSpec> bare;
        for (const SphereSpec& shape : subject.spec.parts[index].spheres)
            bare.push_back({.subdivision = shape.subdivision, .end = shape.end});
        EXPECT_EQ(back.parts[index].spheres, bare);
        EXPECT_EQ(back.parts[index].name, subject.spec.parts[index].name);
    }
}

TEST(CapsuleImport, RefusesAnIncompleteEnd) {
    const auto importShape = [](const std::string& numbers) {
        return formats::importLegacy(
            "Vector4[][] rows = {null}; SubdivisionShape[][] shapes = {{new(" + numbers + ")}};", {.parts = {{}}});
    };
    EXPECT_EQ(importShape("0, 0, 0, 1, 2, 3, 4").spec.parts[0].spheres.at(0).end, glm::vec3(2, 3, 4));
    EXPECT_THROW(importShape("0, 0, 0, 1, 2, 3"), formats::LegacyError);
    EXPECT_THROW(importShape("0, 0, 0, 0, 2, 3, 4"), formats::LegacyError);
}

TEST(CapsuleExport, OneOfNoLengthOrInADisabledPartChangesNothing) {
    Subject ship(Case::Crooked);
    ship.spec.parts[1].enabled = false;
    Spec withCapsules = ship.spec;
    withCapsules.parts[0].spheres[0].end = glm::vec3(ship.spec.parts[0].spheres[0].subdivision);
    withCapsules.parts[1].spheres[0].end = {1, 2, 3};
    for (const formats::Exporter& exporter : convertingExporters()) {
        const formats::Export exported =
            exporter.write(withCapsules, {.scale = ship.scale, .specName = ship.specName}, &ship.model);
        EXPECT_EQ(exported.text, ship.exportAs(exporter.name).text) << exporter.name;
        EXPECT_EQ(exported.warnings, ship.exportAs(exporter.name).warnings) << exporter.name;
    }
}

} // namespace
} // namespace spherefit::test
