// From bones and switches to an instance's present pose.
#pragma once

#include "place/instance.hpp"

namespace spherefit::detail {

/// Part i takes `bones[boneOfPart[i]]`, and keeps its rest pose where there is no such bone.
void placeByIndex(Instance& instance, const glm::mat4& world, std::span<const glm::mat4> bones,
                  std::span<const std::uint32_t> boneOfPart);

/// The boxes of one part, which start at `next`.
void placeBoxes(Instance& instance, std::size_t part, const glm::dmat4& toWorld, std::size_t& next);

/// After all shapes were placed.
void renewPresent(Instance& instance);

/// After a part or a set was switched.
void obeySwitches(Instance& instance);

/// Sets which sets are live, which `obeySwitches` or placing must follow.
void openWindows(Instance& instance, std::span<const ClipSpan> spans);

} // namespace spherefit::detail
