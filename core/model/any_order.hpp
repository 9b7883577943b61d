#pragma once

#include <span>

#include "model/model.hpp"

namespace spherefit::model {

/// Whether `defaultSphere` gives this sphere for the points in some order, within a share of its radius. Where the
/// orders are too many to search, it is enough that the sphere holds all the points and touches one.
bool isDefaultSphereInAnyOrder(const Sphere& sphere, std::span<const glm::vec3> points, float tolerance);

} // namespace spherefit::model
