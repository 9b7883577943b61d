#pragma once

#include <assimp/scene.h>

#include <memory>
#include <vector>

namespace spherefit::model {

/// Assimp's validation refuses a whole file for one flaw. This keeps from it what is not needed (empty meshes,
/// cameras, lights) and what we check ourselves, with a note (clips and bones).
class SceneRepair {
public:
    void beforeValidation(aiScene& scene);
    void afterValidation(aiScene& scene);

    std::size_t droppedMeshes() const { return droppedMeshes_; }

private:
    std::vector<std::unique_ptr<aiAnimation>> animations_;
    std::vector<std::vector<std::unique_ptr<aiBone>>> bonesOfMeshes_;
    std::size_t droppedMeshes_ = 0;
};

} // namespace spherefit::model
