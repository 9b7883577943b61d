// Taking meshes out of a loaded model.
#pragma once

#include "model/model.hpp"

namespace spherefit::model {

/// Removes the triangles of the sources that are marked as left out; at least one is not. The nodes stay, and so do the
/// `spherePoints`, so that a default sphere that was made with those triangles is still a right one.
void dropLeftOutSources(Model& model);

} // namespace spherefit::model
