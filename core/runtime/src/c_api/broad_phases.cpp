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

spherefit_status spherefit_broad_phase_closest_hits(const spherefit_broad_phase* phase, const spherefit_query* queries,
                                                    const spherefit_options* options, spherefit_hit* hits,
                                                    size_t count) {
    SPHEREFIT_REQUIRE_GIVEN(phase);
    SPHEREFIT_REQUIRE_ARRAY(queries, count);
    SPHEREFIT_REQUIRE_ARRAY(hits, count);
    SPHEREFIT_REFUSE(c_api::faultOf(std::span(queries, count)));
    SPHEREFIT_REFUSE(c_api::faultOf(options, count));
    constexpr std::size_t runSize = 32;
    const auto optionsOf = [&](std::size_t i) { return c_api::fromC(options != nullptr ? &options[i] : nullptr); };
    const auto castAll = [&](std::size_t first, auto casts, auto found) {
        std::array<QueryOptions, runSize> converted;
        for (std::size_t i = 0; i < casts.size(); ++i) converted[i] = optionsOf(first + i);
        phase->phase.closestHits(casts, found, converted);
    };
    c_api::answerInRuns<TargetHit, runSize>({queries, count}, hits, castAll, [&](std::size_t i) {
        return c_api::closestOf(phase->phase, queries[i], optionsOf(i));
    });
    return SPHEREFIT_OK;
}

spherefit_status spherefit_broad_phase_pairs(const spherefit_broad_phase* phase, const spherefit_options* options,
                                             uint32_t other_teams, spherefit_hit* hits, size_t room, size_t* count) {
    SPHEREFIT_REQUIRE_RESULT(count);
    SPHEREFIT_REQUIRE_GIVEN(phase);
    SPHEREFIT_REQUIRE_ARRAY(hits, room);
    SPHEREFIT_REFUSE(c_api::faultOf(options));
    return c_api::collect<TargetPair>(
        {hits, room}, *count,
        [&](std::span<TargetPair> found) {
            return phase->phase.touchingPairs(found, c_api::fromC(options), other_teams);
        },
        [&](const TargetPair& pair) {
            spherefit_hit hit = c_api::toC(pair.hit, pair.first, phase->targets[pair.second]);
            hit.other_target = static_cast<std::uint32_t>(pair.second);
            return hit;
        });
}
