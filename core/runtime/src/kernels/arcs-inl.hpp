// Spheres and capsules between two recorded poses: place/screw.hpp in single precision, a group at a time.
#if defined(SPHEREFIT_ARCS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_ARCS_INL
#undef SPHEREFIT_ARCS_INL
#else
#define SPHEREFIT_ARCS_INL
#endif

#include "kernels/turns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

/// sin(share * angle) / sin(angle), for the share that is done and for the share that is left.
HWY_INLINE void findSineRatios(Floats cosine, float share, Floats& done, Floats& left) {
    const std::array squares{share * share, (1.0F - share) * (1.0F - share)};
    Floats doneTerm = done = all(share);
    Floats leftTerm = left = all(1.0F - share);
    const Floats fall = cosine - all(1.0F);
    // How many terms a lane takes depends on that lane alone, and so not on the width of a vector.
    const auto addTerms = [&](int first, int last, Floats weight) HWY_ATTR {
        for (int term = first; term <= last; ++term) {
            const auto index = static_cast<float>(term);
            const float factor = 1.0F / (index * (2.0F * index + 1.0F));
            doneTerm = doneTerm * (weight * all((squares[0] - index * index) * factor));
            leftTerm = leftTerm * (weight * all((squares[1] - index * index) * factor));
            done = done + doneTerm;
            left = left + leftTerm;
        }
    };
    addTerms(1, 3, fall);
    if (const Flags turnsFar = fall < all(-0.03F); !hn::AllFalse(floats, turnsFar))
        addTerms(4, 22, hn::IfThenElseZero(turnsFar, fall));
}

HWY_FLATTEN inline void placeOnArcs(const Moment& moment, std::size_t group, CapsuleGroup& placed) {
    const Floats share = all(moment.share);
    for (std::size_t lane = 0; lane < groupSize; lane += width) {
        const Turns turn = load(moment.after->turns[group], lane);
        const Points axis{turn.x, turn.y, turn.z};
        const Floats squared = plainDot(axis, axis);
        Floats done;
        Floats left;
        findSineRatios(turn.w, moment.share, done, left);
        const Flags turns = squared > all(1e-14F);
        const Floats across = hn::IfThenElse(turns, done * (done + left * turn.w), share);
        const Floats aside = done * left;
        const Floats along = (share - across) / hn::Max(squared, all(1e-14F));
        const auto place = [&](std::size_t index, std::array<Lanes, 3>& points) HWY_ATTR {
            const Spheres from = load(moment.before->groups[index], lane);
            const Spheres to = load(moment.after->groups[index], lane);
            const Points way = difference(to.center, from.center);
            const Points side = plainCross(axis, way);
            const Floats slide = along * plainDot(axis, way);
            hn::StoreU(from.center.x + (way.x * across - side.x * aside + axis.x * slide), floats, &points[0][lane]);
            hn::StoreU(from.center.y + (way.y * across - side.y * aside + axis.y * slide), floats, &points[1][lane]);
            hn::StoreU(from.center.z + (way.z * across - side.z * aside + axis.z * slide), floats, &points[2][lane]);
            hn::StoreU(from.radius + (to.radius - from.radius) * share, floats, &placed.radius[lane]);
        };
        place(group, placed.start);
        place(group + moment.prepared->hierarchy.firstEnd, placed.end);
    }
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
