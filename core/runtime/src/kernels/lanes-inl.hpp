// Short names for vectors. Highway includes each file of this folder once for each instruction set.
#if defined(SPHEREFIT_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_LANES_INL
#undef SPHEREFIT_LANES_INL
#else
#define SPHEREFIT_LANES_INL
#endif

#include <hwy/highway.h>

#include "kernels/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<float, groupSize> floats;
inline constexpr hn::CappedTag<std::int32_t, groupSize> ints;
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

HWY_INLINE std::uint32_t bitsOf(Flags flags) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(floats, flags, bytes.data());
    return bytes[0] | static_cast<std::uint32_t>(bytes[1]) << 8;
}

/// Writes the flagged lanes side by side. It may write a whole vector.
template <typename T, typename Vector>
HWY_INLINE void pack(Vector values, Flags keep, T* to) {
    constexpr hn::CappedTag<T, groupSize> tag;
#if HWY_TARGET == HWY_AVX3
    hn::StoreU(hn::Compress(values, hn::RebindMask(tag, keep)), tag, to);
#else // Without an instruction for it, GCC has Highway's Compress copy a table on every call.
    std::array<T, width> lanes;
    hn::StoreU(values, tag, lanes.data());
    const std::uint32_t bits = bitsOf(keep);
    for (std::size_t lane = 0; lane < width; ++lane) {
        *to = lanes[lane];
        to += bits >> lane & 1;
    }
#endif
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

HWY_INLINE Points difference(const Points& a, const Points& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

HWY_INLINE Floats dot(const Points& a, const Points& b) {
    return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, a.z * b.z));
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
