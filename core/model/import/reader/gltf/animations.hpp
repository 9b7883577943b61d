#pragma once

#include "model/import/reader/gltf/document.hpp"
#include "model/import/reader/scene.hpp"

namespace spherefit::model::gltf {

/// For each node of the file, its nodes in the scene: none if it is outside, and several if it has several parents.
using Placements = std::vector<std::vector<aiNode*>>;

/// Throws as a Document does.
void readAnimations(Document& document, const Placements& placements, aiScene& scene);

} // namespace spherefit::model::gltf
