// A model at one moment of a clip.
#pragma once

#include "model/track_builder.hpp"

namespace spherefit::model {

struct Moment {
    std::size_t clip = 0;
    double time = 0.0; ///< In seconds. Beyond the clip's ends its first or last pose holds.

    bool operator==(const Moment&) const = default;
};

/// For a model without a skin: each vertex follows the node of its mesh.
Skin rigidSkinOf(const Model& model);

/// The local transform that a track gives its node.
TrackSample sampleAt(const Track& track, float time);
glm::dmat4 localAt(const Track& track, float time);

/// Whether a node with this transform is hidden, or scaled to nothing, which is how many games hide one.
inline bool hasVanished(const glm::mat4& transform) {
    return glm::mat3(transform) == glm::mat3(0.0F);
}

/// A node whose visibility no clip switches is not among them: that is left to its part.
std::vector<bool> hiddenNodesAt(const Model& model, const Moment& moment);

/// For each node, from its space to model space. One that the clip hides has vanished, unless it is a joint.
std::vector<glm::mat4> nodeTransformsAt(const Model& model, const Moment& moment);

/// A still model whose rest pose is that moment. It has the shape alone: no looks, skin or clips.
Model posedAt(const Model& model, const Moment& moment);

/// The same for any transforms of its nodes.
Model posedBy(const Model& model, std::span<const glm::mat4> transforms);

} // namespace spherefit::model
