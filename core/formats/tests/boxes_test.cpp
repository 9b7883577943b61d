// Boxes in the formats that are plain data. The tests of the others run them with boxes too.
#include <nlohmann/json.hpp>

#include "formats/legacy/importers.hpp"
#include "model/import/import.hpp"
#include "subjects.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;

FOR_EVERY_SUBJECT(Boxes);

TEST_P(Boxes, JsonHasThemAndItsSpheresAmongTheCapsules) {
    subject.addBoxes();
    subject.scale = 1.0F;
    const json file = json::parse(subject.exportAs("json").text);
    EXPECT_FALSE(file.contains("spheres"));
    ASSERT_EQ(file["capsules"].size(), subject.spec.parts.size());
    ASSERT_EQ(file["boxes"].size(), subject.spec.parts.size());
    const BoundingPartList list(subject.spec);
    for (std::size_t part = 0; part < subject.spec.parts.size(); ++part) {
        const json& box = file["boxes"][part];
        const auto point = [&](const char* key) {
            return glm::vec3(box[key][0].get<float>(), box[key][1].get<float>(), box[key][2].get<float>());
        };
        const OrientedBox read{
            point("center"), point("halfSizes"), {box["rotation"][3].get<float>(), point("rotation")}};
        EXPECT_LT(differenceOf(Shape::of(read), Shape::of(list.part(part).geometry(1))), 1e-5);
        EXPECT_EQ(box["part"], part);
        EXPECT_TRUE(file["localShapes"][2 * part + 1].contains("halfSizes"));
    }
}

TEST_P(Boxes, GltfHasAClosedMeshForEachUnderUnrealsName) {
    subject.addBoxes();
    BoundingPartList list(subject.spec);
    list.place(subject.scaling());
    for (const bool unrealNames : {false, true}) {
        const model::Model model =
            model::importModel(subject.folder.write("export.gltf", subject.exportAs("gltf", unrealNames).text));
        for (std::size_t index = 1; index < list.spheres().size(); index += 2) {
            const ExactBox box = Shape::of(list.geometry(index)).box();
            const model::Mesh& mesh = model.meshes.at(index);
            double volume = 0.0;
            for (std::size_t triangle = 0; triangle < mesh.triangleCount; ++triangle) {
                const auto [a, b, c] = model.corners(mesh.firstTriangle + triangle);
                EXPECT_TRUE(isNear(glm::abs(box.toLocal(a)), box.half, 1e-4));
                volume += glm::dot(glm::dvec3(a) - box.center, glm::dvec3(glm::cross(b - a, c - a))) / 6.0;
            }
            EXPECT_NEAR(volume / (box.half.x * box.half.y * box.half.z), 8, 1e-2);
            EXPECT_EQ(model.nodes[mesh.node].name.starts_with("UBX_"), unrealNames);
        }
    }
}

TEST_P(Boxes, ComeBackFromCSharpAsTheyWere) {
    subject.addBoxes();
    const std::string text = subject.exportAs("csharp").text;
    EXPECT_THAT(text, ::testing::Not(::testing::HasSubstr("Vector4[][]"))) << "the tutorial's array would lose them";
    const Spec back = formats::importLegacy(text, subject.spec).spec;
    for (std::size_t index = 0; index < back.parts.size(); ++index) {
        const SphereSpec& shape = subject.spec.parts[index].spheres[1];
        EXPECT_EQ(back.parts[index].spheres.at(1), (SphereSpec{.subdivision = shape.subdivision, .box = shape.box}));
    }
}

TEST(BoxExport, AFormatOfSpheresNamesTheBoxAndSaysWhatToDo) {
    Subject ship(Case::Crooked);
    ship.addBoxes();
    EXPECT_THAT([&] { ship.exportAs("meshinfo"); },
                ::testing::ThrowsMessage<formats::ExportError>(::testing::AllOf(
                    ::testing::HasSubstr("\"Aft\" in Hull is a box"), ::testing::HasSubstr("Turn the boxes into"))));
}

} // namespace
} // namespace spherefit::test
