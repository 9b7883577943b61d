// Sorts the triangles into parts: one a node, and one a joint that carries some of a skin.
#include <algorithm>
#include <functional>
#include <set>

#include "model/default_sphere.hpp"
#include "model/finite.hpp"
#include "model/import/reader/scene.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::model {
namespace {

void addSkinnedVertices(std::vector<Index> vertices, const Node& joint, const Model& model,
                        std::vector<glm::vec3>& points) {
    std::ranges::sort(vertices);
    vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
    const glm::dmat4 toJoint = safeInverse(joint.rest);
    for (const Index vertex : vertices) points.emplace_back(toJoint * glm::dvec4(model.positions[vertex], 1.0));
}

void addPart(std::span<const OwnedTriangle> triangles, std::span<const glm::vec3> points, Model& model) {
    const auto index = static_cast<Index>(model.meshes.size());

    Sphere sphere = defaultSphere(points);
    if (!(sphere.radius > 0.0F && std::isfinite(sphere.radius) && isFinite(sphere.center)))
        sphere = {glm::vec3(0.0F), 1.0F}; // A joint of scale 0.
    model.meshes.push_back({.node = triangles.front().node,
                            .defaultSphere = sphere,
                            .firstTriangle = static_cast<Index>(model.triangles.size()),
                            .triangleCount = static_cast<Index>(triangles.size())});
    for (const OwnedTriangle& triangle : triangles) {
        const auto source = static_cast<Index>(
            std::ranges::lower_bound(model.sources, triangle.source, {}, &SourceMesh::node) - model.sources.begin());
        if (model.batches.empty() || model.batches.back().mesh != index ||
            model.batches.back().material != triangle.material || model.batches.back().source != source)
            model.batches.push_back({index, triangle.material, static_cast<Index>(model.triangles.size()), 0, source});
        ++model.batches.back().triangleCount;
        model.triangles.push_back(triangle.corners);
        for (const glm::vec3& corner : model.corners(model.triangles.size() - 1)) model.bounds.add(corner);
    }
}

/// A joint's triangles are enabled or disabled together. So where a part has any that are seen, the others must go.
void dropUnseenBesideSeen(Surfaces& surfaces, const Folding& folding, Model& model) {
    const auto isSeen = [&](const OwnedTriangle& triangle) {
        return surfaces.roles[triangle.source] == Mesh::Role::Seen;
    };
    if (std::ranges::all_of(surfaces.triangles, isSeen)) return;
    std::vector<bool> partIsSeen(model.nodes.size());
    std::vector<bool> nodeIsSeen(model.nodes.size());
    for (const OwnedTriangle& triangle : surfaces.triangles)
        if (isSeen(triangle)) partIsSeen[folding.owner[triangle.node]] = nodeIsSeen[triangle.node] = true;
    std::set<Index> sources;
    std::erase_if(surfaces.triangles, [&](const OwnedTriangle& triangle) {
        const bool mustGo = !isSeen(triangle) && partIsSeen[folding.owner[triangle.node]];
        if (mustGo) sources.insert(triangle.source);
        return mustGo;
    });
    if (sources.empty()) return;
    for (OwnedTriangle& triangle : surfaces.triangles)
        if (const Index owner = folding.owner[triangle.node]; partIsSeen[owner] && !nodeIsSeen[owner])
            triangle.node = owner;
    std::vector<std::string> names;
    for (const Index source : sources) names.push_back(model.nodes[source].name);
    noteNames(Note::Kind::DroppedUnseenSkins, names, model.notes);
}

} // namespace

void buildParts(const SceneNodes& nodes, Surfaces surfaces, Model& model) {
    std::vector<OwnedTriangle>& triangles = surfaces.triangles;
    const Folding folding = foldSmallJoints(triangles, model);
    const std::vector<Index>& owner = folding.owner;
    std::vector<std::vector<Index>> skinned(model.nodes.size());
    for (const OwnedTriangle& triangle : triangles)
        for (const Index node : {triangle.node, owner[triangle.node]})
            if (triangle.skinned)
                skinned[node].insert(skinned[node].end(), {triangle.corners.x, triangle.corners.y, triangle.corners.z});
    for (Index node = 0; node < model.nodes.size(); ++node) {
        if (!nodes.facts[node].isSplitOff) continue;
        std::vector<glm::vec3>& above = surfaces.rigidVertices[*model.nodes[node].parent];
        above.insert(above.end(), surfaces.rigidVertices[node].begin(), surfaces.rigidVertices[node].end());
    }
    // Only now, so that showing or hiding a mesh moves no default sphere.
    dropUnseenBesideSeen(surfaces, folding, model);
    for (const OwnedTriangle& triangle : triangles) {
        if (model.sources.empty() || model.sources.back().node != triangle.source)
            model.sources.push_back({.node = triangle.source});
        model.sources.back().isSkinned |= triangle.skinned;
    }
    if (!std::ranges::is_sorted(triangles, {}, &OwnedTriangle::node))
        std::ranges::stable_sort(triangles, {}, &OwnedTriangle::node);
    model.triangles.reserve(triangles.size());
    for (auto first = triangles.begin(); first != triangles.end();) {
        const auto end = std::ranges::upper_bound(triangles, first->node, {}, &OwnedTriangle::node);
        std::vector<glm::vec3> points = std::move(surfaces.rigidVertices[first->node]);
        addSkinnedVertices(std::move(skinned[first->node]), model.nodes[first->node], model, points);
        addPart({first, end}, points, model);
        std::erase_if(points, std::not_fn(isFinite));
        model.spherePoints.push_back(std::move(points));
        Mesh& mesh = model.meshes.back();
        mesh.isMinor = owner[mesh.node] != mesh.node || nodes.facts[mesh.node].isSplitOff;
        mesh.mirrorsAPart = folding.mirrorsAPart[mesh.node] || nodes.facts[mesh.node].isSplitOff;
        mesh.role = surfaces.roles[first->source];
        first = end;
    }
}

} // namespace spherefit::model
