#include "authoring/parts/new_spec.hpp"

#include "authoring/files/spec_file.hpp"
#include "authoring/parts/binding.hpp"
#include "model/import/import.hpp"
#include "spherefit/part_space.hpp"
#include "testing/support.hpp"

namespace spherefit::test {
namespace {

using namespace authoring;
using ::testing::ElementsAre;

TEST(NewSpec, PartsOfTheSameNameBindToTheirOwnMeshesInAnyOrder) {
    const model::Model model = model::importModel(fixture("same-names.gltf"));
    Spec spec = *parseSpec(toJson(newSpec(model)));
    EXPECT_TRUE(std::ranges::all_of(spec.parts, hasUntouchedDefault));
    std::ranges::reverse(spec.parts);
    spec.parts.pop_back();
    EXPECT_THAT(bind(spec, model).partOfMesh, ElementsAre(std::nullopt, 2, 1, 0));
}

TEST(NewSpec, TheWholeModelIsOnePartThatHoldsEveryVertex) {
    const model::Model model = model::importModel(fixture("scaled-and-mirrored.gltf"));
    const Spec spec = newWholeSpec(model, "All");
    const PartSpec& part = spec.parts.at(0);
    EXPECT_EQ(part.node, "");
    EXPECT_EQ(part.boneTransform, glm::mat4(1));
    EXPECT_THAT(part.sources, ElementsAre("Root/Plank", "Root/Mirrored"));
    EXPECT_THAT(bind(spec, model).meshesOfPart, ElementsAre(ElementsAre(0, 1)));
    for (const glm::vec3& position : model.positions)
        EXPECT_LE(glm::distance(position, part.defaultSphere.center), part.defaultSphere.radius * 1.00001F);
}

TEST(PartSpace, SpheresSurviveTheTripThroughScaledAndMirroredBones) {
    Dice dice(1);
    for (const PartSpec& part : newSpec(model::importModel(fixture("scaled-and-mirrored.gltf"))).parts) {
        const PartSpace space(part);
        const Sphere sphere{dice.point(3), dice.between(0.1F, 2)};
        const Sphere again = space.toModel(space.fromModel(sphere));
        EXPECT_TRUE(isNear(again.center, sphere.center, 1e-5));
        EXPECT_NEAR(again.radius, sphere.radius, 1e-6);
    }
}

TEST(PartSpace, AFlattenedBoneGivesNoNaN) {
    PartSpec part;
    part.boneTransform[2] = glm::vec4(0);
    const PartSpace space(part);
    EXPECT_TRUE(isNear(space.toModel(space.fromModel({{1, 2, 3}, 1})).center, {1, 2, 0}, 1e-5));
    part.boneTransform = glm::mat4(0);
    EXPECT_EQ(PartSpace(part).fromModel({{1, 2, 3}, 1}), SphereSpec().subdivision);
}

TEST(Sample, ItsSpecBelongsToItsModelAndHoldsTheTutorialsElevenSpheres) {
    const Spec spec = readSpec(sampleSpec());
    const Spec fresh = newSpec(model::importModel(modelFileOf(spec, sampleSpec())));
    std::vector<std::string> summary;
    for (std::size_t i = 0; i < spec.parts.size(); ++i) {
        const PartSpec& part = spec.parts[i];
        summary.push_back(part.node + toHex(part.color) + " " + std::to_string(part.spheres.size()));
        EXPECT_EQ(part.defaultSphere, fresh.parts.at(i).defaultSphere);
        EXPECT_EQ(part.boneTransform, fresh.parts.at(i).boneTransform);
        EXPECT_NE(part.boneTransform, glm::mat4(1));
    }
    EXPECT_THAT(summary, ElementsAre("Fighter/Fuselage#0000ff 3", "Fighter/Wing#ff0000 5", "Fighter/Tail#adff2f 3"));
}

} // namespace
} // namespace spherefit::test
