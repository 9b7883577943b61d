#include "authoring/anatomy/bone_lines.hpp"

#include <algorithm>

#include "spherefit/part_space.hpp"

namespace spherefit::authoring {

namespace {

/// A trunk's bone runs to the next one up, whatever hangs from it.
glm::vec3 spanOfMainBone(std::size_t index, const MainBones& bones) {
    const MainBone& bone = bones.all()[index];
    for (const MainBone& next : bones.all())
        if (!bone.limb && next.parent == index && next.kind <= BoneKind::Pelvis) return next.start - bone.start;
    return bone.end - bone.start;
}

glm::vec3 spanOfJoint(model::Index joint, const Skeleton& bones) {
    const Skeleton::Bone& bone = bones[joint];
    if (bone.children.empty()) return bone.own.area > 0.0 ? bone.own.middle() - bone.origin : glm::vec3(0.0F);
    return bones[std::ranges::max(bone.children, {}, [&](model::Index child) { return bones[child].all.area; })]
               .origin -
           bone.origin;
}

} // namespace

std::optional<glm::vec3> boneDirectionOf(model::Index node, const MainBones& bones, const model::Model& model,
                                         const model::Model& posed) {
    std::optional<model::Index> joint = bones.skeleton().jointAt(node);
    if (!joint) return std::nullopt;
    glm::vec3 span = spanOfJoint(*joint, bones.skeleton());
    if (!bones.all().empty()) {
        const std::size_t main = bones.servedBy(*joint);
        // A finger with a part of its own has a direction of its own.
        if (bones.all()[main].joint == joint || span == glm::vec3(0.0F)) span = spanOfMainBone(main, bones);
    }
    const glm::vec3 direction =
        glm::mat3(SphereTransform::between(model.nodes[*joint].rest, posed.nodes[*joint].rest).matrix) * span;
    return std::isnormal(glm::length(direction)) ? std::optional(glm::normalize(direction)) : std::nullopt;
}

} // namespace spherefit::authoring
