// Short names for the vectors of every kernel. Highway includes this once for each instruction set.
#if defined(SPHEREFIT_VECTORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_VECTORS_INL
#undef SPHEREFIT_VECTORS_INL
#else
#define SPHEREFIT_VECTORS_INL
#endif

#include <hwy/highway.h>

#include "fit/scoring/raster.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::fit::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<float, lanes> floats;
inline constexpr hn::CappedTag<std::int32_t, lanes> ints;
inline constexpr hn::CappedTag<std::uint32_t, lanes> words;
inline constexpr std::size_t width = hn::MaxLanes(floats);
inline constexpr int rowsAtOnce = static_cast<int>(width);

using Floats = decltype(hn::Zero(floats));
using Ints = decltype(hn::Zero(ints));
using Words = decltype(hn::Zero(words));

struct Points {
    Floats x;
    Floats y;
    Floats z;
};

HWY_INLINE Floats all(float value) {
    return hn::Set(floats, value);
}
HWY_INLINE Points all(const glm::vec3& point) {
    return {all(point.x), all(point.y), all(point.z)};
}
HWY_INLINE Floats load(const float* from) {
    return hn::LoadU(floats, from);
}
HWY_INLINE void store(Floats values, float* to) {
    hn::StoreU(values, floats, to);
}
HWY_INLINE Points loadPoints(const float* from) {
    return {load(from), load(from + width), load(from + 2 * width)};
}
HWY_INLINE std::array<Points, 3> loadThree(const float* from) {
    return {loadPoints(from), loadPoints(from + 3 * width), loadPoints(from + 6 * width)};
}
HWY_INLINE void store(const Points& points, float* to) {
    store(points.x, to);
    store(points.y, to + width);
    store(points.z, to + 2 * width);
}
HWY_INLINE void store(const std::array<Points, 3>& three, float* to) {
    for (std::size_t i = 0; i < 3; ++i) store(three[i], to + 3 * i * width);
}
HWY_INLINE float sum(Floats values) {
    return hn::GetLane(hn::SumOfLanes(floats, values));
}
HWY_INLINE std::array<float, lanes> spill(Floats values) {
    std::array<float, lanes> numbers;
    store(values, numbers.data());
    return numbers;
}

/// Bit i is set where lane i is.
HWY_INLINE unsigned bitsOf(decltype(hn::FirstN(floats, 0)) mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(floats, mask, bytes.data());
    return bytes[0] | static_cast<unsigned>(bytes[1] << 8U);
}

HWY_INLINE Floats firstPixelFrom(Floats position, float size) {
    return hn::Ceil(hn::Min(hn::Max(position, all(0.0F)), all(size)));
}

HWY_INLINE Floats rowNumbers(int first) {
    return hn::Iota(floats, 0) + all(static_cast<float>(first));
}

/// `start + by * way`.
HWY_INLINE Points plusAlong(const Points& start, Floats by, const Points& way) {
    return {hn::MulAdd(by, way.x, start.x), hn::MulAdd(by, way.y, start.y), hn::MulAdd(by, way.z, start.z)};
}

HWY_INLINE Points cross(const Points& a, const Points& b) {
    return {hn::MulSub(a.y, b.z, a.z * b.y), hn::MulSub(a.z, b.x, a.x * b.z), hn::MulSub(a.x, b.y, a.y * b.x)};
}

HWY_INLINE Floats dot(const Points& a, const Points& b) {
    return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, a.z * b.z));
}

HWY_INLINE Floats dot(const Points& points, const glm::vec3& other) {
    return hn::MulAdd(points.x, all(other.x), hn::MulAdd(points.y, all(other.y), points.z * all(other.z)));
}

} // namespace spherefit::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
