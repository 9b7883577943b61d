// After 5.2, Assimp sorts a primitive's vertices by their first use and drops the unused, which would move default
// spheres. So each primitive is made to start with a roll call: triangles that use every vertex in the file's order.
#pragma once

#include <assimp/scene.h>

#include "model/import/reader/gltf/gltf_document.hpp"

namespace spherefit::model {

/// False if the Assimp in use needs none. Throws as GltfDocument's methods do.
bool addRollCalls(GltfDocument& document);

void dropRollCalls(aiScene& scene);

} // namespace spherefit::model
