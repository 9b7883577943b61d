#include "model/import/reader/scene_repair.hpp"

#include <optional>
#include <span>

#include "model/import/reader/scene.hpp"

namespace spherefit::model {
namespace {

template <typename Item>
std::vector<std::unique_ptr<Item>> takeOut(Item**& items, unsigned& count) {
    std::vector<std::unique_ptr<Item>> taken;
    if (items != nullptr)
        for (Item* item : std::span(items, count))
            if (item != nullptr) taken.emplace_back(item);
    delete[] items;
    items = nullptr;
    count = 0;
    return taken;
}

/// An index that was out of range stays so, for the validation to find.
void renumberMeshes(aiNode* root, const std::vector<std::optional<unsigned>>& newIndex) {
    for (std::vector<aiNode*> pending{root}; !pending.empty();) {
        aiNode* node = pending.back();
        pending.pop_back();
        if (node == nullptr) continue;
        if (node->mChildren != nullptr)
            pending.insert(pending.end(), node->mChildren, node->mChildren + node->mNumChildren);
        if (node->mMeshes == nullptr) continue;
        unsigned kept = 0;
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes))
            if (const std::optional<unsigned> index = mesh < newIndex.size() ? newIndex[mesh] : mesh)
                node->mMeshes[kept++] = *index;
        node->mNumMeshes = kept;
    }
}

std::size_t dropEmptyMeshes(aiScene& scene) {
    if (scene.mMeshes == nullptr) return 0;
    std::vector<std::optional<unsigned>> newIndex;
    unsigned kept = 0;
    for (aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        const bool isEmpty = mesh == nullptr || mesh->mNumVertices == 0 || mesh->mNumFaces == 0;
        newIndex.push_back(isEmpty ? std::nullopt : std::optional(kept));
        if (isEmpty)
            delete mesh;
        else
            scene.mMeshes[kept++] = mesh;
    }
    scene.mNumMeshes = kept;
    if (kept < newIndex.size()) renumberMeshes(scene.mRootNode, newIndex);
    if (kept == 0) takeOut(scene.mMeshes, scene.mNumMeshes);
    return newIndex.size() - kept;
}

} // namespace

void SceneRepair::beforeValidation(aiScene& scene) {
    droppedMeshes_ = dropEmptyMeshes(scene);
    if (scene.mNumMeshes == 0) scene.mFlags |= AI_SCENE_FLAGS_INCOMPLETE; // It may still hold clips.
    takeOut(scene.mCameras, scene.mNumCameras);
    takeOut(scene.mLights, scene.mNumLights);
    animations_ = takeOut(scene.mAnimations, scene.mNumAnimations);
    if (scene.mMeshes == nullptr) return;
    for (aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes))
        bonesOfMeshes_.push_back(takeOut(mesh->mBones, mesh->mNumBones));
}

void SceneRepair::afterValidation(aiScene& scene) {
    moveInto(scene.mAnimations, scene.mNumAnimations, std::move(animations_));
    for (std::size_t mesh = 0; mesh < bonesOfMeshes_.size(); ++mesh)
        moveInto(scene.mMeshes[mesh]->mBones, scene.mMeshes[mesh]->mNumBones, std::move(bonesOfMeshes_[mesh]));
}

} // namespace spherefit::model
