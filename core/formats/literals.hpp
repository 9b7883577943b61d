// Text and values as other languages spell them.
#pragma once

#include <string>
#include <string_view>

#include "spherefit/spec.hpp"

namespace spherefit::formats {

/// In quotes.
std::string jsonString(std::string_view text);
std::string jsonObject(const Properties& properties);

} // namespace spherefit::formats
