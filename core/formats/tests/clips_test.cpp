// Baked clips, played by the runtime, against the model's own animation.
#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>

#include "bouts.hpp"
#include "model/pose.hpp"
#include "spherefit/spec_io.hpp"

namespace spherefit::test {
namespace {

/// The most by which a shape is off at random times of all clips, as a share of the model's radius.
double worstErrorOf(const Subject& subject, const std::string& baked) {
    BoundingPartList list(subject.spec);
    EXPECT_FALSE(list.parseClips(std::as_bytes(std::span(baked))));
    Dice dice(41);
    double worst = 0.0;
    for (std::size_t clip = 0; clip < subject.model.clips.size(); ++clip) {
        const model::Clip& played = subject.model.clips[clip];
        for (int trial = 0; trial < 40 && !played.isMadeUp; ++trial) {
            const double time = dice.between(0.0F, 1.0F) * played.duration;
            list.play(glm::mat4(1.0F), Playing{.clip = list.findClip(played.name).value(), .time = time});
            const BoundingPartList wanted =
                subject.posedList(glm::mat4(1.0F), model::nodeTransformsAt(subject.model, {clip, time}));
            for (std::size_t index = 0; index < list.spheres().size(); ++index)
                if (wanted.spheres()[index].radius > 0.0F && list.spheres()[index].radius > 0.0F)
                    worst = std::max<double>(
                        worst, differenceOf(Shape::of(wanted.geometry(index)), Shape::of(list.geometry(index))));
        }
    }
    return worst / subject.model.bounds.radius();
}

TEST(BakedClips, FollowTheModelToAFifthOfAPercent) {
    const auto check = [](Subject&& subject) {
        subject.addCapsules();
        EXPECT_LE(worstErrorOf(subject, subject.exportAs("clips").text), 0.002) << subject.spec.model;
    };
    check(Subject(Case::Arm));
    check(Fighter());
    for (const char* name :
         {"clip-scales-root.gltf", "full-turn-pivot.fbx", "retract.gltf", "rotor.gltf", "scale-compensate.fbx",
          "stepped-keys.fbx", "tangent-tcb.fbx", "two-layers.fbx", "visibility-keys.fbx"})
        check({name, readText(fixture(name))});
}

TEST(BakedClips, OfTheKnightAreSmall) {
    SKIP_WITHOUT_SHARED_DATA();
    const Subject knight("knight.glb", readText(sharedFile("models/knight.glb")));
    const std::string baked = knight.exportAs("clips").text;
    EXPECT_LE(baked.size(), 600'000U);
    EXPECT_LE(worstErrorOf(knight, baked), 0.002);
}

TEST(BakedClips, OfTheExampleAreUpToDate) {
    const Fighter robot;
    EXPECT_LE(worstErrorOf(robot, readText(sourceFile("examples/robot/robot.clips"))), 0.002);
}

TEST(BakedClips, AreRefusedByAnotherSpec) {
    BoundingPartList arm(Subject(Case::Arm).spec);
    const std::string baked = Fighter().exportAs("clips").text;
    EXPECT_THAT(arm.parseClips(std::as_bytes(std::span(baked))).value().message(), ::testing::HasSubstr("spec"));
}

} // namespace
} // namespace spherefit::test
