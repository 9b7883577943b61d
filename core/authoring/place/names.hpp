// Names that tell spheres apart.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "spherefit/spec.hpp"

namespace spherefit::authoring {

/// `wanted`, or if the part has a sphere of that name, the same with the next free number.
std::string unusedName(const PartSpec& part, std::string_view wanted);

} // namespace spherefit::authoring
