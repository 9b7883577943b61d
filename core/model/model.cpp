#include "model/model.hpp"

#include <algorithm>

namespace spherefit::model {

Triangle Model::corners(std::size_t triangle) const {
    const glm::uvec3 index = triangles[triangle];
    return {positions[index.x], positions[index.y], positions[index.z]};
}

std::span<const glm::uvec3> Model::trianglesOf(const Mesh& mesh) const {
    return std::span(triangles).subspan(mesh.firstTriangle, mesh.triangleCount);
}

std::optional<Index> Model::findNode(std::string_view path) const {
    const auto found =
        std::ranges::find_if(nodes, [&](const Node& node) { return node.path == path || node.formerPath == path; });
    if (path.empty() || found == nodes.end()) return std::nullopt;
    return static_cast<Index>(found - nodes.begin());
}

} // namespace spherefit::model
