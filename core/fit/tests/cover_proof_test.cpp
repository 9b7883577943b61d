#include "fit/cover/cover_proof.hpp"

#include "fit/tests/shapes.hpp"

namespace spherefit::fit {
namespace {

TEST(CoverProof, FindsAPinholeBetweenThreeSpheres) {
    const Triangles triangle{{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}};
    const auto gapsAt = [&](float radius) {
        return findGaps(triangle, std::vector<Shape>{{{1, 0, 0}, radius}, {{0, 1, 0}, radius}, {{0, 0, 1}, radius}})
            .deepest;
    };
    const float toMiddle = std::sqrt(2.0F / 3.0F);
    EXPECT_TRUE(gapsAt(toMiddle + 1e-6F).empty());
    ASSERT_EQ(gapsAt(toMiddle - 1e-6F).size(), 1U);
    EXPECT_TRUE(test::isNear(gapsAt(toMiddle - 1e-6F)[0].point, glm::dvec3(1.0 / 3.0), 1e-6));
}

TEST(CoverProof, AgreesWithBruteForce) {
    test::Dice dice(3);
    int covered = 0;
    for (int round = 0; round < 300; ++round) {
        const Triangles triangle{{dice.point(1), dice.point(1), dice.point(1)}};
        std::vector<Shape> spheres;
        while (spheres.size() < 6) spheres.push_back({dice.point(0.8F), dice.between(0.4F, 1.1F)});
        const Gaps gaps = findGaps(triangle, spheres);
        covered += gaps.deepest.empty() ? 1 : 0;
        if (gaps.deepest.empty())
            EXPECT_EQ(worstGap(triangle, spheres, 24), 0.0);
        else
            EXPECT_GT(worstGap({{gaps.deepest[0].point, gaps.deepest[0].point, gaps.deepest[0].point}}, spheres, 1),
                      0.0)
                << round;
    }
    EXPECT_GT(covered, 30);
    EXPECT_LT(covered, 270);
}

TEST(CoverProof, MissesNoGapBetweenCapsules) {
    test::Dice dice(4);
    int covered = 0;
    for (int round = 0; round < 300; ++round) {
        const Triangles triangle{{dice.point(1), dice.point(1), dice.point(1)}};
        std::vector<Shape> shapes;
        while (shapes.size() < 5) shapes.push_back({dice.point(0.6F), dice.between(0.3F, 0.8F), dice.point(0.8F)});
        const bool isProved = findGaps(triangle, shapes).deepest.empty();
        covered += isProved ? 1 : 0;
        if (isProved) EXPECT_EQ(worstGap(triangle, shapes, 24), 0.0) << round;

        // Nor does it doubt a cover that has room to spare.
        for (Shape& shape : shapes) shape.radius -= 0.06F;
        if (worstGap(triangle, shapes, 48) == 0.0) EXPECT_TRUE(isProved) << round;
    }
    EXPECT_GT(covered, 30);
    EXPECT_LT(covered, 270);
}

} // namespace
} // namespace spherefit::fit
