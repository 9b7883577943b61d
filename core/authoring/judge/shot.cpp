#include "authoring/judge/shot.hpp"

namespace spherefit::authoring {

Outcome Verdict::outcome() const {
    if (onSpheres) return onModel ? Outcome::Hit : Outcome::Phantom;
    return onModel ? Outcome::Missed : Outcome::CleanMiss;
}

Verdict judge(const Bullet& bullet, const BoundingPartList& spheres, const model::RayCaster& triangles,
              const model::MeshFilter& solid) {
    const glm::dvec3 travel = glm::dvec3(bullet.to) - glm::dvec3(bullet.from);
    const double length = glm::length(travel);
    model::Cast cast{.origin = bullet.from, .length = length, .radius = bullet.radius, .accepts = solid};
    if (length > 0.0) cast.direction = travel / length;
    return {spheres.closestHit(bullet), triangles.firstHit(cast)};
}

} // namespace spherefit::authoring
