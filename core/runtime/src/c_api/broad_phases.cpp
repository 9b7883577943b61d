// The broad phase in the C API.
#include "c_api/conversions.hpp"

using namespace spherefit;

spherefit_status spherefit_broad_phase_create(spherefit_broad_phase** phase) {
    SPHEREFIT_REQUIRE_RESULT(phase);
    return c_api::guarded([&] {
        *phase = new spherefit_broad_phase();
        return SPHEREFIT_OK;
    });
}

void spherefit_broad_phase_free(spherefit_broad_phase* phase) {
    delete phase;
}

spherefit_status spherefit_broad_phase_update(spherefit_broad_phase* phase, const spherefit_list* const* targets,
                                              const uint32_t* teams, size_t count) {
    SPHEREFIT_REQUIRE_GIVEN(phase);
    SPHEREFIT_REQUIRE_ARRAY(targets, count);
    const spherefit_status status = c_api::guarded([&] {
        phase->targets.clear();
        for (const spherefit_list* target : std::span(targets, count))
            phase->targets.push_back(target != nullptr ? &target->list : nullptr);
        phase->phase.update(phase->targets, {teams, teams != nullptr ? count : 0});
        return SPHEREFIT_OK;
    });
    if (status != SPHEREFIT_OK) phase->phase = BroadPhase(); // Half a tree must not be searched.
    return status;
}

spherefit_status spherefit_broad_phase_hits(const spherefit_broad_phase* phase, const spherefit_query* query,
                                            const spherefit_options* options, spherefit_hit* hits, size_t room,
                                            size_t* count) {
    SPHEREFIT_REQUIRE_RESULT(count);
    SPHEREFIT_REQUIRE_GIVEN(phase);
    SPHEREFIT_REFUSE(c_api::faultOf(query, options, hits, room));
    return c_api::hitsOf<TargetHit>(phase->phase, *query, c_api::fromC(options), {hits, room}, *count);
}

spherefit_status spherefit_broad_phase_hits_with_shape(const spherefit_broad_phase* phase, const spherefit_shape* shape,
                                                       const spherefit_options* options, spherefit_hit* hits,
                                                       size_t room, size_t* count) {
    SPHEREFIT_REQUIRE_RESULT(count);
    SPHEREFIT_REQUIRE_GIVEN(phase);
    SPHEREFIT_REFUSE(c_api::faultOf(shape, options, hits, room));
    return c_api::hitsOf<TargetHit>(phase->phase, *shape, c_api::fromC(options), {hits, room}, *count);
}

spherefit_status spherefit_broad_phase_hits_with_part(const spherefit_broad_phase* phase, const spherefit_list* other,
                                                      uint32_t part, const spherefit_options* options,
                                                      spherefit_hit* hits, size_t room, size_t* count) {
    SPHEREFIT_REQUIRE_RESULT(count);
    SPHEREFIT_REQUIRE_GIVEN(phase);
    SPHEREFIT_REQUIRE_ARRAY(hits, room);
    SPHEREFIT_REFUSE(c_api::faultOfPart(other, part));
    SPHEREFIT_REFUSE(c_api::faultOf(options));
    return c_api::hitsWithPart<TargetHit>(phase->phase, other->list, part, c_api::fromC(options), {hits, room}, *count);
}

spherefit_status spherefit_broad_phase_closest_of_each(const spherefit_broad_phase* phase,
                                                       const spherefit_query* queries,
                                                       const spherefit_options* first_options, size_t stride,
                                                       spherefit_hit* hits, size_t count) {
    SPHEREFIT_REQUIRE_GIVEN(phase);
    SPHEREFIT_REQUIRE_ARRAY(queries, count);
    SPHEREFIT_REQUIRE_ARRAY(hits, count);
    SPHEREFIT_REFUSE(c_api::faultOf(std::span(queries, count)));
    SPHEREFIT_REFUSE(c_api::faultOf({first_options, stride}, count));
    c_api::closestOfEach<TargetHit>(phase->phase, {queries, count}, {first_options, stride}, hits);
    return SPHEREFIT_OK;
}

spherefit_status spherefit_broad_phase_strike(const spherefit_broad_phase* phase, spherefit_list* attacker, double lag,
                                              const spherefit_options* options, spherefit_strike* strikes, size_t room,
                                              size_t* count) {
    SPHEREFIT_REQUIRE_RESULT(count);
    SPHEREFIT_REQUIRE_GIVEN(phase);
    SPHEREFIT_REQUIRE_GIVEN(attacker);
    SPHEREFIT_REQUIRE_ARRAY(strikes, room);
    SPHEREFIT_REFUSE(c_api::faultOf(options));
    SPHEREFIT_REQUIRE(options == nullptr || (options->flags & ~(SPHEREFIT_HAS_TEAMS | SPHEREFIT_HAS_SHOOTER)) == 0,
                      "only the filter, the teams and the shooter count in a strike");
    const QueryOptions asked = c_api::fromC(options);
    BoundingPartList& list = attacker->list;
    return c_api::collect<Strike>(
        std::span(strikes, room), *count,
        [&](std::span<Strike> found) {
            return phase->phase.strike(list, found, {asked.filter, lag, asked.teams, asked.shooter});
        },
        [&](const Strike& strike) {
            const WindowSpec* window = strike.weapon.window;
            return spherefit_strike{
                c_api::toC(strike.hit, strike.target, &list), strike.time,
                window != nullptr ? static_cast<std::uint32_t>(window - list.spec().windows.data()) : SPHEREFIT_NONE,
                strike.isBlocked() ? 1 : 0};
        });
}

spherefit_status spherefit_broad_phase_pairs(const spherefit_broad_phase* phase, const spherefit_options* options,
                                             uint32_t other_teams, spherefit_hit* hits, size_t room, size_t* count) {
    SPHEREFIT_REQUIRE_RESULT(count);
    SPHEREFIT_REQUIRE_GIVEN(phase);
    SPHEREFIT_REQUIRE_ARRAY(hits, room);
    SPHEREFIT_REFUSE(c_api::faultOf(options));
    return c_api::collect<TargetPair>(
        std::span(hits, room), *count,
        [&](std::span<TargetPair> found) {
            return phase->phase.touchingPairs(found, c_api::fromC(options), other_teams);
        },
        [&](const TargetPair& pair) {
            spherefit_hit hit = c_api::toC(pair.hit, pair.first, phase->targets[pair.second]);
            hit.other_target = static_cast<std::uint32_t>(pair.second);
            return hit;
        });
}
