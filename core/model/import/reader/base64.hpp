#pragma once

#include <string>
#include <string_view>

namespace spherefit::model {

/// Passes over whatever is not a digit of base 64.
std::string fromBase64(std::string_view text);

} // namespace spherefit::model
