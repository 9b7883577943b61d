#include "authoring/anatomy/main_bones.hpp"

#include <algorithm>
#include <numeric>

#include <utility>
#include "authoring/anatomy/joint_names.hpp"
#include "model/names.hpp"
#include "spherefit/capsule_geometry.hpp"

namespace spherefit::authoring {
namespace {

using model::Index;

/// As a share of all skin: the least that earns a fin or a second head a bone of its own.
constexpr double leastForExtraBone = 0.035;
/// Without one, the head or the chest would have to swell to close the gap between them.
constexpr double leastForNeck = 0.002;

std::vector<Index> headsOf(const model::Model& model, const Skeleton& bones, std::span<const Region> regions) {
    std::vector<Index> heads;
    for (Index node = 0; node < bones.size();) {
        const bool isHead = regions[node] == Region::Head && bones[node].all.area > 0.0 && bones.isJoint(node) &&
                            !model.nodes[node].path.empty();
        if (isHead) heads.push_back(node);
        node = isHead ? bones[node].end : node + 1;
    }
    std::ranges::stable_sort(heads, std::greater(), [&](Index head) { return bones[head].all.area; });
    return heads;
}

} // namespace

MainBones::MainBones(const model::Model& model)
    : model_(model), bones_(model), regions_(regionsOfNodes(model)), twins_(model.nodes.size()) {
    const std::vector<Index> heads = headsOf(model, bones_, regions_);
    limbs_ = limbsOf(model, bones_, regions_);
    if (heads.empty() && std::ranges::all_of(limbs_, [](const Limb& limb) { return limb.region == Region::Tail; }))
        return;
    bearings_ = bearingsOf(model);
    const auto order = [&](const Limb& limb) { return std::pair(limb.region, limb.joints.front()); };
    std::ranges::sort(limbs_, {}, order);
    pairLimbs();

    for (const Index head : heads) {
        const bool isAnother = readJointName(model.nodes[head].name) == JointName::Head &&
                               bones_[head].all.area > leastForExtraBone * bones_.whole().area;
        if (head == heads.front() || isAnother) add(head, BoneKind::Head);
    }
    addTrunk(heads.empty() ? std::nullopt : std::optional(heads.front()));
    for (std::size_t limb = 0; limb < limbs_.size(); ++limb) {
        const std::optional<std::size_t> twin = twinLimbs_[limb];
        if (twin && sides_[limb] < 0) continue;
        const LimbCuts cuts = cutsOf(limbs_[limb], model, bones_);
        addLimb(limb, cuts);
        if (!twin) continue;
        // Twins are cut alike, though their skin may end on other fingers.
        const LimbCuts own = cutsOf(limbs_[*twin], model, bones_);
        const bool fitsTwin = cuts.all.back() < limbs_[*twin].joints.size() && cuts.end == own.end;
        addLimb(*twin, fitsTwin ? cuts : own);
    }
    fold();
    addBranches();
    findParents();
}

void MainBones::pairLimbs() {
    const glm::vec3 middle = bones_.whole().middle();
    for (const Limb& limb : limbs_) {
        const int named = model::leftwardOf(model_.nodes[limb.joints.front()].name);
        const float leftward = glm::dot(limb.skin.middle() - middle, bearings_.left) / bones_.whole().bounds.radius();
        const int found = std::abs(leftward) < 0.02F || limb.region == Region::Tail ? 0 : leftward > 0.0F ? 1 : -1;
        sides_.push_back(named != 0 ? named : found);
    }
    const auto likeliestTwin = [&](std::size_t limb) {
        std::optional<std::size_t> best;
        const auto apart = [&](std::size_t other) {
            const glm::vec3 across = limbs_[other].line.front() - limbs_[limb].line.front();
            return glm::length(across - bearings_.left * glm::dot(across, bearings_.left));
        };
        for (std::size_t other = 0; other < limbs_.size(); ++other) {
            const auto [less, more] = std::minmax(limbs_[other].skin.area, limbs_[limb].skin.area);
            if (sides_[other] * sides_[limb] < 0 && limbs_[other].region == limbs_[limb].region && more < 1.6 * less &&
                (!best || apart(other) < apart(*best)))
                best = other;
        }
        return best;
    };
    twinLimbs_.resize(limbs_.size());
    for (std::size_t limb = 0; limb < limbs_.size(); ++limb) {
        const std::optional<std::size_t> twin = likeliestTwin(limb);
        if (!twin || likeliestTwin(*twin) != limb) continue;
        twinLimbs_[limb] = twin;
        for (std::size_t at = 0; at < std::min(limbs_[limb].joints.size(), limbs_[*twin].joints.size()); ++at)
            twins_[limbs_[limb].joints[at]] = limbs_[*twin].joints[at];
    }
}

void MainBones::add(Index joint, BoneKind kind) {
    const glm::vec3 start = bones_[joint].origin;
    const Skeleton::Skin& skin =
        kind == BoneKind::Head || kind == BoneKind::Other ? bones_[joint].all : bones_[joint].own;
    all_.push_back({joint, kind, start, skin.area > 0.0 ? 2.0F * skin.middle() - start : start});
}

/// The trunk's joints from the hips to the neck.
std::vector<Index> MainBones::spineTo(std::optional<Index> head) const {
    const auto isOfTrunk = [&](Index node) {
        return regions_[node] == Region::Body && bones_.isJoint(node) && !model_.nodes[node].path.empty();
    };
    Index top = head.value_or(0);
    for (const Limb& limb : limbs_)
        if (!head && bones_[limb.joints.front()].depth > bones_[top].depth) top = limb.joints.front();
    std::vector<Index> spine;
    for (std::optional<Index> node = model_.nodes[top].parent; node; node = model_.nodes[*node].parent)
        if (isOfTrunk(*node) && (head || model::leftwardOf(model_.nodes[*node].name) == 0)) spine.push_back(*node);
    // Those above the hips only move the whole creature.
    const auto isAboveHips = [&](std::size_t at) {
        const auto holdsAll = [&](Index node) {
            return std::ranges::all_of(limbs_, [&](const Limb& limb) { return bones_.holds(node, limb.joints[0]); });
        };
        const auto isNamed = [&](Index node) { return readJointName(model_.nodes[node].name).has_value(); };
        if (at == 0) return bones_[spine[at]].own.area <= 0.0;
        return holdsAll(spine[at - 1]) &&
               (bones_[spine[at]].own.area <= 0.0 || (isNamed(spine[at - 1]) && !isNamed(spine[at])));
    };
    while (!spine.empty() && isAboveHips(spine.size() - 1)) spine.pop_back();
    if (!spine.empty()) return {spine.rbegin(), spine.rend()};

    // No joint hangs from another, so their places must tell.
    for (Index node = 0; node < bones_.size(); ++node)
        if (isOfTrunk(node) && bones_[node].own.area > leastForExtraBone * bones_.whole().area) spine.push_back(node);
    const auto fromTop = [&](Index node) { return glm::distance(bones_[node].own.middle(), bones_[top].origin); };
    std::ranges::stable_sort(spine, std::greater(), fromTop);
    return spine;
}

void MainBones::addTrunk(std::optional<Index> head) {
    const std::vector<Index> spine = spineTo(head);
    if (spine.empty()) return;
    // The skin of the trunk before each of them.
    std::vector<double> before(spine.size() + 1);
    std::vector<std::size_t> places(bones_.size());
    for (std::size_t at = 0; at < spine.size(); ++at) places[spine[at]] = at;
    for (Index node = 0; node < bones_.size(); ++node) {
        const std::optional<Index> parent = model_.nodes[node].parent;
        if (parent && spine[places[node]] != node) places[node] = places[*parent];
        if (regions_[node] == Region::Body) before[places[node] + 1] += bones_[node].own.area;
    }
    std::partial_sum(before.begin(), before.end(), before.begin());

    std::size_t neck = 1;
    for (const Limb& limb : limbs_) neck = std::max(neck, places[limb.joints.front()] + 1);
    if (neck == 1 && !(head && spine.size() > 1 && readJointName(model_.nodes[spine[1]].name) == JointName::Neck))
        neck = spine.size();
    const auto cut = [&](std::size_t from, std::size_t to, double share) -> std::optional<std::size_t> {
        const double least = 0.04 * (before[to] - before[from]);
        std::size_t first = from + 1;
        std::size_t last = to;
        while (first < last && before[first] - before[from] <= least) ++first;
        while (first < last && before[to] - before[last - 1] <= least) --last;
        if (first >= last) return std::nullopt;
        return nearestPlace(before, std::lerp(before[from], before[to], share), first, last);
    };
    const double neckShare = (before.back() - before[neck]) / bones_.whole().area;
    if (neckShare > leastForNeck) {
        if (const auto upper = cut(neck, spine.size(), 0.5); upper && neckShare > 2.0 * leastForExtraBone)
            add(spine[*upper], BoneKind::Neck);
        add(spine[neck], BoneKind::Neck);
    }
    std::optional<std::size_t> chest = cut(0, neck, 0.6);
    std::optional<std::size_t> belly = chest ? cut(0, *chest, 0.5) : std::nullopt;
    if (const auto higher = chest && !belly ? cut(*chest, neck, 0.5) : std::nullopt)
        belly = std::exchange(chest, higher);
    if (chest) add(spine[*chest], BoneKind::Chest);
    if (belly) add(spine[*belly], BoneKind::Belly);
    // A joint that only carries the trunk would not follow it as it sways.
    std::size_t lowest = 0;
    while (lowest + 1 < belly.value_or(chest.value_or(neck)) && before[lowest + 1] <= 0.0) ++lowest;
    add(spine[lowest], chest ? BoneKind::Pelvis : BoneKind::Chest);
}

void MainBones::addLimb(std::size_t index, const LimbCuts& cuts) {
    const Limb& limb = limbs_[index];
    const bool isWing = readJointName(model_.nodes[limb.joints.front()].name) == JointName::Wing;
    const std::array kinds = limb.region == Region::Tail ? std::array{BoneKind::Tail, BoneKind::Tail, BoneKind::Tail}
                             : isWing                    ? std::array{BoneKind::Wing, BoneKind::Wing, BoneKind::Wing}
                             : limb.region == Region::Arms
                                 ? std::array{BoneKind::UpperArm, BoneKind::Forearm, BoneKind::Hand}
                                 : std::array{BoneKind::Thigh, BoneKind::Shin, BoneKind::Foot};
    for (std::size_t piece = 0; piece < cuts.all.size(); ++piece) {
        const std::size_t at = cuts.all[piece];
        const std::size_t to = piece + 1 < cuts.all.size() ? cuts.all[piece + 1] : limb.joints.size();
        const BoneKind kind = kinds[cuts.end > 0 && at >= cuts.end ? 2 : cuts.lower > 0 && at >= cuts.lower ? 1 : 0];
        const std::optional<std::size_t> parent = piece > 0 ? std::optional(all_.size() - 1) : std::nullopt;
        all_.push_back({limb.joints[at], kind, limb.line[at], limb.line[to], index, parent});
    }
}

std::size_t MainBones::nearestTo(const glm::vec3& point, const std::function<bool(std::size_t)>& counts) const {
    const auto rank = [&](std::size_t bone) {
        return std::pair(!counts(bone),
                         glm::distance(glm::dvec3(point), nearestOnSegment(all_[bone].start, all_[bone].end, point)));
    };
    std::size_t best = 0;
    for (std::size_t bone = 1; bone < all_.size(); ++bone)
        if (rank(bone) < rank(best)) best = bone;
    return best;
}

void MainBones::fold() {
    std::vector<std::optional<std::size_t>> found(bones_.size());
    for (std::size_t bone = 0; bone < all_.size(); ++bone) found[all_[bone].joint] = bone;
    for (const Limb& limb : limbs_)
        for (std::size_t at = 1; at < limb.joints.size(); ++at)
            if (!found[limb.joints[at]]) found[limb.joints[at]] = found[limb.joints[at - 1]];
    ofNodes_.clear();
    for (Index node = 0; node < bones_.size(); ++node) {
        const std::optional<Index> parent = model_.nodes[node].parent;
        const std::optional<std::size_t> above = parent ? found[*parent] : std::nullopt;
        const Skeleton::Skin& skin = bones_[node].own;
        const glm::vec3 place = skin.area > 0.0 ? skin.middle() : bones_[node].origin;
        const auto isOfRegion = [&](std::size_t bone) { return regions_[all_[bone].joint] == regions_[node]; };
        const auto isNeighbour = [&](std::size_t bone) { return bone == above || all_[bone].parent == above; };
        const bool holdsLimb =
            std::ranges::any_of(limbs_, [&](const Limb& limb) { return bones_.holds(node, limb.joints.front()); });
        // A helper may hang from the bone before the one that it serves, or from none.
        if (!found[node] && above && (skin.area <= 0.0 || holdsLimb))
            found[node] = above;
        else if (!found[node] && above && isOfRegion(*above))
            found[node] = all_[*above].limb ? nearestTo(place, isNeighbour) : above;
        ofNodes_.push_back(found[node] ? *found[node] : nearestTo(place, isOfRegion));
        if (skin.area > 0.0) found[node] = ofNodes_.back();
    }
}

/// Whatever else is large and sticks out, such as a fin or a cape.
void MainBones::addBranches() {
    const std::size_t known = all_.size();
    std::vector<bool> leadsToMain(bones_.size());
    for (const MainBone& bone : all_) leadsToMain[bone.joint] = true;
    for (const Limb& limb : limbs_) leadsToMain[limb.joints.back()] = true;
    for (Index node = bones_.size(); node-- > 0;)
        if (const auto parent = model_.nodes[node].parent; parent && leadsToMain[node]) leadsToMain[*parent] = true;
    for (Index node = 0; node < bones_.size();) {
        const Skeleton::Bone& bone = bones_[node];
        const bool isCandidate = !leadsToMain[node] && regions_[node] != Region::Head && bone.chain >= 2 &&
                                 bone.own.area > 0.0 && bone.all.area > 0.7 * leastForExtraBone * bones_.whole().area;
        if (isCandidate) {
            const MainBone& host = all_[ofNodes_[node]];
            const glm::dvec3 middle = bone.all.middle();
            if (glm::distance(middle, nearestOnSegment(host.start, host.end, middle)) > 0.7 * bone.all.bounds.radius())
                add(node, BoneKind::Other);
        }
        node = isCandidate ? bone.end : node + 1;
    }
    for (std::size_t bone = known; bone < all_.size(); ++bone) {
        all_[bone].parent = ofNodes_[all_[bone].joint];
        const std::optional<std::string> opposite = model::oppositeName(model_.nodes[all_[bone].joint].name);
        for (const MainBone& other : std::span(all_).subspan(known))
            if (model_.nodes[other.joint].name == opposite) twins_[all_[bone].joint] = other.joint;
        std::fill(ofNodes_.begin() + all_[bone].joint, ofNodes_.begin() + bones_[all_[bone].joint].end, bone);
    }
}

void MainBones::findParents() {
    const auto isOfTrunk = [&](std::size_t bone) {
        return all_[bone].kind != BoneKind::Head && all_[bone].kind <= BoneKind::Pelvis;
    };
    for (std::size_t index = 0; index < all_.size(); ++index) {
        MainBone& bone = all_[index];
        if (bone.parent) continue;
        const bool isInSpine = bone.kind <= BoneKind::Pelvis && index + 1 < all_.size() && isOfTrunk(index + 1);
        const std::size_t parent = isInSpine ? index + 1 : nearestTo(bone.start, isOfTrunk);
        if (isInSpine || (!isOfTrunk(index) && isOfTrunk(parent))) bone.parent = parent;
    }
}

bool MainBones::isHelper(Index joint) const {
    const MainBone& bone = all_[servedBy(joint)];
    if (bone.joint == joint || bone.kind < BoneKind::UpperArm || bone.kind > BoneKind::Shin) return false;
    if (bone.kind == BoneKind::Hand || std::ranges::count(limbs_[bone.limb.value()].joints, joint) == 0) return true;
    // One of the limb's own chain that stands off the bone's line is a bend.
    const glm::dvec3 origin = bones_[joint].origin;
    return glm::distance(origin, nearestOnSegment(bone.start, bone.end, origin)) <
           0.03 * glm::distance(bone.start, bone.end);
}

bool MainBones::standsOnTwoLegs() const {
    return std::ranges::count(limbs_, Region::Legs, &Limb::region) <= 2;
}

Message MainBones::nameOf(const MainBone& bone) const {
    const bool isBiped = standsOnTwoLegs();
    Message name;
    switch (bone.kind) {
        case BoneKind::Head: return Message::tr("head");
        case BoneKind::Neck: return Message::tr("neck");
        case BoneKind::Chest: return Message::tr("chest");
        case BoneKind::Belly: return Message::tr("belly");
        case BoneKind::Pelvis: return Message::tr("pelvis");
        case BoneKind::Other:
            if (const MainBone& host = all_[bone.parent.value()]; host.kind == BoneKind::Wing) return nameOf(host);
            return std::string(model::withoutNamespace(model_.nodes[bone.joint].name));
        case BoneKind::UpperArm: name = Message::tr("upper arm"); break;
        case BoneKind::Forearm: name = Message::tr("forearm"); break;
        case BoneKind::Hand: name = Message::tr("hand"); break;
        case BoneKind::Thigh: name = isBiped ? Message::tr("thigh") : Message::tr("upper leg"); break;
        case BoneKind::Shin: name = isBiped ? Message::tr("shin") : Message::tr("lower leg"); break;
        case BoneKind::Foot: name = Message::tr("foot"); break;
        case BoneKind::Wing: name = Message::tr("wing"); break;
        case BoneKind::Tail: name = Message::tr("tail"); break;
    }
    const std::size_t limb = bone.limb.value();
    if (limbs_[limb].region == Region::Legs && std::ranges::count(limbs_, Region::Legs, &Limb::region) == 4) {
        const auto isBehind = [&](const Limb& other) {
            return other.region == Region::Legs &&
                   glm::dot(limbs_[limb].line[0] - other.line[0], bearings_.front) > 0.0F;
        };
        const bool isFront = std::ranges::count_if(limbs_, isBehind) >= 2;
        name = (isFront ? Message::tr("front %1") : Message::tr("hind %1")).arg(name);
    }
    return sides_[limb] == 0 ? name : (sides_[limb] > 0 ? Message::tr("left %1") : Message::tr("right %1")).arg(name);
}

} // namespace spherefit::authoring
