#pragma once

#include <assimp/scene.h>

namespace spherefit::model {

/// Cuts polygons into triangles. Where it cuts must not change: that would hand a skin's triangles to other joints, and
/// so make saved specs stale.
void triangulate(aiScene& scene);

} // namespace spherefit::model
