// The closest hit of one cast on one list: the shapes that it may touch are gathered, and tested a few at a time.
#if defined(SPHEREFIT_CLOSEST_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_CLOSEST_INL
#undef SPHEREFIT_CLOSEST_INL
#else
#define SPHEREFIT_CLOSEST_INL
#endif

#include "kernels/arcs-inl.hpp"
#include "kernels/candidates-inl.hpp"
#include "kernels/contacts-inl.hpp"
#include "query/search.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

// The `Source` of a pose is an Instance for the present one, so that the compiler knows that nothing is mixed.

HWY_INLINE Moment momentOf(const Instance& instance) {
    return instance.now();
}

HWY_INLINE Moment momentOf(const Moment& moment) {
    return moment.copy();
}

template <typename Answer, typename Source, typename Cast>
HWY_NOINLINE Answer answerByGeneralSearch(const Source& source, const Cast& cast) {
    if constexpr (std::is_same_v<Answer, ShapeHit>)
        return shapeHitOf(closestByGeneralSearch(momentOf(source), cast));
    else
        return closestByGeneralSearch(momentOf(source), cast);
}

/// `return {}` would have GCC clear a whole Hit.
template <typename Answer>
HWY_INLINE Answer none() {
    if constexpr (std::is_same_v<Answer, ShapeHit>)
        return {};
    else
        return std::nullopt;
}

/// The least of the ranks, in which the index is multiplied by `exactWidth` and has the lane added.
HWY_INLINE Rank bestOf(Doubles distances, const FewIndices& indices) {
    Few<float> rounded;
    narrow(distances, rounded);
    Few<Rank> ranks;
    for (std::size_t lane = 0; lane < exactWidth; ++lane)
        ranks[lane] = rankOf(rounded[lane], static_cast<std::uint32_t>(indices[lane] * exactWidth + lane));
    for (std::size_t half = exactWidth / 2; half > 0; half /= 2)
        for (std::size_t lane = 0; lane < half; ++lane) ranks[lane] = std::min(ranks[lane], ranks[lane + half]);
    return ranks[0];
}

/// The candidates of a list without gates, between two poses.
struct ShapesOnArcs {
    const Moment& moment;
    union { // Only the candidates' slots are set.
        Capsule bySlot[Hierarchy::mostTopNodes];
    };

    HWY_INLINE ShapesOnArcs(const Moment& between, std::uint32_t slots) : moment(between) {
        for (std::size_t first = 0; first < Hierarchy::mostTopNodes && slots >> first != 0; first += groupSize) {
            if ((slots >> first & 0xFF) == 0) continue;
            CapsuleGroup group;
            placeOnArcs(moment, first / groupSize, group);
            for (std::uint32_t left = slots >> first & 0xFF; left != 0; left &= left - 1)
                bySlot[first + std::countr_zero(left)] = group.at(std::countr_zero(left));
        }
    }
};

HWY_INLINE Moment momentOf(const ShapesOnArcs& shapes) {
    return shapes.moment;
}

/// Of real shapes in a list of at most two levels. A hit waits on one long chain of roots and quotients, so every lane
/// is described while the winner is still being sought.
template <typename Answer, typename Form, typename Source, typename Cast, typename Slots>
HWY_NOINLINE HWY_FLATTEN Answer closestOf(const Source& source, const Cast& cast, Slots candidates) {
    const Moment moment = momentOf(source);
    const ExactCasts casts = exactly(CastProbe(cast));
    Rank best = missed;
    Contacts contacts;
    do {
        const FewIndices slots = candidates.takeFew();
        FewIndices indices;
        for (std::size_t lane = 0; lane < exactWidth; ++lane) indices[lane] = moment.prepared->indexOfSlot[slots[lane]];
        const ExactShapes<Form> shapes = [&]() HWY_ATTR {
            if constexpr (std::is_same_v<Source, Instance>)
                return gatherShapes<Form>(source, indices);
            else
                return gatherShapes<Form>(source.bySlot, slots);
        }();
        const Doubles distances = distanceTo(casts, shapes);
        const Rank rank = bestOf(distances, indices);
        if (rank >= best) continue;
        best = rank;
        if constexpr (!std::is_same_v<Answer, ShapeHit>) contacts.find(casts, shapes, distances);
    } while (!candidates.isEmpty());
    if (best >= missed) return none<Answer>();
    const std::size_t index = indexOf(best) / exactWidth;
    const Entry& entry = moment.prepared->entries[index];
    if constexpr (std::is_same_v<Answer, ShapeHit>) {
        return entry.shapeHitAt(distanceOf(best));
    } else {
        const std::size_t lane = indexOf(best) % exactWidth;
        if (HWY_UNLIKELY(!contacts.isPlain(lane)))
            return hitByProbe(moment.at<Convex>(moment.prepared->slotOfIndex[index]), entry, cast,
                              contacts.distances[lane]);
        return contacts.hitOf(lane, entry, distanceOf(best));
    }
}

HWY_INLINE float radiusOf(const Ray& /*ray*/) {
    return 0.0F;
}

HWY_INLINE float radiusOf(const Bullet& bullet) {
    return bullet.radius;
}

// Unlike a Sweep, these stay in registers.

HWY_INLINE Rays pathsAgainst(const Moment& moment, const Ray& ray) {
    return {sweepsAgainst(all(moment.bounds()), all(ray.origin), all(ray.direction), all(moment.margin()), infinity)};
}

HWY_INLINE Sweeps pathsAgainst(const Moment& moment, const Bullet& bullet) {
    return sweepsAgainst(all(moment.bounds()), all(bullet.from), difference(all(bullet.to), all(bullet.from)),
                         all(bullet.radius + moment.margin()), 1.0F);
}

/// Slots as bits, of which one at least is set.
class SlotBits {
public:
    explicit SlotBits(std::uint32_t bits)
        : bits_(bits), highest_(0x80000000U >> hwy::Num0BitsAboveMS1Bit_Nonzero32(bits)) {}

    bool isEmpty() const { return bits_ == 0; }

    /// Where they run short, the last is repeated.
    HWY_INLINE FewIndices takeFew() {
        FewIndices slots;
        for (std::size_t& slot : slots) {
            slot = hwy::Num0BitsBelowLS1Bit_Nonzero32(bits_ | highest_);
            bits_ &= bits_ - 1;
        }
        return slots;
    }

private:
    std::uint32_t bits_;
    std::uint32_t highest_;
};

/// The same for a list, whose array has room for a few more.
class SlotList {
public:
    explicit SlotList(std::span<const std::uint32_t> slots) : next_(slots.data()), last_(&slots.back()) {}

    bool isEmpty() const { return next_ > last_; }

    HWY_INLINE FewIndices takeFew() {
        FewIndices slots;
        for (std::size_t& slot : slots) slot = *std::min(next_++, last_);
        return slots;
    }

private:
    const std::uint32_t* next_;
    const std::uint32_t* last_;
};

/// Whether the exact test is in vectors too.
template <typename Form, typename Source>
constexpr bool decidesInVectors = std::is_same_v<Source, Instance> && !std::is_same_v<Form, Convex>;

template <typename Answer, typename Form, typename Source, typename Cast>
HWY_INLINE Answer closestInList(const Source& source, const Cast& cast, std::span<const std::uint32_t> slots) {
    if constexpr (decidesInVectors<Form, Source>)
        return closestOf<Answer, Form>(source, cast, SlotList(slots));
    else if constexpr (std::is_same_v<Answer, ShapeHit>)
        return shapeHitOf(closestAmong(momentOf(source), cast, slots));
    else
        return closestAmong(momentOf(source), cast, slots);
}

template <typename Answer, typename Form, typename Source, typename Cast, typename Paths>
HWY_INLINE Answer closestBehind(const Source& source, const Cast& cast, const Paths& paths, std::uint32_t gates) {
    const Moment moment = momentOf(source);
    std::array<std::uint32_t, (Hierarchy::mostTopNodes + 1) * groupSize> found;
    std::size_t count = 0;
    for (; gates != 0; gates &= gates - 1) {
        const auto group = static_cast<std::size_t>(std::countr_zero(gates));
        count += appendGroup(touchedIn<Form>(paths, moment, group), group * groupSize, &found[count]);
    }
    if (count == 0) return none<Answer>();
    return closestInList<Answer, Form>(source, cast, std::span(found).first(count));
}

/// All that a miss runs. The exact test is kept apart, so that this needs few registers.
template <typename Answer, typename Form, typename Source, typename Cast>
HWY_NOINLINE HWY_FLATTEN Answer closest(const Source& source, const Cast& cast) {
    const Moment moment = momentOf(source);
    const Hierarchy& tree = moment.prepared->hierarchy;
    const auto paths = pathsAgainst(moment, cast);
    const std::uint32_t bits = touchedAtTop<Form>(paths, moment);
    if (HWY_UNLIKELY(!moment.suitsKernels() || tree.top > 1 ||
                     hn::AllFalse(floats, suitKernels(paths, all(radiusOf(cast))))))
        return answerByGeneralSearch<Answer>(source, cast);
    if (bits == 0) return none<Answer>();
    if (tree.top > 0) return closestBehind<Answer, Form>(source, cast, paths, bits);
    if constexpr (decidesInVectors<Form, Source>) {
        return closestOf<Answer, Form>(source, cast, SlotBits(bits));
    } else {
        auto seen = static_cast<std::uint32_t>(bits & ((std::uint64_t{1} << moment.topNodesSeen()) - 1));
        const bool hidesOnlyAttacks = !moment.after->hasPartsOff && moment.hidden == moment.prepared->attackSets();
        for (std::uint32_t left = moment.hidesSome() && !hidesOnlyAttacks ? seen : 0; left != 0; left &= left - 1)
            if (!moment.isOn(std::countr_zero(left))) seen ^= left & (0 - left);
        if (seen == 0) return none<Answer>();
        if constexpr (!std::is_same_v<Form, Convex>)
            if (moment.isMixed()) return closestOf<Answer, Form>(ShapesOnArcs(moment, seen), cast, SlotBits(seen));
        std::array<std::uint32_t, Hierarchy::mostTopNodes> slots;
        std::size_t count = 0;
        for (std::uint32_t left = seen; left != 0; left &= left - 1) slots[count++] = std::countr_zero(left);
        return closestInList<Answer, Form>(source, cast, std::span(slots).first(count));
    }
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
