// A cast's whole line against shapes. It takes longer to prepare than a sweep and half as long to test, which suits a
// batch. Like the tests of sweeps, it errs on the side of a hit.
#if defined(SPHEREFIT_LINES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_LINES_INL
#undef SPHEREFIT_LINES_INL
#else
#define SPHEREFIT_LINES_INL
#endif

#include "kernels/sweeps-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

/// Two vectors across the line and square to each other, of which the first has no z, and where the line lies along
/// each. They are a little shorter than 1, so every shape seems a little nearer.
struct Lines {
    Floats sideX;
    Floats sideY;
    Floats side;
    Points upward;
    Floats up;
    Floats radius; ///< With the slack for one list.
};

/// Just under 1 / sqrt. The roughest estimate, NEON's, is within 0.4%.
HWY_INLINE Floats belowPerRoot(Floats values) {
    return hn::ApproximateReciprocalSqrt(values) * all(0.995F);
}

/// `center` is that of the list. Points are measured from the world's origin, which costs a quarter of the slack more.
HWY_INLINE Lines linesOf(const Points& origin, const Points& travel, Floats radius, const glm::vec3& center) {
    const Floats perLength = belowPerRoot(dot(travel, travel));
    const Points unit{travel.x * perLength, travel.y * perLength, travel.z * perLength};
    const Floats flatSquared = hn::MulAdd(unit.x, unit.x, unit.y * unit.y);
    const Flags isAlongZ = flatSquared < all(0x1p-50F);
    const Floats perFlat = belowPerRoot(hn::Max(flatSquared, all(0x1p-50F)));
    const Floats sideX = hn::IfThenElse(isAlongZ, all(1.0F), hn::Neg(unit.y) * perFlat);
    const Floats sideY = hn::IfThenZeroElse(isAlongZ, unit.x * perFlat);
    const Points upward{hn::Neg(unit.z) * sideY, unit.z * sideX, hn::MulSub(unit.x, sideY, unit.y * sideX)};
    return {sideX,
            sideY,
            hn::MulAdd(origin.x, sideX, origin.y * sideY),
            upward,
            dot(origin, upward),
            radius + all(0.25F * slack * detail::sizeOf(center))};
}

/// Where a point lies as seen along the line, which is at 0, 0.
struct Seen {
    Floats side;
    Floats up;
};

HWY_INLINE Seen seenAlong(const Lines& lines, const Points& point) {
    const Points& upward = lines.upward;
    return {hn::MulAdd(point.x, lines.sideX, hn::MulSub(point.y, lines.sideY, lines.side)),
            hn::MulAdd(point.x, upward.x, hn::MulAdd(point.y, upward.y, hn::MulSub(point.z, upward.z, lines.up)))};
}

HWY_INLINE Floats dot(const Seen& a, const Seen& b) {
    return hn::MulAdd(a.side, b.side, a.up * b.up);
}

HWY_INLINE Flags mayTouch(const Lines& lines, const Spheres& spheres) {
    const Seen center = seenAlong(lines, spheres.center);
    const Floats reach = spheres.radius + lines.radius;
    return dot(center, center) <= reach * reach;
}

HWY_INLINE Flags mayTouch(const Lines& lines, const Spheres& starts, const Points& ends) {
    const Seen start = seenAlong(lines, starts.center);
    const Seen end = seenAlong(lines, ends);
    const Seen back{start.side - end.side, start.up - end.up};
    const Floats unclamped = dot(start, back) / hn::Max(dot(back, back), all(shortestLength * shortestLength));
    const Floats share = hn::Min(hn::Max(unclamped, all(0.0F)), all(1.0F));
    const Seen nearest{hn::NegMulAdd(share, back.side, start.side), hn::NegMulAdd(share, back.up, start.up)};
    const Floats reach = starts.radius + lines.radius;
    return dot(nearest, nearest) <= reach * reach;
}

/// Seen along the line a box is a hexagon, whose sides lie along its three axes.
template <bool InEveryLane = false>
HWY_INLINE Flags mayTouch(const Lines& lines, const OrientedGroup& boxes, std::size_t lane) {
    // Loading all of it first would take more registers than there are.
    const auto points = [lane](const std::array<Lanes, 3>& of) HWY_ATTR { return load<InEveryLane>(of, lane); };
    const auto seen = [&](const Points& axis) HWY_ATTR {
        return Seen{hn::MulAdd(axis.x, lines.sideX, axis.y * lines.sideY), dot(axis, lines.upward)};
    };
    const auto across = [](const Seen& a, const Seen& b)
                            HWY_ATTR { return hn::Abs(hn::MulSub(a.side, b.up, a.up * b.side)); };
    const Seen x = seen(points(boxes.axes[0]));
    const Seen y = seen(points(boxes.axes[1]));
    const Seen z = seen(points(boxes.axes[2]));
    const Seen center = seenAlong(lines, points(boxes.center));
    const Points apart{across(x, center), across(y, center), across(z, center)};
    const Floats xy = across(x, y), yz = across(y, z), zx = across(z, x);
    const Points half = points(boxes.half);
    const auto beyond = [](Floats distance, Floats one, Floats oneHalf, Floats other, Floats otherHalf)
                            HWY_ATTR { return hn::NegMulAdd(one, oneHalf, hn::NegMulAdd(other, otherHalf, distance)); };
    // No axis is seen longer than 1, so the radius counts at most once.
    return hn::Max(hn::Max(beyond(apart.x, xy, half.y, zx, half.z), beyond(apart.y, xy, half.x, yz, half.z)),
                   beyond(apart.z, zx, half.x, yz, half.y)) <= lines.radius;
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
