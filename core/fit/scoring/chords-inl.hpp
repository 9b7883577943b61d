// Where bullets enter and leave a shape. Highway includes this once for each instruction set.
#if defined(SPHEREFIT_CHORDS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_CHORDS_INL
#undef SPHEREFIT_CHORDS_INL
#else
#define SPHEREFIT_CHORDS_INL
#endif

#include "fit/scoring/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::fit::HWY_NAMESPACE {

/// Depths from the shape's middle, for lines along z. They mean nothing where `inside` is not above 0.
struct Chords {
    Floats inside;
    Floats front;
    Floats back;
};

HWY_INLINE Floats rootOrZero(Floats squared) {
    return hn::Sqrt(hn::Max(squared, all(0.0F)));
}

HWY_INLINE Floats clampToEnds(Floats share) {
    return hn::Min(hn::Max(share, all(-1.0F)), all(1.0F));
}

/// `x` and `y` are from the middle.
HWY_INLINE Chords chordsOfSphere(Floats x, Floats y, Floats radiusSquared) {
    const Floats inside = hn::NegMulAdd(x, x, hn::NegMulAdd(y, y, radiusSquared));
    const Floats reach = rootOrZero(inside);
    return {inside, reach, hn::Neg(reach)};
}

/// A capsule's axis, with what every line needs of it.
struct Axes {
    Points half;
    Floats perFlatSquared;
    Floats lead; ///< How far along the axis a line enters the tube ahead of where it passes nearest, for each depth.

    static HWY_INLINE Axes of(const Points& half) {
        const Floats flat = hn::MulAdd(half.x, half.x, hn::MulAdd(half.y, half.y, all(1e-14F)));
        return {half, all(1.0F) / flat, half.z / hn::Sqrt(flat * hn::MulAdd(half.z, half.z, flat))};
    }
};

/// The entry into the endless tube names the sphere of the capsule that a line meets first.
HWY_INLINE Chords chordsOfCapsule(Floats x, Floats y, Floats radiusSquared, const Axes& axes) {
    const auto within = [&](Floats share) HWY_ATTR {
        const Floats dx = hn::NegMulAdd(share, axes.half.x, x);
        const Floats dy = hn::NegMulAdd(share, axes.half.y, y);
        return hn::NegMulAdd(dx, dx, hn::NegMulAdd(dy, dy, radiusSquared));
    };
    const Floats nearest = hn::MulAdd(x, axes.half.x, y * axes.half.y) * axes.perFlatSquared;
    const Floats lead = axes.lead * rootOrZero(within(nearest));
    const Floats first = clampToEnds(nearest + lead);
    const Floats last = clampToEnds(nearest - lead);
    const Floats inside = within(first);
    return {inside, hn::MulAdd(first, axes.half.z, rootOrZero(inside)),
            hn::MulSub(last, axes.half.z, rootOrZero(within(last)))};
}

/// A box as three pairs of planes, each by its depth: that of the middle plane for each x and y, and the depth to
/// either side.
struct Slabs {
    std::array<Points, 3> planes;

    static HWY_INLINE Slabs of(const std::array<Points, 3>& sides) {
        Slabs slabs;
        for (std::size_t i = 0; i < 3; ++i) {
            const Points normal = cross(sides[(i + 1) % 3], sides[(i + 2) % 3]);
            const Floats least = hn::MulAdd(hn::Abs(normal.x) + hn::Abs(normal.y), all(1e-4F), all(1e-30F));
            const Floats perDepth = all(-1.0F) / (normal.z + hn::CopySignToAbs(least, normal.z));
            slabs.planes[i] = {normal.x * perDepth, normal.y * perDepth, hn::Abs(dot(normal, sides[i]) * perDepth)};
        }
        return slabs;
    }

    HWY_INLINE Chords chordsAt(Floats x, Floats y) const {
        Floats front = all(std::numeric_limits<float>::max());
        Floats back = hn::Neg(front);
        for (const Points& plane : planes) {
            const Floats middle = hn::MulAdd(x, plane.x, y * plane.y);
            front = hn::Min(front, middle + plane.z);
            back = hn::Max(back, middle - plane.z);
        }
        return {front - back, front, back};
    }
};

} // namespace spherefit::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
