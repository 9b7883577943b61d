#pragma once

#include <span>

#include "model/model.hpp"

namespace spherefit::model {

/// What MonoGame's BoundingSphere.CreateFromPoints gives, to the bit. It depends on the order of the points.
/// No points give radius 0.
Sphere defaultSphere(std::span<const glm::vec3> points);

} // namespace spherefit::model
