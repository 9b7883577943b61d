#include "authoring/anatomy/skeleton.hpp"

#include <algorithm>

#include "model/triangle.hpp"

namespace spherefit::authoring {

void Skeleton::Skin::add(const Skin& other) {
    if (other.bounds.empty()) return;
    area += other.area;
    moment += other.moment;
    bounds.add(other.bounds.low);
    bounds.add(other.bounds.high);
}

Skeleton::Skeleton(const model::Model& model)
    : model_(model), hasJoints_(std::ranges::any_of(model.nodes, &model::Node::isJoint)), bones_(model.nodes.size()) {
    for (const model::Mesh& mesh : model.meshes) {
        if (mesh.role != model::Mesh::Role::Seen || !isJoint(mesh.node)) continue;
        Skin& own = bones_[mesh.node].own;
        for (model::Index index = 0; index < mesh.triangleCount; ++index) {
            const model::Triangle corners = model.corners(mesh.firstTriangle + index);
            own.area += model::area(corners);
            own.moment += model::area(corners) * glm::dvec3(corners[0] + corners[1] + corners[2]) / 3.0;
            for (const glm::vec3& corner : corners) own.bounds.add(corner);
        }
    }
    for (model::Index node = 0; node < size(); ++node)
        if (const std::optional<model::Index> parent = model.nodes[node].parent)
            bones_[node].depth = bones_[*parent].depth + 1;
    for (model::Index node = size(); node-- > 0;) {
        Bone& bone = bones_[node];
        bone.origin = model.nodes[node].rest * glm::vec4(model.nodes[node].pivot, 1.0F);
        bone.all.add(bone.own);
        bone.chain += bone.own.area > 0.0 ? 1 : 0;
        bone.joints += isJoint(node) ? 1 : 0;
        bone.end = std::max(bone.end, node + 1);
        whole_.add(bone.own);
        if (!model.nodes[node].parent) continue;
        Bone& parent = bones_[*model.nodes[node].parent];
        parent.all.add(bone.all);
        parent.chain = std::max(parent.chain, bone.chain);
        parent.joints += bone.joints;
        parent.end = std::max(parent.end, bone.end);
        if (bone.all.area > 0.0) parent.children.push_back(node);
    }
}

} // namespace spherefit::authoring
