// The general search behind every query: the kernels name candidates, and each is tested exactly.
#pragma once

#include <cmath>

#include "kernels/kernels.hpp"
#include "place/instance.hpp"
#include "query/hit_sinks.hpp"

namespace spherefit::detail {

template <typename Query>
constexpr bool isCast = std::is_same_v<Query, Ray> || std::is_same_v<Query, Bullet>;

inline bool isValid(const Period& period) {
    return std::isfinite(period.end - period.start) && period.start <= period.end;
}

/// `Query` is a QueryShape or a Range.
template <typename Query>
void search(const Range& range, const Query& query, const std::optional<Period>& time, HitSink& sink);

template <typename Query>
bool searchAny(const Range& range, const Query& query, const QueryOptions& options = {}) {
    AnyHit any;
    search(range, query, options.time, any);
    return any.isSatisfied();
}

template <typename Query>
std::span<Hit> searchAll(const Range& range, const Query& query, std::span<Hit> room,
                         const QueryOptions& options = {}) {
    ClosestHits<Hit> closest(room, options);
    search(range, query, options.time, closest);
    return closest.hits();
}

/// The closest hit on a whole list, where the quick kernels give up: a deep hierarchy, or numbers too large for them.
template <typename Cast>
std::optional<Hit> closestByGeneralSearch(const Moment& moment, const Cast& cast);

/// The same among a few slots, for what the kernels cannot test exactly: boxes and recorded poses.
template <typename Cast>
std::optional<Hit> closestAmong(const Moment& moment, const Cast& cast, std::span<const std::uint32_t> slots);

/// A cast's hit that lies beyond `within` may be left out.
template <typename Query>
std::optional<Hit> searchClosest(const Range& range, const Query& query, const QueryOptions& options = {},
                                 float within = std::numeric_limits<float>::infinity()) {
    if constexpr (isCast<Query>) {
        if (range.isWhole() && !takesTime(options)) {
            const CastKernels<Query>& kernels = castKernels<Query>(*range.instance.prepared);
            if (!options.time) return kernels.closest(range.instance, query);
            if (!isValid(*options.time)) return std::nullopt;
            return kernels.closestAt(range.instance.at(options.time->start), query, within);
        }
    }
    Hit hit;
    return searchAll(range, query, {&hit, 1}, options).empty() ? std::nullopt : std::optional(hit);
}

inline ShapeHit shapeHitOf(const std::optional<Hit>& hit) {
    if (!hit) return {};
    return {static_cast<std::uint32_t>(hit->partIndex), static_cast<std::uint32_t>(hit->sphereIndex), hit->distance};
}

} // namespace spherefit::detail
