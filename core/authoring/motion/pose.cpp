#include "authoring/motion/pose.hpp"
#include "model/pose.hpp"

namespace spherefit::authoring {

namespace {

std::vector<glm::mat4> restTransformsOf(const model::Model& model) {
    std::vector<glm::mat4> transforms;
    for (const model::Node& node : model.nodes) transforms.push_back(node.rest);
    return transforms;
}

} // namespace

Pose::Pose(const model::Model& posed) : Pose(posed, restTransformsOf(posed)) {}

Pose::Pose(const model::Model& model, std::span<const glm::mat4> nodeTransforms) {
    auto bones = std::make_shared<std::unordered_map<std::string, glm::mat4>>();
    for (std::size_t node = 0; node < model.nodes.size(); ++node)
        for (const std::string* path : {&model.nodes[node].path, &model.nodes[node].formerPath})
            if (!path->empty()) bones->emplace(*path, nodeTransforms[node]);
    bones_ = std::move(bones);
}

PartSpace Pose::spaceOf(const PartSpec& part) const {
    return {part.defaultSphere, bones_ && bones_->contains(part.node) ? bones_->at(part.node) : part.boneTransform};
}

Spec Pose::applyTo(Spec spec) const {
    for (PartSpec& part : spec.parts) {
        part.boneTransform = spaceOf(part).bone;
        part.enabled = part.enabled && !model::hasVanished(part.boneTransform);
    }
    return spec;
}

} // namespace spherefit::authoring
