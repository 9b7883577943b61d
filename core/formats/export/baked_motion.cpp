#include "formats/export/baked_motion.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <map>
#include <numeric>

#include "model/pose.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::formats {
namespace {

using model::TrackSample;

/// Shares of the model's radius. Together they stay well within the 0.2% that is promised.
constexpr double errorOfFrames = 0.001;
constexpr double errorOfRounding = 0.0005;

/// Each joint at one time.
struct JointPoses {
    std::vector<TrackSample> locals;
    std::vector<glm::dmat4> inModel;

    JointPoses(std::vector<TrackSample> samples, const BakedJoints& rig) : locals(std::move(samples)) {
        for (const auto& [position, rotation, scale] : locals) {
            glm::dmat4 local = glm::scale(glm::mat4_cast(glm::normalize(rotation)), scale);
            local[3] = glm::dvec4(position, 1.0);
            const std::optional<std::size_t> parent = rig.parentOf(inModel.size());
            inModel.push_back(parent ? inModel[*parent] * local : local);
        }
    }
};

/// A clip as the model has it.
class TrueMotion {
public:
    TrueMotion(const model::Clip& clip, const BakedJoints& rig) : clip_(clip), rig_(rig) {
        std::map<model::Index, const model::Track*> trackOfNode;
        for (const model::Track& track : clip.tracks) trackOfNode[track.node] = &track;
        for (const BakedJoints::Joint& joint : rig.joints) tracks_.push_back(trackOfNode[joint.node]);
    }

    JointPoses at(float time) const {
        std::vector<TrackSample> locals;
        for (const BakedJoints::Joint& joint : rig_.joints) {
            const model::Track* track = tracks_[locals.size()];
            locals.push_back(track == nullptr      ? joint.rest
                             : joint.isShearHelper ? TrackSample()
                                                   : sampleAt(*track, time));
        }
        return {std::move(locals), rig_};
    }

    /// With the clip's two ends. `switches` gets those at which something is shown or hidden.
    std::vector<float> keyTimes(std::vector<float>& switches) const {
        const auto duration = static_cast<float>(clip_.duration);
        std::vector<float> times{0.0F, duration};
        const auto add = [&](std::vector<float>& list, float time, bool jumps) {
            if (time <= 0.0F || time > duration) return;
            list.push_back(time);
            if (jumps) list.push_back(std::nextafter(time, 0.0F));
        };
        const auto addKeys = [&](const auto& keys) {
            for (std::size_t key = 0; key < keys.size(); ++key)
                add(times, keys[key].time, key > 0 && keys[key - 1].time == keys[key].time);
        };
        for (const model::Track* track : tracks_) {
            if (track == nullptr) continue;
            addKeys(track->positions);
            addKeys(track->rotations);
            addKeys(track->scales);
        }
        for (const model::Showing& showing : clip_.showings)
            for (std::size_t key = 1; key < showing.keys.size(); ++key)
                if (showing.keys[key].value != showing.keys[key - 1].value) add(switches, showing.keys[key].time, true);
        std::ranges::sort(switches);
        times.insert(times.end(), switches.begin(), switches.end());
        std::ranges::sort(times);
        times.erase(std::unique(times.begin(), times.end()), times.end());
        return times;
    }

private:
    const model::Clip& clip_;
    const BakedJoints& rig_;
    std::vector<const model::Track*> tracks_;
};

/// As the runtime has it between two frames.
JointPoses between(const JointPoses& from, const JointPoses& to, double share, const BakedJoints& rig) {
    std::vector<TrackSample> locals;
    for (const TrackSample& first : from.locals) {
        const TrackSample& last = to.locals[locals.size()];
        const double sign = glm::dot(first.rotation, last.rotation) < 0.0 ? -1.0 : 1.0;
        locals.push_back({glm::mix(first.position, last.position, share),
                          first.rotation * (1.0 - share) + last.rotation * (sign * share),
                          glm::mix(first.scale, last.scale, share)});
    }
    return {std::move(locals), rig};
}

/// No point of a joint's shapes goes further than this by that change of its matrix.
double reachOf(const glm::dmat4& change, const model::Bounds& shapes) {
    const glm::dvec3 half = 0.5 * glm::dvec3(shapes.high - shapes.low);
    return glm::length(glm::dvec3(change * glm::dvec4(shapes.center(), 1.0))) + glm::length(change[0]) * half.x +
           glm::length(change[1]) * half.y + glm::length(change[2]) * half.z;
}

/// Douglas and Peucker's method: a stretch that strays too far is split at the key where it strays most.
class FrameChoice {
public:
    FrameChoice(const TrueMotion& motion, const BakedJoints& rig, double tolerance)
        : motion_(motion), rig_(rig), tolerance_(tolerance) {}

    std::vector<float> times() {
        std::vector<float> switches;
        const std::vector<float> keys = motion_.keyTimes(switches);
        // Short stretches keep the cost in proportion to the keys.
        constexpr std::size_t longest = 48;
        frames_ = {0.0F};
        for (std::size_t first = 0, last = 1; last < keys.size(); ++last) {
            if (last - first < longest && last + 1 < keys.size() && !std::ranges::binary_search(switches, keys[last]))
                continue;
            known_.clear();
            refine(std::span(keys).subspan(first, last - first + 1));
            first = last;
        }
        return frames_;
    }

private:
    const JointPoses& truthAt(float time) {
        const auto found = known_.find(time);
        return found != known_.end() ? found->second : known_.emplace(time, motion_.at(time)).first->second;
    }

    double errorAt(float time, float start, float end) {
        const JointPoses played = between(truthAt(start), truthAt(end), double{time - start} / (end - start), rig_);
        const JointPoses& truth = truthAt(time);
        double error = 0.0;
        for (std::size_t joint = 0; joint < rig_.joints.size(); ++joint)
            if (const model::Bounds& shapes = rig_.joints[joint].shapes; !shapes.empty())
                error = std::max(error, reachOf(played.inModel[joint] - truth.inModel[joint], shapes));
        return error;
    }

    /// Adds the frames after the first of `keys`, up to their last.
    void refine(std::span<const float> keys, int halvings = 0) {
        const float start = keys.front();
        const float end = keys.back();
        std::pair worst(0.0, std::size_t{0});
        for (std::size_t key = 1; key + 1 < keys.size(); ++key)
            worst = std::max(worst, {errorAt(keys[key], start, end), key});
        for (std::size_t key = 0; key + 1 < keys.size() && worst.first <= tolerance_; ++key)
            for (const float share : {0.22F, 0.5F, 0.78F})
                worst = std::max(worst, {errorAt(std::lerp(keys[key], keys[key + 1], share), start, end),
                                         std::max(key, std::size_t{1})});
        const float middle = std::midpoint(start, end);
        // Half a turn is followed after five halvings. More would chase the noise of a broken clip.
        if (worst.first <= tolerance_ || middle <= start || middle >= end || halvings == 7)
            return frames_.push_back(end);
        if (keys.size() > 2) {
            refine(keys.first(worst.second + 1));
            refine(keys.subspan(worst.second));
        } else {
            refine(std::array{start, middle}, halvings + 1);
            refine(std::array{middle, end}, halvings + 1);
        }
    }

    const TrueMotion& motion_;
    const BakedJoints& rig_;
    double tolerance_;
    std::map<float, JointPoses> known_;
    std::vector<float> frames_;
};

/// How far a change of 1 in a joint's numbers may move a shape, for its rotation, its position and its scale.
std::vector<glm::dvec3> leversIn(const JointPoses& poses, const BakedJoints& rig) {
    std::vector<double> reaches(rig.joints.size()); // Of all that a joint carries, in its own space.
    std::vector<glm::dvec3> levers(rig.joints.size());
    for (std::size_t joint = rig.joints.size(); joint-- > 0;) {
        if (const model::Bounds& shapes = rig.joints[joint].shapes; !shapes.empty())
            reaches[joint] = std::max(reaches[joint], double{glm::length(shapes.center()) + shapes.radius()});
        const TrackSample& local = poses.locals[joint];
        const double inParent =
            reaches[joint] * std::max({std::abs(local.scale.x), std::abs(local.scale.y), std::abs(local.scale.z)});
        const std::optional<std::size_t> parent = rig.parentOf(joint);
        const double scale = parent ? radiusScale(poses.inModel[*parent]) : 1.0;
        levers[joint] = scale * glm::dvec3(2.0 * inParent, 1.0, reaches[joint]);
        if (parent) reaches[*parent] = std::max(reaches[*parent], glm::length(local.position) + inParent);
    }
    return levers;
}

/// Nothing is added for one that rounds as `rest` does all the way.
void addCurve(baked::Clip& clip, baked::Curve curve, std::span<const double> values, std::span<const double> rest) {
    double largest = 0.0;
    for (const double value : values) largest = std::max(largest, std::isfinite(value) ? std::abs(value) : 0.0);
    // A power of two, so that 0 and 1 are exact.
    curve.step = std::exp2(
        std::floor(std::log2(std::clamp(curve.step, static_cast<float>(largest) * 0x1p-24F + 1e-30F, 1e30F))));
    bool isConstant = true;
    bool isAtRest = true;
    for (const double value : values) {
        const std::size_t at = curve.steps.size() % rest.size();
        curve.steps.push_back(
            static_cast<std::int32_t>(std::lround((std::isfinite(value) ? value : 0.0) / curve.step)));
        isConstant = isConstant && curve.steps.back() == curve.steps[at];
        isAtRest = isAtRest && std::abs(value - rest[at]) <= 0.5 * curve.step;
    }
    if (isConstant) curve.steps.resize(rest.size());
    if (!isAtRest) clip.curves.push_back(std::move(curve));
}

/// Of the ground, which is square to the model's up.
glm::dvec3 travelOf(std::size_t joint, const JointPoses& from, const JointPoses& to, const model::Model& model) {
    glm::dvec3 way(to.inModel[joint][3] - from.inModel[joint][3]);
    way[model.zIsUp ? 2 : 1] = 0.0;
    return way;
}

bool travels(std::size_t joint, const JointPoses& first, const JointPoses& last, const model::Model& model) {
    return glm::length(travelOf(joint, first, last, model)) > 0.02 * model.bounds.radius();
}

/// A clip's numbers at each of its frames.
struct Recording {
    std::vector<std::array<std::vector<double>, 4>> ofJoints; ///< By Trait.
    std::vector<glm::dvec3> levers;                           ///< The longest.
    std::vector<double> travel;

    void add(const JointPoses& poses, const std::vector<bool>& isHidden, const model::Model& model,
             const BakedJoints& rig) {
        ofJoints.resize(rig.joints.size());
        levers.resize(rig.joints.size(), glm::dvec3(0.0));
        const std::vector<glm::dvec3> now = leversIn(poses, rig);
        for (std::size_t joint = 0; joint < rig.joints.size(); ++joint) {
            auto& [turns, positions, scales, shown] = ofJoints[joint];
            TrackSample local = poses.locals[joint];
            const glm::dquat last =
                turns.empty() ? rig.joints[joint].rest.rotation
                              : glm::dquat(turns.end()[-1], turns.end()[-4], turns.end()[-3], turns.end()[-2]);
            local.rotation = glm::normalize(local.rotation) * (glm::dot(last, local.rotation) < 0.0 ? -1.0 : 1.0);
            const std::array<double, 10> numbers = numbersOf(local);
            turns.insert(turns.end(), numbers.begin(), numbers.begin() + 4);
            positions.insert(positions.end(), numbers.begin() + 4, numbers.begin() + 7);
            scales.insert(scales.end(), numbers.begin() + 7, numbers.end());
            const model::Index node = rig.joints[joint].node;
            shown.push_back(!isHidden.empty() && isHidden[node] && !model.nodes[node].isJoint ? 0.0 : 1.0);
            levers[joint] = glm::max(levers[joint], now[joint]);
        }
    }
};

std::size_t depthOf(const BakedJoints& rig) {
    std::vector<std::size_t> depths{};
    for (std::size_t joint = 0; joint < rig.joints.size(); ++joint) {
        const std::optional<std::size_t> parent = rig.parentOf(joint);
        depths.push_back(parent ? depths[*parent] + 1 : 1);
    }
    return depths.empty() ? 1 : std::ranges::max(depths);
}

} // namespace

std::optional<std::size_t> findRootJoint(const model::Model& model, const BakedJoints& rig) {
    std::size_t shapes = 0;
    for (std::size_t joint = 0; joint < rig.joints.size(); ++joint)
        if (!rig.parentOf(joint)) shapes += rig.joints[joint].shapesBelow;
    std::size_t root = rig.joints.size();
    for (const model::Clip& clip : model.clips) {
        if (clip.isMadeUp) continue;
        const TrueMotion motion(clip, rig);
        const JointPoses first = motion.at(0.0F);
        const JointPoses last = motion.at(static_cast<float>(clip.duration));
        for (std::size_t joint = 0; joint < root; ++joint)
            if (2 * rig.joints[joint].shapesBelow > shapes && travels(joint, first, last, model)) root = joint;
    }
    return root < rig.joints.size() ? std::optional(root) : std::nullopt;
}

baked::Clip bakeClip(const model::Model& model, std::size_t clip, const BakedJoints& rig,
                     std::optional<std::size_t> root) {
    const double radius = model.bounds.radius();
    const TrueMotion motion(model.clips[clip], rig);
    baked::Clip stored{model.clips[clip].name, model.clips[clip].duration,
                       FrameChoice(motion, rig, errorOfFrames * radius).times()};
    if (rig.joints.empty()) return stored;

    const bool hides = std::ranges::any_of(model.clips, [](const model::Clip& any) { return !any.showings.empty(); });
    const JointPoses first = motion.at(0.0F);
    const std::size_t rootJoint = root.value_or(0);
    const bool hasTravel = root && travels(rootJoint, first, motion.at(stored.times.back()), model);
    Recording recording;
    for (const float time : stored.times) {
        const JointPoses poses = motion.at(time);
        recording.add(poses, hides ? hiddenNodesAt(model, {clip, time}) : std::vector<bool>(), model, rig);
        const glm::dvec3 way = hasTravel ? travelOf(rootJoint, first, poses, model) : glm::dvec3(0.0);
        recording.travel.insert(recording.travel.end(), {way.x, way.y, way.z});
    }

    // A number is off by half a step at most, so a trait's are by a step at most together.
    const double share = errorOfRounding * radius / (3.0 * static_cast<double>(depthOf(rig)));
    for (std::uint32_t joint = 0; joint < rig.joints.size(); ++joint) {
        const std::array<double, 10> rest = numbersOf(rig.joints[joint].rest);
        const glm::vec3 steps =
            glm::min(share / glm::max(recording.levers[joint], 1e-30), glm::dvec3(0x1p-10, 1e30, 0x1p-10));
        const auto& [turns, positions, scales, shown] = recording.ofJoints[joint];
        using enum baked::Trait;
        addCurve(stored, {joint, Rotation, steps.x}, turns, std::span(rest).first(4));
        addCurve(stored, {joint, Position, steps.y}, positions, std::span(rest).subspan(4, 3));
        addCurve(stored, {joint, Scale, steps.z}, scales, std::span(rest).last(3));
        addCurve(stored, {joint, Shown, 1.0F}, shown, std::array{1.0});
        if (joint == rootJoint)
            addCurve(stored, {joint, Travel, static_cast<float>(share)}, recording.travel, std::array{0.0, 0.0, 0.0});
    }
    return stored;
}

} // namespace spherefit::formats
