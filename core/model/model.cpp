#include "model/model.hpp"

#include <algorithm>

namespace spherefit::model {
namespace {

std::string_view pathOf(const PathEntry& entry, std::span<const Node> nodes) {
    return entry.isFormer ? nodes[entry.node].formerPath : nodes[entry.node].path;
}

std::vector<PathEntry> sortedPaths(std::span<const Node> nodes) {
    std::vector<PathEntry> entries;
    for (Index node = 0; node < nodes.size(); ++node)
        for (const bool isFormer : {false, true})
            if (!pathOf({node, isFormer}, nodes).empty()) entries.push_back({node, isFormer});
    std::ranges::stable_sort(entries, {}, [&](const PathEntry& entry) { return pathOf(entry, nodes); });
    return entries;
}

} // namespace

Triangle Model::corners(std::size_t triangle) const {
    const glm::uvec3 index = triangles[triangle];
    return {positions[index.x], positions[index.y], positions[index.z]};
}

std::span<const glm::uvec3> Model::trianglesOf(const Mesh& mesh) const {
    return std::span(triangles).subspan(mesh.firstTriangle, mesh.triangleCount);
}

std::optional<Index> Model::findNode(std::string_view path) const {
    const auto findIn = [&](const std::vector<PathEntry>& entries) -> std::optional<Index> {
        const auto pathOfEntry = [&](const PathEntry& entry) { return pathOf(entry, nodes); };
        const auto found = std::ranges::lower_bound(entries, path, {}, pathOfEntry);
        if (found == entries.end() || pathOfEntry(*found) != path) return std::nullopt;
        return found->node;
    };
    return pathIndex.empty() ? findIn(sortedPaths(nodes)) : findIn(pathIndex);
}

void Model::indexPaths() {
    pathIndex = sortedPaths(nodes);
}

} // namespace spherefit::model
