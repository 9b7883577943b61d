// Baked clips laid out for playing. All copies of a list share them.
#pragma once

#include <vector>

#include "place/groups.hpp"
#include "spherefit/baked_file.hpp"
#include "spherefit/clips.hpp"

namespace spherefit::detail {

/// Between two frames.
struct Layer {
    const Lanes* before = nullptr;
    const Lanes* after = nullptr;
    float share = 0.0F;
    float weight = 1.0F; ///< Against all layers before it.
    std::uint32_t firstJoint = 0;
    std::uint32_t endJoint = 0; ///< 0 for the whole body.
};

/// Matrix 0 is the model's own, and joint i has matrix i + 1.
struct PosedJoints {
    std::vector<glm::mat4> matrices;
    std::vector<float> shown; ///< By joint, unless the rig is rigid.
};

/// A frame holds, for each group of joints, a Lanes for each number of `baked::Joint::rest`.
struct Rig {
    static constexpr std::size_t rigidChannels = 7;
    static constexpr std::size_t allChannels = 11;

    struct Motion {
        std::vector<float> times;
        std::vector<glm::vec3> travel; ///< By frame. Empty without root motion.
        std::size_t firstFrame = 0;
    };

    std::size_t channels = allChannels;
    std::vector<baked::Joint> joints;
    std::vector<std::uint32_t> matrixOfParent;
    std::vector<std::uint32_t> endOfJoint;   ///< After the last that lies under it.
    std::vector<std::uint32_t> matrixOfPart; ///< Out of range for one that keeps its rest pose.
    std::vector<BakedClip> clips;
    std::vector<Motion> motions;
    std::vector<Lanes> rest;   ///< With all channels.
    std::vector<Lanes> frames; ///< The first is the rest pose.

    bool isRigid() const { return channels == rigidChannels; }
    std::size_t frameSize() const { return groupsFor(joints.size()) * channels; }
    const Lanes* frame(std::size_t index) const { return frames.data() + index * frameSize(); }
};

} // namespace spherefit::detail
