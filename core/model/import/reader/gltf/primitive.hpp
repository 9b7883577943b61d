#pragma once

#include "model/import/reader/gltf/document.hpp"
#include "model/import/reader/scene.hpp"

namespace spherefit::model::gltf {

struct SkinJoint {
    std::string name; ///< In the scene.
    aiMatrix4x4 inverseBind;
};

/// With its vertices in the file's order, and its morph targets at these weights. Faces that name a vertex that it
/// lacks are counted and left out. Throws as a Document does.
std::unique_ptr<aiMesh> readPrimitive(const Json& primitive, std::span<const float> morphWeights,
                                      std::span<const SkinJoint> joints, Document& document, std::size_t& badFaces);

} // namespace spherefit::model::gltf
