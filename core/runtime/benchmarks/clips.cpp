// Baked clips: what it costs to sample and blend them, and how many of a fast swing's hits a sweep finds.
#include <glm/gtc/matrix_transform.hpp>

#include "suites.hpp"

namespace spherefit::bench {
namespace {

/// Each character blends two clips of its own, and all move on by a tick.
void playAll(benchmark::State& state) {
    std::vector<BoundingPartList> lists(crowd, bakedCharacter());
    const std::size_t clips = lists[0].clips().size();
    if (clips == 0) return state.SkipWithError("The character has no clips.");
    test::Dice dice(7);
    std::vector<std::array<Playing, 2>> blends(crowd);
    for (auto& blend : blends)
        for (Playing& playing : blend)
            playing = {dice.below(clips), dice.between(0, 1), true, dice.between(0.2F, 0.8F)};
    const glm::mat4 world = turnedAt(dice, glm::vec3(1));
    measure(state, crowd, 1, [&] {
        std::size_t played = 0;
        for (std::size_t one = 0; one < crowd; ++one) {
            for (Playing& playing : blends[one]) playing.time += 1.0 / 60;
            played += lists[one].play(world, blends[one]) ? 1 : 0;
        }
        return played;
    });
}

void placeAll(benchmark::State& state) {
    std::vector<BoundingPartList> lists(crowd, bakedCharacter());
    std::vector<glm::mat4> bones;
    for (const PartSpec& part : lists[0].spec().parts) bones.push_back(part.boneTransform);
    test::Dice dice(7);
    const glm::mat4 world = turnedAt(dice, glm::vec3(1));
    measure(state, crowd, 1, [&] {
        for (BoundingPartList& list : lists) list.place(world, bones);
        return crowd;
    });
}

/// Small balls around the knight are the targets, and the truth is 64 overlap tests a tick.
void countLostHits(benchmark::State& state, double rate, double speed) {
    BoundingPartList knight = bakedCharacter();
    const std::optional<std::size_t> clip = knight.findClip("1H_Melee_Attack_Slice_Diagonal");
    const std::optional<std::size_t> sword = knight.findPart("1H_Sword");
    if (!clip || !sword) return state.SkipWithError("It needs the knight.");
    const Sphere around = knight.proximitySphere();
    const double step = speed / rate;
    const int ticks = static_cast<int>(std::ceil(knight.clips()[*clip].duration / step)) + 1;
    constexpr int substeps = 64;
    const auto playAt = [&](double tick) { knight.play(glm::mat4(1), {*clip, tick * step}); };

    // Targets that the sword never comes near count for nothing.
    knight.keepPoses(static_cast<std::size_t>(ticks) + 1);
    for (int tick = 0; tick <= ticks; ++tick) {
        playAt(tick);
        knight.record(tick);
    }
    test::Dice dice(8);
    std::vector<Sphere> targets;
    while (targets.size() < 6'000) {
        const Sphere target{around.center + pointInBall(dice, 1.5F * around.radius), 0.05F * around.radius};
        if (knight.part(*sword).anyHit(target, {.time = Period(0, ticks), .reach = 4 * target.radius}))
            targets.push_back(target);
    }
    std::vector<bool> isTrulyHit(targets.size());
    for (int substep = 0; substep <= ticks * substeps; ++substep) {
        playAt(substep / double{substeps});
        for (std::size_t target = 0; target < targets.size(); ++target)
            isTrulyHit[target] = isTrulyHit[target] || knight.part(*sword).anyHit(targets[target]);
    }

    std::array<std::array<double, 2>, 2> counts{}; // By the truth, and by the sweep.
    for ([[maybe_unused]] auto once : state) {
        const double phase = dice.between(0, 1); // A swing starts anywhere within a tick.
        for (int tick = 0; tick <= ticks; ++tick) {
            playAt(tick - phase);
            knight.record(tick);
        }
        for (std::size_t target = 0; target < targets.size(); ++target)
            ++counts[isTrulyHit[target] ? 1 : 0]
                    [knight.part(*sword).anyHit(targets[target], {.time = Period(0, ticks)}) ? 1 : 0];
    }
    state.counters["lost%"] = 100.0 * counts[1][0] / (counts[1][0] + counts[1][1]);
    state.counters["phantom%"] = 100.0 * counts[0][1] / (counts[1][0] + counts[1][1]);
}

} // namespace

void registerClips() {
    add("pose:knight", "SphereFit play", playAll);
    add("pose:knight", "place", placeAll);
    for (const int speed : {1, 2})
        for (const int rate : {20, 30, 60})
            benchmark::RegisterBenchmark(
                ("arcs:" + std::to_string(rate) + "Hz:x" + std::to_string(speed) + "/sweep").c_str(), countLostHits,
                rate, speed)
                ->Iterations(12);
}

} // namespace spherefit::bench
