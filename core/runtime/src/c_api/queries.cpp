// Filters, and queries on one list, in the C API.
#include "c_api/conversions.hpp"
#include "query/search.hpp"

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
    return c_api::hitsWithPart<Hit>(list->list, other->list, SPHEREFIT_NONE, c_api::fromC(options), {hits, room},
                                    *count);
}

spherefit_status spherefit_list_hits_with_part(const spherefit_list* list, const spherefit_list* other, uint32_t part,
                                               const spherefit_options* options, spherefit_hit* hits, size_t room,
                                               size_t* count) {
    SPHEREFIT_REQUIRE_RESULT(count);
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_ARRAY(hits, room);
    SPHEREFIT_REFUSE(c_api::faultOfPart(other, part));
    SPHEREFIT_REFUSE(c_api::faultOf(options));
    return c_api::hitsWithPart<Hit>(list->list, other->list, part, c_api::fromC(options), {hits, room}, *count);
}

spherefit_status spherefit_list_exit(const spherefit_list* list, const spherefit_query* query,
                                     const spherefit_options* options, const spherefit_hit* hit,
                                     spherefit_exit* found) {
    SPHEREFIT_REQUIRE_RESULT(found);
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_GIVEN(hit);
    SPHEREFIT_REFUSE(c_api::faultOf(query, options, hit, 1));
    SPHEREFIT_REQUIRE(query->kind <= SPHEREFIT_BULLET, "only a ray or a bullet has an exit");
    SPHEREFIT_REFUSE(c_api::faultOfShape(list, hit->part, hit->shape));
    const QueryOptions converted = c_api::fromC(options);
    const detail::Range range = detail::Range(list->list).seenBy(converted);
    SPHEREFIT_REQUIRE(range.hasValidTime() && std::isfinite(hit->fraction),
                      "the time is not finite, or runs backwards");
    Hit entered = c_api::hitOn(*list, hit->part, hit->shape);
    entered.distance = hit->distance;
    entered.fraction = hit->fraction;
    entered.point = c_api::fromC(hit->point);
    c_api::withShape(*query, [&]<typename Shape>(const Shape& cast) {
        if constexpr (detail::isCast<Shape>) findExit(range, cast, converted.oncePer, entered);
    });
    *found = {c_api::toC(entered.exitPoint), entered.exitDistance, entered.thickness};
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_closest_hits(const spherefit_list* list, const spherefit_query* queries,
                                             const spherefit_options* options, spherefit_hit* hits, size_t count) {
    return spherefit_list_closest_of_each(list, queries, options, 0, hits, count);
}

spherefit_status spherefit_list_closest_of_each(const spherefit_list* list, const spherefit_query* queries,
                                                const spherefit_options* first_options, size_t stride,
                                                spherefit_hit* hits, size_t count) {
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_ARRAY(queries, count);
    SPHEREFIT_REQUIRE_ARRAY(hits, count);
    SPHEREFIT_REFUSE(c_api::faultOf(std::span(queries, count)));
    SPHEREFIT_REFUSE(c_api::faultOf({first_options, stride}, count));
    c_api::closestOfEach<Hit>(list->list, {queries, count}, {first_options, stride}, hits);
    return SPHEREFIT_OK;
}
