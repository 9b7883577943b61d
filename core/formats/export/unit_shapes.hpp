// The triangles that stand for a shape in a glTF export.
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

/// The unit sphere cut open around y, with a band between its halves. Its points are a capsule's normals, and give
/// its surface once each half is moved out along y.
struct UnitCapsule {
    std::vector<glm::vec3> normals;
    std::vector<float> sides;           ///< For each normal, 1 in the upper half and -1 in the lower.
    std::vector<std::uint16_t> corners; ///< Three a triangle, anticlockwise from outside.
};

/// It has a point on each tip, since Unreal takes the two points farthest apart for the axis.
UnitCapsule unitCapsule();

/// From -1 to 1. Each face has points of its own.
struct UnitCube {
    std::vector<glm::vec3> points;
    std::vector<glm::vec3> normals;
    std::vector<std::uint16_t> corners; ///< Three a triangle, anticlockwise from outside.
};

UnitCube unitCube();

} // namespace spherefit::formats
