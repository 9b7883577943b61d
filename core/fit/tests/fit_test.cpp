#include <hwy/highway.h>
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <set>

#include "fit/search/arcs.hpp"
#include "fit/search/cell_set.hpp"
#include "fit/tests/shapes.hpp"

namespace spherefit::fit {
namespace {

Result fitQuickly(const Problem& problem, Settings settings) {
    settings.effort = Effort::Quick;
    return fitSpheres(problem, settings);
}

TEST(Fit, OneSphereCoversACubeAsItsCircumsphereOnEveryInstructionSet) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const Result result = fitQuickly({{{box(glm::vec3(4), glm::vec3(6))}}}, {.spheres = 1, .mode = Mode::Cover});
        EXPECT_TRUE(test::isNear(result.spheres[0].shape.center, glm::dvec3(5), 0.02)) << hwy::TargetName(target);
        EXPECT_NEAR(result.spheres[0].shape.radius, std::sqrt(3.0), 0.02);
        EXPECT_GT(fitQuickly({{{aircraft()}}}, {.spheres = 12}).score.agreement, 0.68) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Fit, OneSphereMatchesACubeAsWellAsAnyRadiusDoes) {
    const Triangles cube = box(glm::vec3(-1), glm::vec3(1));
    const Scorer scorer(cube, BulletDirections::Any);
    double best = 0.0;
    for (int step = 100; step < 180; ++step)
        best = std::max(best, scorer.score(std::vector<Shape>{{{}, 0.01F * float(step)}}).agreement);
    EXPECT_NEAR(fitQuickly({{{cube}}}, {.spheres = 1}).score.agreement, best, 0.001);
}

TEST(Fit, EachPartOfAnySoupAtAnyScaleIsCoveredByItsOwnSpheres) {
    test::Dice dice(5);
    for (int round = 0; round < 8; ++round) {
        const float size = std::pow(10.0F, dice.between(-4, 4));
        const Problem problem = soupOfRound(round, size, dice);
        const std::size_t budget = 3 + dice.below(12);
        const Result result = fitQuickly(problem, {.spheres = budget, .mode = Mode::Cover});
        EXPECT_EQ(result.spheres.size(), budget);
        for (std::size_t part = 0; part < problem.parts.size(); ++part)
            EXPECT_LT(worstGap(problem.parts[part].triangles, spheresOf(result, part)), 1e-6 * size) << round;
    }
}

TEST(Fit, ThreadsChangeNothingAndSeedsDo) {
    // A fit takes no more threads than its caller's arena has, which is one a core unless it is told otherwise.
    const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, 7);
    tbb::task_arena seven(7);
    for (const Mode mode : {Mode::Match, Mode::Cover}) {
        const auto fitWith = [&](int threads, std::uint64_t seed) {
            const auto countThreads = [&](float, const ShapesSoFar&) {
                EXPECT_EQ(tbb::this_task_arena::max_concurrency(), threads);
            };
            const Settings settings{
                .spheres = 12, .mode = mode, .effort = Effort::Quick, .seed = seed, .threads = threads};
            return spheresOf(seven.execute([&] { return fitSpheres({{{aircraft()}}}, settings, countThreads); }));
        };
        EXPECT_EQ(fitWith(1, 1), fitWith(2, 1));
        EXPECT_EQ(fitWith(1, 1), fitWith(7, 1));
        EXPECT_NE(fitWith(1, 1), fitWith(1, 2));
    }
}

TEST(Fit, VeryManySpheresStillFillTheBudgetAndGainOnAnyThreads) {
    const Problem problem{{{aircraft()}}};
    for (const Mode mode : {Mode::Match, Mode::Cover}) {
        const Result many = fitQuickly(problem, {.spheres = 211, .mode = mode});
        EXPECT_EQ(many.spheres.size(), 211U);
        if (mode == Mode::Match)
            EXPECT_EQ(spheresOf(many), spheresOf(fitQuickly(problem, {.spheres = 211, .threads = 1})));
        EXPECT_GT(many.score.agreement, fitQuickly(problem, {.spheres = 100, .mode = mode}).score.agreement + 0.01);
        if (mode == Mode::Cover) EXPECT_LT(worstGap(aircraft(), spheresOf(many), 12), 1e-5);
    }
}

TEST(Fit, ManyOutlinesFeelTheSameForcesSortedByViewAsNot) {
    test::Dice dice(8);
    const Triangles cube = box(glm::vec3(-0.5F), glm::vec3(0.5F));
    const Silhouettes silhouettes(cube, BulletDirections::Any, {.views = 16}, {});
    const std::vector<ViewBatch> batches = batchesOf(silhouettes, std::nullopt);
    ShapesOnParts many{.parts = std::vector<std::size_t>(203)};
    while (many.shapes.size() < many.parts.size())
        many.shapes.push_back({dice.point(0.6F), dice.between(0.01F, 0.08F), dice.point(0.1F)});
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const ArcSample sample{
            .silhouettes = &silhouettes, .batch = batches.data(), .along = 0.3F, .hasOtherKinds = true};
        std::vector<float> scratch;
        std::vector<Force> all(many.shapes.size());
        std::vector<Force> few(15); // Too few to sort for.
        sampleArcs(sample, many, all, scratch);
        sampleArcs(sample, many, few, scratch);
        for (std::size_t i = 0; i < few.size(); ++i) {
            EXPECT_GT(few[i].strength, 0);
            EXPECT_EQ(all[i].strength, few[i].strength) << hwy::TargetName(target);
            EXPECT_EQ(all[i].shift, few[i].shift) << hwy::TargetName(target);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Fit, ACellSetAnswersAsAnOrderedSetDoes) {
    test::Dice dice(3);
    CellSet cells;
    std::set<std::array<std::size_t, 3>> reference;
    for (int round = 0; round < 20'000; ++round) {
        const std::array at{dice.below(30) << 16U, dice.below(30), dice.below(30) * 999};
        const glm::uvec3 cell(at[0], at[1], at[2]);
        ASSERT_EQ(cells.contains(cell), reference.contains(at));
        ASSERT_EQ(cells.insert(cell), reference.insert(at).second);
    }
}

TEST(Fit, GenerosityAndAGapLimitLieBetweenTheModes) {
    const Problem problem{{{aircraft()}}};
    const double radius = UnitSpace::around(aircraft()).radius;
    const Result pure = fitQuickly(problem, {.spheres = 16});
    const Result generous = fitQuickly(problem, {.spheres = 16, .generosity = 0.6});
    const Result limited = fitQuickly(problem, {.spheres = 16, .maxGap = 0.05});
    const Result cover = fitQuickly(problem, {.spheres = 16, .mode = Mode::Cover});
    EXPECT_LT(generous.score.missed, 0.5 * pure.score.missed);
    EXPECT_GT(generous.score.phantom, pure.score.phantom);
    EXPECT_GT(worstGap(aircraft(), spheresOf(pure)), 0.2 * radius) << "pure match gives up the barrel";
    EXPECT_LE(worstGap(aircraft(), spheresOf(limited)), 0.050001 * radius);
    EXPECT_GT(limited.score.agreement, cover.score.agreement);
    EXPECT_LT(limited.score.agreement, pure.score.agreement);
}

TEST(Fit, AMirrorGivesEachSphereATwinInTheOppositePart) {
    const Problem problem{.parts = {{box({2.5F, -0.5F, -3}, {3.5F, 0.5F, 3}), 0},
                                    {box({3.5F, 0, 0}, {7, 0.1F, 1}), 2},
                                    {box({-1, 0, 0}, {2.5F, 0.1F, 1}), 1}},
                          .mirror = model::MirrorPlane{model::Axis::X, 3.0F}};
    for (const Mode mode : {Mode::Match, Mode::Cover}) {
        const Result result = fitQuickly(problem, {.spheres = 13, .mode = mode});
        EXPECT_EQ(result.spheres.size(), 13U);
        for (const PartShape& one : result.spheres) {
            EXPECT_TRUE(std::ranges::any_of(result.spheres, [&](const PartShape& other) {
                return glm::distance(problem.mirror->reflect(one.shape.center), other.shape.center) < 1e-5F &&
                       other.shape.radius == one.shape.radius && other.part == problem.parts[one.part].opposite;
            }));
        }
    }
}

TEST(Fit, TheRestFitAroundLockedSpheres) {
    const Triangles two = box({-6, -1, -1}, {-4, 1, 1}, box({4, -1, -1}, {6, 1, 1}));
    for (const Mode mode : {Mode::Match, Mode::Cover}) {
        const Result result =
            fitQuickly({.parts = {{two}}, .locked = {{{{-5, 0, 0}, 1.8F}}}}, {.spheres = 4, .mode = mode});
        ASSERT_EQ(result.spheres.size(), 3U);
        for (const Shape& sphere : spheresOf(result)) EXPECT_GT(sphere.center.x, 3.0F);
    }
}

TEST(Fit, TooSmallABudgetSaysWhatIsNeeded) {
    const Problem problem{std::vector<Problem::Part>(3, {aircraft()})};
    EXPECT_THAT([&] { fitQuickly(problem, {.spheres = 2, .mode = Mode::Cover}); },
                testing::Throws<BudgetError>(testing::Field(&BudgetError::needed, 3U)));
    EXPECT_THROW(fitQuickly({.parts = {{aircraft()}}, .locked = {{{{}, 1.0F}}}}, {.spheres = 1}), BudgetError);
}

TEST(Fit, FindsTheFewestSpheresForAnAgreement) {
    const Problem problem{{{aircraft()}}};
    const Result result = fitQuickly(problem, {.spheres = 64, .agreement = 0.7});
    EXPECT_GE(result.score.agreement, 0.7);
    EXPECT_LT(fitQuickly(problem, {.spheres = result.spheres.size() - 1}).score.agreement, 0.7);
}

TEST(Fit, RespectsTheDirectionsOfBullets) {
    const Triangles sheet = box({-2, 0.9F, -2}, {2, 1.1F, 2});
    const Result topDown = fitQuickly({.parts = {{sheet}}, .bullets = BulletDirections::AlongY}, {.spheres = 5});
    const Result allRound = fitQuickly({{{sheet}}}, {.spheres = 5});
    EXPECT_GT(topDown.score.agreement,
              Scorer(sheet, BulletDirections::AlongY).score(spheresOf(allRound)).agreement + 0.05);
    for (const Shape& sphere : spheresOf(topDown)) EXPECT_NEAR(sphere.center.y, 1.0, 0.1);
}

TEST(Fit, ASheetSeenOnlyEdgeOnStillGivesFiniteSpheres) {
    for (const Mode mode : {Mode::Match, Mode::Cover})
        for (const Shape& sphere :
             spheresOf(fitQuickly({.parts = {{box({-1, 0, -1}, {1, 0, 1})}}, .bullets = BulletDirections::InPlaneXZ},
                                  {.spheres = 4, .mode = mode})))
            EXPECT_TRUE(std::isfinite(glm::length(sphere.center)) && sphere.radius > 0.0F);
}

TEST(Fit, ReportsRisingProgressAndStopsAtOnceAtAnyStage) {
    const Problem fresh{{{aircraft()}}};
    const Problem refined{.parts = fresh.parts, .start = fitQuickly(fresh, {.spheres = 8}).spheres};
    for (const Problem& problem : {fresh, refined}) {
        for (const float when : {0.0F, 0.3F, 0.7F, 0.93F}) {
            std::atomic<bool> isStopped = false;
            std::vector<float> shares;
            const auto observe = [&](float share, const ShapesSoFar& spheres) {
                EXPECT_FALSE(isStopped) << "it went on";
                EXPECT_FALSE(spheres().empty());
                isStopped = shares.emplace_back(share) >= when;
            };
            const Settings settings{.spheres = 8, .mode = Mode::Cover, .effort = Effort::Quick};
            EXPECT_THROW(fitSpheres(problem, settings, observe, model::StopToken(isStopped)), model::Stopped);
            EXPECT_TRUE(std::ranges::is_sorted(shares));
            EXPECT_LT(shares.back(), when + 0.15F);
        }
    }
    const std::atomic<bool> isStopped = true;
    EXPECT_THROW(Scorer(aircraft(), BulletDirections::Any, {}, model::StopToken(isStopped)), model::Stopped);
    EXPECT_THROW(agreementCurve(
                     fresh, {}, [](const CurvePoint&) {}, model::StopToken(isStopped)),
                 model::Stopped);
}

TEST(Fit, TheCurveForetellsTheFit) {
    std::map<std::size_t, double> curve;
    agreementCurve({{{aircraft()}}}, {.spheres = 16},
                   [&](const CurvePoint& point) { curve[point.spheres] = point.agreement; });
    ASSERT_EQ(curve.size(), 16U);
    EXPECT_GT(curve[16], curve[1] + 0.3);
    EXPECT_NEAR(curve[16], fitQuickly({{{aircraft()}}}, {.spheres = 16}).score.agreement, 0.02);
}

} // namespace
} // namespace spherefit::fit
