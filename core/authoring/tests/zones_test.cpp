#include <gmock/gmock.h>

#include "authoring/judge/random_lines.hpp"
#include "authoring/judge/reach.hpp"
#include "authoring/judge/shot.hpp"
#include "authoring/judge/spec_score.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/regroup.hpp"
#include "authoring/parts/zoning.hpp"
#include "authoring/place/auto_fit.hpp"
#include "authoring/updating/rebase.hpp"
#include "model/import/import.hpp"
#include "spherefit/spec_io.hpp"
#include "testing/arm.hpp"

namespace spherefit::authoring {
namespace {

using namespace test;

class Zoned : public testing::Test {
protected:
    Zoned() { makeZones(spec, model, Zoning::Parts); }

    SphereSpec& put(std::size_t part, const Capsule& capsule) {
        PartSpec& owner = spec.parts[part];
        if (hasUntouchedDefault(owner)) owner.spheres.clear();
        PartSpace(owner).setFromModel(owner.spheres.emplace_back(), Shape::of(capsule));
        return owner.spheres.back();
    }

    ZoneScore score() const {
        return zoneScoreOf(SpecScorer(model, {spec, bind(spec, model)}).score(spec).credits, spec).value();
    }

    const model::Model model = model::importModel(boxesAsObj({{"Body", {-1, -2, -1}, {1, 1, 1}},
                                                              {"Head", {-0.5F, 1, -0.5F}, {0.5F, 2, 0.5F}},
                                                              {"Pack", {-1, -1, 1}, {1, 0, 1.6F}}}),
                                                  "man.obj");
    Spec spec = newSpec(model);
};

TEST_F(Zoned, TheScoreIsWhatSingleBulletsSay) {
    const model::RayCaster caster(model);
    Dice dice(13);
    spec.parts[2].zone.clear();
    for (const BulletDirections bullets :
         {BulletDirections::Any, BulletDirections::Any, BulletDirections::InPlaneXZ, BulletDirections::AlongY}) {
        spec.bullets = bullets;
        for (std::size_t part = 0; part < 3; ++part) {
            const glm::vec3 start = PartSpace(spec.parts[part]).defaultSphereInModel().center + dice.point(0.4F);
            put(part, {start, start + dice.point(dice.below(2) == 0 ? 0.0F : 1.5F), dice.between(0.5F, 1.1F)});
        }
        const BoundingPartList list(spec);
        const Binding binding = bind(spec, model);
        RandomLines lines({glm::vec3(-4.5F), glm::vec3(4.5F)}, bullets, 1);
        std::array<double, 3> both{}, either{};
        double hits = 0.0, wrong = 0.0;
        for (int i = 0; i < 300'000; ++i) {
            const model::Cast line = lines.next();
            const Verdict verdict =
                judge({line.origin, line.origin + line.length * line.direction}, list, caster, {}, binding);
            hits += verdict.onModel && verdict.onSpheres ? 1 : 0;
            wrong += verdict.outcome() == Outcome::WrongZone ? 1 : 0;
            for (std::size_t part = 0; part < 3; ++part) {
                const bool isCredited = verdict.onSpheres && verdict.onSpheres->partIndex == part;
                both[part] += isCredited && verdict.struckPart == part ? 1 : 0;
                either[part] += isCredited || verdict.struckPart == part ? 1 : 0;
            }
        }
        const ZoneScore scored = score();
        ASSERT_EQ(scored.zones.size(), 3U);
        EXPECT_EQ(scored.zones[2].index, spec.zones.size());
        for (std::size_t part = 0; part < 3; ++part)
            EXPECT_NEAR(scored.zones[part].agreement, both[part] / either[part], 0.02);
        EXPECT_NEAR(scored.wrong.share, wrong / hits, 0.012);
    }
}

TEST_F(Zoned, ASphereThatSwallowsTheModelTakesEveryHit) {
    put(0, {{0, 0, 0}, {0, 0, 0}, 6.0F});
    const ZoneScore scored = score();
    EXPECT_EQ(scored.zones[1].agreement, 0.0);
    EXPECT_EQ(scored.zones[1].confusedWith, 0U);
    EXPECT_NEAR(scored.zones[1].confusion, 1.0, 1e-6);
    const double ofModel = SpecScorer(model, {spec, bind(spec, model)}).score(spec).whole.agreement;
    EXPECT_NEAR(scored.zones[0].agreement, ofModel * (1.0 - scored.wrong.share), 0.002);
}

TEST_F(Zoned, AShapeFarAwayDoesNotBlurTheOthers) {
    put(0, {{0, -1, 0}, {0, 0, 0}, 1.1F});
    put(1, {{0, 1.5F, 0}, {0, 1.5F, 0}, 0.6F});
    const double before = score().zones[1].agreement;
    put(2, {{1e5F, 0, 0}, {1e5F, 0, 0}, 0.1F});
    put(2, asCapsule(PartSpace(spec.parts[2]).defaultSphereInModel()));
    EXPECT_NEAR(score().zones[1].agreement, before, 0.01);
}

TEST_F(Zoned, AFitKeepsWeakPointsAndRefineLeavesThemWhereTheyAre) {
    declareZone(spec, "eye");
    put(1, {{0, 1.6F, 0.45F}, {0, 1.6F, 0.45F}, 0.15F}).zone = "eye";
    put(0, {{0.9F, 0, 0}, {0.9F, 0, 0}, 0.3F}).properties.values["damage"] = 3.0;
    const Fitted fitted = autoFit(model, spec, {.settings = {.spheres = 10, .effort = fit::Effort::Quick}});
    EXPECT_EQ(fitted.weakPoints, 2U);
    EXPECT_EQ(fitted.spheres, 10U);
    EXPECT_THAT(unreachableShapes(fitted.spec, model), testing::IsEmpty());
    for (const Spec& result : {fitted.spec, autoFit(model, fitted.spec, {.refine = true}).spec})
        for (const std::size_t part : {0U, 1U})
            EXPECT_EQ(result.parts[part].spheres.at(0), spec.parts[part].spheres[0]);
}

TEST_F(Zoned, AFitBuriesNoShape) {
    declareZone(spec, "eye");
    put(1, {{0, 1.6F, 0.45F}, {0, 1.6F, 0.45F}, 0.15F}).zone = "eye";
    put(0, {{0.9F, 0, 0}, {0.9F, 0, 0}, 0.3F}).properties.values["damage"] = 3.0;
    for (std::uint64_t seed = 1; seed <= 32; ++seed) {
        const Fitted fitted =
            autoFit(model, spec, {.settings = {.spheres = 10, .effort = fit::Effort::Quick, .seed = seed}});
        EXPECT_THAT(unreachableShapes(fitted.spec, model), testing::IsEmpty()) << seed;
    }
}

TEST_F(Zoned, AGapLimitLeavesWeakPointsOpen) {
    put(1, {{0, 1.6F, 0.45F}, {0, 1.6F, 0.45F}, 0.15F}).properties.values["damage"] = 4.0;
    put(0, {{0.9F, 0, 0}, {0.9F, 0, 0}, 0.3F}).properties.values["damage"] = 3.0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        fit::Settings settings{.spheres = 32, .effort = fit::Effort::Quick, .seed = seed};
        settings.generosity = 0.25;
        settings.maxGap = 0.03;
        const Spec fitted = autoFit(model, spec, {.settings = settings}).spec;
        for (const ShapeIndex hidden : unreachableShapes(fitted, model))
            EXPECT_FALSE(isWeakPoint(fitted.parts[hidden.part].spheres[hidden.shape])) << seed;
    }
}

TEST_F(Zoned, WhereEveryShapeHasPropertiesRefineMovesThemAll) {
    for (PartSpec& part : spec.parts) part.spheres[0].properties.values["material"] = std::string("steel");
    const Spec refined = autoFit(model, spec, {.refine = true}).spec;
    EXPECT_LT(refined.parts[0].spheres.at(0).subdivision.w, 0.9F);
    EXPECT_EQ(refined.parts[0].spheres[0].properties, spec.parts[0].spheres[0].properties);
}

TEST_F(Zoned, AShapeIsOutOfReachWithinOthersOrBehindThemForAllBullets) {
    spec.parts[1].enabled = spec.parts[2].enabled = false;
    put(0, {{0, -1, 0}, {0, -1, 0}, 1.5F});
    put(0, {{0, 1, 0}, {0, 1, 0}, 1.5F});
    put(0, {{0, 0, 0}, {0, 0, 0}, 1.0F}); // In neither alone.
    put(0, {{0, 0, 0}, {0, 0, 0}, 1.25F});
    EXPECT_THAT(unreachableShapes(spec, model), testing::ElementsAre(ShapeIndex{0, 2}));
    spec.bullets = BulletDirections::AlongY;
    EXPECT_THAT(unreachableShapes(spec, model), testing::ElementsAre(ShapeIndex{0, 2}, ShapeIndex{0, 3}));
}

TEST_F(Zoned, RenamingJoiningAndRemovingLeaveASpecThatLoads) {
    spec.parts[0].spheres[0].zone = "Head";
    renameZone(spec, "Head", "skull");
    EXPECT_EQ(spec.parts[0].spheres[0].zone, "skull");
    renameZone(spec, "Pack", "Body");
    EXPECT_EQ(spec.parts[2].zone, "Body");
    renameZone(spec, "skull", "");
    EXPECT_EQ(spec.zones.size(), 1U);
    EXPECT_EQ(*parseSpec(toJson(spec)), spec);
}

TEST_F(Zoned, MakingZonesAgainKeepsTheirDamageAndMergingKeepsWhatAShapeCountsFor) {
    declareZone(spec, "Head").properties.values["damage"] = 4.0;
    declareZone(spec, "unused");
    makeZones(spec, model, Zoning::Parts);
    EXPECT_EQ(findZone(spec, "unused"), nullptr);
    put(1, {{0, 1.5F, 0}, {0, 1.5F, 0}, 0.6F});
    mergeParts(spec, model, std::array<std::size_t, 2>{0, 1});
    EXPECT_EQ(BoundingPartList(spec).closestHit(Ray{{0, 9, 0}, {0, -1, 0}})->number("damage"), 4.0);
}

TEST(Zoning, PartsThatAppearLaterGoWithThePartAboveThem) {
    const ScratchFolder folder;
    const model::Model arm = model::importModel(folder.write("arm.gltf", armAsGltf().dump()));
    Spec spec = newSpec(arm);
    spec.parts.pop_back();
    makeZones(spec, arm, Zoning::Parts);
    spec = rebase(spec, arm, Rebasing::WithNode);
    splitOff(spec, arm, 2);
    ASSERT_EQ(spec.parts.size(), 4U);
    for (const std::size_t part : {2U, 3U}) EXPECT_EQ(spec.parts[part].zone, "Lower");
}

} // namespace
} // namespace spherefit::authoring
