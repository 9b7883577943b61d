#include "authoring/place/placement.hpp"

#include "model/import/import.hpp"
#include "testing/support.hpp"

namespace spherefit::test {
namespace {

authoring::Placement place(const std::string& obj, const glm::dvec3& from, const glm::dvec3& to) {
    const model::Model model = model::importModel(obj, "shape.obj");
    return authoring::placeInside(model, model::RayCaster(model), {from, glm::normalize(to - from)}).value();
}

TEST(Placement, ASlabGetsASphereAsThickAsItselfFromAnyAngle) {
    const std::string obj = boxesAsObj({{"Other", {20, 0, 0}, {21, 1, 1}}, {"Slab", {-5, -0.5F, -5}, {5, 0.5F, 5}}});
    for (const glm::dvec3& from : {glm::dvec3(1, 9, 2), glm::dvec3(7, 4, 2), glm::dvec3(-3, -6, 0)}) {
        const authoring::Placement placement = place(obj, from, {1, 0, 2});
        EXPECT_EQ(placement.mesh, 1);
        EXPECT_TRUE(isNear(placement.sphere.center, {1, 0, 2}, 1e-3));
        EXPECT_NEAR(placement.sphere.radius, 0.5, 1e-3);
    }
}

TEST(Placement, ARodSeenEndOnGetsASphereAtItsEnd) {
    const Sphere sphere = place(boxesAsObj({{"Rod", {-1, -1, -10}, {1, 1, 10}}}), {0.1, 0.2, 30}, {0.1, 0.2, 0}).sphere;
    EXPECT_TRUE(isNear(sphere.center, {0.1, 0.2, 9}, 1e-3));
    EXPECT_NEAR(sphere.radius, 1, 1e-3);
}

TEST(Placement, AShellInsideTheMeshIsPassed) {
    const std::string obj = boxesAsObj({{"Hull", glm::vec3(-2), glm::vec3(2)}, {"Hull"}});
    EXPECT_NEAR(place(obj, {0.1, 9, 0.2}, {0.1, 0, 0.2}).sphere.radius, 2, 1e-3);
}

TEST(Placement, ASheetGetsASmallSphereOnItsSurface) {
    const Sphere sphere = place(readText(fixture("flat-and-empty.obj")), {0.2, 3, 0.5}, {0.2, 0, 0.5}).sphere;
    EXPECT_TRUE(isNear(sphere.center, {0.2, 0, 0.5}, 1e-5));
    EXPECT_GT(sphere.radius, 0.05);
    EXPECT_LT(sphere.radius, 0.5);
}

} // namespace
} // namespace spherefit::test
