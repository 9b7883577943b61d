#pragma once

#include "model/import/reader/fbx/hierarchy.hpp"

namespace spherefit::model::fbx {

/// Adds a clip for each take that is more than a placeholder, and notes on what is not played.
void bakeTakes(const Document& document, const Hierarchy& hierarchy, SceneFacts& facts);

} // namespace spherefit::model::fbx
