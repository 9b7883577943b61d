// Units and axes: what each engine's import does to a model.
#pragma once

#include "formats/export/exporters.hpp"

namespace spherefit::formats {

/// How a pipeline turns a model.
enum class Turning {
    TopNodes, ///< Every node keeps its own axes.
    Vertices  ///< Also in each node's space, as XNA's content processor does.
};

/// What the import of a format's engine does to a model.
struct EngineImport {
    Conversion::Reason ofFbx = Conversion::Reason::NoEngine; ///< Other files keep their units and axes.
    Turning turning = Turning::TopNodes;
    bool bakesColladaRoot = false; ///< See GameSpace::bakesRoot.
};

/// From model space to the game's.
struct GameSpace {
    float scale = 1.0F;
    glm::mat3 turn{1.0F};
    Turning turning = Turning::TopNodes;

    /// The import brings a COLLADA file's unit and up axis into every node's space. Here only the root has them.
    bool bakesRoot = false;

    /// A node's transform to model space, once the model is imported.
    glm::mat4 ofNode(glm::mat4 rest) const;

    /// The same for a transform between two nodes, or a node and its mesh.
    glm::mat4 betweenNodes(glm::mat4 transform) const;

    /// A point in a node's space.
    glm::vec3 inNode(const glm::vec3& point) const;

    /// The same in percentages of a default sphere.
    glm::vec3 ofPercentages(const glm::vec3& shares) const;

    /// A rotation in a node's space.
    glm::quat ofRotation(const glm::quat& rotation) const;
};

/// In lower case, with its dot.
std::string modelExtension(const Spec& spec);

/// By the options, and else by what the engine does, which it notes in `result`. Throws ExportError.
GameSpace gameSpaceFor(const EngineImport& engine, const Spec& spec, const ExportOptions& options,
                       const model::Model* model, Export& result);

/// For an export that could be another with the model. Throws ExportError, or warns if the spec names no model.
void requireModel(const Spec& spec, const model::Model* model, std::vector<ExportWarning>& warnings);

/// For a part or a node with a number that no float holds.
[[noreturn]] void refuseAsOutOfRange(const std::string& name);

/// Exact for quarter turns.
glm::mat3 turnBy(const glm::vec3& degrees);

} // namespace spherefit::formats
