#include "fit/search/point_set.hpp"

#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fit/search/point_set.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "fit/scoring/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::fit::HWY_NAMESPACE {

HWY_INLINE Points loadPoints(const std::array<std::span<const float>, 3>& from, std::size_t at) {
    return {load(from[0].data() + at), load(from[1].data() + at), load(from[2].data() + at)};
}

HWY_INLINE Floats squaredDistance(const Points& points, const glm::vec3& center) {
    const Points offset{points.x - all(center.x), points.y - all(center.y), points.z - all(center.z)};
    return hn::MulAdd(offset.x, offset.x, hn::MulAdd(offset.y, offset.y, offset.z * offset.z));
}

/// Within 6%, by writing the exponent's bits (Schraudolph 1999). A penalty needs no more.
HWY_INLINE Floats roughExp2(Floats exponent) {
    const Floats bits = hn::MulAdd(hn::Max(exponent, all(-40.0F)), all(0x1p23F), all(127.0F * 0x1p23F));
    return hn::BitCast(floats, hn::ConvertTo(ints, bits));
}

std::size_t copyOuter(const std::array<std::span<const float>, 3>& from, std::span<const Sphere> spheres, float share,
                      const std::array<float*, 3>& to) {
    const std::size_t size = from[0].size();
    std::size_t count = 0;
    for (std::size_t at = 0; at < size; at += width) {
        const Points points = loadPoints(from, at);
        Floats least = all(1.0F);
        for (const Sphere& sphere : spheres)
            least = hn::Min(least, squaredDistance(points, sphere.center) - all(share * sphere.radius * sphere.radius));
        const auto kept = hn::And(least > all(0.0F), hn::FirstN(floats, std::min(size - at, width)));
        store(hn::Compress(points.x, kept), to[0] + count);
        store(hn::Compress(points.y, kept), to[1] + count);
        store(hn::Compress(points.z, kept), to[2] + count);
        count += hn::CountTrue(floats, kept);
    }
    return count;
}

void sumPulls(const std::array<std::span<const float>, 3>& from, std::span<const Sphere> spheres, float softness,
              std::span<Force> forces, float* scratch) {
    enum Row : std::size_t { Steepness, Share, SumX, SumY, SumZ, SumWeight, Rows };
    const auto row = [scratch](std::size_t sphere, Row which)
                         HWY_ATTR { return scratch + (sphere * Rows + which) * width; };
    const float steepness = std::numbers::log2e_v<float> / (2.0F * softness);
    for (std::size_t i = 0; i < spheres.size(); ++i) {
        store(all(steepness / (spheres[i].radius * spheres[i].radius)), row(i, Steepness));
        for (const Row which : {SumX, SumY, SumZ, SumWeight}) store(all(0.0F), row(i, which));
    }
    const std::size_t size = from[0].size();
    for (std::size_t at = 0; at < size; at += width) {
        const Points points = loadPoints(from, at);
        Floats least = all(std::numeric_limits<float>::max());
        for (std::size_t i = 0; i < spheres.size(); ++i) {
            const Floats exponent = squaredDistance(points, spheres[i].center) * load(row(i, Steepness));
            store(exponent, row(i, Share));
            least = hn::Min(least, exponent);
        }
        Floats total = all(0.0F);
        for (std::size_t i = 0; i < spheres.size(); ++i) {
            const Floats share = roughExp2(least - load(row(i, Share)));
            store(share, row(i, Share));
            total += share;
        }
        const Floats penalty =
            hn::IfThenElseZero(hn::FirstN(floats, std::min(size - at, width)),
                               roughExp2(hn::Min(least - all(steepness), all(12.0F))) / (total * total));
        for (std::size_t i = 0; i < spheres.size(); ++i) {
            const Floats weight = load(row(i, Share)) * penalty;
            store(hn::MulAdd(weight, points.x, load(row(i, SumX))), row(i, SumX));
            store(hn::MulAdd(weight, points.y, load(row(i, SumY))), row(i, SumY));
            store(hn::MulAdd(weight, points.z, load(row(i, SumZ))), row(i, SumZ));
            store(weight + load(row(i, SumWeight)), row(i, SumWeight));
        }
    }
    for (std::size_t i = 0; i < spheres.size(); ++i) {
        const float weight = sum(load(row(i, SumWeight)));
        const glm::vec3 weighted{sum(load(row(i, SumX))), sum(load(row(i, SumY))), sum(load(row(i, SumZ)))};
        forces[i] = {(weighted - weight * spheres[i].center) / spheres[i].radius, weight, weight};
    }
}

} // namespace spherefit::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spherefit::fit {

HWY_EXPORT(copyOuter);
HWY_EXPORT(sumPulls);

void PointSet::reserve(std::size_t count) {
    if (x_.size() >= count + lanes) return;
    for (std::vector<float>* numbers : {&x_, &y_, &z_}) numbers->resize(count + count / 2 + lanes);
}

void PointSet::add(const glm::vec3& point) {
    reserve(size_ + 1);
    x_[size_] = point.x;
    y_[size_] = point.y;
    z_[size_++] = point.z;
}

void PointSet::addOuter(const PointSet& from, std::span<const Sphere> spheres, float share) {
    reserve(size_ + from.size_);
    const std::array source{std::span(from.x_).first(from.size_), std::span(from.y_).first(from.size_),
                            std::span(from.z_).first(from.size_)};
    size_ += HWY_DYNAMIC_DISPATCH(copyOuter)(source, spheres, share, {&x_[size_], &y_[size_], &z_[size_]});
}

void PointSet::pull(std::span<const Sphere> spheres, float softness, std::span<Force> forces,
                    std::vector<float>& scratch) const {
    const std::array source{std::span(x_).first(size_), std::span(y_).first(size_), std::span(z_).first(size_)};
    HWY_DYNAMIC_DISPATCH(sumPulls)(source, spheres, softness, forces, alignedRoom(scratch, 6 * lanes * spheres.size()));
}

} // namespace spherefit::fit
#endif
