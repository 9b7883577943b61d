#pragma once

#include "model/model.hpp"

namespace spherefit::model {

/// Whether every size and index is as model.hpp promises and the shape is finite, so that it is safe to use.
bool isConsistent(const Model& model);

} // namespace spherefit::model
