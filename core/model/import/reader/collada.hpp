#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace spherefit::model {

/// Many exporters write an <animation> for each curve, and Assimp takes each for a clip. This gives the file with all
/// of them in one; or nothing if it names its clips, or if two drive the same value and so cannot be one motion.
std::optional<std::string> withAnimationsJoined(std::string_view collada);

} // namespace spherefit::model
