#include "authoring/place/auto_fit.hpp"

#include "authoring/judge/spec_score.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/place/names.hpp"
#include "model/import/import.hpp"
#include "model/names.hpp"
#include "spherefit/part_space.hpp"
#include "spherefit/spec_io.hpp"
#include "testing/support.hpp"

namespace spherefit::authoring {
namespace {

using namespace test;

class AutoFit : public testing::Test {
protected:
    Spec fitted(FitRequest request) const {
        request.settings.effort = fit::Effort::Quick;
        return autoFit(model, spec, request).spec;
    }
    SpecScore scoreOf(const Spec& scored) const {
        return SpecScorer(model, {scored, bind(scored, model)}).score(scored);
    }

    const model::Model model = model::importModel(sampleModel());
    Spec spec = *loadSpec(sampleSpec());
};

TEST_F(AutoFit, RefineImprovesTheArtistsSpheresAndKeepsAllElse) {
    spec.parts[1].spheres[0].color = Color{1, 2, 3};
    spec.parts[1].spheres[2].locked = true;
    Spec refined = fitted({.refine = true});
    EXPECT_GT(scoreOf(refined).whole.agreement, scoreOf(spec).whole.agreement + 0.05);
    EXPECT_EQ(refined.parts[1].spheres[2], spec.parts[1].spheres[2]);
    for (std::size_t part = 0; part < spec.parts.size(); ++part)
        for (std::size_t index = 0; index < spec.parts[part].spheres.size(); ++index)
            refined.parts[part].spheres.at(index).subdivision = spec.parts[part].spheres[index].subdivision;
    EXPECT_EQ(refined, spec);
}

TEST_F(AutoFit, LeavesOtherAndDisabledPartsAlone) {
    const Spec wingOnly = fitted({.settings = {.spheres = 9}, .parts = {1}});
    EXPECT_EQ(wingOnly.parts[0], spec.parts[0]);
    EXPECT_EQ(wingOnly.parts[1].spheres.size(), 9U);
    EXPECT_GT(scoreOf(wingOnly).parts[1]->agreement, scoreOf(spec).parts[1]->agreement);

    spec.parts[1].enabled = false;
    const Spec wingless = fitted({.settings = {.spheres = 9}});
    EXPECT_EQ(wingless.parts[1], spec.parts[1]);
    EXPECT_EQ(scoreOf(wingless).spheres, 9U);
    EXPECT_FALSE(scoreOf(wingless).parts[1]);
    EXPECT_THROW(fitted({.parts = {1}}), NothingToFit);
}

TEST_F(AutoFit, NamesSayWhereSpheresAreAndTwinsMatch) {
    const PartSpec wing = fitted({.settings = {.spheres = 24}, .mirror = model::MirrorPlane{}}).parts[1];
    int twins = 0;
    for (const SphereSpec& sphere : wing.spheres) {
        EXPECT_EQ(std::ranges::count(wing.spheres, sphere.name, &SphereSpec::name), 1);
        if (!sphere.name.starts_with("Left")) continue;
        const glm::vec3 center = PartSpace(wing).toModel(sphere.subdivision).center;
        const auto twin = std::ranges::find(wing.spheres, model::oppositeName(sphere.name), &SphereSpec::name);
        ASSERT_NE(twin, wing.spheres.end());
        EXPECT_GT(center.x, 0.0F);
        EXPECT_TRUE(isNear(PartSpace(wing).toModel(twin->subdivision).center, center * glm::vec3(-1, 1, 1), 1e-4));
        ++twins;
    }
    EXPECT_GE(twins, 2);
}

TEST(AutoFitFarOut, CoverSurvivesTheRoundingOfPercentages) {
    const model::Model model = model::importModel(boxesAsObj({{"Far", {1e6F, 0, 0}, {1e6F + 40, 8, 4}}}), "far.obj");
    const Spec spec = autoFit(model, newSpec(model),
                              {.settings = {.spheres = 6, .mode = fit::Mode::Cover, .effort = fit::Effort::Quick}})
                          .spec;
    EXPECT_EQ(SpecScorer(model, {spec, bind(spec, model)}).score(spec).whole.missed, 0.0);
}

TEST(BudgetCurve, ItCountsAndScoresTheGearAsTheFitDoes) {
    SKIP_WITHOUT_SHARED_DATA();
    const model::Model knight = model::importModel(sharedFile("models/knight.glb"));
    FitRequest request{.settings = {.spheres = 32, .effort = fit::Effort::Quick}};
    const std::vector<BudgetPoint> curve = agreementCurve(knight, newSpec(knight), request);
    for (const std::size_t budget : {16, 32}) {
        request.settings.spheres = budget;
        const auto point = std::ranges::find(curve, budget, &BudgetPoint::spheres);
        ASSERT_NE(point, curve.end());
        EXPECT_EQ(point->shapes.size(), budget);
        EXPECT_NEAR(point->atRest, autoFit(knight, newSpec(knight), request).score.agreement, 0.02) << budget;
    }
}

} // namespace
} // namespace spherefit::authoring
