// Sorts the triangles into parts: one a node, and one a joint that carries some of a skin.
#include <algorithm>
#include <numeric>

#include "model/default_sphere.hpp"
#include "model/finite.hpp"
#include "model/import/reader/scene.hpp"
#include "model/triangle.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::model {
namespace {

/// Of the skinned area. A finger has less, a hand with its fingers more.
constexpr double leastJointShare = 0.01;

std::optional<Index> parentJoint(const Model& model, Index node) {
    std::optional<Index> parent = model.nodes[node].parent;
    while (parent && !model.nodes[*parent].isJoint) parent = model.nodes[*parent].parent;
    return parent;
}

/// For each node, itself or the joint that it folds into.
std::vector<Index> foldSmallJoints(std::vector<OwnedTriangle>& triangles, const Model& model) {
    std::vector<bool> hasOwn(model.nodes.size());
    std::vector<bool> isRigid(model.nodes.size());
    for (const OwnedTriangle& triangle : triangles) (triangle.skinned ? hasOwn : isRigid)[triangle.node] = true;
    std::vector<double> carried(model.nodes.size(), 0.0);
    for (const OwnedTriangle& triangle : triangles) {
        if (!triangle.skinned) continue;
        const glm::uvec3 i = triangle.corners;
        carried[triangle.node] += area({model.positions[i.x], model.positions[i.y], model.positions[i.z]});
    }
    const double least = leastJointShare * std::accumulate(carried.begin(), carried.end(), 0.0);

    std::vector<Index> owner(model.nodes.size());
    std::iota(owner.begin(), owner.end(), 0);
    for (auto node = static_cast<Index>(model.nodes.size()); node-- > 0;) {
        const std::optional<Index> parent = carried[node] > 0.0 ? parentJoint(model, node) : std::nullopt;
        if (!parent || carried[node] >= least || isRigid[node]) continue;
        carried[*parent] += carried[node];
        owner[node] = *parent;
    }
    for (Index& node : owner) node = owner[node];
    // A joint that only gathers others takes their triangles, to be a part at all.
    for (OwnedTriangle& triangle : triangles)
        if (!hasOwn[owner[triangle.node]]) triangle.node = owner[triangle.node];
    return owner;
}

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
        if (model.batches.empty() || model.batches.back().mesh != index ||
            model.batches.back().material != triangle.material)
            model.batches.push_back({index, triangle.material, static_cast<Index>(model.triangles.size())});
        ++model.batches.back().triangleCount;
        model.triangles.push_back(triangle.corners);
        for (const glm::vec3& corner : model.corners(model.triangles.size() - 1)) model.bounds.add(corner);
    }
}

} // namespace

void buildParts(Surfaces surfaces, Model& model) {
    std::vector<OwnedTriangle>& triangles = surfaces.triangles;
    const std::vector<Index> owner = foldSmallJoints(triangles, model);
    std::vector<std::vector<Index>> skinned(model.nodes.size());
    for (const OwnedTriangle& triangle : triangles)
        for (const Index node : {triangle.node, owner[triangle.node]})
            if (triangle.skinned)
                skinned[node].insert(skinned[node].end(), {triangle.corners.x, triangle.corners.y, triangle.corners.z});
    if (!std::ranges::is_sorted(triangles, {}, &OwnedTriangle::node))
        std::ranges::stable_sort(triangles, {}, &OwnedTriangle::node);
    model.triangles.reserve(triangles.size());
    for (auto first = triangles.begin(); first != triangles.end();) {
        const auto end = std::ranges::upper_bound(triangles, first->node, {}, &OwnedTriangle::node);
        std::vector<glm::vec3> points = std::move(surfaces.rigidVertices[first->node]);
        addSkinnedVertices(std::move(skinned[first->node]), model.nodes[first->node], model, points);
        addPart({first, end}, points, model);
        model.meshes.back().isMinor = owner[first->node] != first->node;
        first = end;
    }
}

} // namespace spherefit::model
