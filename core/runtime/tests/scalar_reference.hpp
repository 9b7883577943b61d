// What every fast path must equal to the bit: the exact test on each sphere in turn, with no early-out and no vectors.
#pragma once

#include <algorithm>
#include <vector>

#include "query/bounds.hpp"
#include "query/probes.hpp"
#include "spherefit/spherefit.hpp"

namespace spherefit::test {

template <typename Visit>
void forEachSphere(const BoundingPartList& list, Visit visit) {
    for (std::size_t part = 0; part < list.spec().parts.size(); ++part) {
        const PartSpec& spec = list.spec().parts[part];
        const std::span<const Sphere> spheres = list.part(part).spheres();
        for (std::size_t i = 0; i < spheres.size(); ++i)
            if (detail::isReal(spheres[i])) visit(spheres[i], Hit{&spec, &spec.spheres[i], part, i});
    }
}

template <typename Probe>
void addHit(const Probe& probe, const Sphere& sphere, Hit hit, std::vector<Hit>& hits) {
    const std::optional<double> distance = probe.distanceTo(sphere);
    if (!distance) return;
    hit.distance = static_cast<float>(*distance);
    probe.describe(sphere, *distance, hit);
    hits.push_back(hit);
}

template <typename Query>
std::vector<Hit> referenceHits(const BoundingPartList& list, const Query& query) {
    std::vector<Hit> hits;
    forEachSphere(list, [&](const Sphere& sphere, Hit hit) {
        if constexpr (std::is_same_v<Query, BoundingPartList>) {
            forEachSphere(query, [&](const Sphere& other, const Hit& theirs) {
                hit.otherPart = theirs.part;
                hit.otherSphere = theirs.sphere;
                addHit(detail::OverlapProbe(other), sphere, hit, hits);
            });
        } else if constexpr (std::is_same_v<Query, Sphere>) {
            addHit(detail::OverlapProbe(query), sphere, hit, hits);
        } else {
            addHit(detail::CastProbe(query), sphere, hit, hits);
        }
    });
    std::ranges::stable_sort(hits, {}, &Hit::distance);
    return hits;
}

inline std::optional<Hit> firstOf(const std::vector<Hit>& hits) {
    return hits.empty() ? std::nullopt : std::optional(hits.front());
}

inline bool isSame(const std::optional<Hit>& a, const std::optional<Hit>& b) {
    const auto fields = [](const Hit& hit) {
        return std::tie(hit.part, hit.sphere, hit.partIndex, hit.sphereIndex, hit.distance, hit.point, hit.normal,
                        hit.otherPart, hit.otherSphere);
    };
    return a && b ? fields(*a) == fields(*b) : !a && !b;
}

} // namespace spherefit::test
