// Which joints are too small for a part of their own.
#pragma once

#include "model/import/reader/scene.hpp"

namespace spherefit::model {

struct Folding {
    std::vector<Index> owner;       ///< For each node, itself or the joint that it folds into.
    std::vector<bool> mirrorsAPart; ///< For each node, as in Mesh.
};

/// A joint that only gathers others takes their triangles, to be a part at all.
Folding foldSmallJoints(std::vector<OwnedTriangle>& triangles, const Model& model);

} // namespace spherefit::model
