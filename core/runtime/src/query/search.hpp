// The general search behind every query: the kernels name candidates, and each is tested exactly.
#pragma once

#include "query/instance.hpp"

namespace spherefit::detail {

/// `Query` is a Ray, a Bullet, a Sphere or a Capsule.
template <typename Query>
bool searchAny(const Range& range, const Query& query);
bool searchAny(const Range& range, const Range& other);

template <typename Query>
std::span<Hit> searchAll(const Range& range, const Query& query, std::span<Hit> room);
std::span<Hit> searchAll(const Range& range, const Range& other, std::span<Hit> room);

template <typename Query>
std::optional<Hit> searchClosest(const Range& range, const Query& query) {
    Hit hit;
    return searchAll(range, query, {&hit, 1}).empty() ? std::nullopt : std::optional(hit);
}

} // namespace spherefit::detail
