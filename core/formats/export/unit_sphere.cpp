// Each face of an octahedron is cut into a grid of triangles, whose points are pushed out to the sphere.
#include "formats/export/unit_sphere.hpp"

#include <array>
#include <glm/glm.hpp>
#include <map>

namespace spherefit::formats {

UnitSphere unitSphere() {
    constexpr int cuts = 6;
    UnitSphere sphere;
    std::map<std::array<int, 3>, std::uint16_t> indexOfPoint;
    for (int face = 0; face < 8; ++face) {
        const glm::ivec3 sign(face & 1 ? -1 : 1, face & 2 ? -1 : 1, face & 4 ? -1 : 1);
        const auto addTriangle = [&](std::array<glm::ivec2, 3> grid) {
            if (sign.x * sign.y * sign.z < 0) std::swap(grid[1], grid[2]);
            for (const glm::ivec2& at : grid) {
                const glm::ivec3 point = sign * glm::ivec3(at, cuts - at.x - at.y);
                const auto [entry, isNew] = indexOfPoint.try_emplace({point.x, point.y, point.z},
                                                                     static_cast<std::uint16_t>(sphere.points.size()));
                if (isNew) sphere.points.emplace_back(glm::dvec3(point) / glm::length(glm::dvec3(point)));
                sphere.corners.push_back(entry->second);
            }
        };
        for (int x = 0; x < cuts; ++x) {
            for (int y = 0; x + y < cuts; ++y) {
                addTriangle({{{x, y}, {x + 1, y}, {x, y + 1}}});
                if (x + y + 1 < cuts) addTriangle({{{x + 1, y}, {x + 1, y + 1}, {x, y + 1}}});
            }
        }
    }
    return sphere;
}

} // namespace spherefit::formats
