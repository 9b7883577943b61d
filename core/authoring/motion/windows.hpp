// A spec's windows against the clips that they lie in.
#pragma once

#include "authoring/motion/clips.hpp"
#include "spherefit/message.hpp"
#include "spherefit/sets.hpp"

namespace spherefit::authoring {

/// The usual rate that the clip's keys lie on, or else 30 a second.
double frameRateOf(const Clips& clips, std::size_t clip);

/// The last whole frame of a clip that lasts so long.
inline double lastFrameOf(double duration, double rate) {
    return std::floor(duration * rate + 0.02);
}

/// As a window stores it: near enough for its leeway, and short in a file.
inline double timeOfFrame(double frame, double rate) {
    return std::round(1e6 * frame / rate) / 1e6;
}

/// Only those that a game plays have windows.
bool canHaveWindows(const Clips& clips, std::size_t clip);
std::optional<std::size_t> clipOf(const WindowSpec& window, const Clips& clips);

enum class WindowFault { None, ClipIsGone, PastTheEnd };

WindowFault faultOf(const WindowSpec& window, const Clips& clips);
/// With those on the sets.
std::vector<Message> notesOnWindows(const Spec& spec, const model::Model& model);

/// Gives a window whose clip is missing the one that differs only in what stands before a `|`.
void rebindWindows(Spec& spec, const model::Model& model);

/// A first guess, on whole frames. An attack is on while it is fastest, and a block while it is held furthest out. Any
/// other set is off while it moves most.
WindowSpec proposeWindow(const Spec& spec, const Clips& clips, std::size_t clip, const std::string& set);

/// The shapes of a set in model space, at one moment.
std::vector<Shape> shapesOfSet(const Spec& spec, const Clips& clips, const model::Moment& moment, std::string_view set);

} // namespace spherefit::authoring
