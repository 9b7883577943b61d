#pragma once

#include "model/import/import_limits.hpp"

namespace spherefit::model {

/// From now on this process ends when it passes the memory limit or loses its parent, and crashes quietly.
void confineProcess(const ImportLimits& limits);

} // namespace spherefit::model
