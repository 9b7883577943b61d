#include "query/search.hpp"

#include "query/candidates.hpp"
#include "query/moving_search.hpp"
#include "query/probes.hpp"

namespace spherefit::detail {
namespace {

template <typename Query, typename Form>
using ProbeFor = std::conditional_t<isCast<Query>, CastProbe,
                                    std::conditional_t<std::is_same_v<Form, Sphere>, OverlapProbe, CapsuleProbe>>;

/// The shapes that a query sees, in the pose in which it sees them.
struct Posed {
    const Range& range;
    Moment moment;

    bool hasCapsules() const { return moment.prepared->hierarchy.hasCapsules(); }
    bool hasBoxes() const { return moment.prepared->hasBoxes(); }
};

/// Visits the shapes that the query sees and may touch, until the sink is satisfied.
template <typename Form, typename Visit>
void forEachCandidate(const Posed& posed, const Sweep& sweep, const HitSink& sink, Visit visit) {
    findSlot(posed.moment, sweep, [&](std::size_t slot) {
        if (const Entry* entry = posed.range.entryIn(slot)) visit(*entry, posed.moment.at<Form>(slot));
        return sink.isSatisfied();
    });
}

template <typename Probe, typename Form>
void tryShape(const Probe& probe, const Entry& entry, const Form& shape, HitSink& sink) {
    const std::optional<double> distance = probe.distanceTo(shape);
    if (!distance || static_cast<float>(*distance) > sink.cutoff()) return;
    Hit hit = entry.hitAt(static_cast<float>(*distance));
    probe.describe(shape, *distance, hit);
    sink.offer(hit);
}

/// Any two shapes that stand still: where there are boxes, or where a gap counts.
std::optional<Hit> overlapOf(const Entry& entry, const Convex& struck, const Convex& other, float reach, float cutoff) {
    if (!isReal(struck) || !isReal(other)) return std::nullopt;
    // What would round to the cutoff still counts.
    const double beyond = std::min(double{cutoff} + slack * std::abs(double{cutoff}), double{reach});
    Separation separation = separationOf(struck, other, beyond);
    if (separation.gap > 0.0 && separation.gap <= beyond) separation = nearestSeparationOf(struck, other);
    if (!(separation.gap <= beyond) || static_cast<float>(separation.gap) > cutoff) return std::nullopt;
    Hit hit = entry.hitAt(static_cast<float>(separation.gap));
    describeContact(struck, other, separation, hit);
    return hit;
}

template <typename Form>
void tryPair(const Entry& ownEntry, const Form& own, const Entry& theirEntry, const Form& theirs, float reach,
             HitSink& sink) {
    std::optional<Hit> hit;
    if constexpr (std::is_same_v<Form, Convex>) {
        hit = overlapOf(ownEntry, own, theirs, reach, sink.cutoff());
    } else {
        using Probe = ProbeFor<Form, Form>;
        const std::optional<double> gap = Probe(own).distanceTo(theirs);
        if (gap && static_cast<float>(*gap) <= sink.cutoff())
            Probe(theirs).describe(own, *gap, hit.emplace(ownEntry.hitAt(static_cast<float>(*gap))));
    }
    if (!hit) return;
    hit->otherPart = theirEntry.part;
    hit->otherSphere = theirEntry.sphere;
    sink.offer(*hit);
}

template <typename Form, typename Query>
void searchAs(const Posed& posed, const Query& query, HitSink& sink) {
    const ProbeFor<Query, Form> probe(query);
    forEachCandidate<Form>(posed, Sweep(query), sink,
                           [&](const Entry& entry, const Form& shape) { tryShape(probe, entry, shape, sink); });
}

template <typename Query>
void searchStill(const Posed& posed, const Query& query, float reach, HitSink& sink) {
    const bool onlyTouches = isCast<Query> || reach == 0.0F;
    if constexpr (isCast<Query> || std::is_same_v<Query, Sphere>)
        if (onlyTouches && !posed.hasCapsules()) return searchAs<Sphere>(posed, query, sink);
    if constexpr (!std::is_same_v<Query, OrientedBox>)
        if (onlyTouches && !posed.hasBoxes()) return searchAs<Capsule>(posed, query, sink);
    if constexpr (isCast<Query>) {
        searchAs<Convex>(posed, query, sink);
    } else {
        const Convex own = convexOf(query);
        forEachCandidate<Convex>(
            posed, Sweep(query).widened(reach), sink, [&](const Entry& entry, const Convex& shape) {
                if (const std::optional<Hit> hit = overlapOf(entry, shape, own, reach, sink.cutoff())) sink.offer(*hit);
            });
    }
}

/// Each of `own`'s shapes that reaches into the other's bounds is a query of its own.
template <typename Form>
void searchShapeByShape(const Posed& own, const Posed& other, float reach, HitSink& sink) {
    const Sweep bounds = Sweep(other.moment.bounds()).widened(other.moment.margin() + reach);
    forEachCandidate<Form>(own, bounds, sink, [&](const Entry& ownEntry, const Form& shape) {
        forEachCandidate<Form>(other, Sweep(shape).widened(reach), sink,
                               [&](const Entry& theirEntry, const Form& theirs) {
                                   tryPair(ownEntry, shape, theirEntry, theirs, reach, sink);
                               });
    });
}

template <typename Form>
class ShapePairs final : public PairVisitor {
public:
    ShapePairs(const Posed& own, const Posed& other, HitSink& sink) : own_(own), other_(other), sink_(sink) {}

    [[gnu::flatten]] float visit(std::size_t ownSlot, std::size_t theirSlot) override {
        const Entry* own = own_.range.entryIn(ownSlot);
        const Entry* theirs = other_.range.entryIn(theirSlot);
        if (own != nullptr && theirs != nullptr)
            tryPair(*own, own_.moment.template at<Form>(ownSlot), *theirs, other_.moment.template at<Form>(theirSlot),
                    0.0F, sink_);
        return sink_.cutoff();
    }

private:
    const Posed& own_;
    const Posed& other_;
    HitSink& sink_;
};

template <typename Form>
void searchListsAs(const Posed& own, const Posed& other, HitSink& sink) {
    if (!own.moment.suitsKernels() || !other.moment.suitsKernels())
        return searchShapeByShape<Form>(own, other, 0.0F, sink);
    ShapePairs<Form> pairs(own, other, sink);
    own.moment.prepared->kernels->findPairs(own.moment, other.moment, pairs);
}

void searchLists(const Posed& own, const Posed& other, float reach, HitSink& sink) {
    if (own.moment.isEmpty() || other.moment.isEmpty()) return;
    if (reach > 0.0F) return searchShapeByShape<Convex>(own, other, reach, sink);
    if (own.hasBoxes() || other.hasBoxes()) return searchListsAs<Convex>(own, other, sink);
    if (own.hasCapsules() || other.hasCapsules()) return searchListsAs<Capsule>(own, other, sink);
    searchListsAs<Sphere>(own, other, sink);
}

template <typename Form, typename Cast>
[[gnu::flatten]] std::optional<Hit> closestAmongForms(const Moment& moment, const Cast& cast,
                                                      std::span<const std::uint32_t> slots) {
    const CastProbe probe(cast);
    std::pair best(std::numeric_limits<float>::infinity(), std::uint32_t{0});
    std::optional<double> nearest;
    Form struck;
    for (const std::uint32_t slot : slots) {
        const Form shape = moment.at<Form>(slot);
        const std::optional<double> distance = probe.distanceTo(shape);
        if (!distance) continue;
        const std::pair rank(static_cast<float>(*distance), moment.prepared->indexOfSlot[slot]);
        if (best < rank) continue;
        best = rank;
        nearest = distance;
        struck = shape;
    }
    if (!nearest) return std::nullopt;
    Hit hit = moment.prepared->entries[best.second].hitAt(best.first);
    probe.describe(struck, *nearest, hit);
    return hit;
}

} // namespace

template <typename Query>
void search(const Range& range, const Query& query, float reach, HitSink& sink) {
    if (!range.hasValidTime() || (!isCast<Query> && !(reach >= 0.0F))) return;
    if constexpr (std::is_same_v<Query, Range>) {
        if (!query.hasValidTime()) return;
        if (range.moves() || query.moves()) return searchMoving(range, query, reach, sink);
        searchLists({range, range.momentAt(0.0)}, {query, query.momentAt(0.0)}, reach, sink);
    } else {
        if constexpr (std::is_same_v<Query, Bullet>) {
            if (range.moves()) return searchMoving(range, query, sink);
        } else if constexpr (!isCast<Query>) {
            if (range.moves()) return searchMoving(range, convexOf(query), reach, sink);
        }
        searchStill({range, range.momentAt(0.0)}, query, reach, sink);
    }
}

template <typename Cast>
std::optional<Hit> closestByGeneralSearch(const Moment& moment, const Cast& cast) {
    Hit hit;
    ClosestHits<Hit> closest({&hit, 1}, {});
    const CastProbe probe(cast);
    const PreparedSpec& prepared = *moment.prepared;
    findSlot(moment, Sweep(cast), [&](std::size_t slot) {
        tryShape(probe, prepared.entries[prepared.indexOfSlot[slot]], moment.at<Convex>(slot), closest);
        return false;
    });
    return closest.hits().empty() ? std::nullopt : std::optional(hit);
}

template <typename Cast>
std::optional<Hit> closestAmong(const Moment& moment, const Cast& cast, std::span<const std::uint32_t> slots) {
    return moment.prepared->hasBoxes() ? closestAmongForms<Convex>(moment, cast, slots)
                                       : closestAmongForms<Capsule>(moment, cast, slots);
}

template void search(const Range&, const Ray&, float, HitSink&);
template void search(const Range&, const Bullet&, float, HitSink&);
template void search(const Range&, const Sphere&, float, HitSink&);
template void search(const Range&, const Capsule&, float, HitSink&);
template void search(const Range&, const OrientedBox&, float, HitSink&);
template void search(const Range&, const Range&, float, HitSink&);
template std::optional<Hit> closestAmong(const Moment&, const Ray&, std::span<const std::uint32_t>);
template std::optional<Hit> closestAmong(const Moment&, const Bullet&, std::span<const std::uint32_t>);
template std::optional<Hit> closestByGeneralSearch(const Moment&, const Ray&);
template std::optional<Hit> closestByGeneralSearch(const Moment&, const Bullet&);

} // namespace spherefit::detail
