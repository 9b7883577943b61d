// The few bones of a creature that a designer gives a hitbox, and which of them each other joint serves.
#pragma once

#include <functional>

#include "authoring/anatomy/bearings.hpp"
#include "authoring/anatomy/limbs.hpp"
#include "spherefit/message.hpp"

namespace spherefit::authoring {

enum class BoneKind { Head, Neck, Chest, Belly, Pelvis, UpperArm, Forearm, Hand, Thigh, Shin, Foot, Wing, Tail, Other };

struct MainBone {
    model::Index joint = 0;
    BoneKind kind = BoneKind::Other;
    glm::vec3 start{0.0F};
    glm::vec3 end{0.0F};
    std::optional<std::size_t> limb;
    std::optional<std::size_t> parent; ///< The one that it meets at its joint.
};

class MainBones {
public:
    /// The model outlives it. What is no creature has none.
    explicit MainBones(const model::Model& model);

    /// From the head down.
    std::span<const MainBone> all() const { return all_; }
    std::span<const Limb> limbs() const { return limbs_; }
    const Skeleton& skeleton() const { return bones_; }
    const Bearings& bearings() const { return bearings_; }
    Region regionOf(model::Index node) const { return regions_[node]; }

    /// The one that the node is, or folds into.
    std::size_t servedBy(model::Index node) const { return ofNodes_[node]; }

    /// Whether it twists or helps a bone of an arm or a leg, or is a finger.
    bool isHelper(model::Index joint) const;
    /// The same joint of the opposite limb.
    std::optional<model::Index> twinOf(model::Index joint) const { return twins_[joint]; }
    /// 1 on the left, -1 on the right.
    int sideOf(std::size_t limb) const { return sides_[limb]; }
    bool standsOnTwoLegs() const;

    /// "left forearm", or for a bone that the body has no word for, its joint's name.
    Message nameOf(const MainBone& bone) const;

private:
    void pairLimbs();
    std::vector<model::Index> spineTo(std::optional<model::Index> head) const;
    void addTrunk(std::optional<model::Index> head);
    void addLimb(std::size_t index, const LimbCuts& cuts);
    void addBranches();
    void fold();
    void findParents();
    void add(model::Index joint, BoneKind kind);
    std::size_t nearestTo(const glm::vec3& point, const std::function<bool(std::size_t)>& counts) const;

    const model::Model& model_;
    Skeleton bones_;
    std::vector<Region> regions_;
    Bearings bearings_;
    std::vector<Limb> limbs_;
    std::vector<int> sides_;
    std::vector<std::optional<std::size_t>> twinLimbs_;
    std::vector<std::optional<model::Index>> twins_;
    std::vector<MainBone> all_;
    std::vector<std::size_t> ofNodes_;
};

} // namespace spherefit::authoring
