#include "model/mirror_plane.hpp"

#include "model/import/import.hpp"
#include "testing/support.hpp"

namespace spherefit::model {
namespace {

Symmetry symmetryOf(const std::vector<test::Box>& boxes) {
    const Model model = importModel(test::boxesAsObj(boxes), "boxes.obj");
    return findSymmetry(model, RayCaster(model));
}

TEST(MirrorPlane, IsFoundOnAnyAxisAndAwayFromTheOrigin) {
    const Symmetry symmetry = symmetryOf({{"Body", {0, 0, 6}, {6, 1, 8}}, {"Wing", {4, 1, 2}, {6, 3, 12}}});
    EXPECT_TRUE(symmetry.holds());
    EXPECT_EQ(symmetry.plane.axis, Axis::Z);
    EXPECT_NEAR(symmetry.plane.offset, 7.0, 1e-4);
}

TEST(MirrorPlane, IsNotClaimedWhenASmallPieceStandsFarOutOnOneSide) {
    const Model model =
        importModel(test::boxesAsObj({{"Plank", {-5, -1, -5}, {5, 1, 5}}, {"Lamp", {0, 6, 0}, {1, 7, 1}}}), "lamp.obj");
    EXPECT_FALSE(symmetryAlong(Axis::Y, model, RayCaster(model)).holds());
}

TEST(MirrorPlane, IsNotClaimedOfALopsidedModel) {
    EXPECT_FALSE(
        symmetryOf({{"A", {0, 0, 0}, {5, 1, 1}}, {"B", {5, 1, 1}, {6, 6, 2}}, {"C", {7, 6, 2}, {8, 7, 7}}}).holds());
}

} // namespace
} // namespace spherefit::model
