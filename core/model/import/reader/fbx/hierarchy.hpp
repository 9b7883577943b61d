// FBX models as nodes. Most are one node; a geometric transform or an unusual inheritance adds helpers around it.
#pragma once

#include <unordered_map>

#include "model/import/reader/fbx/transform.hpp"
#include "model/import/reader/scene.hpp"

namespace spherefit::model::fbx {

struct PlacedModel {
    const Object* object = nullptr;
    Transform transform;
    std::optional<std::size_t> parent; ///< Among the placed models.
    std::size_t original = 0; ///< Its own index, or that of its first instance where it hangs from several parents.

    aiNode* node = nullptr;                ///< The one with its name and its meshes.
    Index movingNode = 0;                  ///< In Model::nodes.
    std::optional<Index> compensatingNode; ///< Above that, where it does not inherit plainly.
    glm::dmat4 rest{1.0};                  ///< Of the moving node, to model space.
    Index namedNode = 0;                   ///< `node`, in Model::nodes.
    bool isLevelOfDetail = false;
};

struct Hierarchy {
    std::vector<PlacedModel> models; ///< Parents first.
    std::unordered_map<const Object*, std::size_t> indexOf;

    /// Null for an object that is not in the scene.
    const PlacedModel* find(const Object* object) const;
};

/// Gives the scene its nodes. Throws ImportError.
Hierarchy readHierarchy(const Document& document, const ImportLimits& limits, aiScene& scene, SceneFacts& facts);

} // namespace spherefit::model::fbx
