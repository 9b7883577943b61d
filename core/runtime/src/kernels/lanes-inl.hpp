// Short names for vectors. Highway includes each file of this folder once for each instruction set.
#if defined(SPHEREFIT_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_LANES_INL
#undef SPHEREFIT_LANES_INL
#else
#define SPHEREFIT_LANES_INL
#endif

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include "kernels/kernels.hpp"
#include "spherefit/set_bits.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<float, groupSize> floats;
inline constexpr hn::CappedTag<std::int32_t, groupSize> ints;
inline constexpr hn::CappedTag<std::uint32_t, groupSize> numbers;
inline constexpr std::size_t width = hn::MaxLanes(floats);
inline constexpr float infinity = std::numeric_limits<float>::infinity();

using Floats = decltype(hn::Zero(floats));
using Ints = decltype(hn::Zero(ints));
using Flags = decltype(hn::FirstN(floats, 0));

HWY_INLINE Floats all(float value) {
    return hn::Set(floats, value);
}

HWY_INLINE Floats load(const Lanes& lanes, std::size_t first) {
    return hn::LoadU(floats, &lanes[first]);
}

HWY_INLINE float least(Floats values) {
    return hn::GetLane(hn::MinOfLanes(floats, values));
}

HWY_INLINE float greatest(Floats values) {
    return hn::GetLane(hn::MaxOfLanes(floats, values));
}

template <typename Tag>
HWY_INLINE std::uint32_t bitsOf(Tag tag, hn::Mask<Tag> flags) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(tag, flags, bytes.data());
    return bytes[0];
}

HWY_INLINE std::uint32_t bitsOf(Flags flags) {
    return bitsOf(floats, flags);
}

HWY_INLINE Flags flagsOf(std::uint32_t bits) {
    const std::array<std::uint8_t, 8> bytes{static_cast<std::uint8_t>(bits)};
    return hn::LoadMaskBits(floats, bytes.data());
}

/// Which bit is set, in lanes that have exactly one: the exponent of that number as a float.
HWY_INLINE Ints placeOfBit(Ints powersOfTwo) {
    return hn::ShiftRight<23>(hn::BitCast(ints, hn::Abs(hn::ConvertTo(floats, powersOfTwo)))) - hn::Set(ints, 127);
}

/// The numbers of the lanes whose bits are set, side by side, and then zeros.
HWY_INLINE Ints lanesOf(std::uint32_t bits) {
    constexpr hn::Rebind<std::uint8_t, decltype(ints)> bytes;
    return hn::PromoteTo(ints, hn::LoadU(bytes, setBits<width>[bits].data()));
}

/// Writes `first`, plus the number of a lane shifted left, for each lane whose bit is set, and returns how many. It may
/// write a whole vector. Loads can have to wait until it is known where it writes, so long loops find their bits first.
template <int Shift = 0>
HWY_INLINE std::size_t append(std::uint32_t bits, std::size_t first, std::uint32_t* to) {
    const auto offsets = hn::ShiftLeft<Shift>(hn::BitCast(numbers, lanesOf(bits)));
    hn::StoreU(offsets + hn::Set(numbers, static_cast<std::uint32_t>(first)), numbers, to);
    return hwy::PopCount(bits);
}

/// The same for the bits of a whole group.
template <int Shift = 0>
HWY_INLINE std::size_t appendGroup(std::uint32_t bits, std::size_t first, std::uint32_t* to) {
    std::size_t count = 0;
    for (std::size_t lane = 0; lane < groupSize; lane += width)
        count += append<Shift>(bits >> lane & ((1U << width) - 1), first + (lane << Shift), to + count);
    return count;
}

template <typename T>
HWY_INLINE void prefetch(std::span<const T> objects) {
    constexpr std::size_t cacheLine = 64;
    const std::span<const std::byte> bytes = std::as_bytes(objects);
    for (std::size_t offset = 0; offset < bytes.size(); offset += cacheLine) hwy::Prefetch(&bytes[offset]);
}

/// What a bullet reads first, which in a small list is all.
HWY_INLINE void prefetchTop(const Snapshot& pose, const Hierarchy& tree) {
    const std::size_t count = groupsFor(tree.topNodesButAttacks);
    prefetch(std::span(pose.groups).subspan(tree.firstGroup[tree.top], count));
    if (tree.top == 0 && tree.hasCapsules()) prefetch(std::span(pose.groups).subspan(tree.firstEnd, count));
}

struct Points {
    Floats x;
    Floats y;
    Floats z;
};

struct Spheres {
    Points center;
    Floats radius;
};

HWY_INLINE Points all(const glm::vec3& point) {
    return {all(point.x), all(point.y), all(point.z)};
}

HWY_INLINE Spheres all(const Sphere& sphere) {
    return {all(sphere.center), all(sphere.radius)};
}

HWY_INLINE Spheres load(const SphereGroup& group, std::size_t first) {
    return {{load(group.x, first), load(group.y, first), load(group.z, first)}, load(group.radius, first)};
}

struct Boxes {
    Points center;
    Points half;
    Points xAxis;
    Points yAxis;
    Points zAxis;
};

/// A point in each lane, or one in all.
template <bool InEveryLane = false>
HWY_INLINE Points load(const std::array<Lanes, 3>& of, std::size_t lane) {
    if constexpr (InEveryLane)
        return {all(of[0][lane]), all(of[1][lane]), all(of[2][lane])};
    else
        return {load(of[0], lane), load(of[1], lane), load(of[2], lane)};
}

HWY_INLINE void store(const Points& points, std::array<Lanes, 3>& to, std::size_t lane) {
    hn::StoreU(points.x, floats, &to[0][lane]);
    hn::StoreU(points.y, floats, &to[1][lane]);
    hn::StoreU(points.z, floats, &to[2][lane]);
}

template <bool InEveryLane = false>
HWY_INLINE Boxes load(const OrientedGroup& group, std::size_t lane) {
    const auto points = [lane](const std::array<Lanes, 3>& of) HWY_ATTR { return load<InEveryLane>(of, lane); };
    return {points(group.center), points(group.half), points(group.axes[0]), points(group.axes[1]),
            points(group.axes[2])};
}

HWY_INLINE Points difference(const Points& a, const Points& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

HWY_INLINE Points minusAlong(const Points& vector, Floats share, const Points& other) {
    return {hn::NegMulAdd(share, other.x, vector.x), hn::NegMulAdd(share, other.y, vector.y),
            hn::NegMulAdd(share, other.z, vector.z)};
}

HWY_INLINE Floats sizeOf(const Points& vector) {
    return hn::Abs(vector.x) + hn::Abs(vector.y) + hn::Abs(vector.z);
}

HWY_INLINE Floats mix(Floats from, Floats to, Floats share) {
    return hn::MulAdd(to - from, share, from);
}

HWY_INLINE Spheres load(const Moment& moment, std::size_t group, std::size_t first) {
    const Spheres from = load(moment.before->groups[group], first);
    if (!moment.isMixed()) return from;
    const Spheres to = load(moment.after->groups[group], first);
    const Floats share = all(moment.share);
    return {{mix(from.center.x, to.center.x, share), mix(from.center.y, to.center.y, share),
             mix(from.center.z, to.center.z, share)},
            mix(from.radius, to.radius, share)};
}

HWY_INLINE Floats dot(const Points& a, const Points& b) {
    return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, a.z * b.z));
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
