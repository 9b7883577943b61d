#pragma once

#include <assimp/scene.h>

namespace spherefit::model {

/// Cuts polygons into triangles where Assimp 5.2 cuts them. Later versions cut elsewhere, which would hand a skin's
/// triangles to other joints and so move default spheres.
void triangulate(aiScene& scene);

} // namespace spherefit::model
