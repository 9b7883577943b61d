// Sweeps against capsules, lane by lane. Like the test of spheres, it errs on the side of a hit.
#if defined(SPHEREFIT_CAPSULES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_CAPSULES_INL
#undef SPHEREFIT_CAPSULES_INL
#else
#define SPHEREFIT_CAPSULES_INL
#endif

#include "kernels/sweeps-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

HWY_INLINE Points minusAlong(const Points& vector, Floats share, const Points& other) {
    return {hn::NegMulAdd(share, other.x, vector.x), hn::NegMulAdd(share, other.y, vector.y),
            hn::NegMulAdd(share, other.z, vector.z)};
}

/// Seen along the sweep, the axis is a segment in a plane, and the sweep a point that must lie near it.
HWY_INLINE Flags mayTouchAxis(const Sweeps& sweeps, const Spheres& around, const Spheres& axes) {
    const Points offset = difference(around.center, sweeps.origin);
    const Floats time = dot(offset, sweeps.travel) * sweeps.perTravelSquared;
    const Points middle = minusAlong(offset, time, sweeps.travel);
    const Points half =
        minusAlong(axes.center, dot(axes.center, sweeps.travel) * sweeps.perTravelSquared, sweeps.travel);
    const Floats share = dot(middle, half) / hn::Max(dot(half, half), all(shortestLength * shortestLength));
    const Points across = minusAlong(middle, hn::Min(hn::Max(share, all(-1.0F)), all(1.0F)), half);
    const Floats lengths = hn::MulAdd(hn::Abs(time), sweeps.length, around.radius + around.radius);
    const Floats reach = hn::MulAdd(lengths, all(slack), axes.radius + sweeps.radius + all(shortestLength));
    return dot(across, across) <= reach * reach;
}

inline std::uint64_t capsuleCandidates(std::span<const SphereGroup> groups, std::span<const SphereGroup> axes,
                                       const Sweep& sweep) {
    const Sweeps sweeps = all(sweep);
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        for (std::size_t lane = 0; lane < groupSize; lane += width) {
            const Spheres around = load(groups[i], lane);
            const Flags touches = hn::And(mayTouch(sweeps, around), mayTouchAxis(sweeps, around, load(axes[i], lane)));
            bits |= std::uint64_t{bitsOf(touches)} << (i * groupSize + lane);
        }
    }
    return bits;
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
