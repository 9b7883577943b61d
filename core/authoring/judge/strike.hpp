// One character's swing at another, judged as the game's own library will.
#pragma once

#include "authoring/motion/clips.hpp"

namespace spherefit::authoring {

/// A spec that stands somewhere, and plays a clip from its start or stays at rest.
struct Fighter {
    Spec spec;
    const model::Model* model = nullptr; ///< It is needed for a clip.
    std::optional<std::size_t> clip;     ///< Among its Clips.
    glm::mat4 world{1.0F};
};

/// Turned about the model's up, and then moved.
glm::mat4 standingAt(const glm::vec3& place, float degrees, const model::Model& model);

struct Landing {
    double time = 0.0; ///< In the attacker's clip.
    bool isBlocked = false;
    std::size_t part = 0; ///< The target's.
    std::size_t shape = 0;
    std::string zone;
    std::string set;
    glm::vec3 point{0.0F};
    Properties attack; ///< All that the weapon answers in its window.
};

inline constexpr double mostTicksPerSecond = 10'000.0;

/// The first strike of the attacker's clip that lands, at so many ticks a second. Throws a Failure for a clip that
/// would take over a million.
std::optional<Landing> playSwing(const Fighter& attacker, const Fighter& target, double rate);

/// Whether an attack is live anywhere in the clip.
bool attacksIn(const Spec& spec, std::string_view clip);

} // namespace spherefit::authoring
