// Queries, options and hits between their C and their C++ forms.
#pragma once

#include <array>
#include <memory>
#include <span>

#include "c_api/handles.hpp"

namespace spherefit::c_api {

struct OptionsOfEach {
    const spherefit_options* first;
    std::size_t stride;

    const spherefit_options* at(std::size_t index) const {
        if (first == nullptr) return nullptr;
        return reinterpret_cast<const spherefit_options*>(reinterpret_cast<const std::byte*>(first) + index * stride);
    }
};

/// Why they cannot be used, or null.
const char* faultOf(std::span<const spherefit_query> queries);
const char* faultOf(const spherefit_options* options);
const char* faultOf(const OptionsOfEach& options, std::size_t count);
const char* faultOfPart(const spherefit_list* list, std::uint32_t part);
const char* faultOf(std::span<const spherefit_shape> shapes);

/// The same for the arguments of a single query or shape.
template <typename Query>
const char* faultOf(const Query* query, const spherefit_options* options, const spherefit_hit* hits, std::size_t room) {
    if (query == nullptr) return std::is_same_v<Query, spherefit_query> ? "`query` is null" : "`shape` is null";
    if (hits == nullptr && room > 0) return "`hits` is null";
    const char* fault = faultOf(std::span(query, 1));
    return fault != nullptr ? fault : faultOf(options);
}

QueryOptions fromC(const spherefit_options* options);

/// Calls `use` with the Ray, Bullet, Sphere or Capsule.
template <typename Use>
auto withShape(const spherefit_query& query, Use use) {
    switch (query.kind) {
        case SPHEREFIT_RAY: return use(Ray{fromC(query.a), fromC(query.b)});
        case SPHEREFIT_BULLET: return use(Bullet{fromC(query.a), fromC(query.b), query.radius});
        case SPHEREFIT_SPHERE: return use(Sphere{fromC(query.a), query.radius});
        default: return use(Capsule{fromC(query.a), fromC(query.b), query.radius});
    }
}

template <typename Use>
auto withShape(const spherefit_shape& shape, Use use) {
    if (shape.kind != SPHEREFIT_BOX) return withShape(spherefit_query{shape.kind, shape.a, shape.b, shape.radius}, use);
    return use(OrientedBox{
        fromC(shape.a), fromC(shape.b), {shape.rotation[3], shape.rotation[0], shape.rotation[1], shape.rotation[2]}});
}

spherefit_shape toC(const Geometry& geometry);

/// `other` is the list that touched it, if any.
spherefit_hit toC(const Hit& hit, std::size_t target = 0, const BoundingPartList* other = nullptr);
spherefit_hit toC(const TargetHit& hit);
spherefit_hit miss();

template <typename Found>
spherefit_hit toC(const std::optional<Found>& found) {
    return found ? toC(*found) : miss();
}

/// Lends `find` room for C++ hits, and converts those that it returns.
template <typename Found, typename Answer, typename Find, typename Convert>
spherefit_status collect(std::span<Answer> hits, std::size_t& count, Find find, Convert convert) {
    const auto findIn = [&](std::span<Found> room) {
        for (const Found& found : find(room)) hits[count++] = convert(found);
        return SPHEREFIT_OK;
    };
    constexpr std::size_t mostOnStack = 256;
    if (hits.size() > mostOnStack)
        return guarded([&] {
            std::vector<Found> room(hits.size());
            return findIn(room);
        });
    union Stack { // Only what is asked for is initialised.
        Stack() {}
        Found room[mostOnStack];
    } stack;
    std::uninitialized_default_construct_n(stack.room, hits.size());
    return findIn({stack.room, hits.size()});
}

/// `Asked` is a list or a broad phase.
template <typename Asked, typename Query>
spherefit_hit closestOf(const Asked& asked, const Query& query, const QueryOptions& options) {
    return withShape(query, [&](const auto& shape) { return toC(asked.closestHit(shape, options)); });
}

template <typename Found, typename Asked, typename Query>
spherefit_status hitsOf(const Asked& asked, const Query& query, const QueryOptions& options,
                        std::span<spherefit_hit> hits, std::size_t& count) {
    if (hits.size() == 1) {
        hits[0] = closestOf(asked, query, options);
        count = hits[0].part != SPHEREFIT_NONE ? 1 : 0;
        return SPHEREFIT_OK;
    }
    const auto find = [&](std::span<Found> room) {
        return withShape(query, [&](const auto& shape) { return asked.allHits(shape, room, options); });
    };
    return collect<Found>(hits, count, find, [](const Found& found) { return toC(found); });
}

/// Against a part of `other`, or all of it.
template <typename Found, typename Asked>
spherefit_status hitsWithPart(const Asked& asked, const BoundingPartList& other, std::uint32_t part,
                              const QueryOptions& options, std::span<spherefit_hit> hits, std::size_t& count) {
    const auto find = [&](std::span<Found> room) {
        return part == SPHEREFIT_NONE ? asked.allHits(other, room, options)
                                      : asked.allHits(other.part(part), room, options);
    };
    return collect<Found>(hits, count, find, [&](const Found& found) {
        if constexpr (std::is_same_v<Found, Hit>)
            return toC(found, 0, &other);
        else
            return toC(found.hit, found.target, &other);
    });
}

/// Each run of rays or of bullets is a batch.
template <typename Found, typename Asked>
void closestOfEach(const Asked& asked, std::span<const spherefit_query> queries, const OptionsOfEach& options,
                   spherefit_hit* hits) {
    constexpr std::size_t runSize = 128;
    for (std::size_t first = 0; first < queries.size();) {
        std::size_t size = 1;
        while (size < runSize && first + size < queries.size() && queries[first + size].kind == queries[first].kind)
            ++size;
        withShape(queries[first], [&]<typename Shape>(const Shape&) {
            if constexpr (std::is_same_v<Shape, Ray> || std::is_same_v<Shape, Bullet>) {
                std::array<Shape, runSize> casts;
                std::array<QueryOptions, runSize> converted;
                std::array<std::optional<Found>, runSize> found;
                const std::size_t optionCount = options.stride > 0 ? size : 1;
                for (std::size_t i = 0; i < optionCount; ++i) converted[i] = fromC(options.at(first + i));
                for (std::size_t i = 0; i < size; ++i) {
                    const spherefit_query& query = queries[first + i];
                    casts[i] = {fromC(query.a), fromC(query.b)};
                    if constexpr (std::is_same_v<Shape, Bullet>) casts[i].radius = query.radius;
                }
                asked.closestHits(std::span<const Shape>(casts).first(size), found,
                                  std::span(converted).first(optionCount));
                for (std::size_t i = 0; i < size; ++i) hits[first + i] = toC(found[i]);
            } else {
                for (std::size_t i = first; i < first + size; ++i)
                    hits[i] = closestOf(asked, queries[i], fromC(options.at(i)));
            }
        });
        first += size;
    }
}

} // namespace spherefit::c_api
