#pragma once

#include <map>

#include "model/import/reader/fbx/document.hpp"
#include "model/import/reader/scene.hpp"

namespace spherefit::model::fbx {

/// The base colours and textures of the materials that meshes use.
class Looks {
public:
    /// Its index in the scene. Null stands for the default material.
    unsigned indexOf(const Object* material);

    /// Gives the scene its materials, and the facts the images that the file holds.
    void addTo(const Document& document, aiScene& scene, SceneFacts& facts) const;

private:
    std::vector<const Object*> materials_;
    std::map<const Object*, unsigned> indices_;
};

} // namespace spherefit::model::fbx
