// Left and right in names.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace spherefit::model {

/// "Left tip" for "Right tip" and "hand.L" for "hand.R"; nothing when the name tells no side.
std::optional<std::string> oppositeName(std::string_view name);

/// Some exporters number every joint: "LeftHand_011".
std::string_view withoutSerial(std::string_view name);

} // namespace spherefit::model
