// Which set a shape is in, and when that is live. Not installed.
#pragma once

#include <array>

#include "spherefit/query_options.hpp"
#include "spherefit/spec.hpp"

namespace spherefit {

inline constexpr std::size_t mostSets = 32;

inline constexpr std::array<std::pair<SetRole, std::string_view>, 3> roleNames{
    {{SetRole::Hurt, "hurt"}, {SetRole::Block, "block"}, {SetRole::Attack, "attack"}}};

inline std::string_view nameOf(SetRole role) {
    return roleNames[static_cast<std::size_t>(role)].second;
}

/// A window's ends are widened by so many seconds, so that a frame's time counts however it was rounded.
inline constexpr double windowLeeway = 1e-6;

/// What follows the `|` that Blender's FBX files put after the armature's name. A window may name its clip by either.
inline std::string_view shortNameOfClip(std::string_view clip) {
    return clip.substr(clip.rfind('|') + 1);
}

inline bool isOfClip(const WindowSpec& window, std::string_view clip) {
    return window.clip == clip || window.clip == shortNameOfClip(clip);
}

bool usesSets(const Spec& spec);

/// The body for the empty name, and for one that the spec does not list.
const SetSpec& setNamed(const Spec& spec, std::string_view name);

/// The shape's own, or else its part's.
inline const SetSpec& setOf(const Spec& spec, const PartSpec& part, const SphereSpec& shape) {
    return setNamed(spec, shape.set.empty() ? part.set : shape.set);
}

/// The body's bit is 1, and that of `sets[i]` is 2 << i. It is 0 for a name that the spec does not have.
Sets bitOfSet(const Spec& spec, std::string_view name);

Sets setsOnAtFirst(const Spec& spec);

/// With that clip's windows. Where one turns a set on and another off, it is off.
Sets setsLiveAt(const Spec& spec, std::string_view clip, double time);

} // namespace spherefit
