// The model's nodes as an engine's import makes them, and the shapes in their spaces: all that exported code needs to
// find its nodes in the game. Engines bake FBX's geometric transforms into the vertices, and some move a node's
// origin to its pivot.
#pragma once

#include "formats/export/resolved_spec.hpp"

namespace spherefit::formats {

struct RigNode {
    std::string name;
    std::optional<std::size_t> parent;
    glm::mat4 rest{1.0F}; ///< To the game's model space.
    bool isJoint = false;
    bool isAnimated = false;
    glm::vec3 pivot{0.0F};
    model::Bounds box;                   ///< Of its rigid mesh; empty without one.
    std::optional<glm::mat4> bind;       ///< From a joint's space to that of a mesh that it bends, in the bind pose.
    std::optional<std::size_t> bentMesh; ///< That mesh's node.
};

struct RigPart {
    const ResolvedPart* resolved = nullptr;
    std::optional<std::size_t> node; ///< None for the model itself.
    glm::mat4 rest{1.0F};            ///< From the space of the shapes to the game's model space.
    std::vector<ExactShape> shapes;
};

struct Rig {
    std::vector<RigNode> nodes; ///< Parents first, and siblings in the file's order.
    std::vector<RigPart> parts; ///< As in the spec.
    bool hasRestPose = false;   ///< Otherwise only the parts' own nodes have a `rest`.

    /// From its parent's pivot to its own, in the parent's space. No turn of a pose changes it.
    glm::vec3 offsetOf(const RigNode& node) const;

    /// Nothing unless it has exactly one. The nodes at the top are the children of none.
    std::optional<std::size_t> onlyChildOf(std::optional<std::size_t> parent) const;

    /// Puts the part's shapes on another node, in the same place at rest.
    void moveTo(RigPart& part, std::optional<std::size_t> node) const;
};

/// `spec` is already in `space`, and must outlive the rig. Without the model the rig has only the nodes that the
/// parts' paths name. Warns of nodes that are gone.
Rig rigOf(const ResolvedSpec& spec, const GameSpace& space, const model::Model* model,
          std::vector<ExportWarning>& warnings);

} // namespace spherefit::formats
