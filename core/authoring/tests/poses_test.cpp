#include "authoring/motion/bent_poses.hpp"
#include "authoring/motion/moments.hpp"

#include "authoring/judge/clip_score.hpp"
#include "authoring/motion/pose.hpp"
#include "authoring/parts/gear.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/regroup.hpp"
#include "authoring/place/auto_fit.hpp"
#include "authoring/updating/staleness.hpp"
#include "model/import/import.hpp"
#include "spherefit/bounding_part_list.hpp"
#include "spherefit/part_space.hpp"
#include "testing/arm.hpp"
#include "testing/mannequin.hpp"

namespace spherefit::authoring {
namespace {

using namespace test;

class Poses : public testing::Test {
protected:
    ClipScore scoreOf(const Spec& scored) const {
        return ClipScorer(model, scored, momentsAlong({model, scored}, 0)).score(scored);
    }
    Spec fitted(fit::Mode mode, const std::vector<model::Moment>& moments) const {
        return autoFit(model, spec,
                       {.settings = {.spheres = 14, .mode = mode, .effort = fit::Effort::Quick}, .moments = moments})
            .spec;
    }

    const ScratchFolder folder;
    const model::Model model = model::importModel(folder.write("arm.gltf", armAsGltf().dump()));
    Spec spec = newSpec(model);
    const std::vector<model::Moment> spread = spreadMoments({model, spec}, clipsToFit(spec, model));
};

TEST(BentPoses, CountByWhatTheClipsLeaveStillHoweverManyThoseAre) {
    const ScratchFolder folder;
    model::Model man = model::importModel(Mannequin().write(folder, "man"));
    addBentPoses(man);
    const model::Clip bent = man.clips.back();
    const auto bentAmong = [&](std::size_t clips, std::size_t stillJoints) {
        model::Clip own{.name = "Own", .duration = bent.duration, .tracks = bent.tracks};
        own.tracks.resize(own.tracks.size() - stillJoints);
        man.clips.assign(clips, own);
        man.clips.push_back(bent);
        const Spec spec = newSpec(man);
        const std::vector<model::Moment> moments = spreadMoments({man, spec}, clipsToFit(spec, man));
        EXPECT_EQ(moments.size(), 61U);
        return std::ranges::count(moments, clips, &model::Moment::clip);
    };
    EXPECT_EQ(bentAmong(0, 0), 61);
    for (const std::size_t clips : {1, 3, 100}) {
        EXPECT_EQ(bentAmong(clips, 0), 0);
        EXPECT_THAT(bentAmong(clips, 1), testing::AllOf(testing::Ge(5), testing::Le(10)));
        EXPECT_EQ(bentAmong(clips, bent.tracks.size() - 1), 31);
    }
}

TEST_F(Poses, AFingerFoldsIntoItsParentUntilItIsSplitOff) {
    ASSERT_EQ(spec.parts.size(), 3U);
    EXPECT_EQ(bind(spec, model).partOfMesh[2], 1U);
    splitOff(spec, model, 2);
    EXPECT_EQ(spec.parts.at(2).node, "Upper/Lower/Finger");
    EXPECT_EQ(bind(spec, model).partOfMesh[2], 2U);
    EXPECT_FALSE(findStaleness(spec, model).needsRebase());
}

TEST_F(Poses, ASphereOnTheSwordFollowsTheClosedForm) {
    spec.parts[2].spheres[0].subdivision = PartSpace(spec.parts[2]).fromModel({{5, 0, 0}, 0.1F});
    const BoundingPartList posed(Pose(model::posedAt(model, {0, 1.5})).applyTo(spec));
    EXPECT_TRUE(isNear(posed.part(2).spheres()[0].center, bentArmPoint({5, 0, 0}, 1.5), 1e-5));
}

TEST_F(Poses, SpheresThatCannotFollowAreWorstAtTheEndAndEarnAWarning) {
    setGear(spec.parts[2], false);
    spec = fitted(fit::Mode::Match, {});
    EXPECT_TRUE(partsMovedApart(spec, model, spread).empty());
    mergeIntoWhole(spec, model, "Whole");
    const ClipScore score = scoreOf(spec);
    EXPECT_GT(score.moments.front().score.agreement, 0.75);
    EXPECT_LT(score.worst.score.agreement, 0.35);
    EXPECT_GT(score.worst.moment.time, 1.5);
    EXPECT_EQ(partsMovedApart(spec, model, spread).size(), 1U);
}

TEST_F(Poses, ASphereOverItsNeighbourTakesTheWrongHits) {
    EXPECT_LT(wrongParts(scoreOf(fitted(fit::Mode::Match, spread)).mean.credits, bind(spec, model)).share, 0.15);
    spec.parts[0].spheres[0].subdivision.w = 5.0F;
    const Mistakes wrong = wrongParts(scoreOf(spec).mean.credits, bind(spec, model));
    EXPECT_NEAR(wrong.share, 0.55, 0.1);
    EXPECT_EQ(wrong.commonest.at(0).struck, 1U);
    EXPECT_EQ(wrong.commonest.at(0).credited, 0U);
}

TEST_F(Poses, AFitOverPosesChoosesJointsThatKeepItTrue) {
    EXPECT_GT(scoreOf(fitted(fit::Mode::Match, spread)).worst.score.agreement, 0.75);
}

TEST_F(Poses, CoverHoldsInEverySampledPose) {
    const Spec cover = fitted(fit::Mode::Cover, spread);
    const Binding binding = bind(cover, model);
    Dice dice(8);
    for (const model::Moment& moment : spread) {
        const model::Model shape = model::posedAt(model, moment);
        const BoundingPartList posed(Pose(shape).applyTo(cover));
        for (std::size_t part = 0; part < cover.parts.size(); ++part) {
            for (const auto& [a, b, c] : trianglesOf(shape, binding.meshesOfPart[part])) {
                const glm::vec3 onEdge = glm::mix(a, b, dice.between(0, 1));
                for (const glm::vec3& point : {a, onEdge, glm::mix(onEdge, c, dice.between(0, 1))})
                    ASSERT_TRUE(posed.part(part).anyHit(Sphere{point, 2e-5F})) << moment.time;
            }
        }
    }
}

} // namespace
} // namespace spherefit::authoring
