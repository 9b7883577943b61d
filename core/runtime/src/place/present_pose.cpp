// What follows once the round shapes are placed: boxes, switches, and the groups that the queries read.
#include <utility>

#include "kernels/kernels.hpp"
#include "place/placing.hpp"

namespace spherefit::detail {
namespace {

float& radiusOf(Instance& instance, std::size_t index) {
    return instance.capsules.empty() ? instance.spheres[index].radius : instance.capsules[index].radius;
}

/// All of them have their own radii before.
void hideWhatIsOff(Instance& instance) {
    const PreparedSpec& prepared = *instance.prepared;
    const Sets live = instance.present.sets.live;
    const bool hides = instance.partsOff > 0 || (prepared.usedSets & ~live) != 0;
    if (!std::exchange(instance.hidesShapes, hides) && !hides) return;
    for (std::size_t index = 0; index < prepared.entries.size(); ++index) {
        const Entry& entry = prepared.entries[index];
        const bool isOff = instance.isOff[entry.partIndex] != 0 || (entry.setBit & live) == 0;
        instance.isHidden[index] = isOff ? 1 : 0;
        if (isOff) instance.radiiWhileHidden[index] = std::exchange(radiusOf(instance, index), -1.0F);
    }
}

ExactBox placedBox(const Instance& instance, const LocalBox& box) {
    const std::size_t slot = instance.prepared->slotOfIndex[box.index];
    return instance.present.boxes[slot / groupSize].at(slot % groupSize);
}

[[gnu::flatten]] void regroupPresent(Instance& instance) {
    hideWhatIsOff(instance);
    const LiveSets& sets = instance.present.sets;
    instance.isPlain = sets.openCount == 0 && (sets.live & instance.prepared->attackSets()) == 0;
    for (std::size_t i = 0; i < instance.capsules.size(); ++i) // A copy would wait for its parts.
        new (&instance.spheres[i]) Sphere(sphereAround(instance.capsules[i]));
    for (const LocalBox& box : instance.prepared->boxes)
        if (const ExactBox placed = placedBox(instance, box); isReal(instance.spheres[box.index]))
            instance.spheres[box.index] = {glm::vec3(placed.center),
                                           static_cast<float>(glm::length(placed.half) * (1.0 + slack))};
    instance.prepared->kernels->regroup(instance, Switches::Obeyed, instance.present);
}

} // namespace

void placeBoxes(Instance& instance, std::size_t part, const glm::dmat4& toWorld, std::size_t& next) {
    const PreparedSpec& prepared = *instance.prepared;
    for (; next < prepared.boxes.size() && prepared.boxes[next].index < prepared.firstSphere[part + 1]; ++next) {
        const std::size_t slot = prepared.slotOfIndex[prepared.boxes[next].index];
        instance.present.boxes[slot / groupSize].set(slot % groupSize, transform(prepared.boxes[next].inNode, toWorld));
    }
}

void renewPresent(Instance& instance) {
    for (const LocalBox& box : instance.prepared->boxes)
        instance.capsules[box.index] = capsuleAround(placedBox(instance, box), box.longAxis);
    regroupPresent(instance);
}

void obeySwitches(Instance& instance) {
    for (std::size_t index = 0; index < instance.isHidden.size(); ++index)
        if (instance.isHidden[index] != 0) radiusOf(instance, index) = instance.radiiWhileHidden[index];
    regroupPresent(instance);
}

} // namespace spherefit::detail
