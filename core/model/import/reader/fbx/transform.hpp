// How an FBX model's properties make its transform. The order is that of Autodesk's "Computing transformation
// matrices".
#pragma once

#include "model/import/reader/fbx/document.hpp"
#include "model/track_builder.hpp"

namespace spherefit::model::fbx {

/// How a model takes on its parent's scale.
enum class Inheritance {
    Plain,        ///< As a product of matrices does.
    AlongOwnAxes, ///< After its own rotation, so that it is never sheared.
    NotAtAll      ///< Maya's segment scale compensation.
};

class Transform {
public:
    explicit Transform(const Properties& properties);

    /// In this model's rotation order.
    glm::dquat rotationOf(const glm::dvec3& degrees) const;
    bool turnsInXyzOrder() const { return order_ == glm::ivec3(0, 1, 2); }

    /// Of the values that clips can change, with the pivots, offsets, and the rotations before and after.
    TrackSample local(const TrackSample& channels) const;
    glm::dmat4 localAtRest() const;

    /// Moves the model's mesh, and not its children. Nothing if there is none.
    std::optional<glm::dmat4> geometryOffset() const;

    glm::dvec3 translation;
    glm::dvec3 angles;
    glm::dvec3 scale;
    glm::dvec3 rotationPivot;
    Inheritance inheritance = Inheritance::Plain;

private:
    glm::ivec3 order_{0, 1, 2}; ///< The axis that turns first comes first.
    glm::dvec3 rotationOffset_;
    glm::dvec3 scalingOffset_;
    glm::dvec3 scalingPivot_;
    TrackSample geometry_;
    glm::dquat before_{1.0, 0.0, 0.0, 0.0};
    glm::dquat after_{1.0, 0.0, 0.0, 0.0};
};

/// What brings a product of matrices to another way of inheriting: one scale before a model's rotation, one after.
struct ScaleCompensation {
    glm::dvec3 before{1.0};
    glm::dvec3 after{1.0};
};

/// The scales that a model hands down.
struct InheritedScale {
    glm::dvec3 received{1.0};
    glm::dvec3 total{1.0}; ///< With its own.

    InheritedScale ofChild(Inheritance inheritance, const glm::dvec3& ownScale) const;
    ScaleCompensation compensation(Inheritance inheritance) const;
};

} // namespace spherefit::model::fbx
