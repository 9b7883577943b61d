#include "query/search.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "kernels/kernels.hpp"
#include "query/probes.hpp"

namespace spherefit::detail {
namespace {

/// `Form` is how the shapes are read: as Spheres where all are spheres, and otherwise as Capsules.
template <typename Query, typename Form>
using ProbeFor = std::conditional_t<std::is_same_v<Query, Ray> || std::is_same_v<Query, Bullet>, CastProbe,
                                    std::conditional_t<std::is_same_v<Form, Sphere>, OverlapProbe, CapsuleProbe>>;

bool holdsCapsules(const Range& range) {
    return !range.instance.capsules.empty();
}

/// Visits the lanes from `first` to `end` that the sweep may touch, until `visit` returns true. Without `axes` the
/// groups hold spheres.
template <typename Visit>
bool findLane(const Kernels& kernels, std::span<const SphereGroup> groups, std::span<const SphereGroup> axes,
              std::size_t first, std::size_t end, const Sweep& sweep, Visit visit) {
    constexpr std::size_t lanesAtOnce = 64;
    for (std::size_t base = first - first % groupSize; base < end; base += lanesAtOnce) {
        const auto some = groups.subspan(base / groupSize, groupsFor(std::min(end - base, lanesAtOnce)));
        for (std::uint64_t bits = axes.empty() ? kernels.candidates(some, sweep)
                                               : kernels.capsuleCandidates(some, axes.subspan(base / groupSize), sweep);
             bits != 0; bits &= bits - 1) {
            const std::size_t lane = base + std::countr_zero(bits);
            if (lane >= first && lane < end && visit(lane)) return true;
        }
    }
    return false;
}

/// Visits the slots that the sweep may touch, until `visit` returns true.
template <typename Form, typename Visit>
bool findCandidate(const Range& range, const Sweep& sweep, Visit visit) {
    const Instance& instance = range.instance;
    const Shape& shape = *instance.shape;
    const auto visitSlot = [&](std::size_t slot) {
        return visit(shape.slots[slot], instance.at<Form>(shape.slots[slot].indexInList));
    };
    if (!instance.suitsKernels || !sweep.suitsKernels()) {
        for (std::size_t slot = range.first; slot < range.end; ++slot)
            if (isReal(instance.spheres[shape.slots[slot].indexInList]) && visitSlot(slot)) return true;
        return false;
    }
    if (!sweep.mayTouch(instance.bounds.sphere)) return false;
    if (instance.gates.empty())
        return findLane(*shape.kernels, instance.groups, instance.axes, range.first, range.end, sweep, visitSlot);
    return findLane(*shape.kernels, instance.gates, {}, range.first / groupSize, groupsFor(range.end), sweep,
                    [&](std::size_t group) {
                        return findLane(*shape.kernels, instance.groups, instance.axes,
                                        std::max(range.first, group * groupSize),
                                        std::min(range.end, (group + 1) * groupSize), sweep, visitSlot);
                    });
}

/// Visits the shapes of `range` that reach into the bounds of `other`.
template <typename Form, typename Visit>
bool findNear(const Range& range, const Range& other, Visit visit) {
    return other.first < other.end && findCandidate<Form>(range, Sweep(other.instance.bounds.sphere), visit);
}

/// Keeps the closest hits, in order, in the caller's memory.
class ClosestHits {
public:
    explicit ClosestHits(std::span<Hit> room) : room_(room) {}

    /// Where the hit now stands, if it is among the closest.
    Hit* offer(const Hit& hit) {
        const std::span<Hit> kept = hits();
        const auto place = static_cast<std::size_t>(std::ranges::upper_bound(kept, rank(hit), {}, rank) - kept.begin());
        if (place == room_.size()) return nullptr;
        count_ = std::min(count_ + 1, room_.size());
        for (std::size_t i = count_ - 1; i > place; --i) room_[i] = room_[i - 1];
        return &(room_[place] = hit);
    }

    /// Whether a hit at this distance could be kept.
    bool admits(float distance) const {
        return count_ < room_.size() || (count_ > 0 && distance <= room_.back().distance);
    }

    std::span<Hit> hits() const { return room_.first(count_); }

private:
    /// Parts lie in one array and a part's spheres in another, so their addresses are in spec order.
    static std::tuple<float, const PartSpec*, const SphereSpec*, const PartSpec*, const SphereSpec*> rank(
        const Hit& hit) {
        return {hit.distance, hit.part, hit.sphere, hit.otherPart, hit.otherSphere};
    }

    std::span<Hit> room_;
    std::size_t count_ = 0;
};

template <typename Form, typename Query>
bool anyOf(const Range& range, const Query& query) {
    return findCandidate<Form>(range, Sweep(query), [&](const Slot&, const Form& shape) {
        return ProbeFor<Query, Form>(query).distanceTo(shape).has_value();
    });
}

template <typename Form>
bool anyOf(const Range& range, const Range& other) {
    return findNear<Form>(range, other, [&](const Slot&, const Form& own) { return anyOf<Form>(other, own); });
}

template <typename Form, typename Query>
std::span<Hit> allOf(const Range& range, const Query& query, std::span<Hit> room) {
    const ProbeFor<Query, Form> probe(query);
    ClosestHits closest(room);
    findCandidate<Form>(range, Sweep(query), [&](const Slot& slot, const Form& shape) {
        const std::optional<double> distance = probe.distanceTo(shape);
        if (distance && closest.admits(static_cast<float>(*distance)))
            if (Hit* hit = closest.offer(slot.hitAt(static_cast<float>(*distance))))
                probe.describe(shape, *distance, *hit);
        return false;
    });
    return closest.hits();
}

template <typename Form>
std::span<Hit> allOf(const Range& range, const Range& other, std::span<Hit> room) {
    using Probe = ProbeFor<Form, Form>;
    ClosestHits closest(room);
    findNear<Form>(range, other, [&](const Slot& ownSlot, const Form& own) {
        return findCandidate<Form>(other, Sweep(own), [&](const Slot& theirSlot, const Form& theirs) {
            const std::optional<double> gap = Probe(own).distanceTo(theirs);
            if (!gap || !closest.admits(static_cast<float>(*gap))) return false;
            Hit found = ownSlot.hitAt(static_cast<float>(*gap));
            found.otherPart = theirSlot.part;
            found.otherSphere = theirSlot.sphere;
            if (Hit* hit = closest.offer(found)) Probe(theirs).describe(own, *gap, *hit);
            return false;
        });
    });
    return closest.hits();
}

} // namespace

template <typename Query>
bool searchAny(const Range& range, const Query& query) {
    if constexpr (!std::is_same_v<Query, Capsule>)
        if (!holdsCapsules(range)) return anyOf<Sphere>(range, query);
    return anyOf<Capsule>(range, query);
}

bool searchAny(const Range& range, const Range& other) {
    return holdsCapsules(range) || holdsCapsules(other) ? anyOf<Capsule>(range, other) : anyOf<Sphere>(range, other);
}

template <typename Query>
std::span<Hit> searchAll(const Range& range, const Query& query, std::span<Hit> room) {
    if constexpr (!std::is_same_v<Query, Capsule>)
        if (!holdsCapsules(range)) return allOf<Sphere>(range, query, room);
    return allOf<Capsule>(range, query, room);
}

std::span<Hit> searchAll(const Range& range, const Range& other, std::span<Hit> room) {
    return holdsCapsules(range) || holdsCapsules(other) ? allOf<Capsule>(range, other, room)
                                                        : allOf<Sphere>(range, other, room);
}

template bool searchAny(const Range&, const Capsule&);
template std::span<Hit> searchAll(const Range&, const Capsule&, std::span<Hit>);
template bool searchAny(const Range&, const Ray&);
template bool searchAny(const Range&, const Bullet&);
template bool searchAny(const Range&, const Sphere&);
template std::span<Hit> searchAll(const Range&, const Ray&, std::span<Hit>);
template std::span<Hit> searchAll(const Range&, const Bullet&, std::span<Hit>);
template std::span<Hit> searchAll(const Range&, const Sphere&, std::span<Hit>);

} // namespace spherefit::detail
