#include <gtest/gtest.h>

#include <glm/gtc/matrix_transform.hpp>

#include "fit/cover/cover_proof.hpp"
#include "fit/fit.hpp"
#include "fit/mirroring.hpp"
#include "testing/support.hpp"

namespace spherefit::test {
namespace {

using namespace fit;

void addSurface(Triangles& triangles, const OrientedBox& given) {
    const ExactBox box = ExactBox::of(given);
    for (const auto& [a, b, c, d] :
         {std::array{0, 1, 3, 2}, {4, 6, 7, 5}, {0, 4, 5, 1}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 5, 7, 3}}) {
        triangles.push_back({box.corner(a), box.corner(b), box.corner(c)});
        triangles.push_back({box.corner(a), box.corner(c), box.corner(d)});
    }
}

Triangles surfaceOf(std::span<const OrientedBox> boxes) {
    Triangles triangles;
    for (const OrientedBox& box : boxes) addSurface(triangles, box);
    return triangles;
}

const std::vector<OrientedBox> chair{{{0, 1, 0}, {0.5F, 0.06F, 0.5F}},
                                     {{0, 1.6F, -0.44F}, {0.5F, 0.54F, 0.06F}},
                                     {{0.43F, 0.47F, 0.43F}, {0.07F, 0.47F, 0.07F}},
                                     {{-0.43F, 0.47F, 0.43F}, {0.07F, 0.47F, 0.07F}},
                                     {{0.43F, 0.47F, -0.43F}, {0.07F, 0.47F, 0.07F}},
                                     {{-0.43F, 0.47F, -0.43F}, {0.07F, 0.47F, 0.07F}}};

std::vector<Shape> shapesIn(const Result& result) {
    std::vector<Shape> shapes;
    for (const PartShape& placed : result.spheres) shapes.push_back(placed.shape);
    return shapes;
}

TEST(BoxScore, IsTheRatioOfSurfacesForOneConvexShapeInAnother) {
    Dice dice(1);
    for (int round = 0; round < 4; ++round) {
        const glm::quat turn =
            round == 0 ? OrientedBox().rotation : glm::angleAxis(dice.between(0, 6), dice.direction());
        const Scorer scorer(surfaceOf(std::array{OrientedBox{{3, 2, 1}, {1, 2, 3}, turn}}), BulletDirections::Any, {},
                            {});
        const auto agreementOf = [&](const glm::vec3& half) {
            return scorer.score(std::array{Shape::of(OrientedBox{{3, 2, 1}, half, turn})}).agreement;
        };
        EXPECT_GT(agreementOf({1, 2, 3}), 0.999);
        EXPECT_NEAR(agreementOf({1, 1, 1}), 3.0 / 11, 0.002);
        EXPECT_NEAR(agreementOf({1, 2, 1e-6F}), 2.0 / 11, 0.002);
        EXPECT_NEAR(agreementOf({4, 4, 4}), 11.0 / 48, 0.002);
    }
}

TEST(BoxScore, SeesABoxEdgeOnAndFaceOn) {
    const Triangles cube = surfaceOf(std::array{OrientedBox{.halfSizes = glm::vec3(1)}});
    const std::array half{Shape::of(OrientedBox{.halfSizes = {1, 0.5F, 1}})};
    EXPECT_NEAR(Scorer(cube, BulletDirections::AlongX, {}, {}).score(half).agreement, 0.5, 0.005);
    EXPECT_NEAR(Scorer(cube, BulletDirections::InPlaneXZ, {}, {}).score(half).agreement, 0.5, 0.005);
    EXPECT_NEAR(Scorer(cube, BulletDirections::AlongY, {}, {}).score(half).agreement, 1, 0.005);
}

TEST(BoxFit, ACubeTakesOneBoxThatIsExactlySquare) {
    const OrientedBox cube{{1, 2, 3}, glm::vec3(2)};
    for (const Shapes shapes : {Shapes::Boxes, Shapes::Mixed})
        for (const Mode mode : {Mode::Match, Mode::Cover}) {
            const Result result = fitSpheres({.parts = {{surfaceOf({&cube, 1})}}},
                                             {.spheres = 16, .mode = mode, .effort = Effort::Quick, .shapes = shapes});
            ASSERT_EQ(result.spheres.size(), 1U);
            EXPECT_LT(differenceOf(result.spheres[0].shape, Shape::of(cube)), 0.03);
            EXPECT_EQ(renamedLike(result.spheres[0].shape.box(), glm::dmat3(1)).axes, glm::dmat3(1));
        }
}

TEST(BoxFit, FindsAPlankThatIsTurned) {
    const OrientedBox plank{{0, 0, 0}, {3, 0.2F, 1}, glm::angleAxis(0.7F, glm::normalize(glm::vec3(1, 2, 3)))};
    const Result result = fitSpheres({.parts = {{surfaceOf({&plank, 1})}}},
                                     {.spheres = 1, .effort = Effort::Quick, .shapes = Shapes::Mixed});
    EXPECT_LT(differenceOf(result.spheres.at(0).shape, Shape::of(plank)), 0.05);
}

TEST(BoxFit, AChairIsASeatABackAndLegsOnAnyNumberOfThreads) {
    const Problem problem{.parts = {{.triangles = surfaceOf(chair), .opposite = 0}},
                          .mirror = model::MirrorPlane{model::Axis::X, 0}};
    Settings settings{.spheres = 8, .shapes = Shapes::Mixed};
    const Result result = fitSpheres(problem, settings);
    const std::vector<Shape> shapes = shapesIn(result);
    EXPECT_EQ(shapes.size(), 6U);
    EXPECT_GT(result.score.agreement, 0.985);
    for (const Shape& shape : shapes)
        EXPECT_TRUE(std::ranges::any_of(shapes, [&](const Shape& other) {
            return differenceOf(reflected(shape, *problem.mirror), other) < 1e-5F;
        }));
    settings.threads = 1;
    EXPECT_EQ(shapesIn(fitSpheres(problem, settings)), shapes);
}

TEST(BoxFit, ABoardThatTheSearchFoundInPiecesIsOneBox) {
    const Problem problem{.parts = {{.triangles = surfaceOf(chair), .opposite = 0}},
                          .mirror = model::MirrorPlane{model::Axis::X, 0}};
    Settings settings{.spheres = 8, .shapes = Shapes::Mixed};
    for (const int seed : {7, 15}) { // They cut the back from top to bottom, and across.
        settings.seed = seed;
        EXPECT_EQ(fitSpheres(problem, settings).spheres.size(), chair.size()) << seed;
    }
}

TEST(BoxFit, CoverAndAGapLimitHoldAtEveryPoint) {
    Dice dice(2);
    std::vector<OrientedBox> heap(7);
    for (OrientedBox& box : heap) box = {dice.point(1), dice.point(0.25F) + 0.3F, {1, dice.point(1)}};
    const Triangles triangles = surfaceOf(heap);
    for (const float gap : {0.0F, 0.02F}) {
        Settings settings{.spheres = 5,
                          .mode = gap > 0 ? Mode::Match : Mode::Cover,
                          .effort = Effort::Quick,
                          .shapes = gap > 0 ? Shapes::Boxes : Shapes::Mixed};
        if (gap > 0) settings.maxGap = gap;
        const std::vector<Shape> shapes = shapesIn(fitSpheres({.parts = {{triangles}}}, settings));
        for (int sample = 0; sample < 30'000; ++sample) {
            const auto& [a, b, c] = triangles[dice.below(triangles.size())];
            const glm::vec3 point =
                glm::mix(a, glm::mix(b, c, dice.between(0, 1)), std::min(dice.between(0, 1.2F), 1.0F));
            const auto gapTo = [&](const Shape& shape) { return shape.gapTo(point); };
            ASSERT_LT(gapTo(std::ranges::min(shapes, {}, gapTo)), gap * UnitSpace::around(triangles).radius + 1e-5);
        }
    }
}

TEST(BoxFit, RefinesAroundALockedBox) {
    Problem problem{.parts = {{surfaceOf(std::span(chair).first(2))}}, .locked = {{Shape::of(chair[0])}}};
    problem.start = {{Shape::of(OrientedBox{{0.1F, 1.5F, -0.4F}, {0.3F, 0.3F, 0.1F}, {1, 0.05F, 0.1F, 0}})}};
    const Result result = fitSpheres(problem, {});
    ASSERT_EQ(result.spheres.size(), 1U);
    EXPECT_GT(result.score.agreement, 0.99);
}

TEST(BoxProof, FindsASlitBetweenTwoBoxesAndLetsACapsuleCloseIt) {
    const Triangles sheet{{{{-1, 0, 0}, {1, -0.1F, 0}, {1, 0.1F, 0}}}};
    const auto boxesApart = [](float slit) {
        return std::vector{Shape::of(OrientedBox{{-0.5F - slit, 0, 0}, glm::vec3(0.5F)}),
                           Shape::of(OrientedBox{{0.5F, 0, 0}, glm::vec3(0.5F)})};
    };
    EXPECT_TRUE(findGaps(sheet, boxesApart(0)).triangles.empty());
    std::vector<Shape> shapes = boxesApart(1e-4F);
    EXPECT_NEAR(findGaps(sheet, shapes).deepest.at(0).point.x, -5e-5, 5.1e-5);
    shapes.push_back(Shape::of(Capsule{{0, -0.04F, 0}, {0, 0.04F, 0}, 0.009F}));
    EXPECT_FALSE(findGaps(sheet, shapes).triangles.empty());
    shapes.back().radius = 0.011F;
    EXPECT_TRUE(findGaps(sheet, shapes).triangles.empty());
}

} // namespace
} // namespace spherefit::test
