// Sweeps against shapes, lane by lane. Every test errs on the side of a hit.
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
    Floats end;
    Floats radius; ///< With the slack for one list.
};

/// Every rounding of the tests below is in proportion to how far the list's bounds reach from the sweep's origin.
HWY_INLINE Sweeps sweepsAgainst(const Spheres& bounds, const Points& origin, const Points& travel, Floats radius,
                                float end) {
    const Floats lengths = sizeOf(difference(bounds.center, origin)) + (bounds.radius + radius);
    return {origin, travel, all(1.0F) / dot(travel, travel), all(end),
            hn::MulAdd(lengths, all(slack), radius + all(2.0F * shortestLength))};
}

HWY_INLINE Sweeps sweepsAgainst(const Moment& moment, const Sweep& sweep) {
    const float radius = moment.isMixed() ? sweep.radius + moment.margin() : sweep.radius;
    return sweepsAgainst(all(moment.bounds()), all(sweep.origin), all(sweep.travel), all(radius), sweep.end);
}

/// Measuring across the path, and not by the quadratic formula, keeps the error in proportion to the distance from the
/// origin rather than to its square.
HWY_INLINE Flags mayTouch(const Sweeps& sweeps, const Spheres& spheres) {
    const Points offset = difference(spheres.center, sweeps.origin);
    const Floats closestTime = dot(offset, sweeps.travel) * sweeps.perTravelSquared;
    const Points across = minusAlong(offset, hn::Min(hn::Max(closestTime, all(0.0F)), sweeps.end), sweeps.travel);
    const Floats reach = spheres.radius + sweeps.radius;
    return dot(across, across) <= reach * reach;
}

/// Seen along the sweep, a capsule's axis is a segment in a plane, and the sweep a point that must lie near it. Along
/// the sweep, they must overlap too.
HWY_INLINE Flags mayTouch(const Sweeps& sweeps, const Spheres& starts, const Points& ends) {
    const Points offset = difference(starts.center, sweeps.origin);
    const Points axis = difference(ends, starts.center);
    const Floats startTime = dot(offset, sweeps.travel) * sweeps.perTravelSquared;
    const Floats axisTime = dot(axis, sweeps.travel) * sweeps.perTravelSquared;
    const Points start = minusAlong(offset, startTime, sweeps.travel);
    const Points way = minusAlong(axis, axisTime, sweeps.travel);
    const Floats back = dot(start, way) / hn::Max(dot(way, way), all(shortestLength * shortestLength));
    const Points across = minusAlong(start, hn::Min(hn::Max(back, all(-1.0F)), all(0.0F)), way);
    const Floats reach = starts.radius + sweeps.radius;
    const Floats reachTime = reach * hn::Sqrt(sweeps.perTravelSquared);
    const Floats endTime = startTime + axisTime;
    const Floats outside = hn::Max(hn::Min(startTime, endTime) - sweeps.end, hn::Neg(hn::Max(startTime, endTime)));
    return hn::And(dot(across, across) <= reach * reach, outside <= reachTime);
}

HWY_INLINE void clipBetween(Floats low, Floats high, Floats origin, Floats travel, Floats leastTravel, Floats reach,
                            Floats& entry, Floats& exit) {
    const Floats perTravel = all(1.0F) / (travel + hn::CopySignToAbs(leastTravel, travel));
    const Floats atLow = (low - origin - reach) * perTravel;
    const Floats atHigh = (high - origin + reach) * perTravel;
    entry = hn::Max(entry, hn::Min(atLow, atHigh));
    exit = hn::Min(exit, hn::Max(atLow, atHigh));
}

/// A box that is larger by the sweep's radius stands in for each.
HWY_INLINE Flags mayTouch(const Sweeps& sweeps, const OrientedGroup& group, std::size_t lane) {
    const Boxes boxes = load(group, lane);
    const Points offset = difference(sweeps.origin, boxes.center);
    const Floats leastTravel = sizeOf(sweeps.travel) * all(std::numeric_limits<float>::epsilon());
    Floats entry = all(0.0F);
    Floats exit = sweeps.end;
    const auto clip = [&](const Points& axis, Floats half) HWY_ATTR {
        clipBetween(hn::Neg(half), half, dot(offset, axis), dot(sweeps.travel, axis), leastTravel, sweeps.radius, entry,
                    exit);
    };
    clip(boxes.xAxis, boxes.half.x);
    clip(boxes.yAxis, boxes.half.y);
    clip(boxes.zAxis, boxes.half.z);
    return entry <= exit;
}

/// A ray, which is tested against spheres as if it had no start. That takes no division, so a miss is known early.
struct Rays : Sweeps {};

HWY_INLINE Flags mayTouch(const Rays& rays, const Spheres& spheres) {
    const Points offset = difference(spheres.center, rays.origin);
    const Points& way = rays.travel;
    const Points across{hn::MulSub(offset.y, way.z, offset.z * way.y), hn::MulSub(offset.z, way.x, offset.x * way.z),
                        hn::MulSub(offset.x, way.y, offset.y * way.x)};
    const Floats reach = spheres.radius + rays.radius;
    return dot(across, across) <= hn::MulAdd(reach * reach, dot(way, way), all(std::numeric_limits<float>::min()));
}

/// Against lanes of one group of the hierarchy. `Form` is Sphere for gates, and for the shapes of a list of spheres.
template <typename Form, typename Paths>
HWY_INLINE Flags mayTouchIn(const Paths& paths, const Moment& moment, std::size_t group, std::size_t lane) {
    if constexpr (std::is_same_v<Form, Sphere>)
        return mayTouch(paths, load(moment, group, lane));
    else
        return mayTouch(paths, load(moment, group, lane),
                        load(moment, moment.prepared->hierarchy.firstEnd + group, lane).center);
}

/// A bit for each node of up to four groups.
template <typename Form, typename Paths>
HWY_INLINE std::uint32_t touchedIn(const Paths& paths, const Moment& moment, std::size_t firstGroup,
                                   std::size_t groups = 1) {
    std::uint32_t bits = 0;
    for (std::size_t group = 0; group < groups; ++group)
        for (std::size_t lane = 0; lane < groupSize; lane += width)
            bits |= bitsOf(mayTouchIn<Form>(paths, moment, firstGroup + group, lane)) << (group * groupSize + lane);
    // Between two poses a box has turned, and only the capsule around it tells.
    if constexpr (std::is_same_v<Form, Convex>)
        for (std::size_t group = 0; group < groups && bits != 0 && !moment.isMixed(); ++group)
            for (std::size_t lane = 0; lane < groupSize; lane += width) {
                const std::uint32_t boxes =
                    moment.prepared->boxesOfGroup[firstGroup + group] >> lane & ((1U << width) - 1);
                const std::uint32_t passed =
                    boxes & ~bitsOf(mayTouch(paths, moment.before->boxes[firstGroup + group], lane));
                bits &= ~(passed << (group * groupSize + lane));
            }
    return bits;
}

/// As Sweep::suitsKernels, for a list that suits them: the slack tells how far away the origin is. `radius` is without.
HWY_INLINE Flags suitKernels(const Sweeps& sweeps, Floats radius) {
    const Floats squared = dot(sweeps.travel, sweeps.travel);
    const Flags inRange =
        hn::And(sweeps.radius < all(slack * longestLength), squared < all(longestLength * longestLength));
    return hn::And(hn::And(inRange, squared > all(shortestLength * shortestLength)), radius >= all(0.0F));
}

HWY_INLINE Flags mayCross(const Sweeps& sweeps, const Box& box) {
    const Points& origin = sweeps.origin;
    const Floats reach = sweeps.radius + all(slack * (detail::sizeOf(box.low) + detail::sizeOf(box.high)));
    // Keeps the times finite.
    const Floats leastTravel = sizeOf(sweeps.travel) * all(std::numeric_limits<float>::epsilon());
    Floats entry = all(0.0F);
    Floats exit = sweeps.end;
    clipBetween(all(box.low.x), all(box.high.x), origin.x, sweeps.travel.x, leastTravel, reach, entry, exit);
    clipBetween(all(box.low.y), all(box.high.y), origin.y, sweeps.travel.y, leastTravel, reach, entry, exit);
    clipBetween(all(box.low.z), all(box.high.z), origin.z, sweeps.travel.z, leastTravel, reach, entry, exit);
    return entry <= exit;
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
