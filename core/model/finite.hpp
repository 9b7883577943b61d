#pragma once

#include <cmath>
#include <glm/glm.hpp>

namespace spherefit::model {

inline bool isFinite(const glm::vec3& v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

} // namespace spherefit::model
