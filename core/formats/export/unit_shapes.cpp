#include "formats/export/unit_shapes.hpp"

#include <array>
#include <glm/glm.hpp>
#include <map>

namespace spherefit::formats {

/// Each face of an octahedron is cut into a grid of triangles, whose points are pushed out to the sphere.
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

UnitCapsule unitCapsule() {
    const UnitSphere sphere = unitSphere();
    UnitCapsule capsule;
    std::map<std::pair<std::uint16_t, float>, std::uint16_t> indexOfPoint;
    const auto corner = [&](std::uint16_t point, float side) {
        const auto [entry, isNew] =
            indexOfPoint.try_emplace({point, side}, static_cast<std::uint16_t>(capsule.normals.size()));
        if (isNew) {
            capsule.normals.push_back(sphere.points[point]);
            capsule.sides.push_back(side);
        }
        return entry->second;
    };
    for (std::size_t first = 0; first < sphere.corners.size(); first += 3) {
        const auto pointAt = [&](std::size_t step) { return sphere.corners[first + step % 3]; };
        const auto heightAt = [&](std::size_t step) { return sphere.points[pointAt(step)].y; };
        const float side = heightAt(0) + heightAt(1) + heightAt(2) > 0.0F ? 1.0F : -1.0F;
        for (std::size_t step = 0; step < 3; ++step) capsule.corners.push_back(corner(pointAt(step), side));

        // Each edge on the equator has a triangle on either side, and each of those adds half of its piece of band.
        for (std::size_t step = 0; step < 3; ++step) {
            if (heightAt(step) != 0.0F || heightAt(step + 1) != 0.0F) continue;
            const std::uint16_t from = pointAt(step);
            const std::uint16_t to = pointAt(step + 1);
            capsule.corners.insert(capsule.corners.end(), {corner(to, side), corner(from, side), corner(from, -side)});
        }
    }
    return capsule;
}

UnitCube unitCube() {
    UnitCube cube;
    const glm::mat3 axes(1.0F);
    for (int face = 0; face < 6; ++face) {
        const glm::vec3 normal = axes[face / 2] * (face % 2 == 0 ? 1.0F : -1.0F) + 0.0F;
        const glm::vec3 across = axes[(face / 2 + 1) % 3];
        const glm::vec3 up = glm::cross(normal, across);
        for (const std::size_t step : {0, 1, 2, 0, 2, 3})
            cube.corners.push_back(static_cast<std::uint16_t>(cube.points.size() + step));
        cube.points.insert(cube.points.end(),
                           {normal - across - up, normal + across - up, normal + across + up, normal - across + up});
        cube.normals.insert(cube.normals.end(), 4, normal);
    }
    return cube;
}

} // namespace spherefit::formats
