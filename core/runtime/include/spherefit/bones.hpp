// Tying a spec's parts to a game's skeleton.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "spherefit/spec.hpp"

namespace spherefit {

/// Affine matrices as an engine keeps them, perhaps inside larger structs.
struct FloatMatrices {
    enum class Layout {
        Columns, ///< Sixteen floats with the translation at 12 to 14: glm, XNA, Unity, three.js.
        Rows,    ///< Twelve or sixteen with the translation at 3, 7 and 11. Only twelve are read.
    };

    const float* first = nullptr;
    std::size_t count = 0;
    std::size_t stride = 16 * sizeof(float); ///< In bytes, from one matrix to the next.
    Layout layout = Layout::Columns;
};

namespace detail {
/// A part that hangs on the bone of a node above its own, as it does in the rest pose.
struct Follower {
    std::size_t part = 0;
    glm::mat4 offset{1.0F}; ///< From the part's node to the bone's.
};
} // namespace detail

/// Which of a game's bones moves each part.
struct BoneBinding {
    std::vector<std::optional<std::size_t>> boneOfPart; ///< A part without a bone keeps its rest pose.
    std::vector<std::size_t> unmatchedParts;
    std::vector<std::size_t> ambiguousParts;
    /// They follow a bone further up than the one that carries them, whose rest pose is not known. `spherefit update`
    /// writes that into the spec.
    std::vector<std::size_t> looseParts;
    std::vector<detail::Follower> followers; ///< Only for `place` to read.
};

struct BindOptions {
    /// A part that matches no bone follows the nearest node above it that does, and whose rest pose is known: it is the
    /// node of another part or the part's `jointOffset`, or its bone is in `restPose`.
    bool followAncestors = false;

    /// A name that no bone has may match one that an engine has rewritten: in another case, with other punctuation,
    /// without leading zeros or without a namespace ("mixamorig:"). Several such matches are ambiguous.
    bool matchRewrittenNames = false;

    /// Optional, for `followAncestors`: the matrices of the bones in the model's rest pose.
    FloatMatrices restPose;
};

/// Matches each enabled part's `node` to a bone: by the whole path, or else by the node's own name in the model file.
BoneBinding bindBones(const Spec& spec, std::span<const std::string> boneNames, const BindOptions& options = {});

} // namespace spherefit
