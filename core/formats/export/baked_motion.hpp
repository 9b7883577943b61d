// One clip as frames: as few as keep every shape near where the model has it.
#pragma once

#include "formats/export/baked_joints.hpp"

namespace spherefit::formats {

/// The highest joint that carries most shapes, and that some clip leaves elsewhere on the ground than it found it.
std::optional<std::size_t> findRootJoint(const model::Model& model, const BakedJoints& rig);

baked::Clip bakeClip(const model::Model& model, std::size_t clip, const BakedJoints& rig,
                     std::optional<std::size_t> root);

} // namespace spherefit::formats
