#include "authoring/spec/rebase.hpp"

#include "authoring/spec/binding.hpp"
#include "authoring/spec/new_spec.hpp"
#include "model/import/import.hpp"
#include "spherefit/part_space.hpp"
#include "testing/support.hpp"

namespace spherefit::authoring {
namespace {

using namespace test;

model::Model modelOf(const std::vector<Box>& boxes) {
    return model::importModel(boxesAsObj(boxes), "boxes.obj");
}

Sphere placed(const PartSpec& part, std::size_t index = 0) {
    return PartSpace(part).toModel(part.spheres.at(index).subdivision);
}

class Rebase : public testing::Test {
protected:
    Rebase() { spec.parts[0].spheres = {{.name = "Nose", .subdivision = {0.8F, 0.5F, 0.4F, 0.2F}}}; }

    const model::Model before = modelOf({{"Hull"}, {"Gun", {3, 0, 0}, {4, 1, 1}}});
    Spec spec = newSpec(before);
};

TEST_F(Rebase, SpheresStayInPlaceOrScaleWithTheMesh) {
    EXPECT_FALSE(findStaleness(spec, before).needsRebase());
    const model::Model after = modelOf({{"Hull", glm::vec3(-3), glm::vec3(3)}, {"Gun", {3, 0, 0}, {4, 1, 1}}, {"New"}});
    EXPECT_THAT(findStaleness(spec, after).changedParts, testing::ElementsAre(0));

    const Spec kept = rebase(spec, after, Rebasing::KeepInPlace);
    EXPECT_FALSE(findStaleness(kept, after).needsRebase());
    EXPECT_EQ(kept.parts.size(), 3U);
    EXPECT_TRUE(isNear(placed(kept.parts[0]).center, placed(spec.parts[0]).center, 1e-5));
    EXPECT_NEAR(placed(kept.parts[0]).radius, placed(spec.parts[0]).radius, 1e-5);
    EXPECT_TRUE(isNear(placed(rebase(spec, after, Rebasing::ScaleWithMesh).parts[0]).center,
                       3.0F * placed(spec.parts[0]).center, 1e-5));
}

TEST_F(Rebase, TheSpheresOfARenamedNodeAreKeptAndCanBeReassigned) {
    const model::Model after = modelOf({{"Body"}, {"Gun", {3, 0, 0}, {4, 1, 1}}});
    Spec rebased = rebase(spec, after, Rebasing::KeepInPlace);
    EXPECT_EQ(rebased.parts[0], spec.parts[0]);
    EXPECT_THAT(findStaleness(rebased, after).orphanedParts, testing::ElementsAre(0));
    reassign(rebased, 0, 2);
    ASSERT_EQ(rebased.parts.size(), 2U);
    EXPECT_EQ(rebased.parts[1].node, "Body");
    EXPECT_EQ(rebased.parts[1].spheres, spec.parts[0].spheres);
}

TEST_F(Rebase, MergingAndSplittingMoveNoSphere) {
    const Sphere nose = placed(spec.parts[0]);
    mergeParts(spec, before, std::array<std::size_t, 2>{1, 0});
    ASSERT_EQ(spec.parts.size(), 1U);
    EXPECT_THAT(spec.parts[0].sources, testing::UnorderedElementsAre("Hull", "Gun"));
    EXPECT_TRUE(isNear(placed(spec.parts[0]).center, nose.center, 1e-5));
    splitOff(spec, before, 0);
    EXPECT_EQ(bind(spec, before).partOfMesh[0], 1U);
    EXPECT_TRUE(isNear(placed(spec.parts[0]).center, nose.center, 1e-5));
    EXPECT_FALSE(findStaleness(spec, before).needsRebase());
}

} // namespace
} // namespace spherefit::authoring
