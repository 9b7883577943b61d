// What the Spheres menu does to the selection by the skeleton, in the present pose. Each is one undo step.
#pragma once

#include "editor/document/document.hpp"

namespace spherefit::editor {

struct PartJoint {
    std::size_t part = 0;
    model::Index node = 0;
    glm::vec3 place{0.0F};
};

/// Of the enabled parts that ride on joints.
std::vector<PartJoint> jointsOfParts(const Document& document);

/// Each end of a capsule goes to the joint that is nearest to it. If that is one joint for both, only the nearer end
/// does. Any other shape goes there with its middle.
void snapSelectionToJoints(Document& document);
/// Turns each shape about its middle, until it lies as its part's bone does.
void alignSelectionToBones(Document& document);
/// A capsule that passes a joint becomes two that meet there, each on its own bone. False if none does.
bool splitSelectionAtJoints(Document& document);

} // namespace spherefit::editor
