#include "fit/search/point_set.hpp"

#include <numbers>

#include "spherefit/set_bits.hpp"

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

/// Finds where along a capsule's axis points lie nearest to it, from -1 to 1.
struct Axis {
    Points perHalf;
    Floats atCenter;

    static HWY_INLINE Axis of(const Shape& shape) {
        const glm::vec3 scaled = shape.half / std::max(glm::dot(shape.half, shape.half), 1e-20F);
        return {all(scaled), all(glm::dot(shape.center, scaled))};
    }

    HWY_INLINE Floats placeOf(const Points& points) const {
        return hn::Min(hn::Max(dot(points, perHalf) - atCenter, all(-1.0F)), all(1.0F));
    }
};

HWY_INLINE Points slidBy(const Points& points, Floats along, const glm::vec3& half) {
    return {hn::NegMulAdd(along, all(half.x), points.x), hn::NegMulAdd(along, all(half.y), points.y),
            hn::NegMulAdd(along, all(half.z), points.z)};
}

/// Points as a box sees them.
struct NearBox {
    Points local;
    Points beyond; ///< Its faces, along each axis.

    HWY_INLINE NearBox(const Points& points, const Shape& box) {
        const Points offset{points.x - all(box.center.x), points.y - all(box.center.y), points.z - all(box.center.z)};
        local = {dot(offset, box.frame[0]), dot(offset, box.frame[1]), dot(offset, box.frame[2])};
        beyond = {hn::Abs(local.x) - all(box.halfSizes.x), hn::Abs(local.y) - all(box.halfSizes.y),
                  hn::Abs(local.z) - all(box.halfSizes.z)};
    }

    HWY_INLINE Floats furthest() const { return hn::Max(beyond.x, hn::Max(beyond.y, beyond.z)); }
    HWY_INLINE Points above(Floats level) const {
        const Floats zero = all(0.0F);
        return {hn::Max(beyond.x - level, zero), hn::Max(beyond.y - level, zero), hn::Max(beyond.z - level, zero)};
    }

    /// From the box with that much around it; negative inside. A sharp one must move each face on its own, so the
    /// furthest counts.
    HWY_INLINE Floats distance(float radius) const {
        if (radius == 0.0F) return furthest();
        const Points out = above(all(0.0F));
        return hn::Sqrt(dot(out, out)) + hn::Min(furthest(), all(0.0F)) - all(radius);
    }

    /// Above 0 where `distance` is above the limit.
    HWY_INLINE Floats excessOver(float limit) const {
        if (limit <= 0.0F) return furthest() - all(limit);
        const Points out = above(all(0.0F));
        return dot(out, out) - all(limit * limit);
    }

    /// Each face's share of the way out. Faces that are within `blur` of the nearest share it.
    HWY_INLINE Points normal(Floats blur) const {
        const Points out = above(hn::Min(furthest() - blur, all(0.0F)));
        const Floats perLength = all(1.0F) / (out.x + out.y + out.z);
        return {out.x * perLength, out.y * perLength, out.z * perLength};
    }
};

/// Within 6%, by writing the exponent's bits (Schraudolph 1999). A penalty needs no more.
HWY_INLINE Floats roughExp2(Floats exponent) {
    const Floats bits = hn::MulAdd(hn::Max(exponent, all(-40.0F)), all(0x1p23F), all(127.0F * 0x1p23F));
    return hn::BitCast(floats, hn::ConvertTo(ints, bits));
}

HWY_INLINE Floats compress(Floats values, hn::Mask<std::remove_const_t<decltype(floats)>> kept) {
#if HWY_MAX_BYTES > 32
    return hn::Compress(values, kept); // It is one instruction there.
#else
    constexpr hn::Rebind<std::uint8_t, decltype(ints)> bytes;
    const Ints order = hn::PromoteTo(ints, hn::LoadU(bytes, setBits<width>[bitsOf(kept)].data()));
    return hn::TableLookupLanes(values, hn::IndicesFromVec(floats, order));
#endif
}

/// Several vectors of points meet each shape at once, so that its numbers are read once for all.
template <bool HasOtherKinds>
HWY_INLINE std::size_t copyOuterOf(const std::array<std::span<const float>, 3>& from, std::span<const Shape> shapes,
                                   float share, float side, const std::array<float*, 3>& to) {
    const std::size_t size = from[0].size();
    const float depth = std::sqrt(std::max(share, 0.0F)) - 1.0F;
    std::size_t count = 0;
    for (std::size_t at = 0; at < size; at += PointSet::vectorsAtOnce * width) {
        std::array<Points, PointSet::vectorsAtOnce> points;
        std::array<Floats, PointSet::vectorsAtOnce> least;
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i] = loadPoints(from, at + i * width);
            least[i] = all(1.0F);
        }
        for (const Shape& shape : shapes) {
            if (HasOtherKinds && shape.isBox()) {
                const float limit = shape.radius + depth * scaleOf(shape);
                for (std::size_t i = 0; i < points.size(); ++i)
                    least[i] = hn::Min(least[i], NearBox(points[i], shape).excessOver(limit));
                continue;
            }
            const Floats limit = all(share * shape.radius * shape.radius);
            for (std::size_t i = 0; i < points.size(); ++i) {
                const Points slid =
                    HasOtherKinds ? slidBy(points[i], Axis::of(shape).placeOf(points[i]), shape.half) : points[i];
                least[i] = hn::Min(least[i], squaredDistance(slid, shape.center) - limit);
            }
        }
        for (std::size_t i = 0; i < points.size(); ++i) {
            const std::size_t left = size - std::min(size, at + i * width);
            const auto kept = hn::And(least[i] * all(side) > all(0.0F), hn::FirstN(floats, std::min(left, width)));
            store(compress(points[i].x, kept), to[0] + count);
            store(compress(points[i].y, kept), to[1] + count);
            store(compress(points[i].z, kept), to[2] + count);
            count += hn::CountTrue(floats, kept);
        }
    }
    return count;
}

std::size_t copyOuter(const std::array<std::span<const float>, 3>& from, std::span<const Shape> shapes, float share,
                      float side, const std::array<float*, 3>& to) {
    return areSpheres(shapes) ? copyOuterOf<false>(from, shapes, share, side, to)
                              : copyOuterOf<true>(from, shapes, share, side, to);
}

template <bool HasOtherKinds>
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
        SumAlong,
        TwistY,
        TwistZ,
        PerHalfX,
        AtCenter = PerHalfX + 3,
        TwistX = SumAlong,
        Blur = Along
    };
    constexpr std::size_t rows = HasOtherKinds ? AtCenter + 1 : Along;
    const auto isBox = [&](std::size_t i) { return HasOtherKinds && spheres[i].isBox(); };
    const auto row = [scratch](std::size_t sphere, Row which)
                         HWY_ATTR { return scratch + (sphere * rows + which) * width; };
    const float steepness = std::numbers::log2e_v<float> / (2.0F * softness);
    for (std::size_t i = 0; i < spheres.size(); ++i) {
        if constexpr (HasOtherKinds) {
            const Axis axis = Axis::of(spheres[i]);
            store(axis.perHalf, row(i, PerHalfX));
            store(axis.atCenter, row(i, AtCenter));
        }
        if (isBox(i)) store(all(scaleOf(spheres[i]) / steepness), row(i, Blur));
        store(all(isBox(i) ? 2.0F * steepness / scaleOf(spheres[i])
                           : steepness / (spheres[i].radius * spheres[i].radius)),
              row(i, Steepness));
        for (const Row which : {SumX, SumY, SumZ, SumWeight}) store(all(0.0F), row(i, which));
        if constexpr (HasOtherKinds)
            for (const Row which : {StretchX, StretchY, StretchZ, SumAlong, TwistY, TwistZ})
                store(all(0.0F), row(i, which));
    }
    // A capsule feels a point as its middle sphere would, were the point slid there along the axis.
    const auto slid = [&](const Points& points, std::size_t i) HWY_ATTR {
        return HasOtherKinds ? slidBy(points, load(row(i, Along)), spheres[i].half) : points;
    };
    const std::size_t size = from[0].size();
    for (std::size_t at = 0; at < size; at += width) {
        const Points points = loadPoints(from, at);
        Floats least = all(std::numeric_limits<float>::max());
        for (std::size_t i = 0; i < spheres.size(); ++i) {
            if (HasOtherKinds && !isBox(i))
                store(Axis{loadPoints(row(i, PerHalfX)), load(row(i, AtCenter))}.placeOf(points), row(i, Along));
            const Floats exponent = isBox(i)
                                        ? hn::MulAdd(NearBox(points, spheres[i]).distance(spheres[i].radius),
                                                     load(row(i, Steepness)), all(steepness))
                                        : squaredDistance(slid(points, i), spheres[i].center) * load(row(i, Steepness));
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
            const auto add = [&](Floats factor, Floats value, Row which)
                                 HWY_ATTR { store(hn::MulAdd(factor, value, load(row(i, which))), row(i, which)); };
            const auto addAll = [&](const Points& values, Row x, Row y, Row z) HWY_ATTR {
                add(weight, values.x, x);
                add(weight, values.y, y);
                add(weight, values.z, z);
            };
            if (isBox(i)) {
                if (hn::AllTrue(floats, weight < all(1e-3F))) continue;
                const NearBox seen(points, spheres[i]);
                const Points out = seen.normal(load(row(i, Blur)));
                const Points& local = seen.local;
                const Points normal{hn::CopySignToAbs(out.x, local.x), hn::CopySignToAbs(out.y, local.y),
                                    hn::CopySignToAbs(out.z, local.z)};
                addAll(normal, SumX, SumY, SumZ);
                addAll(out, StretchX, StretchY, StretchZ);
                addAll(cross(local, normal), TwistX, TwistY, TwistZ);
                continue;
            }
            const Points felt = slid(points, i);
            addAll(felt, SumX, SumY, SumZ);
            store(weight + load(row(i, SumWeight)), row(i, SumWeight));
            if constexpr (HasOtherKinds) {
                const Floats lever = weight * load(row(i, Along));
                add(lever, felt.x, StretchX);
                add(lever, felt.y, StretchY);
                add(lever, felt.z, StretchZ);
                store(lever + load(row(i, SumAlong)), row(i, SumAlong));
            }
        }
    }
    for (std::size_t i = 0; i < spheres.size(); ++i) {
        const auto total = [&](Row x, Row y, Row z) HWY_ATTR {
            return glm::vec3(sum(load(row(i, x))), sum(load(row(i, y))), sum(load(row(i, z))));
        };
        const float weight = sum(load(row(i, SumWeight)));
        const glm::vec3 weighted = total(SumX, SumY, SumZ);
        if (isBox(i)) {
            forces[i] = {.shift = spheres[i].frame * weighted,
                         .swell = total(StretchX, StretchY, StretchZ),
                         .twist = total(TwistX, TwistY, TwistZ)};
            continue;
        }
        forces[i] = {(weighted - weight * spheres[i].center) / spheres[i].radius, weight, weight};
        if constexpr (HasOtherKinds) {
            const glm::vec3 levered = total(StretchX, StretchY, StretchZ);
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

void PointSet::addSome(const PointSet& from, std::span<const Shape> shapes, float share, float side) {
    reserve(size_ + from.size_);
    const std::array source{std::span(from.x_).first(from.size_), std::span(from.y_).first(from.size_),
                            std::span(from.z_).first(from.size_)};
    size_ += HWY_DYNAMIC_DISPATCH(copyOuter)(source, shapes, share, side, {&x_[size_], &y_[size_], &z_[size_]});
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
    (source, spheres, softness, forces, alignedRoom(scratch, 17 * lanes * spheres.size()));
}

} // namespace spherefit::fit
#endif
