#include "authoring/anatomy/skeleton.hpp"

#include <algorithm>

#include <set>
#include "model/triangle.hpp"

namespace spherefit::authoring {
namespace {

Skeleton::Skin skinOf(const model::Model& model, const model::Mesh& mesh) {
    Skeleton::Skin skin;
    for (model::Index index = 0; index < mesh.triangleCount; ++index) {
        const model::Triangle corners = model.corners(mesh.firstTriangle + index);
        skin.area += model::area(corners);
        skin.moment += model::area(corners) * glm::dvec3(corners[0] + corners[1] + corners[2]) / 3.0;
        for (const glm::vec3& corner : corners) skin.bounds.add(corner);
    }
    return skin;
}

} // namespace

void Skeleton::Skin::add(const Skin& other) {
    if (other.bounds.empty()) return;
    area += other.area;
    moment += other.moment;
    bounds.add(other.bounds.low);
    bounds.add(other.bounds.high);
}

Skeleton::Skeleton(const model::Model& model)
    : model_(model), hasJoints_(std::ranges::any_of(model.nodes, &model::Node::isJoint)), bones_(model.nodes.size()) {
    std::vector<std::pair<model::Index, Skin>> held;
    double heldArea = 0.0;
    double skinArea = 0.0;
    for (const model::Mesh& mesh : model.meshes) {
        const std::optional<model::Index> joint = jointAt(mesh.node);
        if (mesh.role != model::Mesh::Role::Seen || !joint) continue;
        const Skin skin = skinOf(model, mesh);
        (*joint == mesh.node ? skinArea : heldArea) += skin.area;
        (*joint == mesh.node ? bones_[*joint].own : held.emplace_back(*joint, Skin()).second).add(skin);
    }
    // A rack of weapons may be larger than the body too, but it hangs from few joints.
    std::set<model::Index> holders;
    for (const auto& [joint, skin] : held) holders.insert(joint);
    isRigid_ = heldArea > 0.0 && (skinArea <= 0.0 || (heldArea > 2.0 * skinArea && holders.size() >= 6));
    for (const auto& [joint, skin] : held)
        if (isRigid_) bones_[joint].own.add(skin);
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

std::optional<model::Index> Skeleton::jointAt(model::Index node) const {
    std::optional<model::Index> joint = node;
    while (joint && !isJoint(*joint)) joint = model_.nodes[*joint].parent;
    return joint;
}

} // namespace spherefit::authoring
