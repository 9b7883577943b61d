// How far apart shapes are at the least, lane by lane. The gap along any direction is at most the true one.
#if defined(SPHEREFIT_GAPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_GAPS_INL
#undef SPHEREFIT_GAPS_INL
#else
#define SPHEREFIT_GAPS_INL
#endif

#include "kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

/// At most `value` over the root of `squared`. No instruction set's quick root is off by so much.
HWY_INLINE Floats atMostOverRoot(Floats value, Floats squared) {
    return hn::NegMulAdd(hn::Abs(value), all(0.005F), value) * hn::ApproximateReciprocalSqrt(squared);
}

/// Between the axes, along the direction that roughly nearest points give.
HWY_INLINE Floats leastDistance(const Points& starts, const Points& ends, const Capsule& other) {
    constexpr float least = shortestLength * shortestLength;
    const auto clamped = [](Floats share) HWY_ATTR { return hn::Min(hn::Max(share, all(0.0F)), all(1.0F)); };
    const glm::vec3 otherAxis = other.end - other.start;
    const Points way = difference(ends, starts);
    const Points otherWay = all(otherAxis);
    const Points offset = difference(all(other.start), starts);
    const Floats perOwn = hn::ApproximateReciprocal(hn::Max(dot(way, way), all(least)));
    const Floats perOther = all(1.0F / std::max(glm::dot(otherAxis, otherAxis), least));
    const Floats both = dot(way, otherWay);
    const Floats ownStart = dot(offset, way) * perOwn, ownSlope = both * perOwn;
    const Floats otherStart = dot(offset, otherWay) * perOther, otherSlope = both * perOther;
    const Floats onLines =
        hn::NegMulAdd(ownSlope, otherStart, ownStart) *
        hn::ApproximateReciprocal(hn::Max(hn::NegMulAdd(ownSlope, otherSlope, all(1.0F)), all(1e-3F)));
    const Floats onOther = clamped(hn::MulSub(clamped(onLines), otherSlope, otherStart));
    const Floats onOwn = clamped(hn::MulAdd(onOther, ownSlope, ownStart));
    const Points across = minusAlong(minusAlong(offset, hn::Neg(onOther), otherWay), onOwn, way);
    const Floats gap =
        dot(offset, across) + hn::Min(dot(otherWay, across), all(0.0F)) - hn::Max(dot(way, across), all(0.0F));
    return atMostOverRoot(hn::Max(gap, all(0.0F)), dot(across, across) + all(least));
}

/// Across the boxes' faces, to the axes of capsules.
HWY_INLINE Floats leastGap(const Boxes& boxes, const Points& starts, const Points& ends) {
    const Points from = difference(starts, boxes.center);
    const Points to = difference(ends, boxes.center);
    const auto across = [&](const Points& axis, Floats half) HWY_ATTR {
        const Floats one = dot(from, axis), other = dot(to, axis);
        return hn::Max(hn::Min(one, other), hn::Neg(hn::Max(one, other))) - half;
    };
    return hn::Max(hn::Max(across(boxes.xAxis, boxes.half.x), across(boxes.yAxis, boxes.half.y)),
                   across(boxes.zAxis, boxes.half.z));
}

/// Across their faces, and across their edges unless all lie more than `rounding` apart by then.
HWY_INLINE Floats leastGap(const Boxes& one, const Boxes& other, Floats rounding) {
    const auto inOne = [&](const Points& vector) HWY_ATTR {
        return Points{dot(vector, one.xAxis), dot(vector, one.yAxis), dot(vector, one.zAxis)};
    };
    const auto sizesOf = [](const Points& vector) HWY_ATTR {
        return Points{hn::Abs(vector.x), hn::Abs(vector.y), hn::Abs(vector.z)};
    };
    const Points apart = inOne(difference(other.center, one.center));
    const Points x = inOne(other.xAxis), y = inOne(other.yAxis), z = inOne(other.zAxis);
    const Points sizesX = sizesOf(x), sizesY = sizesOf(y), sizesZ = sizesOf(z);
    const Points room = minusAlong(
        minusAlong(minusAlong(difference(sizesOf(apart), one.half), other.half.x, sizesX), other.half.y, sizesY),
        other.half.z, sizesZ);
    Floats gap = hn::Max(hn::Max(room.x, room.y), room.z);
    gap = hn::Max(gap, hn::Abs(dot(apart, x)) - dot(sizesX, one.half) - other.half.x);
    gap = hn::Max(gap, hn::Abs(dot(apart, y)) - dot(sizesY, one.half) - other.half.y);
    gap = hn::Max(gap, hn::Abs(dot(apart, z)) - dot(sizesZ, one.half) - other.half.z);
    if (hn::AllFalse(floats, gap <= rounding)) return gap;

    // `edge` is an axis of the other box, and `reach` how far that reaches across it and each of the first's.
    const auto acrossEdges = [&](const Points& edge, const Points& sizes, const Points& reach) HWY_ATTR {
        const auto offer = [&](Floats distance, Floats both, Floats cosine) HWY_ATTR {
            const Floats squared = hn::NegMulAdd(cosine, cosine, all(1.0F));
            const Floats found = atMostOverRoot(hn::Abs(distance) - both - rounding, squared);
            gap = hn::IfThenElse(squared > all(0.01F), hn::Max(gap, found), gap);
        };
        const Points& half = one.half;
        offer(apart.z * edge.y - apart.y * edge.z, half.y * sizes.z + half.z * sizes.y + reach.x, edge.x);
        offer(apart.x * edge.z - apart.z * edge.x, half.x * sizes.z + half.z * sizes.x + reach.y, edge.y);
        offer(apart.y * edge.x - apart.x * edge.y, half.x * sizes.y + half.y * sizes.x + reach.z, edge.z);
    };
    const auto sumOf = [](Floats a, const Points& first, Floats b, const Points& second) HWY_ATTR {
        return Points{hn::MulAdd(a, first.x, b * second.x), hn::MulAdd(a, first.y, b * second.y),
                      hn::MulAdd(a, first.z, b * second.z)};
    };
    acrossEdges(x, sizesX, sumOf(other.half.y, sizesZ, other.half.z, sizesY));
    acrossEdges(y, sizesY, sumOf(other.half.x, sizesZ, other.half.z, sizesX));
    acrossEdges(z, sizesZ, sumOf(other.half.x, sizesY, other.half.y, sizesX));
    return gap;
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
