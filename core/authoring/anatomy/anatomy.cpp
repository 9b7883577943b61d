#include "authoring/anatomy/anatomy.hpp"

#include <algorithm>
#include <functional>

#include "authoring/anatomy/joint_names.hpp"
#include "authoring/anatomy/skeleton.hpp"

namespace spherefit::authoring {
namespace {

using model::Index;

class RegionFinder {
public:
    explicit RegionFinder(const model::Model& model)
        : model_(model),
          bones_(model),
          regions_(model.nodes.size(), Region::Body),
          up_(0.0F, model.zIsUp ? 0 : 1, model.zIsUp ? 1 : 0) {}

    std::vector<Region> regions() && {
        if (bones_.whole().area <= 0.0) return regions_;
        readNames();
        // Without a skeleton, a wing and a tail are an aircraft's, and arms and legs a chair's.
        const bool hasTorso = hasNamedTrunk_ && has(Region::Arms) && has(Region::Legs);
        if (!bones_.hasJoints() && !hasNamedHead_ && !hasTorso) return std::vector(regions_.size(), Region::Body);
        const bool hasNamedLimbs = has(Region::Arms) || has(Region::Legs);
        if (!hasNamedLimbs && bones_.hasJoints()) findLimbs();
        if (hasNamedLimbs && bones_.hasJoints() && !has(Region::Arms) && topsOf(Region::Legs).size() == 2)
            findPairs([&](Index top) { return isLong(top) && !touchesGround(top); });
        if (!has(Region::Arms) && !has(Region::Legs)) return regions_;
        standOnLegs();
        const Stance stance = stanceOfLimbs();
        if (!hasNamedHead_ && bones_.hasJoints()) findHead(stance);
        if (!hasNamedLimbs && !has(Region::Tail)) findTail(stance);
        return regions_;
    }

private:
    /// Where the limbs leave the trunk.
    struct Stance {
        Index hind = 0;
        Index fore = 0;
        glm::vec3 ahead{0.0F}; ///< Up, for one that stands on two legs.
    };

    void assign(Index top, Region region) {
        std::fill(regions_.begin() + top, regions_.begin() + bones_[top].end, region);
    }
    bool has(Region region) const { return !topsOf(region).empty(); }
    float size() const { return 2.0F * bones_.whole().bounds.radius(); }

    std::vector<Index> topsOf(Region region) const {
        std::vector<Index> tops;
        for (Index node = 0; node < bones_.size(); ++node) {
            const std::optional<Index> parent = model_.nodes[node].parent;
            if (regions_[node] == region && bones_[node].all.area > 0.0 && (!parent || regions_[*parent] != region))
                tops.push_back(node);
        }
        return tops;
    }

    bool touchesGround(Index limb) const {
        const auto lowest = [&](const model::Bounds& box) {
            return std::min(glm::dot(box.low, up_), glm::dot(box.high, up_));
        };
        const model::Bounds& whole = bones_.whole().bounds;
        return lowest(bones_[limb].all.bounds) - lowest(whole) <
               0.12F * std::abs(glm::dot(whole.high - whole.low, up_));
    }

    bool isLong(Index limb) const {
        return bones_[limb].chain >= 2 && 2.0F * bones_[limb].all.bounds.radius() > 0.2F * size();
    }

    /// For an elbow or a knee with no limb named above it, where that starts. Joints between may only twist it.
    Index upperBoneOf(Index lower, std::span<const std::optional<JointName>> names) const {
        const auto above = [&](Index node) -> std::optional<Index> {
            const std::optional<Index> parent = model_.nodes[node].parent;
            const bool leadsOnlyHere = parent && bones_.isJoint(*parent) && bones_[*parent].children.size() == 1 &&
                                       bones_[*parent].own.area < 2.0 * bones_[lower].all.area;
            return leadsOnlyHere ? parent : std::nullopt;
        };
        const std::optional<Index> nearest = above(lower);
        std::optional<Index> named = nearest;
        while (named && !names[*named]) named = above(*named);
        if (named == nearest) return lower;
        // A shoulder that hangs from a collarbone is the arm's own joint. Alone it is the collarbone.
        const std::optional<Index> beyond = named ? model_.nodes[*named].parent : std::nullopt;
        const bool isTop = beyond && (names[*named] == JointName::Hip ||
                                      (names[*named] == JointName::Shoulder && names[*beyond] == JointName::Shoulder));
        return isTop ? *named : nearest.value_or(lower);
    }

    void readNames() {
        std::vector<std::optional<JointName>> names;
        for (const model::Node& node : model_.nodes) names.push_back(readJointName(node.name));
        for (Index node = 0; node < bones_.size(); ++node) {
            if (!names[node] || regions_[node] != Region::Body) continue;
            const auto hasChild = [&](JointName name) {
                return std::ranges::any_of(bones_[node].children, [&](Index child) {
                    while (model_.nodes[child].path.empty() && !bones_[child].children.empty())
                        child = bones_[child].children.front(); // Past a helper that no file names.
                    return names[child] == name;
                });
            };
            // A joint with the trunk below it is no limb, whatever its name: a whole robot may be called "Arm".
            bool holdsTrunk = false;
            for (Index below = node + 1; below < bones_[node].end; ++below)
                holdsTrunk |= (names[below] == JointName::Trunk || names[below] == JointName::Neck) &&
                              bones_.isJoint(below) && bones_[below].all.area > 0.5 * bones_[node].all.area;
            hasNamedTrunk_ |= names[node] == JointName::Trunk;
            if (holdsTrunk || bones_[node].all.area > 0.95 * bones_.whole().area) {
                // A snake's skeleton may start at its head.
                if (names[node] == JointName::Head && bones_.hasJoints() && bones_[node].own.area > 0.0 &&
                    bones_[node].own.area < 0.3 * bones_[node].all.area) {
                    regions_[node] = Region::Head;
                    hasNamedHead_ = true;
                }
                continue;
            }
            switch (*names[node]) {
                case JointName::Trunk:
                case JointName::Neck: break;
                case JointName::Head: hasNamedHead_ |= bones_[node].all.area > 0.0; [[fallthrough]];
                case JointName::Face: assign(node, Region::Head); break;
                case JointName::Tail: assign(node, Region::Tail); break;
                case JointName::Elbow: assign(upperBoneOf(node, names), Region::Arms); break;
                case JointName::Knee: assign(upperBoneOf(node, names), Region::Legs); break;
                case JointName::Hand:
                case JointName::Finger:
                case JointName::Wing:
                case JointName::Arm: assign(node, Region::Arms); break;
                case JointName::Foot:
                case JointName::Leg: assign(node, Region::Legs); break;
                case JointName::Shoulder:
                    if (hasChild(JointName::Elbow) && !hasChild(JointName::Arm)) assign(node, Region::Arms);
                    break;
                case JointName::Hip:
                    if (hasChild(JointName::Knee) && bones_[node].children.size() == 1) assign(node, Region::Legs);
                    break;
            }
        }
    }

    /// Limbs come in pairs of like branches from one joint.
    void findLimbs() {
        // A limb has several joints, which rules out wheels, and is long or stands on the ground, which rules out ears.
        findPairs([&](Index top) { return isLong(top) || (bones_[top].chain >= 2 && touchesGround(top)); });
        // Rigs for inverse kinematics hang the feet from the root, apart from their legs.
        if (has(Region::Legs)) findPairs([&](Index top) { return touchesGround(top); });
    }

    void findPairs(const std::function<bool(Index)>& isLimb) {
        for (Index node = 0; node < bones_.size(); ++node) {
            if (regions_[node] != Region::Body) continue;
            for (const Index one : bones_[node].children)
                for (const Index other : bones_[node].children)
                    if (one != other && regions_[one] == Region::Body && areTwins(one, other) && isLimb(one))
                        assign(belowCollarbone(one, other), touchesGround(one) ? Region::Legs : Region::Arms);
        }
    }

    bool areTwins(Index one, Index other) const {
        const Skeleton::Bone& a = bones_[one];
        const Skeleton::Bone& b = bones_[other];
        const glm::vec3 across = a.all.middle() - b.all.middle();
        return std::max(a.all.area, b.all.area) < 1.4 * std::min(a.all.area, b.all.area) && a.joints == b.joints &&
               std::abs(glm::dot(across, up_)) < 0.5F * glm::length(across);
    }

    /// A collarbone starts near its twin, and runs outwards.
    Index belowCollarbone(Index top, Index twin) const {
        const Skeleton::Bone& bone = bones_[top];
        if (bone.chain < 3 || bone.children.empty() || bones_[twin].children.empty()) return top;
        const auto largestBelow = [&](Index node) {
            return *std::ranges::max_element(bones_[node].children, {},
                                             [&](Index child) { return bones_[child].all.area; });
        };
        const Index next = largestBelow(top);
        const float apart = glm::distance(bone.origin, bones_[twin].origin);
        const float apartBelow = glm::distance(bones_[next].origin, bones_[largestBelow(twin)].origin);
        const bool isShort = glm::distance(bone.origin, bones_[next].origin) < 0.55F * bone.all.bounds.radius();
        return apart < std::min(0.6F * apartBelow, 0.7F * bone.all.bounds.radius()) && isShort ? next : top;
    }

    /// Files are often wrong about their up, and legs are not.
    void standOnLegs() {
        glm::vec3 rising(0.0F);
        for (const Index leg : topsOf(Region::Legs))
            rising += static_cast<float>(bones_[leg].all.area / bones_.whole().area) *
                      (bones_[leg].origin - bones_[leg].all.middle());
        const glm::vec3 extent = glm::abs(rising);
        const int axis = extent.x > std::max(extent.y, extent.z) ? 0 : extent.y >= extent.z ? 1 : 2;
        if (extent[axis] <= 0.0F) return;
        if (extent[axis] > 3.0F * std::abs(glm::dot(rising, up_))) up_ = glm::sign(rising) * glm::mat3(1.0F)[axis];

        const std::vector<Index> arms = topsOf(Region::Arms);
        const auto largest = std::ranges::max_element(arms, {}, [&](Index arm) { return bones_[arm].all.area; });
        if (largest != arms.end() && touchesGround(*largest))
            for (const Index arm : arms) assign(arm, Region::Legs);
    }

    /// Skeletons start at the hips, so the fore limbs hang deeper in them.
    Stance stanceOfLimbs() const {
        std::vector<Index> limbs = topsOf(Region::Legs);
        std::ranges::copy(topsOf(Region::Arms), std::back_inserter(limbs));
        const double most =
            bones_[*std::ranges::max_element(limbs, {}, [&](Index limb) { return bones_[limb].all.area; })].all.area;
        std::erase_if(limbs, [&](Index limb) { return bones_[limb].all.area < 0.3 * most; });
        const auto rank = [&](Index limb) { return std::pair(regions_[limb] == Region::Arms, bones_[limb].depth); };
        Stance stance{*std::ranges::min_element(limbs, {}, rank), *std::ranges::max_element(limbs, {}, rank), up_};
        const auto middleAt = [&](Index limb) {
            model::Bounds origins;
            for (const Index other : limbs)
                if (rank(other) == rank(limb)) origins.add(bones_[other].origin);
            return origins.center();
        };
        const glm::vec3 spine = middleAt(stance.fore) - middleAt(stance.hind);
        if (regions_[stance.fore] != Region::Legs) return stance;
        if (glm::length(spine) > 0.1F * size()) stance.ahead = glm::normalize(spine);

        // A tail is better evidence: the hind limbs are those nearer to it.
        const std::vector<Index> tails = topsOf(Region::Tail);
        if (tails.empty()) return stance;
        const auto fromTail = [&](Index limb) { return glm::distance(bones_[limb].origin, bones_[tails[0]].origin); };
        const Index fore = *std::ranges::max_element(limbs, {}, fromTail);
        const Index hind = *std::ranges::min_element(limbs, {}, fromTail);
        if (fromTail(fore) - fromTail(hind) > 0.1F * size())
            stance = {hind, fore, glm::normalize(bones_[fore].origin - bones_[tails[0]].origin)};
        return stance;
    }

    /// The joint beyond the shoulders that carries the most skin furthest out.
    void findHead(const Stance& stance) {
        std::optional<Index> head;
        double most = 0.0;
        for (Index node = 0; node < bones_.size(); ++node) {
            const Skeleton::Bone& bone = bones_[node];
            const bool holdsLimb = node <= stance.fore && stance.fore < bone.end;
            if (regions_[node] != Region::Body || bone.own.area <= 0.0 || holdsLimb) continue;
            const double claim = bone.own.area * glm::dot(bone.own.middle() - bones_[stance.fore].origin, stance.ahead);
            if (claim <= most) continue;
            most = claim;
            head = node;
        }
        double trunk = 0.0;
        for (Index node = 0; node < bones_.size(); ++node)
            if (head && regions_[node] == Region::Body && (node < *head || node >= bones_[*head].end))
                trunk += bones_[node].own.area;
        // What is nearly the whole creature, as a beetle's shell is, is no head unless it has a face.
        const auto isOfFace = [&](Index child) { return regions_[child] == Region::Head; };
        if (head && (trunk > 0.2 * bones_[*head].all.area || std::ranges::any_of(bones_[*head].children, isOfFace)))
            assign(*head, Region::Head);
    }

    /// A chain that leaves the hips, leads to nothing else, and ends far from them.
    void findTail(const Stance& stance) {
        for (Index node = 0; node < bones_.size(); ++node) {
            const Skeleton::Bone& bone = bones_[node];
            if (bone.chain < 2 || bone.depth > bones_[stance.hind].depth + 1) continue;
            const bool isAllBody = std::all_of(regions_.begin() + node, regions_.begin() + bone.end,
                                               [](Region region) { return region == Region::Body; });
            const glm::vec3 out = bone.all.middle() - bones_[stance.hind].origin;
            const float level = glm::length(out - up_ * glm::dot(out, up_));
            const bool startsAtHips = glm::distance(bone.origin, bones_[stance.hind].origin) < 0.2F * size();
            if (isAllBody && startsAtHips && level > 0.12F * size()) assign(node, Region::Tail);
        }
    }

    const model::Model& model_;
    Skeleton bones_;
    std::vector<Region> regions_;
    glm::vec3 up_;
    bool hasNamedHead_ = false;
    bool hasNamedTrunk_ = false;
};

} // namespace

std::vector<Region> regionsOfNodes(const model::Model& model) {
    return RegionFinder(model).regions();
}

bool isCreature(const model::Model& model) {
    const std::vector<Region> regions = regionsOfNodes(model);
    const auto has = [&](Region region) { return std::ranges::count(regions, region) > 0; };
    const bool hasJoints = std::ranges::any_of(model.nodes, &model::Node::isJoint);
    return has(Region::Arms) || has(Region::Legs) || (has(Region::Head) && hasJoints);
}

} // namespace spherefit::authoring
