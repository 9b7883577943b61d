// The moments of a model's clips at which a spec is fitted and scored.
#pragma once

#include "authoring/motion/clips.hpp"

namespace spherefit::authoring {

/// Evenly along one clip, from its start to its end.
std::vector<model::Moment> momentsAlong(const Clips& clips, std::size_t clip);

/// The poses for a fit: as many for one clip as for a hundred, and fewer for a heavy model.
std::vector<model::Moment> spreadMoments(const Clips& all, std::span<const std::size_t> clips);

/// The chosen `clips`, or else all that move something, and the bent poses if those leave a joint still. It adds none
/// when no part of the spec can follow a node.
std::vector<std::size_t> clipsToFit(const Spec& spec, const model::Model& model, std::vector<std::size_t> clips = {});

struct MovedApart {
    std::size_t part = 0;
    std::size_t clip = 0;
};

/// The merged parts whose meshes stray from their node at any of the moments.
std::vector<MovedApart> partsMovedApart(const Spec& spec, const model::Model& model,
                                        std::span<const model::Moment> moments);

} // namespace spherefit::authoring
