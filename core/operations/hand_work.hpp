// What people have put into a spec, which no fit would give it again.
#pragma once

#include "model/model.hpp"
#include "spherefit/message.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::operations {

/// A list of what `old` has of that, and `now` has not or has otherwise; empty if there is nothing. Without the model,
/// the names of parts do not count.
Message lostHandWork(const Spec& old, const Spec& now, const model::Model* model = nullptr);

} // namespace spherefit::operations
