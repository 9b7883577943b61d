// CastProbe on several doubles at once. Each operation is the one that probes.hpp does, in its order and unfused, so
// the bits are the same. The casts and the shapes must suit the kernels.
#if defined(SPHEREFIT_EXACT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_EXACT_INL
#undef SPHEREFIT_EXACT_INL
#else
#define SPHEREFIT_EXACT_INL
#endif

#include <bit>

#include "kernels/lanes-inl.hpp"
#include "query/probes.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

inline constexpr hn::CappedTag<double, 4> doubles;
inline constexpr hn::Rebind<float, decltype(doubles)> fewFloats;
inline constexpr std::size_t exactWidth = hn::MaxLanes(doubles);

using Doubles = decltype(hn::Zero(doubles));
using FewFloats = decltype(hn::Zero(fewFloats));
using FewIndices = std::array<std::size_t, exactWidth>;

template <typename T>
using Few = std::array<T, exactWidth>;

/// Single loads: the instruction for it is slower on many processors.
HWY_INLINE FewFloats gather(const Few<const float*>& from) {
    FewFloats values = hn::Set(fewFloats, *from[0]);
    if constexpr (exactWidth > 1) values = hn::InsertLane(values, 1, *from[1 % exactWidth]);
    if constexpr (exactWidth > 2) values = hn::InsertLane(values, 2, *from[2 % exactWidth]);
    if constexpr (exactWidth > 3) values = hn::InsertLane(values, 3, *from[3 % exactWidth]);
    return values;
}

HWY_INLINE Doubles gather(const Few<const double*>& from) {
#if HWY_MAX_BYTES >= 32 && HWY_TARGET != HWY_SCALAR
    constexpr hn::Half<decltype(doubles)> half;
    return hn::Combine(doubles, hn::InsertLane(hn::Set(half, *from[2]), 1, *from[3]),
                       hn::InsertLane(hn::Set(half, *from[0]), 1, *from[1]));
#else
    return hn::InsertLane(hn::Set(doubles, *from[0]), exactWidth - 1, *from.back());
#endif
}

HWY_INLINE Doubles widen(FewFloats values) {
    return hn::PromoteTo(doubles, values);
}

HWY_INLINE void narrow(Doubles values, Few<float>& lanes) {
    hn::StoreU(hn::DemoteTo(fewFloats, values), fewFloats, lanes.data());
}

struct ExactPoints {
    Doubles x;
    Doubles y;
    Doubles z;
};

HWY_INLINE ExactPoints exactly(const glm::dvec3& point) {
    return {hn::Set(doubles, point.x), hn::Set(doubles, point.y), hn::Set(doubles, point.z)};
}

HWY_INLINE ExactPoints plus(const ExactPoints& a, const ExactPoints& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

HWY_INLINE ExactPoints minus(const ExactPoints& a, const ExactPoints& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

HWY_INLINE ExactPoints times(const ExactPoints& a, Doubles factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}

HWY_INLINE Doubles dot(const ExactPoints& a, const ExactPoints& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

HWY_INLINE ExactPoints cross(const ExactPoints& a, const ExactPoints& b) {
    return {a.y * b.z - b.y * a.z, a.z * b.x - b.z * a.x, a.x * b.y - b.x * a.y};
}

struct ExactCasts {
    ExactPoints origin;
    ExactPoints direction;
    Doubles travel;
    Doubles length;
    Doubles radius;
};

HWY_INLINE ExactCasts exactly(const CastProbe& probe) {
    return {exactly(probe.origin()), exactly(probe.direction()), hn::Set(doubles, probe.travel()),
            hn::Set(doubles, probe.length()), hn::Set(doubles, probe.radius())};
}

struct ExactSpheres {
    ExactPoints center;
    Doubles radius;
};

struct ExactCapsules {
    ExactPoints start;
    ExactPoints end;
    Doubles radius;
};

template <typename Form>
using ExactShapes = std::conditional_t<std::is_same_v<Form, Sphere>, ExactSpheres, ExactCapsules>;

/// Four floats in a row from each place, as a centre and a radius.
HWY_INLINE ExactSpheres gatherRows(const Few<const float*>& rows) {
#if HWY_MAX_BYTES >= 32 && HWY_TARGET != HWY_SCALAR
    const auto row = [&](std::size_t lane) HWY_ATTR { return hn::LoadU(fewFloats, rows[lane]); };
    const FewFloats xy01 = hn::InterleaveLower(fewFloats, row(0), row(1));
    const FewFloats xy23 = hn::InterleaveLower(fewFloats, row(2), row(3));
    const FewFloats zw01 = hn::InterleaveUpper(fewFloats, row(0), row(1));
    const FewFloats zw23 = hn::InterleaveUpper(fewFloats, row(2), row(3));
    return {{widen(hn::ConcatLowerLower(fewFloats, xy23, xy01)), widen(hn::ConcatUpperUpper(fewFloats, xy23, xy01)),
             widen(hn::ConcatLowerLower(fewFloats, zw23, zw01))},
            widen(hn::ConcatUpperUpper(fewFloats, zw23, zw01))};
#else
    const auto column = [&](std::size_t offset) HWY_ATTR {
        Few<const float*> from;
        for (std::size_t lane = 0; lane < exactWidth; ++lane) from[lane] = rows[lane] + offset;
        return widen(gather(from));
    };
    return {{column(0), column(1), column(2)}, column(3)};
#endif
}

/// A point of some shapes. The radius comes along with their last point, which it follows in memory.
template <typename Form>
HWY_INLINE ExactSpheres gatherBalls(const Form* shapes, const FewIndices& indices, glm::vec3 Form::*point) {
    Few<const float*> rows;
    Few<const float*> radii;
    for (std::size_t lane = 0; lane < exactWidth; ++lane) {
        rows[lane] = &(shapes[indices[lane]].*point).x;
        radii[lane] = &shapes[indices[lane]].radius;
    }
    ExactSpheres balls = gatherRows(rows);
    if constexpr (sizeof(glm::vec3) != 3 * sizeof(float)) balls.radius = widen(gather(radii));
    return balls;
}

template <typename Form>
HWY_INLINE ExactShapes<Form> gatherShapes(const Capsule* capsules, const FewIndices& indices) {
    if constexpr (std::is_same_v<Form, Sphere>) {
        return gatherBalls(capsules, indices, &Capsule::end); // The radius follows it.
    } else {
        const ExactSpheres starts = gatherBalls(capsules, indices, &Capsule::start);
        const ExactSpheres ends = gatherBalls(capsules, indices, &Capsule::end);
        // GCC would copy whole points through memory, in halves that the processor cannot forward.
        return {{starts.center.x, starts.center.y, starts.center.z},
                {ends.center.x, ends.center.y, ends.center.z},
                ends.radius};
    }
}

/// Of the present pose, by index. The shapes must be real and on.
template <typename Form>
HWY_INLINE ExactShapes<Form> gatherShapes(const Instance& instance, const FewIndices& indices) {
    if constexpr (std::is_same_v<Form, Sphere>)
        return gatherBalls(instance.spheres.data(), indices, &Sphere::center);
    else
        return gatherShapes<Form>(instance.capsules.data(), indices);
}

/// The distance of a miss. Not every instruction set would keep an infinity as it narrows it.
inline constexpr float missedDistance = std::numeric_limits<float>::max();

HWY_INLINE Doubles never() {
    return hn::Set(doubles, double{missedDistance});
}

HWY_INLINE Doubles distanceTo(const ExactCasts& casts, const ExactSpheres& spheres) {
    const Doubles zero = hn::Zero(doubles);
    const Doubles reach = spheres.radius + casts.radius;
    const ExactPoints offset = minus(spheres.center, casts.origin);
    const Doubles along = dot(offset, casts.direction);
    const ExactPoints across = minus(offset, times(casts.direction, along));
    const Doubles halfChordSquared = reach * reach - dot(across, across);
    const Doubles distance = hn::Max(along - hn::Sqrt(hn::Abs(halfChordSquared)), zero);
    const auto isHit = hn::And(hn::And(along > zero, halfChordSquared >= zero), distance <= casts.length);
    return hn::IfThenZeroElse(dot(offset, offset) <= reach * reach, hn::IfThenElse(isHit, distance, never()));
}

HWY_INLINE ExactPoints nearestTo(const ExactSpheres& spheres, const ExactPoints& /*point*/) {
    return spheres.center;
}

HWY_INLINE ExactPoints nearestTo(const ExactCapsules& capsules, const ExactPoints& point) {
    const Doubles zero = hn::Zero(doubles);
    const ExactPoints axis = minus(capsules.end, capsules.start);
    const Doubles squared = dot(axis, axis);
    const Doubles share = hn::IfThenElseZero(squared > zero, dot(minus(point, capsules.start), axis) / squared);
    return plus(capsules.start, times(axis, hn::Min(hn::Max(share, zero), hn::Set(doubles, 1.0))));
}

/// With both ends alike, `along` is 0 and the sphere at the start decides.
HWY_INLINE Doubles distanceTo(const ExactCasts& casts, const ExactCapsules& capsules) {
    const Doubles zero = hn::Zero(doubles);
    const Doubles reach = capsules.radius + casts.radius;
    const ExactPoints fromAxis = minus(casts.origin, nearestTo(capsules, casts.origin));

    const ExactPoints axis = minus(capsules.end, capsules.start);
    const ExactPoints offset = minus(casts.origin, capsules.start);
    const Doubles axisSquared = dot(axis, axis);
    const ExactPoints place = cross(offset, axis);
    const ExactPoints velocity = cross(casts.direction, axis);
    const Doubles speedSquared = dot(velocity, velocity);
    const auto moves = speedSquared > zero;
    const Doubles nearest = hn::IfThenElseZero(moves, hn::Neg(dot(place, velocity)) / speedSquared);
    const ExactPoints gap = plus(place, times(velocity, nearest));
    const Doubles halfChordSquared = reach * reach * axisSquared - dot(gap, gap);
    const Doubles entry =
        hn::IfThenElseZero(moves, hn::Max(nearest - hn::Sqrt(hn::Abs(halfChordSquared) / speedSquared), zero));
    const Doubles along = dot(plus(offset, times(casts.direction, entry)), axis);

    const auto atStart = along <= zero;
    const ExactPoints cap{hn::IfThenElse(atStart, capsules.start.x, capsules.end.x),
                          hn::IfThenElse(atStart, capsules.start.y, capsules.end.y),
                          hn::IfThenElse(atStart, capsules.start.z, capsules.end.z)};
    const Doubles onSide = hn::IfThenElse(hn::And(nearest > zero, entry <= casts.length), entry, never());
    const Doubles outside = hn::IfThenElse(hn::Or(atStart, along >= axisSquared),
                                           distanceTo(casts, ExactSpheres{cap, capsules.radius}), onSide);
    return hn::IfThenZeroElse(dot(fromAxis, fromAxis) <= reach * reach,
                              hn::IfThenElse(halfChordSquared >= zero, outside, never()));
}

/// A distance and a shape's index in one number, so that the least is the closest hit and ties go by spec order.
using Rank = std::uint64_t;

HWY_INLINE constexpr Rank rankOf(float distance, std::uint32_t index) {
    return Rank{std::bit_cast<std::uint32_t>(distance)} << 32 | index;
}

HWY_INLINE std::uint32_t indexOf(Rank rank) {
    return static_cast<std::uint32_t>(rank);
}

HWY_INLINE float distanceOf(Rank rank) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(rank >> 32));
}

/// This and all above it are misses.
inline constexpr Rank missed = rankOf(missedDistance, 0);

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
