// The search over a span of time, in which the targets move through their recorded poses.
#pragma once

#include "place/instance.hpp"
#include "query/hit_sinks.hpp"

namespace spherefit::detail {

/// Each offers a shape's first touch once for every two poses between which it is touched.
void searchMoving(const Range& range, const Bullet& bullet, HitSink& sink);
void searchMoving(const Range& range, const Convex& still, float reach, HitSink& sink);
void searchMoving(const Range& range, const Range& other, float reach, HitSink& sink);

} // namespace spherefit::detail
