// Two lists of spheres against each other, down both hierarchies at once.
#if defined(SPHEREFIT_PAIRS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_PAIRS_INL
#undef SPHEREFIT_PAIRS_INL
#else
#define SPHEREFIT_PAIRS_INL
#endif

#include <bit>

#include "kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

class PairSearch {
public:
    PairSearch(const Moment& own, const Moment& other, PairVisitor& visitor)
        : moments_{own, other}, visitor_(visitor) {}

    void run() {
        const Node own = rootOf(moments_[0]);
        const Node other = rootOf(moments_[1]);
        const glm::vec3 offset = own.sphere.center - other.sphere.center;
        const float reach = own.sphere.radius + other.sphere.radius;
        slack_ = 2.0F * slack * (detail::sizeOf(offset) + reach) + moments_[0].rounding() + moments_[1].rounding() +
                 shortestLength;
        margin_ = slack_;
        if (glm::dot(offset, offset) <= (reach + slack_) * (reach + slack_)) meet(own, other);
    }

private:
    /// The bounds are the one node of the level above the top.
    struct Node {
        Sphere sphere;
        std::uint32_t level;
        std::uint32_t index;
    };

    static Node rootOf(const Moment& moment) { return {moment.bounds(), moment.prepared->hierarchy.top + 1, 0}; }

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
        const Points center = all(against.sphere.center);
        const Floats radius = all(against.sphere.radius + margin_);
        std::uint32_t bits = 0;
        for (std::size_t group = 0; group < groups; ++group)
            for (std::size_t lane = 0; lane < groupSize; lane += width) {
                const Spheres children = load(moment, firstGroup + gate.index + group, lane);
                const Points offset = difference(children.center, center);
                const Floats reach = children.radius + radius;
                bits |= bitsOf(dot(offset, offset) <= reach * hn::Abs(reach)) << (group * groupSize + lane);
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
    PairSearch(own, other, visitor).run();
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
