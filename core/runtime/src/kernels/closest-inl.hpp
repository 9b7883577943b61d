// The closest hit of a cast on one list. One exact test settles nearly all; ties, grazes and capsules take the general
// search.
#if defined(SPHEREFIT_CLOSEST_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_CLOSEST_INL
#undef SPHEREFIT_CLOSEST_INL
#else
#define SPHEREFIT_CLOSEST_INL
#endif

#include <bit>
#include <memory>

#include "kernels/sweeps-inl.hpp"
#include "query/probes.hpp"
#include "query/search.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

HWY_INLINE void challengeWithGroup(Leaders& leaders, const Sweeps& sweeps, const Instance& instance,
                                   std::size_t group) {
    for (std::size_t lane = 0; lane < groupSize; lane += width) {
        const Ints slots = hn::Iota(ints, 0) + hn::Set(ints, static_cast<std::int32_t>(group * groupSize + lane));
        challenge(leaders, sweeps, load(instance.groups[group], lane), slots, hn::Set(ints, instance.shape->slotMask));
    }
}

HWY_INLINE Flags mayTouchBounds(const Sweeps& sweeps, const Instance& instance) {
    return mayTouch(sweeps, all(instance.bounds.sphere));
}

/// It takes no square root, so a miss is known early: the processor cannot predict it, and waits.
HWY_INLINE bool mayTouchAny(const Sweeps& sweeps, std::span<const SphereGroup> groups) {
    Flags any = hn::FirstN(floats, 0);
    for (const SphereGroup& group : groups)
        for (std::size_t lane = 0; lane < groupSize; lane += width)
            any = hn::Or(any, mayTouch(sweeps, load(group, lane)));
    return !hn::AllFalse(floats, any);
}

/// The hit on the leader, if it is one and lies before every other sphere's bound.
template <typename Cast>
HWY_INLINE void settle(const Instance& instance, const Cast& cast, std::int32_t leader, std::int32_t runnerUp,
                       std::optional<Hit>& hit) {
    const Shape& shape = *instance.shape;
    const auto slot = static_cast<std::size_t>(leader & shape.slotMask);
    const Sphere sphere = instance.groups[slot / groupSize].at(slot % groupSize);
    const CastProbe probe(cast);
    const std::optional<double> distance = probe.distanceTo(sphere);
    const auto rounded = static_cast<float>(distance.value_or(0.0));
    if (HWY_LIKELY(distance && std::bit_cast<std::int32_t>(rounded) < (runnerUp & ~shape.slotMask)))
        probe.describe(sphere, *distance, hit.emplace(shape.slots[slot].hitAt(rounded)));
    else
        hit = searchClosest(Range(instance), cast);
}

template <typename Cast>
HWY_INLINE void findClosest(const Instance& instance, const Cast& cast, std::optional<Hit>& hit) {
    const Sweep sweep(cast);
    if (HWY_UNLIKELY(!instance.suitsShortCuts || !sweep.suitsKernels())) {
        hit = searchClosest(Range(instance), cast);
        return;
    }
    const Sweeps sweeps = all(sweep);
    const bool earlyOutPays = instance.groups.size() * groupSize > 2 * width; // It costs as much as one vector.
    if (earlyOutPays && hn::AllFalse(floats, mayTouchBounds(sweeps, instance))) return;

    Leaders leaders = noLeaders();
    if (instance.gates.empty()) {
        if (!mayTouchAny(sweeps, instance.groups)) return;
        for (std::size_t group = 0; group < instance.groups.size(); ++group)
            challengeWithGroup(leaders, sweeps, instance, group);
    } else {
        for (std::size_t gate = 0; gate < instance.gates.size(); ++gate)
            for (std::uint32_t open = candidatesIn(instance.gates[gate], sweeps); open != 0; open &= open - 1)
                challengeWithGroup(leaders, sweeps, instance, gate * groupSize + std::countr_zero(open));
    }
    const Ints leader = hn::MinOfLanes(ints, leaders.first);
    if (hn::GetLane(leader) == unranked) return;
    const Ints others = hn::IfThenElse(leaders.first == leader, leaders.second, leaders.first);
    settle(instance, cast, hn::GetLane(leader), hn::GetLane(hn::MinOfLanes(ints, others)), hit);
}

template <typename Cast>
HWY_NOINLINE HWY_FLATTEN std::optional<Hit> closest(const Instance& instance, const Cast& cast) {
    std::optional<Hit> hit;
    findClosest(instance, cast, hit);
    return hit;
}

/// `reset` would first ask whether there is a value, and that branch cannot be predicted.
template <typename T>
HWY_INLINE void clear(std::optional<T>& value) {
    static_assert(std::is_trivially_destructible_v<T>);
    std::construct_at(&value, std::nullopt);
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
