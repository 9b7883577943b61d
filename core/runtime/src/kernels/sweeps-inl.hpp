// Sweeps against spheres, lane by lane. Every test errs on the side of a hit.
#if defined(SPHEREFIT_SWEEPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_SWEEPS_INL
#undef SPHEREFIT_SWEEPS_INL
#else
#define SPHEREFIT_SWEEPS_INL
#endif

#include "kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

/// One sweep in every lane, or another in each.
struct Sweeps {
    Points origin;
    Points travel;
    Floats perTravelSquared;
    Floats length;
    Floats radius; ///< With its slack.
    Floats end;
};

HWY_INLINE Sweeps all(const Sweep& sweep) {
    return {all(sweep.origin),
            all(sweep.travel),
            all(1.0F / sweep.travelSquared),
            all(std::sqrt(sweep.travelSquared)),
            all(sweep.radius * (1.0F + slack) + shortestLength),
            all(sweep.end)};
}

/// The squared reach less the squared distance, at `time`. Measuring across the path, and not by the quadratic formula,
/// keeps the error in proportion to the distance from the origin rather than to its square.
HWY_INLINE Floats overlapAt(Floats time, const Points& offset, const Sweeps& sweeps, Floats radius) {
    const Points across{hn::NegMulAdd(time, sweeps.travel.x, offset.x), hn::NegMulAdd(time, sweeps.travel.y, offset.y),
                        hn::NegMulAdd(time, sweeps.travel.z, offset.z)};
    const Floats reach =
        hn::MulAdd(hn::Abs(time), sweeps.length * all(slack), hn::MulAdd(radius, all(1.0F + slack), sweeps.radius));
    return hn::MulSub(reach, reach, dot(across, across));
}

HWY_INLINE Flags mayTouch(const Sweeps& sweeps, const Spheres& spheres) {
    const Points offset = difference(spheres.center, sweeps.origin);
    const Floats closestTime = dot(offset, sweeps.travel) * sweeps.perTravelSquared;
    const Floats time = hn::Min(hn::Max(closestTime, all(0.0F)), sweeps.end);
    return hn::And(overlapAt(time, offset, sweeps, spheres.radius) >= all(0.0F), spheres.radius >= all(0.0F));
}

HWY_INLINE void clipBetween(float low, float high, Floats origin, Floats travel, Floats leastTravel, Floats reach,
                            Floats& entry, Floats& exit) {
    const Floats perTravel = all(1.0F) / (travel + hn::CopySignToAbs(leastTravel, travel));
    const Floats atLow = (all(low) - origin - reach) * perTravel;
    const Floats atHigh = (all(high) - origin + reach) * perTravel;
    entry = hn::Max(entry, hn::Min(atLow, atHigh));
    exit = hn::Min(exit, hn::Max(atLow, atHigh));
}

HWY_INLINE Flags mayCross(const Sweeps& sweeps, const Box& box) {
    const Points& origin = sweeps.origin;
    const float boxSize = glm::dot(glm::abs(box.low) + glm::abs(box.high), glm::vec3(1.0F));
    const Floats size = hn::Abs(origin.x) + hn::Abs(origin.y) + hn::Abs(origin.z) + all(boxSize);
    const Floats reach = hn::MulAdd(size, all(slack), sweeps.radius);
    const Floats leastTravel = sweeps.length * all(std::numeric_limits<float>::epsilon()); // Keeps the times finite.
    Floats entry = all(0.0F);
    Floats exit = sweeps.end;
    clipBetween(box.low.x, box.high.x, origin.x, sweeps.travel.x, leastTravel, reach, entry, exit);
    clipBetween(box.low.y, box.high.y, origin.y, sweeps.travel.y, leastTravel, reach, entry, exit);
    clipBetween(box.low.z, box.high.z, origin.z, sweeps.travel.z, leastTravel, reach, entry, exit);
    return entry <= exit;
}

HWY_INLINE std::uint32_t candidatesIn(const SphereGroup& group, const Sweeps& sweeps) {
    std::uint32_t bits = 0;
    for (std::size_t lane = 0; lane < groupSize; lane += width)
        bits |= bitsOf(mayTouch(sweeps, load(group, lane))) << lane;
    return bits;
}

inline std::uint64_t candidates(std::span<const SphereGroup> groups, const Sweep& sweep) {
    const Sweeps sweeps = all(sweep);
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < groups.size(); ++i)
        bits |= std::uint64_t{candidatesIn(groups[i], sweeps)} << i * groupSize;
    return bits;
}

/// In each lane, the two spheres that a sweep may reach first. A rank is the bits of a lower bound on the distance,
/// which order as integers do, with the slot in place of the lowest: so one minimum finds both.
struct Leaders {
    Ints first;
    Ints second;
};

inline constexpr std::int32_t unranked = std::numeric_limits<std::int32_t>::max();

HWY_INLINE Leaders noLeaders() {
    return {hn::Set(ints, unranked), hn::Set(ints, unranked)};
}

HWY_INLINE void challenge(Leaders& leaders, const Sweeps& sweeps, const Spheres& spheres, Ints slots, Ints slotMask) {
    const Points offset = difference(spheres.center, sweeps.origin);
    const Floats time = dot(offset, sweeps.travel) * sweeps.perTravelSquared;
    const Floats overlap = overlapAt(time, offset, sweeps, spheres.radius);
    const Floats halfChord = hn::Sqrt(hn::Abs(overlap));
    const Floats entry = hn::MulSub(time, sweeps.length, halfChord);
    const Floats exit = hn::MulAdd(time, sweeps.length, halfChord);
    const Flags touches =
        hn::And(hn::Min(hn::Min(overlap, spheres.radius), exit) >= all(0.0F), entry <= sweeps.end * sweeps.length);
    const Ints rank =
        hn::IfThenElse(hn::RebindMask(ints, touches), hn::OrAnd(slots, hn::Not(slotMask), hn::BitCast(ints, entry)),
                       hn::Set(ints, unranked));
    leaders.second = hn::Min(leaders.second, hn::Max(leaders.first, rank));
    leaders.first = hn::Min(leaders.first, rank);
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
