// What all exporters share, and the formats that are plain data.
#include <clocale>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include "authoring/parts/new_spec.hpp"
#include "bouts.hpp"
#include "formats/legacy/importers.hpp"
#include "subjects.hpp"

namespace spherefit::test {
namespace {

using formats::Exporter;
using formats::ExportError;
using nlohmann::json;
using ::testing::HasSubstr;
using ::testing::Not;

FOR_EVERY_SUBJECT(Exporters);

std::vector<Sphere> spheresOf(const Spec& spec) {
    const BoundingPartList list(spec);
    return {list.spheres().begin(), list.spheres().end()};
}

TEST_P(Exporters, JsonHoldsTheSpheresInModelSpace) {
    const formats::Export exported = subject.exportAs("json");
    EXPECT_THAT(exported.warnings, ::testing::IsEmpty());
    const json file = json::parse(exported.text);
    std::vector<Sphere> spheres;
    for (const json& row : file["spheres"])
        spheres.push_back({{row[0].get<float>(), row[1].get<float>(), row[2].get<float>()}, row[3]});
    expectSameSpheres(spheres, subject.spheres());
    for (std::size_t index = 0; index < spheres.size(); ++index) {
        const PartSpec& part = subject.spec.parts[index / 2];
        const json& details = file["details"].at(index);
        EXPECT_EQ(details["name"], part.spheres[index % 2].name);
        EXPECT_EQ(details["color"], index % 2 == 0 ? toHex(part.color) : "#ff8000");
        EXPECT_EQ(file["parts"].at(details["part"].get<std::size_t>())["name"], part.name);
    }
    EXPECT_EQ(file["parts"][0]["properties"]["damage"], 2.5);
    EXPECT_FALSE(file.contains("capsules")) << "a game that reads both would have each shape twice";
}

TEST_P(Exporters, JsonHoldsTheShapesInTheirNodesSpacesWithZonesAndProperties) {
    subject.addCapsules();
    subject.addZones();
    const json file = json::parse(subject.exportAs("json").text);
    std::vector<Capsule> shapes;
    std::vector<std::string> answers;
    for (const json& shape : file["localShapes"]) {
        const std::vector<float> numbers = file["parts"].at(shape["part"].get<std::size_t>())["boneTransform"];
        const glm::mat4 bone = glm::make_mat4(numbers.data());
        const auto placed = [&](const std::vector<float>& at) {
            return transform(Sphere{glm::make_vec3(at.data()), shape["radius"]}, bone);
        };
        shapes.push_back({placed(shape["start"]).center, placed(shape["end"]).center, placed(shape["end"]).radius});
        answers.push_back(answerIn(shape.value("zone", ""), shape.value("hitProperties", json::object())));
    }
    expectSameShapes(shapes, subject.shapes());
    EXPECT_EQ(answers, answersOf(subject.spec));
    EXPECT_EQ(file["capsules"][1]["hitProperties"], file["localShapes"][1]["hitProperties"]);
    EXPECT_EQ(file["zones"][0]["name"], subject.spec.zones[0].name);
    EXPECT_EQ(file["zones"][1]["properties"]["damage"], 0.75);
}

TEST_P(Exporters, MeshInfoComesBackAsTheSameSpheres) {
    const std::string text = subject.exportAs("meshinfo").text;
    EXPECT_THAT(text, HasSubstr(R"(<MeshInfo scaleModifier="2.5" )"));
    const Spec back = formats::importLegacy(text, authoring::newSpec(subject.model)).spec;
    expectSameSpheres(spheresOf(back), spheresOf(subject.spec));
    EXPECT_EQ(back.parts[0].color, subject.spec.parts[0].color);
}

TEST_P(Exporters, CSharpComesBackAsTheSameParts) {
    subject.addZones();
    Spec base = subject.spec;
    for (PartSpec& part : base.parts) part = {.node = part.node};
    const Spec back = formats::importLegacy(subject.exportAs("csharp").text, base).spec;
    for (std::size_t index = 0; index < back.parts.size(); ++index) {
        const PartSpec& part = subject.spec.parts[index];
        EXPECT_EQ(back.parts[index].name, part.name);
        EXPECT_EQ(back.parts[index].color, part.color);
        ASSERT_EQ(back.parts[index].spheres.size(), 2U);
        EXPECT_EQ(back.parts[index].spheres[1].subdivision, part.spheres[1].subdivision);
    }
}

TEST_P(Exporters, WriteAndReadTheSameInAGermanLocale) {
    const auto exportAll = [&] {
        std::vector<std::string> texts;
        for (const Exporter& exporter : formats::exporters()) texts.push_back(subject.exportAs(exporter.name).text);
        const std::string xml = subject.exportAs("meshinfo").text;
        return std::pair(texts, formats::importLegacy(xml, authoring::newSpec(subject.model)).spec);
    };
    const auto plain = exportAll();
    if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr) GTEST_SKIP() << "the locale de_DE.UTF-8 is not installed";
    std::locale::global(std::locale("de_DE.UTF-8"));
    EXPECT_EQ(std::to_string(1.5), "1,500000");
    const auto german = exportAll();
    std::locale::global(std::locale::classic());
    EXPECT_EQ(german, plain);
}

TEST(ExportedSets, TheBoutsLandAreBlockedAndMiss) {
    EXPECT_THAT(Fighter().strikes(), ::testing::IsSupersetOf({"24 chest 0 35", "20 Shield 1 35", "4 chest 0 35"}));
}

TEST(ExportedSets, JsonAndGltfCarryThemAndNoShapeIsAPlainSphere) {
    Subject ship(Case::Crooked);
    ship.spec.sets = {{.name = "ram", .role = SetRole::Attack, .properties = {{{"force", 3.0}}}}};
    ship.spec.windows = {{.clip = "Charge", .set = "ram", .from = 0.25, .to = 0.5}};
    ship.spec.parts[1].set = "ram";
    const json file = json::parse(ship.exportAs("json").text);
    EXPECT_FALSE(file.contains("spheres"));
    EXPECT_EQ(file["capsules"][0]["set"], "body");
    EXPECT_EQ(file["capsules"][2]["set"], "ram");
    EXPECT_EQ(file["capsules"][2]["hitProperties"]["force"], 3.0);
    EXPECT_EQ(file["sets"][1],
              json::parse(R"({"name": "ram", "role": "attack", "on": false, "properties": {"force": 3}})"));
    EXPECT_EQ(
        file["windows"],
        json::parse(R"([{"clip": "Charge", "set": "ram", "from": 0.25, "to": 0.5, "on": true, "properties": {}}])"));
    const json gltf = json::parse(ship.exportAs("gltf").text);
    EXPECT_EQ(gltf["scenes"][0]["extras"]["hitbox"]["windows"], file["windows"]);
    EXPECT_EQ(gltf["nodes"][3]["extras"]["hitbox"]["set"], "ram");

    Subject unarmed(Case::Crooked);
    unarmed.spec.parts[1].spheres.clear();
    for (const auto& [format, unrealNames] : {std::pair("meshinfo", false), std::pair("gltf", true)}) {
        const formats::Export exported = ship.exportAs(format, unrealNames);
        EXPECT_EQ(exported.text, unarmed.exportAs(format, unrealNames).text);
        EXPECT_THAT(exported.warnings, ::testing::Contains(formats::ExportWarning{
                                           formats::ExportWarning::Kind::SetsLeftOut, {"body", "ram"}}));
    }
}

TEST(MeshInfo, FollowsTheModelWhenTheSpecIsReorderedOrStale) {
    Subject wheels(Case::SameNames);
    wheels.spec.parts[1].defaultSphere = {{1, 2, 3}, 4};
    const std::vector<Sphere> inModelOrder = spheresOf(wheels.spec);
    std::ranges::reverse(wheels.spec.parts);
    const std::string text = wheels.exportAs("meshinfo").text;
    expectSameSpheres(spheresOf(formats::importLegacy(text, authoring::newSpec(wheels.model)).spec), inModelOrder);
}

TEST(ExportErrors, RefuseAScaleThatGivesNoSpheres) {
    Subject ship(Case::Crooked);
    const auto saying = [](const char* words) {
        return ::testing::ThrowsMessage<ExportError>(::testing::HasSubstr(words));
    };
    for (const Exporter& exporter : convertingExporters()) {
        const auto exportAt = [&](float scale) {
            return [&, scale] { exporter.write(ship.spec, {scale}, &ship.model); };
        };
        for (const float scale : {0.0F, -1.0F, NAN, INFINITY})
            EXPECT_THAT(exportAt(scale), saying("The scale must be above 0.")) << exporter.name;
        if (exporter.name == "meshinfo") continue; // It only passes the scale on.
        for (const float scale : {1e38F, 1e-44F})
            EXPECT_THAT(exportAt(scale), saying("are too large or too small.")) << exporter.name;
    }
}

/// The formats that export it without the model, in which case they give the same as with it.
std::string formatsWithoutModel(const Subject& subject, const formats::ExportOptions& options) {
    std::string names;
    for (const Exporter& exporter : convertingExporters()) {
        const formats::Export with = exporter.write(subject.spec, options, &subject.model);
        try {
            const formats::Export without = exporter.write(subject.spec, options, nullptr);
            EXPECT_EQ(without.text, with.text) << exporter.name;
            EXPECT_THAT(without.warnings, ::testing::IsSubsetOf(with.warnings)) << exporter.name;
            names += (names.empty() ? "" : " ") + std::string(exporter.name);
        } catch (const ExportError& error) {
            EXPECT_EQ(error.kind, ExportError::Kind::NeedsModel) << exporter.name;
            EXPECT_TRUE(exporter.readsModel) << exporter.name;
        }
    }
    return names;
}

TEST(WithoutTheModel, AnExportIsTheSameOrRefused) {
    Dice dice(29);
    const auto check = [&](Subject&& subject) {
        SCOPED_TRACE(subject.spec.model);
        for (int choice = 0; choice < 16; ++choice) {
            if (choice == 8) subject.addCapsules();
            formats::ExportOptions options{.unrealNames = (choice & 1) != 0};
            if ((choice & 2) != 0) options.scale = dice.between(0.01F, 100.0F);
            if ((choice & 4) != 0) options.rotation = dice.point(180.0F);
            EXPECT_THAT(formatsWithoutModel(subject, options), ::testing::StartsWith("json cpp"));
        }
    };
    for (const Case which : {Case::Crooked, Case::Whole, Case::SameNames, Case::Arm}) check(Subject(which));
    check({"boxes.obj", boxesAsObj({{"Fuselage"}, {"Wing"}})});
    for (const char* name : {"metres-z-up.fbx", "frozen-pivot.fbx"}) check({name, readText(fixture(name))});
    for (const std::string name : {"centimetres-z-up.dae", "offset-instances.fbx", "unweighted-vertices.fbx"})
        check({name, readText(sourceFile("testing/engines/models/" + name))});
}

TEST(WithoutTheModel, OnlyWhatCouldDifferIsRefused) {
    EXPECT_EQ(formatsWithoutModel(Subject(Case::Arm), {}), "json cpp gltf glb");
    EXPECT_EQ(formatsWithoutModel(Subject(Case::Arm), {.unrealNames = true}), "json cpp");
    EXPECT_EQ(formatsWithoutModel(Subject(Case::Whole), {}), "json cpp csharp gltf glb");
    EXPECT_EQ(formatsWithoutModel({"box.obj", boxesAsObj({{"Box"}})}, {}), "json cpp csharp gltf glb");
    const Subject post("post.fbx", readText(fixture("metres-z-up.fbx")));
    EXPECT_EQ(formatsWithoutModel(post, {.scale = 1.0F}), "json cpp");
    EXPECT_EQ(formatsWithoutModel(post, {.scale = 1.0F, .rotation = glm::vec3(0.0F)}), "json cpp gltf glb");
}

TEST(ExportErrors, RefuseACapsuleThatIsTooLongForAFloat) {
    Subject ship(Case::Crooked);
    ship.spec.parts[0].spheres[0].end = {1e38F, 0, 0};
    for (const Exporter& exporter : shapeExporters())
        EXPECT_THROW(ship.exportAs(exporter.name), ExportError) << exporter.name;
}

TEST(ExportErrors, AFlattenedBoneGivesNoNan) {
    Subject arm(Case::Arm);
    arm.addCapsules();
    arm.spec.parts[0].boneTransform = glm::mat3(0.0F);
    arm.spec.parts[1].boneTransform[1] = glm::vec4(0.0F);
    for (const Exporter& exporter : shapeExporters()) {
        const std::string text = arm.exportAs(exporter.name).text;
        for (const std::string before : {"-", "[", "(", " ", "\""}) // GoogleTest has no full regex on Windows.
            for (const char* word : {"nan", "inf"}) EXPECT_THAT(text, Not(HasSubstr(before + word))) << exporter.name;
    }
}

} // namespace
} // namespace spherefit::test
