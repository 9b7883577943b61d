#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <vector>

namespace spherefit::formats {

struct UnitSphere {
    std::vector<glm::vec3> points;
    std::vector<std::uint16_t> corners; ///< Three a triangle, anticlockwise from outside.
};

/// It reaches exactly -1 and 1 on each axis, so that an engine can take the radius from its bounds.
UnitSphere unitSphere();

} // namespace spherefit::formats
