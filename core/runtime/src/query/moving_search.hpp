// The search over a span of time, in which the targets move through their recorded poses.
#pragma once

#include "place/instance.hpp"
#include "query/hit_sinks.hpp"

namespace spherefit::detail {

/// Each offers a shape's first touch once for every two poses between which it is touched.
void searchMoving(const Range& range, const Bullet& bullet, const Period& period, HitSink& sink);
void searchMoving(const Range& range, const Sphere& sphere, const Period& period, HitSink& sink);
void searchMoving(const Range& range, const Capsule& capsule, const Period& period, HitSink& sink);
void searchMoving(const Range& range, const OrientedBox& box, const Period& period, HitSink& sink);
void searchMoving(const Range& range, const Range& other, const Period& period, HitSink& sink);

} // namespace spherefit::detail
