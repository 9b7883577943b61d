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

/// Where along its axis the points lie nearest to a shape, from -1 to 1.
HWY_INLINE Floats placeAlong(const Points& points, const Shape& shape) {
    const glm::vec3 perHalf = shape.half / std::max(glm::dot(shape.half, shape.half), 1e-20F);
    return hn::Min(hn::Max(dot(points, perHalf) - all(glm::dot(shape.center, perHalf)), all(-1.0F)), all(1.0F));
}

HWY_INLINE Points slidBy(const Points& points, Floats along, const glm::vec3& half) {
    return {hn::NegMulAdd(along, all(half.x), points.x), hn::NegMulAdd(along, all(half.y), points.y),
            hn::NegMulAdd(along, all(half.z), points.z)};
}

/// Within 6%, by writing the exponent's bits (Schraudolph 1999). A penalty needs no more.
HWY_INLINE Floats roughExp2(Floats exponent) {
    const Floats bits = hn::MulAdd(hn::Max(exponent, all(-40.0F)), all(0x1p23F), all(127.0F * 0x1p23F));
    return hn::BitCast(floats, hn::ConvertTo(ints, bits));
}

/// Several vectors of points meet each shape at once, so that its numbers are read once for all.
template <bool HasCapsules>
HWY_INLINE std::size_t copyOuterOf(const std::array<std::span<const float>, 3>& from, std::span<const Shape> shapes,
                                   float share, const std::array<float*, 3>& to) {
    const std::size_t size = from[0].size();
    std::size_t count = 0;
    for (std::size_t at = 0; at < size; at += PointSet::vectorsAtOnce * width) {
        std::array<Points, PointSet::vectorsAtOnce> points;
        std::array<Floats, PointSet::vectorsAtOnce> least;
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i] = loadPoints(from, at + i * width);
            least[i] = all(1.0F);
        }
        for (const Shape& shape : shapes) {
            const Floats limit = all(share * shape.radius * shape.radius);
            for (std::size_t i = 0; i < points.size(); ++i) {
                const Points slid =
                    HasCapsules ? slidBy(points[i], placeAlong(points[i], shape), shape.half) : points[i];
                least[i] = hn::Min(least[i], squaredDistance(slid, shape.center) - limit);
            }
        }
        for (std::size_t i = 0; i < points.size(); ++i) {
            const std::size_t left = size - std::min(size, at + i * width);
            const auto kept = hn::And(least[i] > all(0.0F), hn::FirstN(floats, std::min(left, width)));
            store(hn::Compress(points[i].x, kept), to[0] + count);
            store(hn::Compress(points[i].y, kept), to[1] + count);
            store(hn::Compress(points[i].z, kept), to[2] + count);
            count += hn::CountTrue(floats, kept);
        }
    }
    return count;
}

std::size_t copyOuter(const std::array<std::span<const float>, 3>& from, std::span<const Shape> shapes, float share,
                      const std::array<float*, 3>& to) {
    return areSpheres(shapes) ? copyOuterOf<false>(from, shapes, share, to)
                              : copyOuterOf<true>(from, shapes, share, to);
}

template <bool HasCapsules>
HWY_INLINE void sumPullsOn(const std::array<std::span<const float>, 3>& from, std::span<const Shape> spheres,
                           float softness, std::span<Force> forces, float* scratch) {
    enum Row : std::size_t {
        Steepness,
        Share,
        SumX,
        SumY,
        SumZ,
        SumWeight,
        Along,
        StretchX,
        StretchY,
        StretchZ,
        SumAlong
    };
    constexpr std::size_t rows = HasCapsules ? SumAlong + 1 : Along;
    const auto row = [scratch](std::size_t sphere, Row which)
                         HWY_ATTR { return scratch + (sphere * rows + which) * width; };
    const float steepness = std::numbers::log2e_v<float> / (2.0F * softness);
    for (std::size_t i = 0; i < spheres.size(); ++i) {
        store(all(steepness / (spheres[i].radius * spheres[i].radius)), row(i, Steepness));
        for (const Row which : {SumX, SumY, SumZ, SumWeight}) store(all(0.0F), row(i, which));
        if constexpr (HasCapsules)
            for (const Row which : {StretchX, StretchY, StretchZ, SumAlong}) store(all(0.0F), row(i, which));
    }
    // A capsule feels a point as its middle sphere would, were the point slid there along the axis.
    const auto slid = [&](const Points& points, std::size_t i) HWY_ATTR {
        return HasCapsules ? slidBy(points, load(row(i, Along)), spheres[i].half) : points;
    };
    const std::size_t size = from[0].size();
    for (std::size_t at = 0; at < size; at += width) {
        const Points points = loadPoints(from, at);
        Floats least = all(std::numeric_limits<float>::max());
        for (std::size_t i = 0; i < spheres.size(); ++i) {
            if constexpr (HasCapsules) store(placeAlong(points, spheres[i]), row(i, Along));
            const Floats exponent = squaredDistance(slid(points, i), spheres[i].center) * load(row(i, Steepness));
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
            const Points felt = slid(points, i);
            const auto add = [&](Floats factor, Floats value, Row which)
                                 HWY_ATTR { store(hn::MulAdd(factor, value, load(row(i, which))), row(i, which)); };
            add(weight, felt.x, SumX);
            add(weight, felt.y, SumY);
            add(weight, felt.z, SumZ);
            store(weight + load(row(i, SumWeight)), row(i, SumWeight));
            if constexpr (HasCapsules) {
                const Floats lever = weight * load(row(i, Along));
                add(lever, felt.x, StretchX);
                add(lever, felt.y, StretchY);
                add(lever, felt.z, StretchZ);
                store(lever + load(row(i, SumAlong)), row(i, SumAlong));
            }
        }
    }
    for (std::size_t i = 0; i < spheres.size(); ++i) {
        const float weight = sum(load(row(i, SumWeight)));
        const glm::vec3 weighted{sum(load(row(i, SumX))), sum(load(row(i, SumY))), sum(load(row(i, SumZ)))};
        forces[i] = {(weighted - weight * spheres[i].center) / spheres[i].radius, weight, weight};
        if constexpr (HasCapsules) {
            const glm::vec3 levered{sum(load(row(i, StretchX))), sum(load(row(i, StretchY))),
                                    sum(load(row(i, StretchZ)))};
            forces[i].stretch = (levered - sum(load(row(i, SumAlong))) * spheres[i].center) / spheres[i].radius;
        }
    }
}

void sumPulls(const std::array<std::span<const float>, 3>& from, std::span<const Shape> shapes, float softness,
              std::span<Force> forces, float* scratch) {
    if (areSpheres(shapes))
        sumPullsOn<false>(from, shapes, softness, forces, scratch);
    else
        sumPullsOn<true>(from, shapes, softness, forces, scratch);
}

} // namespace spherefit::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spherefit::fit {

HWY_EXPORT(copyOuter);
HWY_EXPORT(sumPulls);

void PointSet::reserve(std::size_t count) {
    constexpr std::size_t padding = vectorsAtOnce * lanes;
    if (x_.size() >= count + padding) return;
    for (std::vector<float>* numbers : {&x_, &y_, &z_}) numbers->resize(count + count / 2 + padding);
}

void PointSet::add(const glm::vec3& point) {
    reserve(size_ + 1);
    x_[size_] = point.x;
    y_[size_] = point.y;
    z_[size_++] = point.z;
}

void PointSet::addOuter(const PointSet& from, std::span<const Shape> spheres, float share) {
    reserve(size_ + from.size_);
    const std::array source{std::span(from.x_).first(from.size_), std::span(from.y_).first(from.size_),
                            std::span(from.z_).first(from.size_)};
    size_ += HWY_DYNAMIC_DISPATCH(copyOuter)(source, spheres, share, {&x_[size_], &y_[size_], &z_[size_]});
}

std::size_t PointSet::countIn(const Shape& shape) const {
    PointSet outside;
    outside.addOuter(*this, std::array{shape}, 1.2F);
    return size_ - outside.size();
}

void PointSet::pull(std::span<const Shape> spheres, float softness, std::span<Force> forces,
                    std::vector<float>& scratch) const {
    const std::array source{std::span(x_).first(size_), std::span(y_).first(size_), std::span(z_).first(size_)};
    HWY_DYNAMIC_DISPATCH(sumPulls)
    (source, spheres, softness, forces, alignedRoom(scratch, 11 * lanes * spheres.size()));
}

} // namespace spherefit::fit
#endif
