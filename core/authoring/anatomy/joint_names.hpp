#pragma once

#include <optional>
#include <string_view>

namespace spherefit::authoring {

enum class JointName {
    Trunk,
    Neck,
    Head,
    Face,     ///< It goes with the head, but is not the head itself.
    Shoulder, ///< A collarbone, or above an elbow the upper arm.
    Elbow,
    Hand, ///< Or its wrist.
    Finger,
    Wing,
    Arm,
    Hip, ///< The pelvis, or above a knee the thigh.
    Knee,
    Foot,
    Leg,
    Tail
};

/// By its words, as Mixamo, Unreal, Rigify, Biped, VRM and MMD rigs spell them.
std::optional<JointName> readJointName(std::string_view name);

/// 1 for what a vehicle has in front, such as a nose or a barrel, -1 for what it has behind, and otherwise 0.
int forwardOf(std::string_view name);

} // namespace spherefit::authoring
