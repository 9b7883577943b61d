#include "authoring/parts/joint_offsets.hpp"

#include <set>

namespace spherefit::authoring {

bool noteJointOffsets(Spec& spec, const model::Model& model) {
    std::set<std::optional<model::Index>> ofParts;
    for (const PartSpec& part : spec.parts) ofParts.insert(model.findNode(part.node));
    bool hasChanged = false;
    for (PartSpec& part : spec.parts) {
        const std::optional<model::Index> node = model.findNode(part.node);
        if (!node && !part.node.empty()) continue;
        glm::dmat4 matrix(1.0);
        std::optional<model::Index> joint = node;
        for (; joint && !model.nodes[*joint].isJoint; joint = model.nodes[*joint].parent)
            matrix = glm::dmat4(model.nodes[*joint].local) * matrix;
        std::optional<JointOffset> offset;
        if (joint && !ofParts.contains(joint)) offset = {model.nodes[*joint].path, matrix};
        hasChanged |= offset != part.jointOffset;
        part.jointOffset = std::move(offset);
    }
    return hasChanged;
}

} // namespace spherefit::authoring
