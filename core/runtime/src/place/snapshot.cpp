#include "place/snapshot.hpp"
#include "kernels/kernels.hpp"

namespace spherefit::detail {

std::optional<MovingShape> Moment::movementIn(std::size_t slot) const {
    const Convex from = before->convexIn(slot, *prepared);
    const Convex to = after->convexIn(slot, *prepared);
    if (!isReal(from) || !isReal(to) || !isOn(slot)) return std::nullopt;
    if (!isMixed()) return MovingShape(from, to);
    return MovingShape(from, to, shortWay(after->turns[slot / groupSize].at(slot % groupSize)));
}

Capsule Moment::capsuleOnArc(std::size_t slot) const {
    CapsuleGroup placed;
    prepared->kernels->placeOnArcs(*this, slot / groupSize, placed);
    return placed.at(slot % groupSize);
}

Convex Moment::recordedBoxIn(std::size_t slot) const {
    const std::optional<MovingShape> movement = movementIn(slot);
    return movement ? movement->at(share) : ExactCapsule{.radius = noRadius};
}

} // namespace spherefit::detail
