// The closest hits of many casts on one list. They go through it in passes, each of which keeps its survivors side by
// side for the next, so that no branch depends on whether a cast hits.
#if defined(SPHEREFIT_BATCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_BATCH_INL
#undef SPHEREFIT_BATCH_INL
#else
#define SPHEREFIT_BATCH_INL
#endif

#include <algorithm>
#include <utility>

#include "kernels/closest-inl.hpp"
#include "kernels/near_casts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

/// The closest hit so far of each near cast.
struct ClosestSoFar {
    std::array<Rank, batchSize> ranks;
    std::array<std::uint64_t, batchSize> distances; ///< The bits of the doubles, which are chosen without a branch.

    /// A bit for each cast of a group.
    HWY_INLINE std::uint32_t hitsFrom(std::size_t first) const {
        constexpr hn::RebindToUnsigned<decltype(doubles)> few;
        std::uint32_t bits = 0;
        for (std::size_t lane = 0; lane < groupSize; lane += exactWidth)
            bits |= bitsOf(few, hn::LoadU(few, &ranks[first + lane]) < hn::Set(few, missed)) << lane;
        return bits;
    }
};

/// How a list's shapes but its boxes are read.
template <typename Form>
using RoundForm = std::conditional_t<std::is_same_v<Form, Convex>, Capsule, Form>;

/// Calls `onBox` for each item whose slot holds a box, and gives the others.
template <typename Form, typename SlotOf, typename OnBox>
HWY_INLINE std::span<std::uint32_t> withoutBoxes(std::span<std::uint32_t> items, const Instance& instance,
                                                 const SlotOf& slotOf, const OnBox& onBox) {
    if constexpr (!std::is_same_v<Form, Convex>) return items;
    std::size_t kept = 0;
    for (const std::uint32_t item : items) {
        if (const std::size_t slot = slotOf(item); instance.prepared->isBox(slot))
            onBox(item, instance.present.boxes[slot / groupSize].at(slot % groupSize));
        else
            items[kept++] = item;
    }
    return items.first(kept);
}

template <typename Form, typename Cast>
class Batch {
public:
    Batch(const Instance& instance, NearCasts<Cast>& casts, ClosestSoFar& closestSoFar)
        : instance_(instance), casts_(casts), closestSoFar_(closestSoFar) {}

    HWY_INLINE void run() {
        std::fill_n(closestSoFar_.ranks.begin(), groupsFor(casts_.count()) * groupSize, missed);
        std::fill_n(closestSoFar_.distances.begin(), casts_.count(), 0);
        if (!std::is_same_v<Form, Sphere> && instance_.prepared->hierarchy.top == 0)
            enterTop<Form>();
        else
            enterTop<Sphere>();
    }

private:
    /// A node's index times `batchSize`, plus a cast's.
    using Visit = std::uint32_t;

    static constexpr std::size_t enough = 512;

    /// A vector of casts against one node after another.
    template <typename TopForm>
    HWY_NOINLINE HWY_FLATTEN void enterTop() {
        const Hierarchy& tree = instance_.prepared->hierarchy;
        const SphereGroup* nodes = instance_.present.groups.data() + tree.firstGroup[tree.top];
        const SphereGroup* ends = instance_.present.groups.data() + tree.firstEnd;
        std::array<std::int32_t, batchSize> touched; // By cast, a bit for each node.
        for (std::size_t first = 0; first < casts_.count(); first += width) {
            casts_.prepareExactFrom(first);
            const Lines lines = casts_.linesFrom(first);
            Ints bits = hn::Zero(ints);
            for (std::size_t group = groupsFor(tree.topNodes); group-- > 0;)
                for (std::size_t lane = groupSize; lane-- > 0;) {
                    Flags flags;
                    if constexpr (std::is_same_v<TopForm, Sphere>)
                        flags = mayTouch(lines, all(nodes[group].at(lane)));
                    else if (std::is_same_v<TopForm, Convex> && instance_.prepared->isBox(group * groupSize + lane) &&
                             nodes[group].radius[lane] >= 0.0F)
                        flags = mayTouch<true>(lines, instance_.present.boxes[group], lane);
                    else
                        flags = mayTouch(lines, all(nodes[group].at(lane)), all(ends[group].at(lane).center));
                    bits = bits + bits - hn::VecFromMask(ints, hn::RebindMask(ints, flags));
                }
            hn::StoreU(bits, ints, &touched[first]);
        }
        visitTouched(touched);
    }

    /// In rounds, each of which takes the lowest bit of every cast that has one left.
    HWY_INLINE void visitTouched(std::array<std::int32_t, batchSize>& touched) {
        std::array<Visit, enough + batchSize + width> visits;
        std::array<std::int32_t, batchSize + width> casts;
        for (std::size_t first = 0; first < casts_.count(); first += width)
            hn::StoreU(hn::Iota(ints, 0) + hn::Set(ints, static_cast<std::int32_t>(first)), ints, &casts[first]);
        std::size_t count = 0;
        for (std::size_t left = casts_.count(); left > 0;) {
            std::size_t kept = 0;
            for (std::size_t first = 0; first < left; first += width) {
                const Ints bits = hn::LoadU(ints, &touched[first]);
                const std::uint32_t any = bitsOf(
                    hn::AndNot(hn::RebindMask(floats, bits == hn::Zero(ints)), hn::FirstN(floats, left - first)));
                const auto order = hn::IndicesFromVec(ints, lanesOf(any));
                const Ints keptBits = hn::TableLookupLanes(bits, order);
                const Ints keptCasts = hn::TableLookupLanes(hn::LoadU(ints, &casts[first]), order);
                const Ints lowest = hn::And(keptBits, hn::Neg(keptBits));
                const Ints visit = hn::ShiftLeft<std::countr_zero(batchSize)>(placeOfBit(lowest)) + keptCasts;
                hn::StoreU(hn::BitCast(numbers, visit), numbers, &visits[count + kept]);
                hn::StoreU(hn::Xor(keptBits, lowest), ints, &touched[kept]);
                hn::StoreU(keptCasts, ints, &casts[kept]);
                kept += hwy::PopCount(any);
            }
            left = kept;
            count += kept;
            if (count >= enough || left == 0)
                descend(instance_.prepared->hierarchy.top, std::span(visits).first(std::exchange(count, 0)));
        }
    }

    /// One cast against a group of nodes, for each visit.
    HWY_NOINLINE HWY_FLATTEN void descend(std::size_t level, std::span<Visit> visits) {
        if (level == 0) return decide(visits);
        const Moment now = instance_.now();
        const std::size_t firstGroup = now.prepared->hierarchy.firstGroup[level - 1];
        std::array<std::uint8_t, enough + batchSize> touched;
        for (std::size_t i = 0; i < visits.size(); ++i) {
            const Lines lines = casts_.lineInEveryLane(visits[i] % batchSize);
            const std::size_t group = firstGroup + visits[i] / batchSize;
            touched[i] = static_cast<std::uint8_t>(!std::is_same_v<Form, Sphere> && level == 1
                                                       ? touchedIn<Form>(lines, now, group)
                                                       : touchedIn<Sphere>(lines, now, group));
        }
        std::array<Visit, enough + groupSize> below;
        for (std::size_t i = 0; i < visits.size();) {
            std::size_t count = 0;
            for (; i < visits.size() && count < enough; ++i) {
                const std::size_t first = visits[i] / batchSize * groupSize * batchSize + visits[i] % batchSize;
                count += appendGroup<std::countr_zero(batchSize)>(touched[i], first, &below[count]);
            }
            descend(level - 1, std::span(below).first(count));
        }
    }

    HWY_NOINLINE HWY_FLATTEN void decide(std::span<Visit> visits) {
        const std::uint32_t* indexOfSlot = instance_.prepared->indexOfSlot.data();
        const auto slotOf = [](Visit visit) { return visit / batchSize; };
        visits = withoutBoxes<Form>(visits, instance_, slotOf, [&](Visit visit, const ExactBox& box) HWY_ATTR {
            keepIfCloser(visit, casts_.probeAt(visit % batchSize).distanceTo(box).value_or(missedDistance));
        });
        std::array<double, enough + batchSize + exactWidth> distances;
        for (std::size_t first = 0; first < visits.size(); first += exactWidth) {
            FewIndices indices;
            FewIndices casts;
            for (std::size_t lane = 0; lane < exactWidth; ++lane) {
                const Visit visit = visits[std::min(first + lane, visits.size() - 1)];
                indices[lane] = indexOfSlot[visit / batchSize];
                casts[lane] = visit % batchSize;
            }
            hn::StoreU(distanceTo(casts_.exactAt(casts), gatherShapes<RoundForm<Form>>(instance_, indices)), doubles,
                       &distances[first]);
        }
        for (std::size_t i = 0; i < visits.size(); ++i) keepIfCloser(visits[i], distances[i]);
    }

    HWY_INLINE void keepIfCloser(Visit visit, double distance) {
        const std::size_t cast = visit % batchSize;
        const Rank rank = rankOf(static_cast<float>(distance), instance_.prepared->indexOfSlot[visit / batchSize]);
        const std::uint64_t ifCloser = 0 - static_cast<std::uint64_t>(rank < closestSoFar_.ranks[cast]);
        closestSoFar_.ranks[cast] = std::min(closestSoFar_.ranks[cast], rank);
        closestSoFar_.distances[cast] ^=
            (closestSoFar_.distances[cast] ^ std::bit_cast<std::uint64_t>(distance)) & ifCloser;
    }

    const Instance& instance_;
    NearCasts<Cast>& casts_;
    ClosestSoFar& closestSoFar_;
};

template <typename Form, typename Cast>
HWY_NOINLINE HWY_FLATTEN void describeAll(const Instance& instance, const NearCasts<Cast>& nearCasts,
                                          const ClosestSoFar& closestSoFar, std::span<std::uint32_t> winners,
                                          std::span<std::optional<Hit>> hits) {
    const Entry* entries = instance.prepared->entries.data();
    const auto slotOf = [&](std::uint32_t cast)
                            HWY_ATTR { return instance.prepared->slotOfIndex[indexOf(closestSoFar.ranks[cast])]; };
    winners = withoutBoxes<Form>(winners, instance, slotOf, [&](std::uint32_t cast, const ExactBox& box) HWY_ATTR {
        const Rank rank = closestSoFar.ranks[cast];
        Hit& hit = hits[nearCasts.numberOf(cast)].emplace(entries[indexOf(rank)].hitAt(distanceOf(rank)));
        nearCasts.probeAt(cast).describe(box, std::bit_cast<double>(closestSoFar.distances[cast]), hit);
    });
    for (std::size_t first = 0; first < winners.size(); first += exactWidth) {
        FewIndices indices;
        FewIndices some;
        Few<double> distances;
        for (std::size_t lane = 0; lane < exactWidth; ++lane) {
            some[lane] = winners[std::min(first + lane, winners.size() - 1)];
            indices[lane] = indexOf(closestSoFar.ranks[some[lane]]);
            distances[lane] = std::bit_cast<double>(closestSoFar.distances[some[lane]]);
        }
        Contacts contacts;
        contacts.find(nearCasts.exactAt(some), gatherShapes<RoundForm<Form>>(instance, indices),
                      hn::LoadU(doubles, distances.data()));
        for (std::size_t lane = 0; lane < exactWidth; ++lane) {
            const Entry& entry = entries[indices[lane]];
            std::optional<Hit>* hit = &hits[nearCasts.numberOf(some[lane])];
            if (HWY_LIKELY(contacts.isPlain(lane)))
                std::construct_at(hit, contacts.hitOf(lane, entry, distanceOf(closestSoFar.ranks[some[lane]])));
            else
                *hit = hitByProbe(instance.now().at<Convex>(instance.prepared->slotOfIndex[indices[lane]]), entry,
                                  nearCasts.castAt(some[lane]), distances[lane]);
        }
    }
}

template <typename Form, typename Answer, typename Cast>
void answerBatch(const Instance& instance, std::span<const Cast> casts, std::span<Answer> hits) {
    for (Answer& hit : hits) {
        if constexpr (std::is_same_v<Answer, ShapeHit>)
            hit = {};
        else
            clear(hit);
    }
    NearCasts<Cast> nearCasts(casts, instance.present.bounds);
    for (const std::uint32_t number : nearCasts.setAside())
        hits[number] = closest<Answer, Form>(instance, casts[number]);
    ClosestSoFar closestSoFar;
    Batch<Form, Cast>(instance, nearCasts, closestSoFar).run();

    std::array<std::uint32_t, batchSize + groupSize> winners;
    std::size_t count = 0;
    for (std::size_t first = 0; first < nearCasts.count(); first += groupSize)
        count += appendGroup(closestSoFar.hitsFrom(first), first, &winners[count]);
    if constexpr (std::is_same_v<Answer, ShapeHit>) {
        for (const std::uint32_t cast : std::span(winners).first(count)) {
            const Rank rank = closestSoFar.ranks[cast];
            hits[nearCasts.numberOf(cast)] = instance.prepared->entries[indexOf(rank)].shapeHitAt(distanceOf(rank));
        }
    } else {
        describeAll<Form>(instance, nearCasts, closestSoFar, std::span(winners).first(count), hits);
    }
}

template <typename Answer, typename Form, typename Cast>
void closestOfEach(const Instance& instance, std::span<const Cast> casts, std::span<Answer> hits) {
    constexpr std::size_t mostShapes = std::numeric_limits<std::uint32_t>::max() / batchSize;
    if (!instance.present.suitsKernels || instance.spheres.size() > mostShapes || casts.size() < groupSize) {
        for (std::size_t i = 0; i < casts.size(); ++i) hits[i] = closest<Answer, Form>(instance, casts[i]);
        return;
    }
    for (std::size_t first = 0; first < casts.size(); first += batchSize) {
        const std::size_t count = std::min(batchSize, casts.size() - first);
        answerBatch<Form>(instance, casts.subspan(first, count), hits.subspan(first, count));
    }
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
