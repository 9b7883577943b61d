// What every fast path must equal to the bit: the exact test on each shape in turn, with no early-out and no vectors.
#pragma once

#include <algorithm>
#include <vector>

#include "place/instance.hpp"
#include "query/probes.hpp"
#include "spherefit/spherefit.hpp"
#include "spherefit/zones.hpp"

namespace spherefit::test {

/// Any shape that stands still, where there are boxes.
struct ConvexProbe {
    Convex own;

    explicit ConvexProbe(const Convex& shape) : own(shape) {}
    explicit ConvexProbe(const QueryShape auto& shape) : own(detail::convexOf(shape)) {}

    std::optional<double> distanceTo(const Convex& shape) const {
        if (!isReal(own) || !isReal(shape)) return std::nullopt;
        const double gap = separationOf(shape, own).gap;
        return gap <= 0 ? std::optional(gap) : std::nullopt;
    }

    void describe(const Convex& shape, double /*distance*/, Hit& hit) const {
        detail::describeContact(shape, own, separationOf(shape, own), hit);
    }
};

/// Of the shapes that can be hit, now or at a recorded time.
template <typename Visit>
void forEachShape(const BoundingPartList& list, std::optional<double> time, Visit visit) {
    const detail::Instance& instance = detail::Range(list).instance;
    const detail::Moment moment = time ? instance.at(*time) : instance.now();
    const bool zones = !list.spec().zones.empty();
    for (std::size_t index = 0; index < list.spec().parts.size(); ++index) {
        const BoundingPart part = list.part(index);
        const PartSpec& spec = part.spec();
        for (std::size_t i = 0; i < part.spheres().size(); ++i) {
            const Convex shape =
                moment.at<Convex>(instance.prepared->slotOfIndex[instance.prepared->firstSphere[index] + i]);
            if (!isReal(shape)) continue;
            const ZoneSpec* zone = zones ? findZone(list.spec(), zoneNameOf(spec, spec.spheres[i])) : nullptr;
            visit(shape,
                  Hit{.part = &spec, .sphere = &spec.spheres[i], .partIndex = index, .sphereIndex = i, .zone = zone});
        }
    }
}

inline bool hasCapsules(const BoundingPartList& list) {
    return !detail::Range(list).instance.capsules.empty();
}

inline bool hasBoxes(const BoundingPartList& list) {
    return detail::Range(list).instance.prepared->hasBoxes();
}

template <typename Form>
Form formOf(const Convex& shape) {
    if constexpr (std::is_same_v<Form, Convex>) {
        return shape;
    } else {
        const Capsule capsule = std::get<ExactCapsule>(shape).rounded();
        if constexpr (std::is_same_v<Form, Sphere>)
            return {capsule.start, capsule.radius};
        else
            return capsule;
    }
}

template <typename Probe, typename Form>
void addHit(const Probe& measuring, const Form& measured, const Probe& describing, const Form& struck, Hit hit,
            std::vector<Hit>& hits) {
    const std::optional<double> distance = measuring.distanceTo(measured);
    if (!distance) return;
    hit.distance = static_cast<float>(*distance);
    describing.describe(struck, *distance, hit);
    hits.push_back(hit);
}

template <typename Probe, typename Form, typename Query>
std::vector<Hit> referenceHitsBy(const BoundingPartList& list, const Query& query, std::optional<double> time) {
    std::vector<Hit> hits;
    std::optional<Probe> probe;
    if constexpr (!std::is_same_v<Query, BoundingPartList>) probe.emplace(query);
    forEachShape(list, time, [&](const Convex& shape, Hit hit) {
        const Form own = formOf<Form>(shape);
        if constexpr (std::is_same_v<Query, BoundingPartList>) {
            forEachShape(query, time, [&](const Convex& other, const Hit& theirs) {
                hit.otherPart = theirs.part;
                hit.otherSphere = theirs.sphere;
                const Probe ofTheirs(formOf<Form>(other));
                if constexpr (std::is_same_v<Form, Convex>)
                    addHit(ofTheirs, own, ofTheirs, own, hit, hits);
                else
                    addHit(Probe(own), formOf<Form>(other), ofTheirs, own, hit, hits);
            });
        } else {
            addHit(*probe, own, *probe, own, hit, hits);
        }
    });
    std::ranges::stable_sort(hits, {}, &Hit::distance);
    return hits;
}

template <typename Query>
std::vector<Hit> referenceHits(const BoundingPartList& list, const Query& query, std::optional<double> time = {}) {
    if constexpr (std::is_same_v<Query, Ray> || std::is_same_v<Query, Bullet>) {
        if (hasBoxes(list)) return referenceHitsBy<detail::CastProbe, Convex>(list, query, time);
        return hasCapsules(list) ? referenceHitsBy<detail::CastProbe, Capsule>(list, query, time)
                                 : referenceHitsBy<detail::CastProbe, Sphere>(list, query, time);
    } else if constexpr (std::is_same_v<Query, OrientedBox>) {
        return referenceHitsBy<ConvexProbe, Convex>(list, query, time);
    } else {
        if (hasBoxes(list)) return referenceHitsBy<ConvexProbe, Convex>(list, query, time);
        if constexpr (std::is_same_v<Query, BoundingPartList>) {
            if (hasBoxes(query)) return referenceHitsBy<ConvexProbe, Convex>(list, query, time);
            if (!hasCapsules(list) && !hasCapsules(query))
                return referenceHitsBy<detail::OverlapProbe, Sphere>(list, query, time);
        } else if constexpr (std::is_same_v<Query, Sphere>) {
            if (!hasCapsules(list)) return referenceHitsBy<detail::OverlapProbe, Sphere>(list, query, time);
        }
        return referenceHitsBy<detail::CapsuleProbe, Capsule>(list, query, time);
    }
}

inline std::optional<Hit> firstOf(const std::vector<Hit>& hits) {
    return hits.empty() ? std::nullopt : std::optional(hits.front());
}

inline bool isSame(const std::optional<Hit>& a, const std::optional<Hit>& b) {
    const auto fields = [](const Hit& hit) {
        return std::tie(hit.part, hit.sphere, hit.partIndex, hit.sphereIndex, hit.distance, hit.point, hit.normal,
                        hit.otherPart, hit.otherSphere, hit.zone, hit.fraction);
    };
    return a && b ? fields(*a) == fields(*b) : !a && !b;
}

inline bool isSameShape(const ShapeHit& brief, const std::optional<Hit>& hit) {
    return hit ? brief.partIndex == hit->partIndex && brief.sphereIndex == hit->sphereIndex &&
                     brief.distance == hit->distance
               : !brief;
}

inline bool isSameTarget(const std::optional<TargetHit>& a, const std::optional<TargetHit>& b) {
    return a && b ? a->target == b->target && isSame(a->hit, b->hit) : !a && !b;
}

} // namespace spherefit::test
