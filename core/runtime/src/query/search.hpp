// The general search behind every query: the kernels name candidates, and each is tested exactly.
#pragma once

#include <cmath>

#include "kernels/kernels.hpp"
#include "place/instance.hpp"
#include "query/hit_sinks.hpp"

namespace spherefit::detail {

template <typename Query>
constexpr bool isRay = std::is_same_v<Query, Ray>;

template <typename Query>
constexpr bool isCast = isRay<Query> || std::is_same_v<Query, Bullet>;

/// `Query` is a QueryShape or a Range.
template <typename Query>
void search(const Range& range, const Query& query, float reach, HitSink& sink);

/// Gives a hit its exit. `group` says which other shapes count with its own.
template <typename Cast>
[[gnu::noinline]] void findExit(const Range& range, const Cast& cast, OncePer group, Hit& hit);

/// What a search leaves out, since only the hits that are kept need it.
template <typename Query>
void complete(const Range& range, const Query& query, const QueryOptions& options, Hit& hit) {
    if (!range.instance.prepared->windows.empty()) hit.window = range.windowOf(hit, isRay<Query> ? 0.0 : hit.fraction);
    if constexpr (isCast<Query>)
        if (options.findsExits) findExit(range, query, options.oncePer, hit);
}

template <typename Query>
bool searchAny(const Range& range, const Query& query, const QueryOptions& options) {
    AnyHit any;
    search(range, query, options.reach, any);
    return any.isSatisfied();
}

template <typename Query>
std::span<Hit> searchAll(const Range& range, const Query& query, std::span<Hit> room, const QueryOptions& options) {
    ClosestHits<Hit> closest(room, options);
    search(range, query, options.reach, closest);
    for (Hit& hit : closest.hits()) complete(range, query, options, hit);
    return closest.hits();
}

/// The closest hit on a whole list, where the quick kernels give up: a deep hierarchy, or numbers too large for them.
template <typename Cast>
std::optional<Hit> closestByGeneralSearch(const Moment& moment, const Cast& cast);

/// The same among a few slots, for what the kernels cannot test exactly: boxes and recorded poses.
template <typename Cast>
std::optional<Hit> closestAmong(const Moment& moment, const Cast& cast, std::span<const std::uint32_t> slots);

template <typename Query>
[[gnu::noinline]] std::optional<Hit> closestOfAll(const Range& range, const Query& query, const QueryOptions& options) {
    Hit hit;
    return searchAll(range, query, {&hit, 1}, options).empty() ? std::nullopt : std::optional(hit);
}

/// Of a whole list at one time. With one result, no hit is copied.
template <typename Cast>
[[gnu::flatten]] inline std::optional<Hit> closestByKernels(const Range& range, const Cast& cast,
                                                            const QueryOptions& options) {
    const CastKernels<Cast>& kernels = castKernels<Cast>(*range.instance.prepared);
    const bool seesThePresent = !options.time && (range.unseen & range.instance.present.sets.live) == 0;
    std::optional<Hit> hit =
        seesThePresent ? kernels.closest(range.instance, cast) : kernels.closestAt(range.momentAt(0.0), cast);
    if (hit) complete(range, cast, options, *hit);
    return hit;
}

template <typename Query>
inline std::optional<Hit> searchClosest(const Range& range, const Query& query, const QueryOptions& options) {
    if constexpr (isCast<Query>)
        if (range.hasAllParts() && !range.moves() && range.hasValidTime())
            return closestByKernels(range, query, options);
    return closestOfAll(range, query, options);
}

inline ShapeHit shapeHitOf(const std::optional<Hit>& hit) {
    if (!hit) return {};
    return {static_cast<std::uint32_t>(hit->partIndex), static_cast<std::uint32_t>(hit->sphereIndex), hit->distance};
}

} // namespace spherefit::detail
