// The closest hit of casts on one list. One exact test settles nearly all; ties and grazes take the general search.
#if defined(SPHEREFIT_CLOSEST_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_CLOSEST_INL
#undef SPHEREFIT_CLOSEST_INL
#else
#define SPHEREFIT_CLOSEST_INL
#endif

#include <algorithm>
#include <bit>

#include "kernels/sweeps-inl.hpp"
#include "probes.hpp"
#include "search.hpp"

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
    return mayTouch(sweeps, {all(instance.bounds.sphere.center), all(instance.bounds.sphere.radius)});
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
    if (HWY_UNLIKELY(!instance.suitsKernels || !sweep.suitsKernels())) {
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

/// A cast in each lane, against one sphere after another: no lane waits for a branch or for its neighbours.
template <typename Cast>
HWY_INLINE void closestOfLanes(const Instance& instance, const Cast* casts, std::optional<Hit>* hits) {
    SphereGroup starts;
    std::array<Lanes, 3> travels;
    for (std::size_t lane = 0; lane < width; ++lane) {
        const Sweep sweep(casts[lane]);
        starts.set(lane, {sweep.origin, sweep.radius});
        for (int axis = 0; axis < 3; ++axis) travels[axis][lane] = sweep.travel[axis];
        hits[lane].reset();
    }
    const auto [origin, radius] = load(starts, 0);
    const Points travel{load(travels[0], 0), load(travels[1], 0), load(travels[2], 0)};
    const Floats travelSquared = dot(travel, travel);
    const Flags inRange =
        hn::MulAdd(radius, radius, dot(origin, origin) + travelSquared) < all(longestLength * longestLength);
    if (!hn::AllTrue(floats, hn::And(hn::And(inRange, radius >= all(0.0F)),
                                     travelSquared > all(shortestLength * shortestLength)))) {
        for (std::size_t lane = 0; lane < width; ++lane) hits[lane] = closest(instance, casts[lane]);
        return;
    }
    const Sweeps sweeps{origin,
                        travel,
                        all(1.0F) / travelSquared,
                        hn::Sqrt(travelSquared),
                        hn::MulAdd(radius, all(1.0F + slack), all(shortestLength)),
                        all(Sweep(casts[0]).end)};
    if (hn::AllFalse(floats, mayTouchBounds(sweeps, instance))) return;

    Leaders leaders = noLeaders();
    const Ints slotMask = hn::Set(ints, instance.shape->slotMask);
    Ints slot = hn::Zero(ints);
    std::size_t left = instance.spheres.size();
    for (const SphereGroup& group : instance.groups)
        for (std::size_t lane = 0; lane < groupSize && left > 0; ++lane, --left, slot = slot + hn::Set(ints, 1))
            challenge(leaders, sweeps,
                      {{all(group.x[lane]), all(group.y[lane]), all(group.z[lane])}, all(group.radius[lane])}, slot,
                      slotMask);

    std::array<std::int32_t, width> first;
    std::array<std::int32_t, width> second;
    hn::StoreU(leaders.first, ints, first.data());
    hn::StoreU(leaders.second, ints, second.data());
    for (std::uint32_t led = bitsOf(hn::RebindMask(floats, leaders.first < hn::Set(ints, unranked))); led != 0;
         led &= led - 1) {
        const int lane = std::countr_zero(led);
        settle(instance, casts[lane], first[lane], second[lane], hits[lane]);
    }
}

template <typename Cast>
HWY_FLATTEN void closestOfEach(const Instance& instance, std::span<const Cast> casts,
                               std::span<std::optional<Hit>> hits) {
    std::size_t done = 0;
    if (instance.suitsKernels && instance.gates.empty()) // Casts that share no direction open every gate between them.
        for (; done + width <= casts.size(); done += width) closestOfLanes(instance, &casts[done], &hits[done]);
    for (; done < casts.size(); ++done) hits[done] = closest(instance, casts[done]);
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
