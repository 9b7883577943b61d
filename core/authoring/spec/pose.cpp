#include "authoring/spec/pose.hpp"

namespace spherefit::authoring {

Pose::Pose(const model::Model& posed) {
    auto bones = std::make_shared<std::unordered_map<std::string, glm::mat4>>();
    for (const model::Node& node : posed.nodes)
        for (const std::string& path : {node.path, node.formerPath})
            if (!path.empty()) bones->emplace(path, node.rest);
    bones_ = std::move(bones);
}

PartSpace Pose::spaceOf(const PartSpec& part) const {
    return {part.defaultSphere, bones_ && bones_->contains(part.node) ? bones_->at(part.node) : part.boneTransform};
}

Spec Pose::applyTo(Spec spec) const {
    for (PartSpec& part : spec.parts) part.boneTransform = spaceOf(part).bone;
    return spec;
}

} // namespace spherefit::authoring
