#include "formats/export/gltf_geometry.hpp"

#include <fmt/format.h>

#include <bit>
#include <glm/common.hpp>

#include "model/encodings.hpp"

namespace spherefit::formats {
namespace {

template <typename Word>
void appendLittleEndian(std::string& bytes, Word word) {
    for (std::size_t byte = 0; byte < sizeof(Word); ++byte) bytes.push_back(static_cast<char>(word >> 8 * byte));
}

std::string offsetKey(std::size_t offset) {
    return offset == 0 ? "" : fmt::format(R"("byteOffset": {}, )", offset);
}

} // namespace

GltfGeometry::Accessors GltfGeometry::sphere() {
    if (!sphere_) {
        const UnitSphere unit = unitSphere();
        const std::size_t points = addPoints(unit.points);
        sphere_ = {points, points, addCorners(unit.corners)};
    }
    return *sphere_;
}

GltfGeometry::Accessors GltfGeometry::cube() {
    if (!cube_) {
        const UnitCube unit = unitCube();
        cube_ = {addPoints(unit.points), addPoints(unit.normals), addCorners(unit.corners)};
    }
    return *cube_;
}

GltfGeometry::Accessors GltfGeometry::capsule(float length, float radius) {
    if (!lastCapsule_)
        lastCapsule_ = {.normals = addPoints(unitCapsule_.normals), .corners = addCorners(unitCapsule_.corners)};
    std::vector<glm::vec3> positions;
    for (std::size_t index = 0; index < unitCapsule_.normals.size(); ++index)
        positions.push_back(radius * unitCapsule_.normals[index] +
                            glm::vec3(0, 0.5F * length * unitCapsule_.sides[index], 0));
    lastCapsule_->positions = addPoints(positions);
    return *lastCapsule_;
}

std::string GltfGeometry::dataUri() const {
    return "data:application/octet-stream;base64," + model::toBase64(bytes_);
}

std::size_t GltfGeometry::addPoints(std::span<const glm::vec3> points) {
    const std::size_t offset = bytes_.size();
    glm::vec3 low = points.front();
    glm::vec3 high = low;
    for (const glm::vec3& point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
        for (int axis = 0; axis < 3; ++axis) appendLittleEndian(bytes_, std::bit_cast<std::uint32_t>(point[axis]));
    }
    accessors_.push_back(fmt::format(R"({{"bufferView": {}, "componentType": 5126, "count": {}, "type": "VEC3", )"
                                     R"("min": [{}, {}, {}], "max": [{}, {}, {}]}})",
                                     bufferViews_.size(), points.size(), low.x, low.y, low.z, high.x, high.y, high.z));
    bufferViews_.push_back(fmt::format(R"({{"buffer": 0, {}"byteLength": {}, "byteStride": 12, "target": 34962}})",
                                       offsetKey(offset), bytes_.size() - offset));
    return accessors_.size() - 1;
}

/// A closed surface has an even number of triangles, so the floats that follow stay aligned.
std::size_t GltfGeometry::addCorners(std::span<const std::uint16_t> corners) {
    const std::size_t offset = bytes_.size();
    for (const std::uint16_t corner : corners) appendLittleEndian(bytes_, corner);
    accessors_.push_back(fmt::format(R"({{"bufferView": {}, "componentType": 5123, "count": {}, "type": "SCALAR"}})",
                                     bufferViews_.size(), corners.size()));
    bufferViews_.push_back(fmt::format(R"({{"buffer": 0, {}"byteLength": {}, "target": 34963}})", offsetKey(offset),
                                       bytes_.size() - offset));
    return accessors_.size() - 1;
}

std::string asGlb(std::string_view json, std::string_view buffer) {
    std::string chunks;
    const auto addChunk = [&](std::uint32_t type, std::string_view contents, char padding) {
        const std::size_t size = (contents.size() + 3) / 4 * 4;
        appendLittleEndian(chunks, static_cast<std::uint32_t>(size));
        appendLittleEndian(chunks, type);
        chunks.append(contents).append(size - contents.size(), padding);
    };
    constexpr std::uint32_t jsonChunk = 0x4E4F534A;
    constexpr std::uint32_t binaryChunk = 0x004E4942;
    addChunk(jsonChunk, json, ' ');
    if (!buffer.empty()) addChunk(binaryChunk, buffer, 0);

    std::string header{'g', 'l', 'T', 'F', 2, 0, 0, 0};
    appendLittleEndian(header, static_cast<std::uint32_t>(header.size() + 4 + chunks.size()));
    return header + chunks;
}

} // namespace spherefit::formats
