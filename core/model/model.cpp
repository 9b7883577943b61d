#include "model/model.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace spherefit::model {

std::string Note::message() const {
    switch (kind) {
        case Kind::DroppedPointsAndLines: return fmt::format("points and lines left out: {}", count);
        case Kind::DroppedCollapsedTriangles: return fmt::format("triangles without an area left out: {}", count);
        case Kind::DroppedNonFiniteTriangles:
            return fmt::format("triangles with NaN or infinite corners left out: {}", count);
        case Kind::DroppedEmptyMeshes: return fmt::format("meshes without faces left out: {}", count);
        case Kind::FarFromOrigin: return "the model is so far from the origin that it loses detail; move it closer";
        case Kind::MissingMaterials: return fmt::format("the material file {} was not found", name);
        case Kind::MissingTexture: return fmt::format("the texture {} was not found", name);
        case Kind::MissingJoints: return fmt::format("joints that the skin names but the file lacks: {}", count);
        case Kind::UnweightedVertices: return fmt::format("skinned vertices that no joint moves: {}", count);
        case Kind::EmptyClip: return fmt::format("the clip {} moves nothing", name);
        case Kind::MorphingClip: return fmt::format("the clip {} has morph targets, which are not played", name);
    }
    return {};
}

Triangle Model::corners(std::size_t triangle) const {
    const glm::uvec3 index = triangles[triangle];
    return {positions[index.x], positions[index.y], positions[index.z]};
}

std::span<const glm::uvec3> Model::trianglesOf(const Mesh& mesh) const {
    return std::span(triangles).subspan(mesh.firstTriangle, mesh.triangleCount);
}

std::optional<Index> Model::findNode(std::string_view path) const {
    const auto found = std::ranges::find(nodes, path, &Node::path);
    if (path.empty() || found == nodes.end()) return std::nullopt;
    return static_cast<Index>(found - nodes.begin());
}

} // namespace spherefit::model
