// Placing a list by its baked clips.
#include <numbers>

#include "kernels/kernels.hpp"
#include "place/placing.hpp"
#include "spherefit/sets.hpp"

namespace spherefit {
namespace {

using detail::Layer;
using detail::Rig;

double lapsOf(const Playing& playing, double duration) {
    return playing.loops && duration > 0.0 ? std::floor(playing.time / duration) : 0.0;
}

/// A clip between two of its frames.
struct Sample {
    const Rig::Motion& motion;
    std::size_t before = 0;
    std::size_t after = 0;
    float share = 0.0F;

    Sample(const Rig& rig, const Playing& playing) : motion(rig.motions[playing.clip]) {
        const double duration = rig.clips[playing.clip].duration;
        const auto time =
            static_cast<float>(std::clamp(playing.time - lapsOf(playing, duration) * duration, 0.0, duration));
        // Without a branch on the times, which nothing could foresee.
        const std::span<const float> times = motion.times;
        for (std::size_t length = times.size(); length > 1; length -= length / 2)
            before += times[before + length / 2] <= time ? length / 2 : 0;
        after = std::min(before + 1, times.size() - 1);
        if (after > before) share = (time - times[before]) / (times[after] - times[before]);
    }

    glm::vec3 travel() const {
        return motion.travel.empty() ? glm::vec3(0.0F)
                                     : detail::mixed(motion.travel[before], motion.travel[after], share);
    }
};

bool canPlay(const Rig& rig, std::span<const Playing> blend, std::span<const JointTurn> turns) {
    const auto isSound = [&](const Playing& one) {
        return one.clip < rig.clips.size() && (!one.below || *one.below < rig.joints.size()) &&
               std::isfinite(one.time + one.since.value_or(0.0) + one.weight);
    };
    const auto canTurn = [&](const JointTurn& turn) {
        return turn.joint < rig.joints.size() && std::isfinite(turn.degrees) &&
               (turn.axis ? std::isnormal(glm::length(glm::dvec3(*turn.axis)))
                          : rig.joints[turn.joint].swivel.has_value());
    };
    return blend.size() <= mostPlaying && std::ranges::all_of(blend, isSound) && std::ranges::all_of(turns, canTurn);
}

void poseIn(detail::Instance& instance, std::span<const Playing> blend, RootMotion rootMotion) {
    const Rig& rig = *instance.rig;
    std::array<Layer, mostPlaying + 1> layers;
    std::size_t count = 0;
    const auto add = [&](const Sample& sample, float weight) -> Layer& {
        return layers[count++] = {rig.frame(sample.motion.firstFrame + sample.before),
                                  rig.frame(sample.motion.firstFrame + sample.after), sample.share, weight};
    };
    glm::vec3 travel(0.0F);
    double total = 0.0;
    for (const Playing& playing : blend) {
        if (playing.below || playing.weight <= 0.0F) continue;
        const Sample sample(rig, playing);
        total += playing.weight;
        const Layer& layer = add(sample, static_cast<float>(playing.weight / total));
        if (rootMotion == RootMotion::TakenOut) travel = detail::mixed(travel, sample.travel(), layer.weight);
    }
    if (count == 0) layers[count++] = {rig.frame(0), rig.frame(0)};
    for (const Playing& playing : blend) {
        if (!playing.below || playing.weight <= 0.0F) continue;
        Layer& layer = add(Sample(rig, playing), std::min(playing.weight, 1.0F));
        layer.firstJoint = static_cast<std::uint32_t>(*playing.below);
        layer.endJoint = rig.endOfJoint[*playing.below];
    }
    instance.joints.matrices[0][3] = glm::vec4(-travel, 1.0F);
    instance.prepared->kernels->poseJoints(rig, std::span(layers).first(count), instance.joints);
}

/// By Taylor's series, since the C library's sine would differ between systems.
glm::dquat turnAbout(const glm::dvec3& axis, double degrees) {
    const double half = std::remainder(degrees, 360.0) * (std::numbers::pi / 360.0);
    double cosine = 1.0;
    double sine = 1.0;
    for (int term = 16; term > 0; term -= 2) {
        cosine = 1.0 - cosine * half * half / (term * (term - 1));
        sine = 1.0 - sine * half * half / (term * (term + 1));
    }
    return {cosine, unitOr(axis, glm::dvec3(0.0)) * (sine * half)};
}

void turnJoint(const Rig& rig, const JointTurn& turn, std::span<glm::mat4> matrices) {
    const std::optional<baked::Swivel>& swivel = rig.joints[turn.joint].swivel;
    const glm::dmat4 joint(matrices[turn.joint + 1]);
    const glm::dvec3 pivot(joint * glm::dvec4(swivel ? glm::dvec3(swivel->pivot) : glm::dvec3(0.0), 1.0));
    const glm::dvec3 ownAxis = swivel ? glm::dmat3(joint) * glm::dvec3(swivel->axis) : glm::dvec3(0.0);
    glm::dmat4 exact = glm::mat4_cast(turnAbout(turn.axis ? glm::dvec3(*turn.axis) : ownAxis, turn.degrees));
    exact[3] = glm::dvec4(pivot - glm::dmat3(exact) * pivot, 1.0);
    const glm::mat4 change(exact);
    if (swivel)
        for (const std::uint32_t turned : swivel->joints) matrices[turned + 1] = change * matrices[turned + 1];
    else
        for (std::size_t turned = turn.joint; turned < rig.endOfJoint[turn.joint]; ++turned)
            matrices[turned + 1] = change * matrices[turned + 1];
}

/// Many games hide a mesh by scaling it to nothing.
void hideVanishedParts(detail::Instance& instance) {
    for (std::size_t part = 0; part < instance.isOff.size(); ++part)
        if (const std::uint32_t matrix = instance.rig->matrixOfPart[part]; matrix != baked::noJoint)
            instance.switchPart(part, detail::offByClip,
                                instance.joints.shown[matrix - 1] < 0.5F ||
                                    glm::mat3(instance.joints.matrices[matrix]) == glm::mat3(0.0F));
}

/// A time that goes back is a jump, unless the game itself has wrapped it around the end of a loop.
ClipSpan spanOf(const detail::Instance& instance, const Playing& playing) {
    const auto& [name, duration] = instance.rig->clips[playing.clip];
    // A blend may have one clip twice.
    std::optional<double> last;
    for (const auto& [clip, time] : std::span(instance.played).first(instance.playedCount))
        if (clip == playing.clip && (!last || std::abs(time - playing.time) < std::abs(*last - playing.time)))
            last = time;
    double since = playing.since.value_or(last.value_or(playing.time));
    const bool hasWrapped = playing.loops && since <= duration && since - playing.time > 0.5 * duration;
    since = std::min(hasWrapped ? since - duration : since, playing.time);
    if (playing.loops) return {name, {since, playing.time}, duration};
    if (playing.time < 0.0 || (since >= duration && playing.time > duration + windowLeeway)) return {};
    return {name, {std::clamp(since, 0.0, duration), std::min(playing.time, duration)}};
}

void openWindowsOf(detail::Instance& instance, std::span<const Playing> blend) {
    std::array<ClipSpan, mostPlaying> spans;
    std::size_t count = 0;
    const Playing* heaviest = nullptr;
    for (const Playing& playing : blend) {
        if (playing.below && playing.weight >= 0.5F) spans[count++] = spanOf(instance, playing);
        if (!playing.below && playing.weight > 0.0F && (heaviest == nullptr || playing.weight >= heaviest->weight))
            heaviest = &playing;
    }
    if (heaviest != nullptr) spans[count++] = spanOf(instance, *heaviest);
    openWindows(instance, std::span(spans).first(count));
    instance.playedCount = 0;
    for (const Playing& playing : blend) instance.played[instance.playedCount++] = {playing.clip, playing.time};
}

} // namespace

bool BoundingPartList::play(const glm::mat4& world, std::span<const Playing> blend, const PlayOptions& options) {
    detail::Instance& instance = *owned_;
    if (!instance.rig || !canPlay(*instance.rig, blend, options.turns)) return false;
    poseIn(instance, blend, options.rootMotion);
    for (const JointTurn& turn : options.turns) turnJoint(*instance.rig, turn, instance.joints.matrices);
    if (!instance.rig->isRigid()) hideVanishedParts(instance);
    if (!instance.prepared->windows.empty()) openWindowsOf(instance, blend);
    placeByIndex(instance, world, instance.joints.matrices, instance.rig->matrixOfPart);
    return true;
}

glm::vec3 BoundingPartList::rootTravel(const Playing& clip) const {
    if (!owned_->rig || !canPlay(*owned_->rig, {&clip, 1}, {})) return glm::vec3(0.0F);
    const Sample sample(*owned_->rig, clip);
    if (sample.motion.travel.empty()) return glm::vec3(0.0F);
    return glm::vec3(glm::dvec3(sample.travel()) +
                     lapsOf(clip, clips()[clip.clip].duration) * glm::dvec3(sample.motion.travel.back()));
}

} // namespace spherefit
