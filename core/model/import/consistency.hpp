#pragma once

#include "model/clip_file.hpp"
#include "model/model.hpp"

namespace spherefit::model {

/// Whether every size and index is as model.hpp promises and the shape is finite, so that it is safe to use.
bool isConsistent(const Model& model);
bool isConsistent(const ClipFile& clipFile);

} // namespace spherefit::model
