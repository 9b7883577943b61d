// One sweep down the hierarchy of one list.
#if defined(SPHEREFIT_CANDIDATES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_CANDIDATES_INL
#undef SPHEREFIT_CANDIDATES_INL
#else
#define SPHEREFIT_CANDIDATES_INL
#endif

#include <bit>

#include "kernels/sweeps-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

template <typename Form, typename Paths>
HWY_INLINE std::uint32_t touchedAtTop(const Paths& sweeps, const Moment& moment) {
    const Hierarchy& tree = moment.prepared->hierarchy;
    const std::size_t groups = groupsFor(moment.topNodesSeen());
    if (std::is_same_v<Form, Sphere> || tree.top > 0)
        return touchedIn<Sphere>(sweeps, moment, tree.firstGroup[tree.top], groups);
    return touchedIn<Form>(sweeps, moment, 0, groups);
}

/// Goes on from the nodes `first + bit` of a level, until the visitor ends it.
template <typename Form>
bool descend(const Sweeps& sweeps, const Moment& moment, std::size_t level, std::size_t first, std::uint32_t bits,
             SlotVisitor& visitor) {
    for (; bits != 0; bits &= bits - 1) {
        const std::size_t node = first + std::countr_zero(bits);
        if (level == 0) {
            if (visitor.visit(node)) return true;
            continue;
        }
        const std::size_t group = moment.prepared->hierarchy.firstGroup[level - 1] + node;
        const std::uint32_t below =
            level == 1 ? touchedIn<Form>(sweeps, moment, group) : touchedIn<Sphere>(sweeps, moment, group);
        if (below != 0 && descend<Form>(sweeps, moment, level - 1, node * groupSize, below, visitor)) return true;
    }
    return false;
}

inline bool findCandidates(const Moment& moment, const Sweep& sweep, SlotVisitor& visitor) {
    const Sweeps sweeps = sweepsAgainst(moment, sweep);
    const Hierarchy& tree = moment.prepared->hierarchy;
    if (moment.prepared->hasBoxes())
        return descend<Convex>(sweeps, moment, tree.top, 0, touchedAtTop<Convex>(sweeps, moment), visitor);
    return tree.hasCapsules()
               ? descend<Capsule>(sweeps, moment, tree.top, 0, touchedAtTop<Capsule>(sweeps, moment), visitor)
               : descend<Sphere>(sweeps, moment, tree.top, 0, touchedAtTop<Sphere>(sweeps, moment), visitor);
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
