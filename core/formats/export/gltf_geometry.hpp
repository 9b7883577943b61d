// The points and triangles of a glTF export, in one buffer.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "formats/export/unit_shapes.hpp"

namespace spherefit::formats {

class GltfGeometry {
public:
    /// The indices of a mesh's accessors.
    struct Accessors {
        std::size_t positions = 0;
        std::size_t normals = 0;
        std::size_t corners = 0;
    };

    /// Of radius 1, shared by all spheres.
    Accessors sphere();

    /// From -1 to 1, shared by all boxes.
    Accessors cube();

    /// Along y, around the origin. No scale turns one capsule into another, so each has its own positions.
    Accessors capsule(float length, float radius);

    /// Each is a list of JSON objects, for the key of its name.
    const std::vector<std::string>& accessors() const { return accessors_; }
    const std::vector<std::string>& bufferViews() const { return bufferViews_; }

    std::string_view bytes() const { return bytes_; }
    std::string dataUri() const;

private:
    std::size_t addPoints(std::span<const glm::vec3> points);
    std::size_t addCorners(std::span<const std::uint16_t> corners);

    UnitCapsule unitCapsule_ = unitCapsule();
    std::optional<Accessors> sphere_;
    std::optional<Accessors> cube_;
    std::optional<Accessors> lastCapsule_;
    std::string bytes_;
    std::vector<std::string> accessors_;
    std::vector<std::string> bufferViews_;
};

/// A GLB file of the JSON and its buffer, which may be empty.
std::string asGlb(std::string_view json, std::string_view buffer);

} // namespace spherefit::formats
