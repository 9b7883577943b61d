// After a list is placed: its groups, its gates and its bounds.
#if defined(SPHEREFIT_REGROUP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_REGROUP_INL
#undef SPHEREFIT_REGROUP_INL
#else
#define SPHEREFIT_REGROUP_INL
#endif

#include <glm/common.hpp>

#include "kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

/// Of `count` groups that lie `step` apart and suit the kernels. No multiply-add is fused here, so every instruction
/// set gives the same bounds.
HWY_INLINE Bounds encloseGroups(const SphereGroup* first, std::size_t count, std::size_t step = 1) {
    Points low = all(Box().low);
    Points high = all(Box().high);
    for (std::size_t group = 0; group < count; ++group)
        for (std::size_t lane = 0; lane < groupSize; lane += width) {
            const auto [center, radius] = load(first[group * step], lane);
            const Floats reach = hn::IfThenElse(radius >= all(0.0F), radius, all(-infinity));
            low = {hn::Min(low.x, center.x - reach), hn::Min(low.y, center.y - reach),
                   hn::Min(low.z, center.z - reach)};
            high = {hn::Max(high.x, center.x + reach), hn::Max(high.y, center.y + reach),
                    hn::Max(high.z, center.z + reach)};
        }
    const Box box{{least(low.x), least(low.y), least(low.z)}, {greatest(high.x), greatest(high.y), greatest(high.z)}};
    const glm::vec3 middle = 0.5F * (box.low + box.high);

    Floats furthest = all(0.0F);
    for (std::size_t group = 0; group < count; ++group)
        for (std::size_t lane = 0; lane < groupSize; lane += width) {
            const auto [center, radius] = load(first[group * step], lane);
            const Points offset = difference(center, all(middle));
            const Floats distance = hn::Sqrt(offset.x * offset.x + offset.y * offset.y + offset.z * offset.z);
            furthest = hn::Max(furthest, hn::IfThenElseZero(radius >= all(0.0F), distance + radius));
        }
    if (box.isEmpty()) return {};
    return {box, {middle, greatest(furthest) * (1.0F + slack) + shortestLength}};
}

/// Whether every slot holds a shape within the kernels' range. Those that are off get `noRadius`.
HWY_INLINE bool areAllPlain(SphereGroup* groups, std::size_t slots) {
    Flags odd = hn::FirstN(floats, 0);
    for (std::size_t slot = 0; slot < slots; slot += width) {
        const auto [center, radius] = load(groups[slot / groupSize], slot % groupSize);
        const Flags plain = sizeOf(center) + radius < all(longestLength);
        hn::StoreU(hn::IfThenElse(radius < all(0.0F), all(noRadius), radius), floats,
                   &groups[slot / groupSize].radius[slot % groupSize]);
        odd = hn::Or(odd, hn::AndNot(plain, hn::FirstN(floats, std::min(slots - slot, width))));
    }
    return hn::AllFalse(floats, odd);
}

/// Empties the slots of shapes that are off or not real, and says whether the others lie within the kernels' range.
inline bool keepRealShapes(const PreparedSpec& prepared, Snapshot& pose) {
    bool inRange = true;
    for (std::size_t slot = 0; slot < prepared.entries.size(); ++slot) {
        const bool counts = isReal(sphereAround(pose.capsuleIn(slot, prepared.hierarchy)));
        for (const std::size_t firstGroup : {std::uint32_t{0}, prepared.hierarchy.firstEnd}) {
            SphereGroup& group = pose.groups[firstGroup + slot / groupSize];
            const Sphere sphere = group.at(slot % groupSize);
            if (counts)
                inRange = inRange && detail::sizeOf(sphere.center) + sphere.radius < longestLength;
            else
                group.set(slot % groupSize, {glm::vec3(0.0F), noRadius});
        }
    }
    return inRange;
}

inline void switchAllOn(const Instance& instance, SphereGroup* groups) {
    const PreparedSpec& prepared = *instance.prepared;
    for (std::size_t index = 0; index < prepared.entries.size(); ++index) {
        if (instance.isHidden[index] == 0) continue;
        const std::size_t slot = prepared.slotOfIndex[index];
        for (const std::size_t firstGroup : {std::uint32_t{0}, prepared.hierarchy.firstEnd})
            groups[firstGroup + slot / groupSize].radius[slot % groupSize] = instance.radiiWhileHidden[index];
    }
}

HWY_INLINE void placeGates(const Hierarchy& tree, std::span<SphereGroup> groups) {
    for (std::size_t level = 1; level <= tree.top; ++level) {
        const bool hasEnds = level == 1 && tree.hasCapsules();
        const std::size_t below = tree.firstGroup[level - 1];
        const std::size_t gates = hasEnds ? tree.firstEnd : tree.firstGroup[level] - below;
        for (std::size_t gate = 0; gate < gates; ++gate) {
            const SphereGroup* group = &groups[below + gate];
            const Sphere around = (hasEnds ? encloseGroups(group, 2, tree.firstEnd) : encloseGroups(group, 1)).sphere;
            groups[tree.firstGroup[level] + gate / groupSize].set(
                gate % groupSize, {around.center, around.radius >= 0.0F ? around.radius : noRadius});
        }
    }
}

inline void regroup(const Instance& instance, Switches switches, Snapshot& pose) {
    const PreparedSpec& prepared = *instance.prepared;
    const Hierarchy& tree = prepared.hierarchy;
    SphereGroup* groups = pose.groups.data();
    const std::size_t slots = prepared.entries.size();
    if (tree.hasCapsules()) {
        for (std::size_t slot = 0; slot < slots; ++slot) {
            const Capsule& capsule = instance.capsules[prepared.indexOfSlot[slot]];
            groups[slot / groupSize].set(slot % groupSize, {capsule.start, capsule.radius});
            groups[tree.firstEnd + slot / groupSize].set(slot % groupSize, {capsule.end, capsule.radius});
        }
    } else {
        for (std::size_t slot = 0; slot < slots; ++slot)
            groups[slot / groupSize].set(slot % groupSize, instance.spheres[prepared.indexOfSlot[slot]]);
    }

    if (switches == Switches::Ignored) switchAllOn(instance, groups);
    const bool isPlain =
        areAllPlain(groups, slots) && (!tree.hasCapsules() || areAllPlain(groups + tree.firstEnd, slots));
    pose.suitsKernels = isPlain || keepRealShapes(prepared, pose);
    if (!pose.suitsKernels) {
        pose.bounds = enclose(std::span<const SphereGroup>(groups, tree.firstGroup[1]));
        return;
    }
    pose.bounds = encloseGroups(groups, tree.firstGroup[1]);
    placeGates(tree, pose.groups);
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
