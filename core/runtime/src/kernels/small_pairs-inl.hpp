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
        const std::array close{nearTo(moments_[0], moments_[1]), nearTo(moments_[1], moments_[0])};
        if (close[0] == 0 || close[1] == 0) return;
        singleSide_ = hwy::PopCount(close[0]) <= hwy::PopCount(close[1]) ? 0 : 1;
        Floats deepest = all(infinity);
        for (std::size_t first = 0; first < Hierarchy::mostTopNodes; first += width) {
            if ((close[1 - singleSide_] >> first & ((1U << width) - 1)) == 0) continue;
            for (std::uint32_t left = close[singleSide_]; left != 0; left &= left - 1) {
                const auto single = static_cast<std::size_t>(std::countr_zero(left));
                const Floats gaps = gapsOf(single, first);
                const Flags mayTouch = gaps <= all(slack_);
                deepest = hn::Min(deepest, hn::IfThenElse(mayTouch, gaps, all(infinity)));
                hn::StoreU(gaps, floats, &gaps_[count_ * width]);
                rows_[count_] = {static_cast<std::uint8_t>(single), static_cast<std::uint8_t>(first)};
                count_ += hn::AllFalse(floats, mayTouch) ? 0 : 1;
            }
        }
        if (count_ == 0) return;
        margin_ = slack_;
        visitUpTo(least(deepest));
        visitUpTo(infinity);
    }

private:
    static constexpr bool hasEnds = !std::is_same_v<Form, Sphere>;
    static constexpr std::size_t mostPairs = Hierarchy::mostTopNodes * Hierarchy::mostTopNodes;

    /// One shape of a list against a vector of the other's.
    struct Row {
        std::uint8_t single;
        std::uint8_t first;
    };

    /// Between two poses a box has turned, and only the capsule around it tells.
    static HWY_INLINE std::uint32_t boxesIn(const Moment& moment, std::size_t first) {
        if (!std::is_same_v<Form, Convex> || moment.isMixed() || !moment.prepared->hasBoxes()) return 0;
        return moment.prepared->boxesOfGroup[first / groupSize] >> first % groupSize & ((1U << width) - 1);
    }

    HWY_INLINE Flags mayReach(const Boxes& boxes, const Spheres& ball, const Box& box) const {
        const auto beside = [&](Floats center, const Points& axes, float low, float high) HWY_ATTR {
            const Floats reach = dot({hn::Abs(axes.x), hn::Abs(axes.y), hn::Abs(axes.z)}, boxes.half);
            return hn::Max(center - all(high), all(low) - center) - reach;
        };
        const auto& [center, half, x, y, z] = boxes;
        const Floats outside = hn::Max(hn::Max(beside(center.x, {x.x, y.x, z.x}, box.low.x, box.high.x),
                                               beside(center.y, {x.y, y.y, z.y}, box.low.y, box.high.y)),
                                       beside(center.z, {x.z, y.z, z.z}, box.low.z, box.high.z));
        const Points offset = difference(ball.center, center);
        const Points beyond{hn::Max(hn::Abs(dot(offset, x)) - half.x, all(0.0F)),
                            hn::Max(hn::Abs(dot(offset, y)) - half.y, all(0.0F)),
                            hn::Max(hn::Abs(dot(offset, z)) - half.z, all(0.0F))};
        const Floats reach = ball.radius + all(slack_);
        return hn::And(outside <= all(boxSlack_), dot(beyond, beyond) <= reach * reach);
    }

    /// A bit for each shape that may reach into the other's bounds.
    HWY_INLINE std::uint32_t nearTo(const Moment& own, const Moment& other) const {
        const Hierarchy& tree = own.prepared->hierarchy;
        const Box box = other.box();
        const Spheres ball = all(other.bounds());
        std::uint32_t bits = 0;
        for (std::size_t first = 0; first < tree.topNodes; first += width) {
            const auto [start, radius] = load(own, first / groupSize, first % groupSize);
            const Points end = hasEnds ? load(own, tree.firstEnd + first / groupSize, first % groupSize).center : start;
            const auto beside = [](Floats one, Floats two, float low, float high) HWY_ATTR {
                return hn::Max(hn::Min(one, two) - all(high), all(low) - hn::Max(one, two));
            };
            const Floats outside = hn::Max(
                hn::Max(beside(start.x, end.x, box.low.x, box.high.x), beside(start.y, end.y, box.low.y, box.high.y)),
                beside(start.z, end.z, box.low.z, box.high.z));
            Points offset = difference(ball.center, start);
            if constexpr (hasEnds) {
                const Points way = difference(end, start);
                const Floats share = dot(offset, way) / hn::Max(dot(way, way), all(shortestLength * shortestLength));
                offset = minusAlong(offset, hn::Min(hn::Max(share, all(0.0F)), all(1.0F)), way);
            }
            const Floats reach = radius + ball.radius + all(slack_);
            std::uint32_t found =
                bitsOf(hn::And(outside <= radius + all(boxSlack_), dot(offset, offset) <= reach * reach));
            if (const std::uint32_t boxes = boxesIn(own, first); (boxes & found) != 0)
                found &=
                    ~boxes | bitsOf(mayReach(load(own.before->boxes[first / groupSize], first % groupSize), ball, box));
            bits |= found << first;
        }
        return bits;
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
};

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
