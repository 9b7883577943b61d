// The first pass of a batch: the casts that cross a list's box, with each coordinate in an array of its own.
#if defined(SPHEREFIT_NEAR_CASTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_NEAR_CASTS_INL
#undef SPHEREFIT_NEAR_CASTS_INL
#else
#define SPHEREFIT_NEAR_CASTS_INL
#endif

#include "kernels/exact-inl.hpp"
#include "kernels/lines-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

inline constexpr std::size_t batchSize = 256;

template <typename Cast>
class NearCasts {
public:
    /// Of up to `batchSize` casts.
    HWY_NOINLINE HWY_FLATTEN NearCasts(std::span<const Cast> casts, const Bounds bounds) : given_(casts) {
        std::array<std::uint8_t, batchSize / width> crossing;
        const std::size_t inWholeVectors = canSetVectors ? casts.size() / width * width : 0;
        for (std::size_t i = 0; i < inWholeVectors; i += width) {
            setVector(i);
            crossing[i / width] = sift(i, bounds);
        }
        for (std::size_t i = inWholeVectors; i < casts.size(); ++i) set(i, casts[i]);
        padAfter(casts.size());
        for (std::size_t i = inWholeVectors; i < casts.size(); i += width) crossing[i / width] = sift(i, bounds);

        std::size_t count = 0;
        for (std::size_t i = 0; i < casts.size(); i += width) {
            const auto order = hn::IndicesFromVec(floats, lanesOf(crossing[i / width]));
            for (std::size_t column = 0; column < givenColumns; ++column)
                store(hn::TableLookupLanes(at(column, i), order), column, count);
            count += append(crossing[i / width], i, &numbers_[count]);
        }
        count_ = count;
        padAfter(count);
        for (std::size_t i = 0; i < count; i += width) prepareLines(i, bounds);
    }

    std::size_t count() const { return count_; }

    /// Which of the given casts it was.
    std::size_t numberOf(std::size_t cast) const { return numbers_[cast]; }
    const Cast& castAt(std::size_t cast) const { return given_[numbers_[cast]]; }

    /// The numbers of the given casts that do not suit the kernels.
    std::span<const std::uint32_t> setAside() const { return std::span(setAside_).first(setAsideCount_); }

    /// One in each lane. Those beyond the count touch nothing.
    HWY_INLINE Lines linesFrom(std::size_t first) const { return linesAt<false>(first); }
    HWY_INLINE Lines lineInEveryLane(std::size_t cast) const { return linesAt<true>(cast); }

    /// For `exactAt`, of a vector of casts. It is all roots and quotients, which are free beside other work.
    HWY_INLINE void prepareExactFrom(std::size_t first) {
        for (std::size_t i = first; i < first + width; i += exactWidth) prepareDirections(i);
    }

    HWY_INLINE ExactCasts exactAt(const FewIndices& casts) const {
        const auto single = [&](Column column) HWY_ATTR { return widen(gatherFrom(columns_[column], casts)); };
        const Doubles travel = gatherFrom(travels_, casts);
        return {
            {single(originX), single(originY), single(originZ)},
            {gatherFrom(directions_[0], casts), gatherFrom(directions_[1], casts), gatherFrom(directions_[2], casts)},
            travel,
            isRay ? never() : travel,
            isRay ? hn::Zero(doubles) : single(radius)};
    }

    /// After `prepareExactFrom`.
    HWY_INLINE CastProbe probeAt(std::size_t cast) const {
        return {{columns_[originX][cast], columns_[originY][cast], columns_[originZ][cast]},
                {directions_[0][cast], directions_[1][cast], directions_[2][cast]},
                travels_[cast],
                isRay ? std::numeric_limits<double>::infinity() : travels_[cast],
                isRay ? 0.0 : columns_[radius][cast]};
    }

private:
    static constexpr bool isRay = std::is_same_v<Cast, Ray>;

    /// The aim is a ray's direction, or a bullet's end. The columns after `radius` are those of Lines.
    enum Column : std::size_t {
        originX,
        originY,
        originZ,
        aimX,
        aimY,
        aimZ,
        radius,
        sideX,
        sideY,
        side,
        upX,
        upY,
        upZ,
        up,
        reach,
        columnCount
    };
    static constexpr std::size_t givenColumns = isRay ? radius : radius + 1;

    static constexpr bool canSetVectors = isRay && sizeof(Ray) == 6 * sizeof(float) && width > 1;

    /// Rays of six floats are an array of points that are origins and directions in turn.
    HWY_INLINE void setVector([[maybe_unused]] std::size_t i) {
#if HWY_TARGET != HWY_SCALAR
        // On ARM, GCC cannot inline a vector's constructor into that of a std::array.
        Floats low[3];
        Floats high[3];
        hn::LoadInterleaved3(floats, reinterpret_cast<const float*>(&given_[i]), low[0], low[1], low[2]);
        hn::LoadInterleaved3(floats, reinterpret_cast<const float*>(&given_[i + width / 2]), high[0], high[1], high[2]);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            store(hn::ConcatEven(floats, high[axis], low[axis]), originX + axis, i);
            store(hn::ConcatOdd(floats, high[axis], low[axis]), aimX + axis, i);
        }
#endif
    }

    HWY_INLINE void set(std::size_t i, const Ray& ray) {
        for (int axis = 0; axis < 3; ++axis) {
            columns_[originX + axis][i] = ray.origin[axis];
            columns_[aimX + axis][i] = ray.direction[axis];
        }
    }

    HWY_INLINE void set(std::size_t i, const Bullet& bullet) {
        set(i, Ray{bullet.from, bullet.to});
        columns_[radius][i] = bullet.radius;
    }

    HWY_INLINE void store(Floats values, std::size_t column, std::size_t i) {
        hn::StoreU(values, floats, &columns_[column][i]);
    }

    template <bool InEveryLane = false>
    HWY_INLINE Floats at(std::size_t column, std::size_t i) const {
        return InEveryLane ? all(columns_[column][i]) : hn::LoadU(floats, &columns_[column][i]);
    }

    template <typename T>
    static HWY_INLINE auto gatherFrom(const std::array<T, batchSize + width>& column, const FewIndices& casts) {
        Few<const T*> from;
        for (std::size_t lane = 0; lane < exactWidth; ++lane) from[lane] = &column[casts[lane]];
        return gather(from);
    }

    HWY_INLINE ExactPoints exactPointsAt(std::size_t x, std::size_t i) const {
        return {widen(hn::LoadU(fewFloats, &columns_[x][i])), widen(hn::LoadU(fewFloats, &columns_[x + 1][i])),
                widen(hn::LoadU(fewFloats, &columns_[x + 2][i]))};
    }

    /// As CastProbe does.
    HWY_INLINE void prepareDirections(std::size_t i) {
        const ExactPoints way =
            isRay ? exactPointsAt(aimX, i) : minus(exactPointsAt(aimX, i), exactPointsAt(originX, i));
        const Doubles travel = hn::Sqrt(dot(way, way));
        hn::StoreU(travel, doubles, &travels_[i]);
        hn::StoreU(way.x / travel, doubles, &directions_[0][i]);
        hn::StoreU(way.y / travel, doubles, &directions_[1][i]);
        hn::StoreU(way.z / travel, doubles, &directions_[2][i]);
    }

    /// Fills the last vector with NaNs, which fail every test.
    HWY_INLINE void padAfter(std::size_t count) {
        for (std::size_t column = 0; column < givenColumns; ++column) store(all(noRadius), column, count);
    }

    HWY_INLINE Floats radiusAt(std::size_t i) const {
        return isRay ? all(0.0F) : at(radius, i);
    }

    HWY_INLINE Sweeps sweepsAt(std::size_t i, const Bounds& bounds) const {
        const Points origin{at(originX, i), at(originY, i), at(originZ, i)};
        const Points aim{at(aimX, i), at(aimY, i), at(aimZ, i)};
        return sweepsAgainst(all(bounds.sphere), origin, isRay ? aim : difference(aim, origin), radiusAt(i),
                             isRay ? infinity : 1.0F);
    }

    /// The bits of those that cross the box.
    HWY_INLINE std::uint8_t sift(std::size_t i, const Bounds& bounds) {
        const Sweeps sweeps = sweepsAt(i, bounds);
        const Flags suited = suitKernels(sweeps, radiusAt(i));
        if (HWY_UNLIKELY(!hn::AllTrue(floats, suited)))
            setAsideCount_ += append(bitsOf(hn::AndNot(suited, hn::FirstN(floats, given_.size() - i))), i,
                                     &setAside_[setAsideCount_]);
        return static_cast<std::uint8_t>(bitsOf(hn::And(suited, mayCross(sweeps, bounds.box))));
    }

    HWY_INLINE void prepareLines(std::size_t i, const Bounds& bounds) {
        const Sweeps sweeps = sweepsAt(i, bounds);
        const Lines lines = linesOf(sweeps.origin, sweeps.travel, sweeps.radius, bounds.sphere.center);
        store(lines.sideX, sideX, i);
        store(lines.sideY, sideY, i);
        store(lines.side, side, i);
        store(lines.upward.x, upX, i);
        store(lines.upward.y, upY, i);
        store(lines.upward.z, upZ, i);
        store(lines.up, up, i);
        store(lines.radius, reach, i);
    }

    template <bool Same>
    HWY_INLINE Lines linesAt(std::size_t i) const {
        return {at<Same>(sideX, i), at<Same>(sideY, i),
                at<Same>(side, i),  {at<Same>(upX, i), at<Same>(upY, i), at<Same>(upZ, i)},
                at<Same>(up, i),    at<Same>(reach, i)};
    }

    std::span<const Cast> given_;
    std::array<std::array<float, batchSize + width>, columnCount> columns_;
    std::array<std::array<double, batchSize + width>, 3> directions_;
    std::array<double, batchSize + width> travels_;
    std::array<std::uint32_t, batchSize + width> numbers_;
    std::size_t count_ = 0;
    std::array<std::uint32_t, batchSize + width> setAside_;
    std::size_t setAsideCount_ = 0;
};

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
