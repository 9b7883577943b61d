#include "authoring/motion/bent_poses.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

#include "authoring/anatomy/main_bones.hpp"
#include "model/names.hpp"
#include "model/track_builder.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::authoring {
namespace {

constexpr double seconds = 12.0;
constexpr int frames = 180;

/// One way in which a joint turns, in model space and in degrees from the rest pose.
struct Swing {
    glm::dvec3 axis{0.0};
    double least = 0.0;
    double most = 0.0;
};

double degreesBetween(const glm::dvec3& one, const glm::dvec3& other) {
    return glm::degrees(std::atan2(glm::length(glm::cross(one, other)), glm::dot(one, other)));
}

std::vector<Swing> swingsOf(const MainBone& bone, const MainBones& bones) {
    const glm::dvec3 front = bones.bearings().front;
    const glm::dvec3 up = bones.bearings().up;
    const glm::dvec3 left = bones.bearings().left;
    const glm::dvec3 along = bone.end - bone.start;
    const auto towards = [&](const glm::dvec3& way) { return glm::cross(along, way); };
    // An elbow or a knee bends one way only: on from where it is, or if it is straight, as a person's does.
    const auto hinge = [&](const glm::dvec3& way, double most) -> Swing {
        const MainBone& upper = bones.all()[bone.parent.value()];
        const double bent = degreesBetween(upper.end - upper.start, along);
        const glm::dvec3 axis = bent > 20.0 ? glm::cross(glm::dvec3(upper.end - upper.start), along) : towards(way);
        return {axis, -0.7 * bent, std::max(most - bent, 10.0)};
    };
    const bool isBiped = bones.standsOnTwoLegs();
    switch (bone.kind) {
        case BoneKind::Head: return {{left, -25, 25}, {up, -45, 45}};
        case BoneKind::Neck:
        case BoneKind::Chest:
        case BoneKind::Belly: return {{left, -8, 15}, {up, -15, 15}};
        case BoneKind::UpperArm: {
            const double raised = degreesBetween(along, -up);
            const glm::dvec3 outward = left * static_cast<double>(bones.sideOf(bone.limb.value()));
            return {{glm::cross(-up, outward), 15 - raised, 95 - raised}, {towards(front), -25, 65}};
        }
        case BoneKind::Forearm: return {hinge(front, 115)};
        case BoneKind::Thigh: return {{towards(front), isBiped ? -25.0 : -35.0, isBiped ? 70.0 : 35.0}};
        case BoneKind::Shin: return {hinge(-front, isBiped ? 100 : 70)};
        case BoneKind::Hand: return {{towards(up), -30, 30}, {towards(front), -20, 20}};
        case BoneKind::Foot: return {{left, -25, 25}};
        case BoneKind::Wing: return {{towards(up), -25, 25}};
        case BoneKind::Tail: return {{towards(up), -15, 15}, {towards(left), -20, 20}};
        case BoneKind::Pelvis:
        case BoneKind::Other: break;
    }
    return {};
}

/// Each swing has a pace and a phase of its own, so that they meet in many ways. All loop with the clip.
glm::dmat4 turnAt(double share, const MainBone& bone, std::span<const Swing> swings, std::size_t seed) {
    glm::dmat4 turn = glm::translate(glm::dmat4(1.0), glm::dvec3(bone.start));
    for (const Swing& swing : swings) {
        const auto cycles = static_cast<double>(2 + ++seed % 3);
        const double wave =
            std::cos(2.0 * std::numbers::pi * (cycles * share + std::numbers::phi * static_cast<double>(seed)));
        if (std::isnormal(glm::length(swing.axis)))
            turn = glm::rotate(turn, glm::radians(std::lerp(swing.least, swing.most, 0.5 + 0.5 * wave)), swing.axis);
    }
    return glm::translate(turn, -glm::dvec3(bone.start));
}

/// For each main bone, how it has moved in model space.
std::vector<glm::dmat4> motionsAt(double share, const MainBones& bones, std::span<const std::vector<Swing>> swings) {
    std::vector<glm::dmat4> turns;
    for (const MainBone& bone : bones.all())
        turns.push_back(turnAt(share, bone, swings[turns.size()], 2 * turns.size()));
    std::vector<glm::dmat4> motions = turns;
    for (std::size_t bone = 0; bone < turns.size(); ++bone)
        for (auto above = bones.all()[bone].parent; above; above = bones.all()[*above].parent)
            motions[bone] = turns[*above] * motions[bone];
    return motions;
}

model::TrackSample sampleOf(const glm::dmat4& local) {
    glm::dmat3 axes(local);
    glm::dvec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    if (glm::determinant(axes) < 0.0) scale.x = -scale.x;
    for (int axis = 0; axis < 3; ++axis) axes[axis] /= scale[axis];
    return {local[3], glm::normalize(glm::quat_cast(axes)), scale};
}

bool turns(const model::Track& track) {
    const float still = std::cos(glm::radians(0.5F * 5.0F));
    return std::ranges::any_of(track.rotations, [&](const model::Key<glm::quat>& key) {
        return std::abs(glm::dot(key.value, track.rotations.front().value)) < still;
    });
}

} // namespace

void addBentPoses(model::Model& model) {
    if (std::ranges::none_of(model.nodes, &model::Node::isJoint)) return;
    const MainBones bones(model);
    if (bones.all().size() < 2) return;
    std::vector<std::vector<Swing>> swings;
    for (const MainBone& bone : bones.all()) swings.push_back(swingsOf(bone, bones));

    // A joint needs a track where it goes with another main bone than the node above it does.
    std::vector<std::optional<std::size_t>> carriers;
    std::vector<std::pair<model::Index, model::TrackBuilder>> tracks;
    for (model::Index node = 0; node < model.nodes.size(); ++node) {
        const std::optional<model::Index> parent = model.nodes[node].parent;
        const std::optional<std::size_t> above = parent ? carriers[*parent] : std::nullopt;
        const bool isMain = bones.all()[bones.servedBy(node)].joint == node;
        const bool follows = isMain || (model.nodes[node].isJoint && bones.skeleton()[node].own.area > 0.0);
        carriers.push_back(follows ? bones.servedBy(node) : above);
        if (carriers.back() != above && (above || bones.all()[*carriers.back()].parent))
            tracks.emplace_back(node, node);
    }
    for (int frame = 0; frame <= frames; ++frame) {
        const double share = static_cast<double>(frame) / frames;
        const std::vector<glm::dmat4> motions = motionsAt(share, bones, swings);
        const auto posed = [&](model::Index node) {
            return (carriers[node] ? motions[*carriers[node]] : glm::dmat4(1.0)) * glm::dmat4(model.nodes[node].rest);
        };
        for (auto& [node, track] : tracks) {
            const std::optional<model::Index> parent = model.nodes[node].parent;
            track.add(static_cast<float>(seconds * share),
                      sampleOf(parent ? safeInverse(posed(*parent)) * posed(node) : posed(node)));
        }
    }
    model::UniqueNames names;
    for (const model::Clip& clip : model.clips) names.next(clip.name);
    model::Clip& bent =
        model.clips.emplace_back(model::Clip{.name = names.next("Bent poses"), .duration = seconds, .isMadeUp = true});
    for (auto& [node, track] : tracks) bent.tracks.push_back(std::move(track).finish());
}

std::optional<std::size_t> bentPosesOf(const model::Model& model) {
    const auto bent = std::ranges::find_if(model.clips, &model::Clip::isMadeUp);
    if (bent == model.clips.end()) return std::nullopt;
    return bent - model.clips.begin();
}

double shareLeftStill(const model::Model& model, std::span<const std::size_t> clips) {
    const std::optional<std::size_t> bent = bentPosesOf(model);
    if (!bent) return 0.0;
    std::vector<bool> isTurned(model.nodes.size());
    for (const std::size_t clip : clips) {
        if (clip >= model.clips.size()) continue; // A swivel.
        for (const model::Track& track : model.clips[clip].tracks)
            if (turns(track)) isTurned[track.node] = true;
    }
    const std::vector<model::Track>& tracks = model.clips[*bent].tracks;
    const auto isLeftStill = [&](const model::Track& track) { return !isTurned[track.node] && turns(track); };
    return static_cast<double>(std::ranges::count_if(tracks, isLeftStill)) /
           std::max(static_cast<double>(std::ranges::count_if(tracks, turns)), 1.0);
}

} // namespace spherefit::authoring
