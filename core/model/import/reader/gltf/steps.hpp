// The steps from a glTF document to a scene. Each throws as a Document does.
#pragma once

#include "model/import/reader/gltf/document.hpp"
#include "model/import/reader/scene.hpp"

namespace spherefit::model::gltf {

struct SkinJoint {
    std::string name; ///< In the scene.
    aiMatrix4x4 inverseBind;
};

/// With its vertices in the file's order, and its morph targets at these weights. Faces that name a vertex that it
/// lacks are counted and left out.
std::unique_ptr<aiMesh> readPrimitive(const Json& primitive, std::span<const float> morphWeights,
                                      std::span<const SkinJoint> joints, Document& document, std::size_t& badFaces);

/// Its base colour and texture, and whether it can be seen at all. The facts get an image that the file holds.
std::unique_ptr<aiMaterial> readMaterial(const Json& source, Document& document, SceneFacts& facts);

/// For each node of the file, its nodes in the scene: none if it is outside, and several if it has several parents.
using Placements = std::vector<std::vector<aiNode*>>;

void readAnimations(Document& document, const Placements& placements, SourceScene& into);

} // namespace spherefit::model::gltf
