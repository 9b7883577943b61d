#include "query/search.hpp"

#include "query/moving_search.hpp"
#include "query/probes.hpp"

namespace spherefit::detail {
namespace {

template <typename Query, typename Form>
using ProbeFor = std::conditional_t<
    isCast<Query>, CastProbe,
    std::conditional_t<std::is_same_v<Form, Sphere>, OverlapProbe,
                       std::conditional_t<std::is_same_v<Form, Capsule>, CapsuleProbe, ConvexProbe>>>;

/// The shapes that a query sees, in the pose in which it sees them.
struct Posed {
    const Range& range;
    Moment moment;

    bool hasCapsules() const { return moment.prepared->hierarchy.hasCapsules(); }
    bool hasBoxes() const { return moment.prepared->hasBoxes(); }
};

template <typename Visit>
class SlotCallback final : public SlotVisitor {
public:
    explicit SlotCallback(Visit visit) : visit_(visit) {}
    bool visit(std::size_t slot) override { return visit_(slot); }

private:
    Visit visit_;
};

/// Visits the slots that the sweep may touch, until `visit` returns true.
template <typename Visit>
bool findSlot(const Moment& moment, const Sweep& sweep, Visit visit) {
    if (moment.isEmpty()) return false;
    if (moment.suitsKernels() && sweep.suitsKernels()) {
        SlotCallback callback(visit);
        return moment.prepared->kernels->findCandidates(moment, sweep, callback);
    }
    for (std::size_t slot = 0; slot < moment.prepared->entries.size(); ++slot)
        if (isReal(moment.node(0, slot)) && visit(slot)) return true;
    return false;
}

/// The same for the shapes that the query sees, until the sink is satisfied.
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

template <typename Form>
void tryPair(const Entry& ownEntry, const Form& own, const Entry& theirEntry, const Form& theirs, HitSink& sink) {
    using Probe = ProbeFor<Form, Form>;
    std::optional<double> gap;
    if constexpr (std::is_same_v<Form, Convex>) // What would round to the cutoff still counts.
        gap = Probe(theirs).distanceTo(own, std::min(double{sink.cutoff()}, 0.0) * (1.0 - slack));
    else
        gap = Probe(own).distanceTo(theirs);
    if (!gap || static_cast<float>(*gap) > sink.cutoff()) return;
    Hit hit = ownEntry.hitAt(static_cast<float>(*gap));
    hit.otherPart = theirEntry.part;
    hit.otherSphere = theirEntry.sphere;
    Probe(theirs).describe(own, *gap, hit);
    sink.offer(hit);
}

template <typename Form, typename Query>
void searchAs(const Posed& posed, const Query& query, HitSink& sink) {
    const ProbeFor<Query, Form> probe(query);
    forEachCandidate<Form>(posed, Sweep(query), sink,
                           [&](const Entry& entry, const Form& shape) { tryShape(probe, entry, shape, sink); });
}

template <typename Query>
void searchStill(const Posed& posed, const Query& query, HitSink& sink) {
    if constexpr (isCast<Query> || std::is_same_v<Query, Sphere>)
        if (!posed.hasCapsules()) return searchAs<Sphere>(posed, query, sink);
    if constexpr (!std::is_same_v<Query, OrientedBox>)
        if (!posed.hasBoxes()) return searchAs<Capsule>(posed, query, sink);
    searchAs<Convex>(posed, query, sink);
}

/// Each of `own`'s shapes that reaches into the other's bounds is a query of its own.
template <typename Form>
void searchShapeByShape(const Posed& own, const Posed& other, HitSink& sink) {
    Sphere bounds = other.moment.bounds();
    bounds.radius += other.moment.margin();
    forEachCandidate<Form>(own, Sweep(bounds), sink, [&](const Entry& ownEntry, const Form& shape) {
        forEachCandidate<Form>(other, Sweep(shape), sink, [&](const Entry& theirEntry, const Form& theirs) {
            tryPair(ownEntry, shape, theirEntry, theirs, sink);
        });
    });
}

template <typename Form>
class ShapePairs final : public PairVisitor {
public:
    ShapePairs(const Posed& own, const Posed& other, HitSink& sink) : own_(own), other_(other), sink_(sink) {}

    float visit(std::size_t ownSlot, std::size_t theirSlot) override {
        const Entry* own = own_.range.entryIn(ownSlot);
        const Entry* theirs = other_.range.entryIn(theirSlot);
        if (own != nullptr && theirs != nullptr)
            tryPair(*own, own_.moment.template at<Form>(ownSlot), *theirs, other_.moment.template at<Form>(theirSlot),
                    sink_);
        return sink_.cutoff();
    }

private:
    const Posed& own_;
    const Posed& other_;
    HitSink& sink_;
};

template <typename Form>
void searchListsAs(const Posed& own, const Posed& other, HitSink& sink) {
    if (!own.moment.suitsKernels() || !other.moment.suitsKernels()) return searchShapeByShape<Form>(own, other, sink);
    ShapePairs<Form> pairs(own, other, sink);
    own.moment.prepared->kernels->findPairs(own.moment, other.moment, pairs);
}

void searchLists(const Posed& own, const Posed& other, HitSink& sink) {
    if (own.moment.isEmpty() || other.moment.isEmpty()) return;
    if (own.hasBoxes() || other.hasBoxes()) return searchListsAs<Convex>(own, other, sink);
    if (own.hasCapsules() || other.hasCapsules()) return searchListsAs<Capsule>(own, other, sink);
    searchListsAs<Sphere>(own, other, sink);
}

} // namespace

template <typename Query>
void search(const Range& range, const Query& query, const std::optional<Period>& time, HitSink& sink) {
    if (time && !isValid(*time)) return;
    if constexpr (!std::is_same_v<Query, Ray>)
        if (time && time->start < time->end) return searchMoving(range, query, *time, sink);
    const auto posed = [&](const Range& of) {
        return Posed{of, time ? of.instance.at(time->start) : of.instance.now()};
    };
    if constexpr (std::is_same_v<Query, Range>)
        searchLists(posed(range), posed(query), sink);
    else
        searchStill(posed(range), query, sink);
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
    const CastProbe probe(cast);
    std::pair best(std::numeric_limits<float>::infinity(), std::uint32_t{0});
    std::optional<double> nearest;
    Convex struck;
    for (const std::uint32_t slot : slots) {
        const Convex shape = moment.at<Convex>(slot);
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

template void search(const Range&, const Ray&, const std::optional<Period>&, HitSink&);
template void search(const Range&, const Bullet&, const std::optional<Period>&, HitSink&);
template void search(const Range&, const Sphere&, const std::optional<Period>&, HitSink&);
template void search(const Range&, const Capsule&, const std::optional<Period>&, HitSink&);
template void search(const Range&, const OrientedBox&, const std::optional<Period>&, HitSink&);
template void search(const Range&, const Range&, const std::optional<Period>&, HitSink&);
template std::optional<Hit> closestAmong(const Moment&, const Ray&, std::span<const std::uint32_t>);
template std::optional<Hit> closestAmong(const Moment&, const Bullet&, std::span<const std::uint32_t>);
template std::optional<Hit> closestByGeneralSearch(const Moment&, const Ray&);
template std::optional<Hit> closestByGeneralSearch(const Moment&, const Bullet&);

} // namespace spherefit::detail
