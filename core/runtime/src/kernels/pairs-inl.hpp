// Two lists against each other, down both hierarchies at once.
#if defined(SPHEREFIT_PAIRS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_PAIRS_INL
#undef SPHEREFIT_PAIRS_INL
#else
#define SPHEREFIT_PAIRS_INL
#endif

#include <bit>

#include "kernels/small_pairs-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

/// `Form` is Sphere where both lists have only spheres, and Convex where one has boxes.
template <typename Form>
class PairSearch {
public:
    PairSearch(const Moment& own, const Moment& other, PairVisitor& visitor)
        : moments_{own.copy(), other.copy()}, visitor_(visitor) {}

    HWY_FLATTEN void run() {
        const Sphere own = moments_[0].bounds();
        const Sphere other = moments_[1].bounds();
        const glm::vec3 offset = own.center - other.center;
        const float reach = own.radius + other.radius;
        slack_ = 2.0F * slack * (detail::sizeOf(offset) + reach) + moments_[0].margin() + moments_[1].margin() +
                 shortestLength;
        margin_ = slack_;
        const Box one = moments_[0].box();
        const Box two = moments_[1].box();
        const glm::vec3 apart = glm::max(one.low - two.high, two.low - one.high);
        const float room = slack_ + slack * detail::sizeOf(own.center);
        if (glm::dot(offset, offset) > (reach + slack_) * (reach + slack_) ||
            std::max({apart.x, apart.y, apart.z}) > room)
            return;
        const std::array tops{moments_[0].prepared->hierarchy.top, moments_[1].prepared->hierarchy.top};
        if (tops[0] == 0 && tops[1] == 0)
            SmallPairs<Form>(moments_, slack_, room, visitor_).run();
        else
            meet({own, tops[0] + 1}, {other, tops[1] + 1});
    }

private:
    /// The bounds are the one node of the level above the top.
    struct Node {
        Sphere start;
        std::uint32_t level = 0;
        std::uint32_t index = 0;
    };

    /// Above level 0, a sphere.
    static HWY_INLINE Capsule shapeOf(const Node& node, const Moment& moment) {
        const Sphere end = node.level == 0 ? moment.node(moment.prepared->hierarchy.firstEnd, node.index) : node.start;
        return {node.start.center, end.center, node.start.radius};
    }

    /// They may touch.
    HWY_INLINE void meet(const Node& own, const Node& other) {
        if (own.level == 0 && other.level == 0)
            margin_ = slack_ + std::min(visitor_.visit(own.index, other.index), 0.0F);
        else if (own.level >= other.level)
            open<0>(own, other);
        else
            open<1>(other, own);
    }

    template <std::size_t Side>
    HWY_NOINLINE void open(const Node& gate, const Node& against) {
        const Moment& moment = moments_[Side];
        const Hierarchy& tree = moment.prepared->hierarchy;
        const std::size_t firstGroup = tree.firstGroup[gate.level - 1];
        const std::size_t groups = gate.level > tree.top ? groupsFor(tree.topNodes) : 1;
        const std::size_t toEnds = !std::is_same_v<Form, Sphere> && gate.level == 1 ? tree.firstEnd : 0;
        const bool areRound = std::is_same_v<Form, Sphere> || (toEnds == 0 && against.level > 0);
        const Points center = all(against.start.center);
        const Floats radius = all(against.start.radius + margin_);
        std::uint32_t bits = 0;
        for (std::size_t group = 0; group < groups; ++group)
            for (std::size_t lane = 0; lane < groupSize; lane += width) {
                const Spheres children = load(moment, firstGroup + gate.index + group, lane);
                const Points offset = difference(children.center, center);
                const Floats reach = children.radius + radius;
                const Flags isNear =
                    areRound ? dot(offset, offset) <= reach * hn::Abs(reach)
                             : leastDistance(children.center,
                                             load(moment, toEnds + firstGroup + gate.index + group, lane).center,
                                             shapeOf(against, moments_[1 - Side])) <= reach;
                bits |= bitsOf(isNear) << (group * groupSize + lane);
            }
        for (; bits != 0; bits &= bits - 1) {
            const auto index = static_cast<std::uint32_t>(gate.index * groupSize + std::countr_zero(bits));
            const Node child{moment.node(firstGroup, index), gate.level - 1, index};
            if (margin_ == -infinity) return;
            meet(Side == 0 ? child : against, Side == 0 ? against : child);
        }
    }

    std::array<Moment, 2> moments_;
    PairVisitor& visitor_;
    float slack_ = 0.0F;
    float margin_ = 0.0F; ///< Only nodes with at most this gap are opened.
};

inline void findPairs(const Moment& own, const Moment& other, PairVisitor& visitor) {
    if (own.prepared->hasBoxes() || other.prepared->hasBoxes())
        PairSearch<Convex>(own, other, visitor).run();
    else if (own.prepared->hierarchy.hasCapsules() || other.prepared->hierarchy.hasCapsules())
        PairSearch<Capsule>(own, other, visitor).run();
    else
        PairSearch<Sphere>(own, other, visitor).run();
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
