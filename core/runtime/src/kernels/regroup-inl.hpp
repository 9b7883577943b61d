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

/// The groups must suit the kernels. No multiply-add is fused here, so every instruction set gives the same bounds.
HWY_INLINE Bounds encloseGroups(std::span<const SphereGroup> groups) {
    Points low = all(Box().low);
    Points high = all(Box().high);
    for (const SphereGroup& group : groups)
        for (std::size_t lane = 0; lane < groupSize; lane += width) {
            const auto [center, radius] = load(group, lane);
            const Floats reach = hn::IfThenElse(radius >= all(0.0F), radius, all(-infinity));
            low = {hn::Min(low.x, center.x - reach), hn::Min(low.y, center.y - reach),
                   hn::Min(low.z, center.z - reach)};
            high = {hn::Max(high.x, center.x + reach), hn::Max(high.y, center.y + reach),
                    hn::Max(high.z, center.z + reach)};
        }
    const Box box{{least(low.x), least(low.y), least(low.z)}, {greatest(high.x), greatest(high.y), greatest(high.z)}};
    const glm::vec3 middle = 0.5F * (box.low + box.high);

    Floats furthest = all(0.0F);
    for (const SphereGroup& group : groups)
        for (std::size_t lane = 0; lane < groupSize; lane += width) {
            const auto [center, radius] = load(group, lane);
            const Points offset = difference(center, all(middle));
            const Floats distance = hn::Sqrt(offset.x * offset.x + offset.y * offset.y + offset.z * offset.z);
            furthest = hn::Max(furthest, hn::IfThenElseZero(radius >= all(0.0F), distance + radius));
        }
    if (box.low.x > box.high.x) return {};
    return {box, {middle, greatest(furthest) * (1.0F + slack) + shortestLength}};
}

/// Empties the lanes of spheres that are not real, and says whether the others lie within the kernels' range.
HWY_INLINE bool keepRealSpheres(SphereGroup& group) {
    bool inRange = true;
    for (std::size_t lane = 0; lane < groupSize; lane += width) {
        const auto [center, radius] = load(group, lane);
        const Floats size = hn::Abs(center.x) + hn::Abs(center.y) + hn::Abs(center.z) + hn::Abs(radius);
        inRange = inRange && hn::AllTrue(floats, size < all(longestLength));
    }
    if (HWY_LIKELY(inRange)) return true;

    inRange = true;
    for (std::size_t lane = 0; lane < groupSize; ++lane) {
        const Sphere sphere = group.at(lane);
        if (isReal(sphere))
            inRange = inRange && glm::dot(glm::abs(sphere.center), glm::vec3(1.0F)) + sphere.radius < longestLength;
        else
            group.set(lane, Bounds().sphere);
    }
    return inRange;
}

inline void regroup(Instance& instance) {
    const std::span<const Slot> slots = instance.shape->slots;
    for (std::size_t slot = 0; slot < slots.size(); ++slot)
        instance.groups[slot / groupSize].set(slot % groupSize, instance.spheres[slots[slot].indexInList]);

    instance.suitsKernels = true;
    for (SphereGroup& group : instance.groups)
        if (!keepRealSpheres(group)) instance.suitsKernels = false;
    if (!instance.suitsKernels) {
        instance.bounds = enclose(instance.spheres);
        return;
    }
    instance.bounds = encloseGroups(instance.groups);
    if (instance.gates.empty()) return;
    for (std::size_t group = 0; group < instance.groups.size(); ++group)
        instance.gates[group / groupSize].set(group % groupSize, encloseGroups({&instance.groups[group], 1}).sphere);
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
