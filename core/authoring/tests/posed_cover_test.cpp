// Cover in every listed pose, judged by the runtime.
#include <glm/gtc/matrix_transform.hpp>

#include "authoring/motion/moments.hpp"
#include "authoring/parts/binding.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/place/auto_fit.hpp"
#include "model/import/import.hpp"
#include "spherefit/bounding_part_list.hpp"
#include "spherefit/part_space.hpp"
#include "testing/support.hpp"

namespace spherefit::authoring {
namespace {

using namespace test;

glm::vec3 unevenScale(Dice& dice) {
    glm::vec3 scale{dice.between(0.4F, 2.5F), dice.between(0.4F, 2.5F), dice.between(0.4F, 2.5F)};
    if (dice.below(3) == 0) scale[static_cast<int>(dice.below(3))] *= -1;
    return scale;
}

/// A box on each node. In every other rig some corners follow the parent too, as skin does.
model::Model randomRig(Dice& dice, bool blends) {
    const model::Model box = model::importModel(boxesAsObj({{"Box"}}), "box.obj");
    model::Model rig{.clips = {{"Move", 1.0}}};
    const auto turn = [&] {
        const float angle = dice.between(0, 3);
        return glm::angleAxis(angle, dice.direction());
    };
    for (model::Index node = 0, count = 2 + dice.below(3); node < count; ++node) {
        const std::optional<model::Index> parent =
            node > 0 ? std::optional<model::Index>(dice.below(node)) : std::nullopt;
        glm::mat4 local = glm::translate(glm::mat4(1), dice.point(2));
        local *= glm::mat4_cast(turn());
        local = glm::scale(local, unevenScale(dice));
        const glm::mat4 rest = parent ? rig.nodes[*parent].rest * local : local;
        const std::string name = "N" + std::to_string(node);
        rig.nodes.push_back({.name = name, .path = name, .parent = parent, .local = local, .rest = rest});
        rig.skin.bones.push_back({node, glm::inverse(rest)});
        rig.clips[0].tracks.push_back({node,
                                       {{0, dice.point(2)}, {1, dice.point(2)}},
                                       {{0, turn()}, {1, turn()}},
                                       {{0, unevenScale(dice)}, {1, unevenScale(dice)}}});
        rig.meshes.push_back({.name = name,
                              .node = node,
                              .defaultSphere = box.meshes[0].defaultSphere,
                              .firstTriangle = 12 * node,
                              .triangleCount = 12});
        for (const glm::uvec3& corners : box.triangles)
            rig.triangles.push_back(corners + static_cast<unsigned>(rig.positions.size()));
        for (const glm::vec3& corner : box.positions) {
            rig.bounds.add(rig.positions.emplace_back(rest * glm::vec4(corner, 1)));
            const float ofParent = blends && parent && corner.x < 0 ? 0.3F : 0.0F;
            rig.skin.firstInfluence.push_back(rig.skin.influences.size());
            rig.skin.influences.insert(rig.skin.influences.end(),
                                       {{node, 1 - ofParent}, {parent.value_or(node), ofParent}});
        }
    }
    rig.skin.firstInfluence.push_back(rig.skin.influences.size());
    rig.skin.bindPositions = rig.normals = rig.positions;
    return rig;
}

/// The points of each part's triangles that none of its spheres holds.
int pointsMissed(const model::Model& rig, const Spec& spec, const model::Moment& moment, Dice& dice) {
    const model::Model shape = model::posedAt(rig, moment);
    BoundingPartList list(spec);
    list.place(glm::mat4(1), model::nodeTransformsAt(rig, moment));
    const float rounding = 1e-6F * (glm::length(shape.bounds.center()) + shape.bounds.radius());
    int missed = 0;
    for (std::size_t triangle = 0; triangle < shape.triangles.size(); ++triangle) {
        const auto [a, b, c] = shape.corners(triangle);
        for (int sample = 0; sample < 24; ++sample) {
            const glm::vec3 onEdge = glm::mix(a, b, sample < 2 ? static_cast<float>(sample) : dice.between(0, 1));
            const glm::vec3 point = glm::mix(onEdge, c, sample < 6 ? 0.0F : sample == 6 ? 1.0F : dice.between(0, 1));
            missed += list.part(triangle / 12).anyHit(Sphere{point, rounding}) ? 0 : 1;
        }
    }
    return missed;
}

FitRequest coverOf(const model::Model& rig, fit::Shapes shapes = fit::Shapes::Spheres) {
    FitRequest request{
        .settings = {.spheres = 3 * rig.meshes.size(), .mode = fit::Mode::Cover, .effort = fit::Effort::Quick}};
    request.settings.shapes = shapes;
    for (int step = 0; step <= 6; ++step) request.moments.push_back({0, step / 6.0});
    return request;
}

constexpr std::array everyKind{fit::Shapes::Spheres, fit::Shapes::Capsules, fit::Shapes::Boxes, fit::Shapes::Mixed};

void expectCover(const model::Model& rig, const Fitted& fitted, Dice& dice) {
    for (const model::Moment& moment : fitted.moments)
        EXPECT_EQ(pointsMissed(rig, fitted.spec, moment, dice), 0) << "at " << moment.time;
}

float largestOf(const Spec& spec) {
    float largest = 0;
    for (const PartSpec& part : spec.parts)
        for (const SphereSpec& shape : part.spheres)
            largest = std::max(largest, glm::length(PartSpace(part).inNode(shape).box().rounded().halfSizes));
    return largest;
}

class RandomRigs : public testing::TestWithParam<std::size_t> {};

TEST_P(RandomRigs, CoverMissesNothingUnderAnimatedUnevenAndMirroredScale) {
    for (const std::uint64_t first : {0, 1, 8, 9, 16, 17}) {
        const std::uint64_t seed = first + 2 * GetParam();
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const model::Model rig = randomRig(dice, seed % 2 == 1);
        const Fitted fitted = autoFit(rig, newSpec(rig), coverOf(rig, everyKind[GetParam()]));
        ASSERT_EQ(fitted.moments.size(), 7U);
        expectCover(rig, fitted, dice);
    }
}

TEST_P(RandomRigs, ANodeThatAClipFlattensCostsNothing) {
    for (const bool blends : {false, true}) {
        SCOPED_TRACE(blends);
        Dice dice(7);
        model::Model rig = randomRig(dice, blends);
        for (model::Track& track : rig.clips[0].tracks) track.scales = {{0, glm::vec3(1)}};
        FitRequest request = coverOf(rig, everyKind[GetParam()]);
        request.moments = {{0, 0.0}, {0, 1.0}};
        const float usual = largestOf(autoFit(rig, newSpec(rig), request).spec);
        rig.clips[0].tracks.back().scales.push_back({1, {1, 0, 1}});
        const Fitted fitted = autoFit(rig, newSpec(rig), request);
        EXPECT_LT(largestOf(fitted.spec), 1.5F * usual);
        // No flat box holds skin that the parent keeps out of its plane.
        EXPECT_TRUE(fitted.unproved.empty() || (blends && fit::allowsBoxes(request.settings.shapes)));
        expectCover(rig, fitted, dice);
    }
}

INSTANTIATE_TEST_SUITE_P(PosedCover, RandomRigs, testing::Range<std::size_t>(0, everyKind.size()));

TEST(PosedCover, ALockedBoxCountsOnlyForWhatItHoldsInEveryPose) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const model::Model rig = randomRig(dice, false);
        Spec spec = newSpec(rig);
        for (PartSpec& part : spec.parts)
            part.spheres = {{.name = "Locked",
                             .locked = true,
                             .box = BoxSpec{glm::vec3(0.7F), glm::angleAxis(0.7F, dice.direction())}}};
        expectCover(rig, autoFit(rig, spec, coverOf(rig, fit::Shapes::Boxes)), dice);
    }
}

TEST(PosedCover, APoseThatCannotBeCoveredIsNotListed) {
    for (const bool blends : {false, true}) {
        Dice dice(3);
        model::Model rig = randomRig(dice, blends);
        rig.clips[0].tracks.back().scales = {{0, glm::vec3(1)}, {0.9F, glm::vec3(1)}, {1, glm::vec3(0)}};
        const Fitted fitted = autoFit(rig, newSpec(rig), coverOf(rig));
        // A rigid mesh vanishes with its node, but skin that the parent holds does not.
        EXPECT_EQ(fitted.unproved, (blends ? std::vector<model::Moment>{{0, 1.0}} : std::vector<model::Moment>()));
        expectCover(rig, fitted, dice);
    }
}

} // namespace
} // namespace spherefit::authoring
