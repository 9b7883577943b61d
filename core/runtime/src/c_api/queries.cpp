// Filters, and queries on one list, in the C API.
#include "c_api/conversions.hpp"

using namespace spherefit;

spherefit_query spherefit_ray_up_to(spherefit_vec3 origin, spherefit_vec3 direction, float length) {
    const Bullet bullet = Ray{c_api::fromC(origin), c_api::fromC(direction)}.upTo(length);
    return {SPHEREFIT_BULLET, c_api::toC(bullet.from), c_api::toC(bullet.to), bullet.radius};
}

spherefit_status spherefit_filter_create(spherefit_filter** filter) {
    SPHEREFIT_REQUIRE_RESULT(filter);
    return c_api::guarded([&] {
        *filter = new spherefit_filter();
        return SPHEREFIT_OK;
    });
}

spherefit_status spherefit_filter_add(spherefit_filter* filter, uint32_t rule, const char* name) {
    SPHEREFIT_REQUIRE_GIVEN(filter);
    SPHEREFIT_REQUIRE_GIVEN(name);
    constexpr std::array listOfRule{&Filter::onlyParts, &Filter::onlyZones, &Filter::skipParts, &Filter::skipZones};
    SPHEREFIT_REQUIRE(rule < listOfRule.size(), "the rule is unknown");
    return c_api::guarded([&] {
        (filter->filter.*listOfRule[rule]).emplace_back(name);
        return SPHEREFIT_OK;
    });
}

void spherefit_filter_free(spherefit_filter* filter) {
    delete filter;
}

spherefit_status spherefit_list_hits(const spherefit_list* list, const spherefit_query* query,
                                     const spherefit_options* options, spherefit_hit* hits, size_t room,
                                     size_t* count) {
    SPHEREFIT_REQUIRE_RESULT(count);
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REFUSE(c_api::faultOf(query, options, hits, room));
    return c_api::hitsOf<Hit>(list->list, *query, c_api::fromC(options), {hits, room}, *count);
}

spherefit_status spherefit_list_hits_with_shape(const spherefit_list* list, const spherefit_shape* shape,
                                                const spherefit_options* options, spherefit_hit* hits, size_t room,
                                                size_t* count) {
    SPHEREFIT_REQUIRE_RESULT(count);
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REFUSE(c_api::faultOf(shape, options, hits, room));
    return c_api::hitsOf<Hit>(list->list, *shape, c_api::fromC(options), {hits, room}, *count);
}

spherefit_status spherefit_list_hits_with_list(const spherefit_list* list, const spherefit_list* other,
                                               const spherefit_options* options, spherefit_hit* hits, size_t room,
                                               size_t* count) {
    SPHEREFIT_REQUIRE_RESULT(count);
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_GIVEN(other);
    SPHEREFIT_REQUIRE_ARRAY(hits, room);
    SPHEREFIT_REFUSE(c_api::faultOf(options));
    return c_api::collect<Hit>(
        {hits, room}, *count,
        [&](std::span<Hit> found) { return list->list.allHits(other->list, found, c_api::fromC(options)); },
        [&](const Hit& hit) { return c_api::toC(hit, 0, &other->list); });
}

spherefit_status spherefit_list_closest_hits(const spherefit_list* list, const spherefit_query* queries,
                                             const spherefit_options* options, spherefit_hit* hits, size_t count) {
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_ARRAY(queries, count);
    SPHEREFIT_REQUIRE_ARRAY(hits, count);
    SPHEREFIT_REFUSE(c_api::faultOf(std::span(queries, count)));
    SPHEREFIT_REFUSE(c_api::faultOf(options));
    const QueryOptions converted = c_api::fromC(options);
    const auto askOne = [&](std::size_t i) { return c_api::closestOf(list->list, queries[i], converted); };
    if (converted.filter != nullptr || converted.time) {
        for (std::size_t i = 0; i < count; ++i) hits[i] = askOne(i);
    } else {
        const auto castAll = [&](std::size_t /*first*/, auto casts, auto found) {
            list->list.closestHits(casts, found);
        };
        c_api::answerInRuns<Hit, 128>({queries, count}, hits, castAll, askOne);
    }
    return SPHEREFIT_OK;
}
