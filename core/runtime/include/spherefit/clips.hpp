// What a list is told of clips: to play baked ones, or only to obey their windows.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "spherefit/query_options.hpp"

namespace spherefit {

struct BakedClip {
    std::string name;
    double duration = 0.0; ///< In seconds.
};

/// So many clips can play at once.
inline constexpr std::size_t mostPlaying = 16;

/// A baked clip at one time.
struct Playing {
    std::size_t clip = 0; ///< Its index in `clips()`.
    double time = 0.0;    ///< In seconds.
    bool loops = false;   ///< Otherwise its first and its last pose hold.

    /// Clips for the whole body share it by their weights. One with `below` is laid over them, wholly at 1.
    float weight = 1.0F;
    std::optional<std::size_t> below; ///< It moves only this joint and those under it.

    /// Its windows count from this time on. By default that is the time at which the list last played it.
    std::optional<double> since;
};

/// Turns a joint, with all that it carries, on top of the clips.
struct JointTurn {
    std::size_t joint = 0;
    float degrees = 0.0F; ///< Anticlockwise about the axis.
    /// In model space, through the joint. Without one it is the swivel that the spec gives that joint's part.
    std::optional<glm::vec3> axis;
};

/// Taken out, a clip stays on the spot, and the game moves the model by `rootTravel`.
enum class RootMotion { LeftIn, TakenOut };

struct PlayOptions {
    std::span<const JointTurn> turns; ///< One after the other.
    RootMotion rootMotion = RootMotion::LeftIn;
};

/// The stretch of a clip that a game's own animation system has played since the last tick.
struct ClipSpan {
    std::string_view clip;
    Period time = 0.0; ///< In seconds. Across the end of a loop it goes on counting.
    double loop = 0.0; ///< The clip's duration, if it loops.
};

} // namespace spherefit
