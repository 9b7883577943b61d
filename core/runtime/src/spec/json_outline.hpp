// What a parsed JSON tree no longer knows: where in the text things stand, and which keys were repeated.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "spherefit/spec_io.hpp"

namespace spherefit::detail {

/// The first syntax error, repeated key or excess over a limit.
std::optional<SpecError> checkJson(std::string_view text);

/// Sets the error's line and column to those of the value that its `key` names.
void locate(std::string_view text, SpecError& error);

std::string memberKey(const std::string& parent, std::string_view name);
std::string elementKey(const std::string& parent, std::size_t index);

} // namespace spherefit::detail
