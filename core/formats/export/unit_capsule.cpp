#include "formats/export/unit_capsule.hpp"

#include <map>

namespace spherefit::formats {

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

} // namespace spherefit::formats
