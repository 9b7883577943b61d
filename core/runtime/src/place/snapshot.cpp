#include "place/snapshot.hpp"

namespace spherefit::detail {

std::optional<MovingShape> Moment::movementIn(std::size_t slot) const {
    const Convex from = before->convexIn(slot, *prepared);
    const Convex to = after->convexIn(slot, *prepared);
    if (!isReal(from) || !isReal(to) || !isOn(slot)) return std::nullopt;
    const std::size_t part = prepared->entries[prepared->indexOfSlot[slot]].partIndex;
    if (!isMixed() || after->bulge == 0.0F || before->headings[part] == after->headings[part])
        return MovingShape(from, to);
    return MovingShape(from, to, after->headings[part].frame() * glm::transpose(before->headings[part].frame()));
}

Convex Moment::recordedIn(std::size_t slot) const {
    const std::optional<MovingShape> movement = movementIn(slot);
    if (!movement) return ExactCapsule{.radius = noRadius};
    const Convex shape = movement->at(share);
    const auto* capsule = std::get_if<ExactCapsule>(&shape);
    return capsule != nullptr ? ExactCapsule::of(capsule->rounded()) : shape;
}

} // namespace spherefit::detail
