#include "model/leave_out.hpp"

#include <algorithm>
#include <utility>

#include "model/default_sphere.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::model {

namespace {

/// Says for each node whether it has lost any.
std::vector<bool> dropTriangles(Model& model) {
    const std::vector<Mesh> meshes = std::exchange(model.meshes, {});
    const std::vector<glm::uvec3> triangles = std::exchange(model.triangles, {});
    std::vector<std::vector<glm::vec3>> points = std::exchange(model.spherePoints, {});
    std::vector<bool> hasLost(model.nodes.size());
    for (const Mesh& mesh : meshes) model.nodes[mesh.node].isEmptied = true;
    for (Batch batch : std::exchange(model.batches, {})) {
        const Mesh& old = meshes[batch.mesh];
        if (model.sources[batch.source].isLeftOut) {
            hasLost[old.node] = true;
            continue;
        }
        const auto first = static_cast<Index>(model.triangles.size());
        if (std::exchange(model.nodes[old.node].isEmptied, false)) {
            Mesh& mesh = model.meshes.emplace_back(old);
            mesh.firstTriangle = first;
            mesh.triangleCount = 0;
            model.spherePoints.push_back(std::move(points[batch.mesh]));
        }
        const auto own = triangles.begin() + std::exchange(batch.firstTriangle, first);
        model.triangles.insert(model.triangles.end(), own, own + batch.triangleCount);
        model.meshes.back().triangleCount += batch.triangleCount;
        batch.mesh = static_cast<Index>(model.meshes.size() - 1);
        model.batches.push_back(batch);
    }
    return hasLost;
}

/// Or each pose would skin the fifteen bodies of a pack that do not count.
void dropUnusedVertices(Model& model) {
    std::vector<bool> isUsed(model.positions.size());
    for (const glm::uvec3& triangle : model.triangles)
        isUsed[triangle.x] = isUsed[triangle.y] = isUsed[triangle.z] = true;
    const auto keepUsed = [&](auto& values) {
        std::size_t kept = 0;
        for (std::size_t vertex = 0; vertex < values.size(); ++vertex)
            if (isUsed[vertex]) values[kept++] = values[vertex];
        values.resize(kept);
    };
    Skin& skin = model.skin;
    for (auto* values : {&model.positions, &model.normals, &model.colors, &skin.bindPositions}) keepUsed(*values);
    keepUsed(model.uvs);

    std::vector<Index> newIndices;
    for (Index kept = 0; const bool used : isUsed) newIndices.push_back(used ? kept++ : kept);
    for (glm::uvec3& triangle : model.triangles)
        triangle = {newIndices[triangle.x], newIndices[triangle.y], newIndices[triangle.z]};

    if (skin.firstInfluence.empty()) return;
    const std::vector<Influence> influences = std::exchange(skin.influences, {});
    const std::vector<Index> first = std::exchange(skin.firstInfluence, {0});
    for (std::size_t vertex = 0; vertex < isUsed.size(); ++vertex) {
        if (!isUsed[vertex]) continue;
        skin.influences.insert(skin.influences.end(), influences.begin() + first[vertex],
                               influences.begin() + first[vertex + 1]);
        skin.firstInfluence.push_back(static_cast<Index>(skin.influences.size()));
    }
}

/// Each holds its own skin and that of the minor joints below it.
void shrinkDefaultSpheres(Model& model, const std::vector<bool>& hasLost) {
    std::vector<std::optional<Index>> holders(model.nodes.size());
    for (const Mesh& mesh : model.meshes)
        if (!mesh.isMinor) holders[mesh.node] = mesh.node;
    std::vector<bool> shrinks = hasLost;
    for (Index node = 0; node < holders.size(); ++node) {
        if (const std::optional<Index> parent = model.nodes[node].parent; parent && !holders[node])
            holders[node] = holders[*parent];
        if (hasLost[node] && model.nodes[node].isJoint && holders[node]) shrinks[*holders[node]] = true;
    }
    std::vector<std::vector<glm::vec3>> points(model.nodes.size());
    for (const Mesh& mesh : model.meshes)
        for (const Index node : {mesh.node, holders[mesh.node].value_or(mesh.node)}) {
            if (!shrinks[node]) continue;
            const glm::dmat4 toNode = safeInverse(model.nodes[node].rest);
            for (const glm::uvec3& triangle : model.trianglesOf(mesh))
                for (const Index vertex : {triangle.x, triangle.y, triangle.z})
                    points[node].emplace_back(toNode * glm::dvec4(model.positions[vertex], 1.0));
        }
    for (Mesh& mesh : model.meshes)
        if (const Sphere sphere = defaultSphere(points[mesh.node]); std::isnormal(sphere.radius))
            mesh.defaultSphere = sphere;
}

} // namespace

void dropLeftOutSources(Model& model) {
    if (std::ranges::none_of(model.sources, &SourceMesh::isLeftOut)) return;
    const std::vector<bool> hasLost = dropTriangles(model);
    dropUnusedVertices(model);
    shrinkDefaultSpheres(model, hasLost);
    model.bounds = {};
    for (const glm::vec3& position : model.positions) model.bounds.add(position);
}

} // namespace spherefit::model
