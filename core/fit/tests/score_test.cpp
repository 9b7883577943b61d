#include <hwy/highway.h>

#include "fit/tests/shapes.hpp"

namespace spherefit::fit {
namespace {

constexpr double pi = std::numbers::pi;
const Triangles cube = box(glm::vec3(-1), glm::vec3(1));

Score scoreOf(const Triangles& triangles, const std::vector<Shape>& spheres,
              BulletDirections bullets = BulletDirections::Any) {
    return Scorer(triangles, bullets).score(spheres);
}

TEST(Score, ACubeAgreesWithItsTwoSpheresAsCauchySaysOnEveryInstructionSet) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const Score outer = scoreOf(cube, {{{}, std::sqrt(3.0F)}});
        EXPECT_NEAR(outer.agreement, 2 / pi, 0.001) << hwy::TargetName(target);
        EXPECT_NEAR(outer.phantom, 1 - 2 / pi, 0.001);
        EXPECT_EQ(outer.missed, 0.0);
        const Score inner = scoreOf(cube, {{{}, 1.0F}});
        EXPECT_NEAR(inner.agreement, pi / 6, 0.001);
        EXPECT_NEAR(inner.missed, 1 - pi / 6, 0.001);
        EXPECT_NEAR(inner.phantom, 0.0, 1e-4);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Score, AnyBoxInASphereAgreesAsItsSurfaceToTheSpheres) {
    test::Dice dice(1);
    for (int round = 0; round < 12; ++round) {
        const float size = std::pow(10.0F, dice.between(-3, 3));
        const glm::vec3 half = size * glm::vec3(1, dice.between(0, 1), round % 3 == 0 ? 0.0F : dice.between(0.01F, 1));
        const glm::vec3 at = dice.point(100 * size);
        const double expected = 8 * (half.x * half.y + half.y * half.z + half.z * half.x) / (4 * pi * 4 * size * size);
        EXPECT_NEAR(scoreOf(box(at - half, at + half), {{at, 2 * size}}).agreement, expected, 0.001) << round;
    }
}

TEST(Score, BulletsOnAnAxisOrInAPlaneSeeOnlyThoseOutlines) {
    const Triangles slab = box({-1, -0.25F, -0.5F}, {1, 0.25F, 0.5F});
    const std::vector<Shape> around{{{}, 2.0F}};
    EXPECT_NEAR(scoreOf(slab, around, BulletDirections::AlongX).agreement, 0.5 / (4 * pi), 0.001);
    EXPECT_NEAR(scoreOf(slab, around, BulletDirections::AlongY).agreement, 2.0 / (4 * pi), 0.001);
    EXPECT_NEAR(scoreOf(slab, around, BulletDirections::AlongZ).agreement, 1.0 / (4 * pi), 0.001);
    // The mean width of a rectangle is its perimeter over pi.
    EXPECT_NEAR(scoreOf(slab, around, BulletDirections::InPlaneXZ).agreement, 0.5 * (6 / pi) / (4 * pi), 0.001);
    EXPECT_NEAR(scoreOf(slab, around, BulletDirections::InPlaneXY).agreement, 1.0 * (5 / pi) / (4 * pi), 0.001);
    EXPECT_NEAR(scoreOf(slab, around, BulletDirections::InPlaneYZ).agreement, 2.0 * (3 / pi) / (4 * pi), 0.001);
}

TEST(Score, AStraySphereFarAwayCountsAsPhantom) {
    EXPECT_NEAR(scoreOf(cube, {{{}, 1.0F}, {{5000, 300, 70}, 1.0F}}).phantom, 0.5, 0.002);
}

TEST(Score, NothingAndNonsenseGiveNumbers) {
    EXPECT_EQ(scoreOf(cube, {}).missed, 1.0);
    EXPECT_EQ(scoreOf({}, {{{}, 1.0F}}).phantom, 1.0);
    EXPECT_EQ(scoreOf(cube, {{{NAN, 0, 0}, 1.0F}, {{}, NAN}}).agreement, 0.0);
    EXPECT_NEAR(scoreOf(cube, {{{}, 1e30F}}).phantom, 1.0, 1e-6);
}

TEST(Score, TheWorstDirectionOfASheetIsAlongIt) {
    EXPECT_LT(std::abs(scoreOf(box({-1, 0, -1}, {1, 0, 1}), {{{}, 1.0F}}).worstDirection.y), 0.05F);
}

} // namespace
} // namespace spherefit::fit
