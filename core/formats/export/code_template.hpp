// One template for exported code with and without capsules. Without them it is release 1's, byte for byte.
#pragma once

#include <string>
#include <string_view>

#include "spherefit/spec.hpp"

namespace spherefit::formats {

/// As in a diff, a line that starts with "+" is kept only if the spec has a capsule, and one with "-" only if it has
/// none. Fill in the user's text afterwards.
std::string templateFor(const Spec& spec, std::string_view lines);

} // namespace spherefit::formats
