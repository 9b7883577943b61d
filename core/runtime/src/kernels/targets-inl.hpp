// Sweeps down the tree of boxes, by the slab test of Kay and Kajiya, "Ray tracing complex scenes" (1986).
#if defined(SPHEREFIT_TARGETS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_TARGETS_INL
#undef SPHEREFIT_TARGETS_INL
#else
#define SPHEREFIT_TARGETS_INL
#endif

#include <bit>
#include <utility>

#include "kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

/// A sweep along one axis, ready to be clipped between two faces.
struct Slab {
    std::uint32_t nearCorner;
    float nearOrigin; ///< Shifted by the sweep's radius, which is the same as widening the box.
    float farOrigin;
    float perTravel;
};

struct Path {
    std::array<Slab, 3> slabs;
    float end; ///< The share of its travel that is still of use.
};

HWY_INLINE Path pathOf(const Sweep& sweep) {
    constexpr float leastTravel = 1e-5F * shortestLength; // Keeps the times finite, and the radius covers it.
    const float size = glm::dot(glm::abs(sweep.origin) + glm::abs(sweep.travel), glm::vec3(1.0F)) + sweep.radius;
    const float radius = sweep.radius + slack * size + shortestLength;
    const auto slabOf = [radius](float origin, float travel) {
        const float lead = std::copysign(radius, travel);
        return Slab{std::signbit(travel) ? 1U : 0U, origin + lead, origin - lead,
                    1.0F / (travel + std::copysign(leastTravel, travel))};
    };
    return {{slabOf(sweep.origin.x, sweep.travel.x), slabOf(sweep.origin.y, sweep.travel.y),
             slabOf(sweep.origin.z, sweep.travel.z)},
            sweep.end};
}

HWY_INLINE Flags crosses(const Path& path, const BoxGroup& boxes, std::size_t lane) {
    Floats entry = all(0.0F);
    Floats exit = all(path.end);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto& [nearCorner, nearOrigin, farOrigin, perTravel] = path.slabs[axis];
        entry = hn::Max(entry, (load(boxes.corners[nearCorner][axis], lane) - all(nearOrigin)) * all(perTravel));
        exit = hn::Min(exit, (load(boxes.corners[1 - nearCorner][axis], lane) - all(farOrigin)) * all(perTravel));
    }
    return entry <= exit;
}

/// The same share of the travel at which `crosses` has the path enter one box, or infinity.
HWY_INLINE float entryOf(const Path& path, const Box& box) {
    float entry = 0.0F;
    float exit = path.end;
    for (int axis = 0; axis < 3; ++axis) {
        const Slab& slab = path.slabs[axis];
        const std::array corners{box.low[axis], box.high[axis]};
        entry = std::max(entry, (corners[slab.nearCorner] - slab.nearOrigin) * slab.perTravel);
        exit = std::min(exit, (corners[1 - slab.nearCorner] - slab.farOrigin) * slab.perTravel);
    }
    // A branch could not be foreseen.
    return std::bit_cast<float>(
        std::max(std::bit_cast<std::int32_t>(entry),
                 -static_cast<std::int32_t>(!(entry <= exit)) & std::bit_cast<std::int32_t>(infinity)));
}

/// A few sweeps that go down the tree together, a level at a time. No branch then depends on a box test, and there is
/// time to fetch the targets, which in a large world are seldom in the cache.
class SweepPacket {
public:
    SweepPacket(const BoxTree& tree, std::span<const Instance* const> targets, std::span<const Sweep> sweeps,
                TargetVisitor& visitor)
        : tree_(tree), targets_(targets), sweeps_(sweeps), visitor_(visitor) {}

    void run() {
        std::array<Visit, packetSize> atRoot;
        std::size_t count = 0;
        for (std::uint32_t sweep = 0; sweep < sweeps_.size(); ++sweep) {
            if (HWY_LIKELY(sweeps_[sweep].isInRange())) {
                paths_[sweep] = pathOf(sweeps_[sweep]);
                hasMoments_ = hasMoments_ || sweeps_[sweep].moment;
                atRoot[count++] = sweep;
            } else {
                for (const Located& leaf : tree_.leaves) visitor_.visit(sweep, leaf.index);
            }
        }
        if (tree_.levelCount > 0) descend(tree_.levelCount - 1, std::span(atRoot).first(count));
    }

private:
    using Visit = std::uint32_t; ///< A node's or a leaf's index times `packetSize`, plus a sweep's.
    static constexpr std::size_t enough = 2 * packetSize;

    void descend(std::size_t level, std::span<const Visit> visits) {
        std::array<std::uint8_t, enough + groupSize> crossed;
        for (std::size_t i = 0; i < visits.size(); ++i) {
            std::uint32_t bits = 0;
            for (std::size_t lane = 0; lane < groupSize; lane += width)
                bits |=
                    bitsOf(crosses(paths_[visits[i] % packetSize], tree_.levels[level][visits[i] / packetSize], lane))
                    << lane;
            crossed[i] = static_cast<std::uint8_t>(bits);
        }
        std::array<Visit, enough + groupSize> below;
        std::size_t count = 0;
        for (std::size_t i = 0; i < visits.size(); ++i) {
            const std::size_t first = visits[i] / packetSize * groupSize * packetSize + visits[i] % packetSize;
            count += appendGroup<std::countr_zero(packetSize)>(crossed[i], first, &below[count]);
            if (count < enough && i + 1 < visits.size()) continue;
            const std::span<const Visit> found = std::span(below).first(std::exchange(count, 0));
            if (level > 0)
                descend(level - 1, found);
            else
                hasMoments_ ? visitAll<true>(found) : visitAll<false>(found);
        }
    }

    template <typename T>
    using ByVisit = std::array<T, enough + groupSize>;

    /// The visits whose paths enter their targets' boxes, and at which share of their travel.
    struct Entered {
        ByVisit<Visit> visits;
        ByVisit<float> entries;
        std::size_t count = 0;
        ByVisit<std::array<const Snapshot*, 2>> poses; ///< Around the moments of the first visits.
        std::size_t withPoses = 0;

        HWY_INLINE void offer(Visit visit, float entry) {
            visits[count] = visit;
            entries[count] = entry;
            count += entry < infinity ? 1 : 0;
        }
    };

    HWY_INLINE Box leafOf(Visit visit) const {
        return tree_.levels[0][visit / packetSize / groupSize].at(visit / packetSize % groupSize);
    }

    HWY_INLINE void enterPresent(std::span<const Visit> reached, Entered& entered) const {
        for (const Visit visit : reached) prefetch(targets_[targetOf(visit)]->readByQueries());
        for (const Visit visit : reached) entered.offer(visit, entryOf(paths_[visit % packetSize], leafOf(visit)));
        for (const Visit visit : std::span(entered.visits).first(entered.count))
            if (const Instance& target = *targets_[targetOf(visit)]; target.history.isEmpty())
                prefetchTop(target.present, target.prepared->hierarchy);
    }

    /// A leaf holds all of a target's poses, and the one at a sweep's moment is far smaller. Each pass reads what the
    /// one before has asked for.
    HWY_INLINE void enterMoments(std::span<const Visit> reached, Entered& entered) const {
        ByVisit<const History*> histories;
        ByVisit<History::Places> places;
        ByVisit<Visit> visits;
        ByVisit<Visit> others;
        std::size_t count = 0;
        std::size_t otherCount = 0;
        for (std::size_t i = 0; i < reached.size(); ++i) {
            const Instance* target = targets_[targetOf(reached[i])];
            prefetch(target->readByQueries().first(target->readByQueries().size() - offsetof(Snapshot, turns)));
            histories[i] = &target->history;
        }
        for (std::size_t i = 0; i < reached.size(); ++i) {
            const std::optional<double>& moment = sweeps_[reached[i] % packetSize].moment;
            const History& history = *histories[i];
            if (HWY_UNLIKELY(!moment || history.isEmpty())) {
                others[otherCount++] = reached[i];
                continue;
            }
            places[count] = history.guessAround(*moment);
            for (const std::uint32_t place : places[count]) hwy::Prefetch(&history.boxIn(place));
            histories[count] = &history;
            visits[count++] = reached[i];
        }
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t sweep = visits[i] % packetSize;
            const History& history = *histories[i];
            const auto [before, after] = history.placesAround(sweeps_[sweep].moment.value_or(0.0), places[i]);
            entered.poses[entered.count] = {&history.poseIn(before), &history.poseIn(after)};
            entered.offer(visits[i], entryOf(paths_[sweep], history.boxIn(after)));
        }
        entered.withPoses = entered.count;
        for (const auto& both : std::span(entered.poses).first(entered.count))
            for (const Snapshot* pose : both)
                prefetch(std::as_bytes(std::span(pose, 1)).first(offsetof(Snapshot, boxes)));
        enterPresent(std::span(others).first(otherCount), entered);
    }

    HWY_INLINE void prefetchShapes(const Entered& entered, std::size_t i) const {
        if (i >= entered.withPoses) return;
        const Hierarchy& tree = targets_[targetOf(entered.visits[i])]->prepared->hierarchy;
        const auto [before, after] = entered.poses[i];
        prefetchTop(*before, tree);
        prefetchTop(*after, tree);
        if (tree.top == 0) prefetch(std::span(after->turns).first(groupsFor(tree.topNodesButAttacks)));
    }

    /// Roughly the nearest first, since a hit spares the targets behind it.
    template <bool HasMoments>
    HWY_FLATTEN void visitAll(std::span<const Visit> reached) {
        constexpr std::size_t stages = 16;
        Entered entered;
        HasMoments ? enterMoments(reached, entered) : enterPresent(reached, entered);
        const auto& visits = entered.visits;
        const auto& entries = entered.entries;
        const std::size_t count = entered.count;
        std::array<std::uint8_t, stages + 1> starts{};
        const auto stageOf = [&](std::size_t i) {
            return static_cast<std::size_t>(static_cast<int>(std::min(entries[i] * stages, stages - 1.0F)));
        };
        for (std::size_t i = 0; i < count; ++i) ++starts[stageOf(i) + 1];
        for (std::size_t stage = 1; stage < stages; ++stage) starts[stage] += starts[stage - 1];
        std::array<std::uint8_t, enough + groupSize> order;
        for (std::size_t i = 0; i < count; ++i) order[starts[stageOf(i)]++] = static_cast<std::uint8_t>(i);
        // All at once, the poses would be more than the processor can fetch.
        constexpr std::size_t ahead = HasMoments ? 4 : 0;
        for (std::size_t next = 0; next < count + ahead; ++next) {
            if (HasMoments && next < count) prefetchShapes(entered, order[next]);
            if (next < ahead) continue;
            const std::size_t i = order[next - ahead];
            const std::size_t sweep = visits[i] % packetSize;
            float& end = paths_[sweep].end;
            if (entries[i] > end) continue;
            const float limit = visitor_.visit(sweep, targetOf(visits[i]));
            if (limit < infinity && sweeps_[sweep].suitsKernels())
                end = std::min(end, limit / std::sqrt(sweeps_[sweep].travelSquared));
        }
    }

    std::size_t targetOf(Visit visit) const { return tree_.leaves[visit / packetSize].index; }

    const BoxTree& tree_;
    std::span<const Instance* const> targets_;
    std::span<const Sweep> sweeps_;
    TargetVisitor& visitor_;
    bool hasMoments_ = false;
    std::array<Path, packetSize> paths_;
};

inline void findTargets(const BoxTree& tree, std::span<const Instance* const> targets, std::span<const Sweep> sweeps,
                        TargetVisitor& visitor) {
    SweepPacket(tree, targets, sweeps, visitor).run();
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
