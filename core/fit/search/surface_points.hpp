#pragma once

#include "fit/search/point_set.hpp"
#include "model/stop_token.hpp"

namespace spherefit::fit {

/// Points spread evenly over triangles, corners and edges first. Each level halves the spacing of those before it.
using SurfacePoints = std::array<PointSet, 3>;

double totalArea(std::span<const model::Triangle> triangles);

/// The spacing at which about `count` points cover the triangles, which lie in the unit ball.
float spacingFor(std::span<const model::Triangle> triangles, std::size_t count);

SurfacePoints spreadPoints(std::span<const model::Triangle> triangles, float spacing, model::StopToken stop);

/// A triangle's place, and its directions: its normal, and one of its edges.
struct Facet {
    glm::vec3 point{0.0F};
    glm::mat3 frame{1.0F};
};

/// About so many, by area.
std::vector<Facet> spreadFacets(std::span<const model::Triangle> triangles, std::size_t count);

} // namespace spherefit::fit
