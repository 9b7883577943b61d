// Two lists without gates against each other. All gaps are estimated before any is decided, and the deepest is decided
// first, so that few others need be.
#if defined(SPHEREFIT_SMALL_PAIRS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_SMALL_PAIRS_INL
#undef SPHEREFIT_SMALL_PAIRS_INL
#else
#define SPHEREFIT_SMALL_PAIRS_INL
#endif

#include <bit>
#include <utility>

#include "kernels/gaps-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

template <typename Form>
class SmallPairs {
public:
    /// `boxSlack` also covers the rounding of coordinates.
    SmallPairs(const std::array<Moment, 2>& moments, float gapSlack, float boxSlack, PairVisitor& visitor)
        : moments_(moments), slack_(gapSlack), boxSlack_(boxSlack), visitor_(visitor) {}

    HWY_NOINLINE HWY_FLATTEN void run() {
        const std::array close{nearTo(0), nearTo(1)};
        if (close[0] == 0 || close[1] == 0) return;
        singleSide_ = hwy::PopCount(close[0]) <= hwy::PopCount(close[1]) ? 0 : 1;
        std::size_t rows = 0;
        for (std::size_t first = 0; first < Hierarchy::mostTopNodes; first += width) {
            const std::uint32_t many = close[1 - singleSide_] >> first & ((1U << width) - 1);
            for (std::uint32_t left = many != 0 ? close[singleSide_] : 0; left != 0; left &= left - 1) {
                const auto single = static_cast<std::size_t>(std::countr_zero(left));
                rows_[rows] = {static_cast<std::uint16_t>(single), static_cast<std::uint16_t>(first)};
                rows += (roughlyMeeting(single, first) & many) != 0 ? 1 : 0;
            }
        }
        Floats deepest = all(infinity);
        for (const Row row : std::span(rows_).first(rows)) {
            const Floats gaps = gapsOf(row.single, row.first);
            const Flags mayTouch = gaps <= all(slack_);
            deepest = hn::Min(deepest, hn::IfThenElse(mayTouch, gaps, all(infinity)));
            hn::StoreU(gaps, floats, &gaps_[count_ * width]);
            rows_[count_] = row;
            count_ += hn::AllFalse(floats, mayTouch) ? 0 : 1;
        }
        if (count_ == 0) return;
        margin_ = slack_;
        visitUpTo(least(deepest));
        visitUpTo(infinity);
    }

private:
    static constexpr bool hasEnds = !std::is_same_v<Form, Sphere>;
    static constexpr bool hasBoxes = std::is_same_v<Form, Convex>;
    static constexpr std::size_t mostPairs = Hierarchy::mostTopNodes * Hierarchy::mostTopNodes;

    /// One shape of a list against a vector of the other's.
    struct Row {
        std::uint16_t single;
        std::uint16_t first;
    };

    /// Between two poses a box has turned, and only the capsule around it tells.
    static HWY_INLINE std::uint32_t boxesIn(const Moment& moment, std::size_t first) {
        if (!hasBoxes || moment.isMixed() || !moment.prepared->hasBoxes()) return 0;
        return moment.prepared->boxesOfGroup[first / groupSize] >> first % groupSize & ((1U << width) - 1);
    }

    /// How far shapes reach along the world's axes, and whether they may touch a ball.
    struct Extents {
        Points low;
        Points high;
        Flags mayTouchBall;
    };

    HWY_INLINE Extents extentsOf(const Boxes& boxes, const Spheres& ball) const {
        const auto& [center, half, x, y, z] = boxes;
        const auto along = [&](const Points& axes) HWY_ATTR {
            return dot({hn::Abs(axes.x), hn::Abs(axes.y), hn::Abs(axes.z)}, boxes.half);
        };
        const Points size{along({x.x, y.x, z.x}), along({x.y, y.y, z.y}), along({x.z, y.z, z.z})};
        const Points offset = difference(ball.center, center);
        const Points beyond{hn::Max(hn::Abs(dot(offset, x)) - half.x, all(0.0F)),
                            hn::Max(hn::Abs(dot(offset, y)) - half.y, all(0.0F)),
                            hn::Max(hn::Abs(dot(offset, z)) - half.z, all(0.0F))};
        const Floats reach = ball.radius + all(slack_);
        return {difference(center, size),
                {center.x + size.x, center.y + size.y, center.z + size.z},
                dot(beyond, beyond) <= reach * reach};
    }

    HWY_INLINE Extents extentsOf(const Spheres& starts, const Points& end, const Spheres& ball) const {
        const auto& [start, radius] = starts;
        Points offset = difference(ball.center, start);
        if constexpr (hasEnds) {
            const Points way = difference(end, start);
            const Floats share = dot(offset, way) / hn::Max(dot(way, way), all(shortestLength * shortestLength));
            offset = minusAlong(offset, hn::Min(hn::Max(share, all(0.0F)), all(1.0F)), way);
        }
        const Floats reach = radius + ball.radius + all(slack_);
        return {{hn::Min(start.x, end.x) - radius, hn::Min(start.y, end.y) - radius, hn::Min(start.z, end.z) - radius},
                {hn::Max(start.x, end.x) + radius, hn::Max(start.y, end.y) + radius, hn::Max(start.z, end.z) + radius},
                dot(offset, offset) <= reach * reach};
    }

    HWY_INLINE Flags meet(const Points& low, const Points& high, const Points& otherLow,
                          const Points& otherHigh) const {
        const Points before = difference(otherLow, high), after = difference(low, otherHigh);
        return hn::Max(hn::Max(hn::Max(before.x, after.x), hn::Max(before.y, after.y)), hn::Max(before.z, after.z)) <=
               all(boxSlack_);
    }

    /// A bit for each of that side's shapes that may reach into the other's bounds.
    HWY_INLINE std::uint32_t nearTo(std::size_t side) {
        const Moment& own = moments_[side];
        const Hierarchy& tree = own.prepared->hierarchy;
        const Box box = moments_[1 - side].box();
        const Spheres ball = all(moments_[1 - side].bounds());
        std::uint32_t bits = 0;
        for (std::size_t first = 0; first < tree.topNodes; first += width) {
            const std::size_t group = first / groupSize, lane = first % groupSize;
            const Spheres starts = load(own, group, lane);
            const Flags areReal = starts.radius >= all(0.0F);
            // The capsule around a box holds it too, so a vector with other kinds goes by those.
            const Extents extents =
                hasBoxes && (bitsOf(areReal) & ~boxesIn(own, first)) == 0 && boxesIn(own, first) != 0
                    ? extentsOf(load(own.before->boxes[group], lane), ball)
                    : extentsOf(starts, hasEnds ? load(own, tree.firstEnd + group, lane).center : starts.center, ball);
            bits |= bitsOf(hn::And(hn::And(areReal, extents.mayTouchBall),
                                   meet(extents.low, extents.high, all(box.low), all(box.high))))
                    << first;
            if constexpr (hasEnds) {
                store(extents.low, extents_[side][group].corners[0], lane);
                store(extents.high, extents_[side][group].corners[1], lane);
            }
        }
        return bits;
    }

    /// It rules most pairs out in less time than their gaps take.
    HWY_INLINE std::uint32_t roughlyMeeting(std::size_t single, std::size_t first) const {
        if constexpr (!hasEnds) {
            const Spheres many = load(moments_[1 - singleSide_], first / groupSize, first % groupSize);
            const Sphere one = moments_[singleSide_].node(0, single);
            const Points offset = difference(many.center, all(one.center));
            const Floats reach = many.radius + all(one.radius + slack_);
            return bitsOf(dot(offset, offset) <= reach * reach);
        }
        const auto& [low, high] = extents_[singleSide_][single / groupSize].corners;
        const auto& [lows, highs] = extents_[1 - singleSide_][first / groupSize].corners;
        return bitsOf(meet(load<true>(low, single % groupSize), load<true>(high, single % groupSize),
                           load(lows, first % groupSize), load(highs, first % groupSize)));
    }

    /// NaN for a lane that holds nothing.
    HWY_INLINE Floats gapsOf(std::size_t single, std::size_t first) const {
        const Moment& one = moments_[singleSide_];
        const Moment& many = moments_[1 - singleSide_];
        const Sphere start = one.node(0, single);
        const auto [starts, radii] = load(many, first / groupSize, first % groupSize);
        const Floats reach = radii + all(start.radius);
        if constexpr (!hasEnds) {
            const Points offset = difference(starts, all(start.center));
            return hn::Sqrt(dot(offset, offset)) - reach;
        }
        const Capsule shape{start.center, one.node(one.prepared->hierarchy.firstEnd, single).center, start.radius};
        const Points ends = load(many, many.prepared->hierarchy.firstEnd + first / groupSize, first % groupSize).center;
        const bool isBox = (boxesIn(one, single) & 1) != 0;
        const std::uint32_t boxes = boxesIn(many, first);
        if (!isBox && boxes == 0) return leastDistance(starts, ends, shape) - reach;

        const auto own = [&]()
                             HWY_ATTR { return load<true>(one.before->boxes[single / groupSize], single % groupSize); };
        const auto theirs = [&]() HWY_ATTR { return load(many.before->boxes[first / groupSize], first % groupSize); };
        const Flags areBoxes = flagsOf(boxes);
        const Flags areReal = radii >= all(0.0F);
        Floats gaps = all(-infinity);
        if (!isBox || !hn::AllFalse(floats, hn::AndNot(areBoxes, areReal))) {
            gaps = leastDistance(starts, ends, shape) - reach;
            if (isBox) gaps = hn::Max(gaps, leastGap(own(), starts, ends) - radii);
        }
        if (boxes != 0) {
            const Floats toBoxes = isBox ? leastGap(own(), theirs(), all(slack_))
                                         : leastGap(theirs(), all(shape.start), all(shape.end)) - all(shape.radius);
            gaps = hn::IfThenElse(areBoxes, hn::Max(gaps, toBoxes), gaps);
        }
        return hn::IfThenElse(areReal, gaps, radii);
    }

    /// Each pair comes once.
    HWY_INLINE void visitUpTo(float most) {
        for (std::size_t row = 0; row < count_; ++row) {
            float* gaps = &gaps_[row * width];
            for (std::uint32_t bits = bitsOf(hn::LoadU(floats, gaps) <= all(std::min(most, margin_))); bits != 0;
                 bits &= bits - 1) {
                const auto lane = static_cast<std::size_t>(std::countr_zero(bits));
                if (std::exchange(gaps[lane], infinity) > margin_) continue;
                const std::array<std::size_t, 2> slots{rows_[row].single, rows_[row].first + lane};
                margin_ = slack_ + std::min(visitor_.visit(slots[singleSide_], slots[1 - singleSide_]), 0.0F);
                if (margin_ == -infinity) return;
            }
        }
    }

    const std::array<Moment, 2>& moments_;
    float slack_;
    float boxSlack_;
    PairVisitor& visitor_;
    float margin_ = 0.0F; ///< Only pairs with at most this gap are visited.
    std::size_t singleSide_ = 0;
    std::size_t count_ = 0;
    std::array<Row, mostPairs / width + 1> rows_;
    std::array<float, mostPairs + width> gaps_;
    std::array<std::array<BoxGroup, groupsFor(Hierarchy::mostTopNodes)>, 2> extents_; ///< Not of spheres.
};

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
