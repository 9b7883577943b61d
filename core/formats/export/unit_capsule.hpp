#pragma once

#include "formats/export/unit_sphere.hpp"

namespace spherefit::formats {

/// The unit sphere cut open around y, with a band between its halves. Its points are a capsule's normals, and give
/// its surface once each half is moved out along y.
struct UnitCapsule {
    std::vector<glm::vec3> normals;
    std::vector<float> sides;           ///< For each normal, 1 in the upper half and -1 in the lower.
    std::vector<std::uint16_t> corners; ///< Three a triangle, anticlockwise from outside.
};

/// It has a point on each tip, since Unreal takes the two points farthest apart for the axis.
UnitCapsule unitCapsule();

} // namespace spherefit::formats
