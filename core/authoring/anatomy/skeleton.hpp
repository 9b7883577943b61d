#pragma once

#include "model/model.hpp"

namespace spherefit::authoring {

/// A model's nodes, with the visible skin that each carries in the rest pose.
class Skeleton {
public:
    struct Skin {
        double area = 0.0;
        glm::dvec3 moment{0.0};
        model::Bounds bounds;

        glm::vec3 middle() const { return moment / area; }
        void add(const Skin& other);
    };

    struct Bone {
        glm::vec3 origin{0.0F};
        Skin own;
        Skin all;               ///< With the joints below it. What they only hold, such as a sword, is left out.
        std::size_t depth = 0;  ///< The nodes above it.
        std::size_t joints = 0; ///< Itself and those below it.
        std::size_t chain = 0;  ///< The most joints with skin on one way down, itself included.
        model::Index end = 0;   ///< Those below it are the nodes that follow it, up to here.
        std::vector<model::Index> children; ///< Those that carry any skin.
    };

    explicit Skeleton(const model::Model& model);

    const Bone& operator[](model::Index node) const { return bones_[node]; }
    model::Index size() const { return static_cast<model::Index>(bones_.size()); }
    const Skin& whole() const { return whole_; }

    /// Its joints; in a model without any, all its nodes.
    bool isJoint(model::Index node) const { return !hasJoints_ || model_.nodes[node].isJoint; }
    bool hasJoints() const { return hasJoints_; }
    bool holds(model::Index top, model::Index node) const { return top <= node && node < bones_[top].end; }

    /// Whether the meshes that hang from its joints are the body itself, as a mech's are, and so count as their skin.
    bool isRigid() const { return isRigid_; }
    /// The node itself if it is a joint, or else the nearest above it.
    std::optional<model::Index> jointAt(model::Index node) const;

private:
    const model::Model& model_;
    bool hasJoints_;
    bool isRigid_ = false;
    std::vector<Bone> bones_;
    Skin whole_;
};

} // namespace spherefit::authoring
