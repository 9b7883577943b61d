// Baked clips and windows in the C API.
#include <array>

#include "c_api/handles.hpp"
#include "place/float_matrices.hpp"

using namespace spherefit;

namespace {

constexpr std::size_t mostTurns = 64;

const char* faultOfPlaying(std::span<const spherefit_playing> blend) {
    for (const spherefit_playing& one : blend) {
        if (one.flags >= 2 * SPHEREFIT_HAS_SINCE) return "a flag is unknown";
        if ((one.flags & SPHEREFIT_HAS_WEIGHT) == 0 && one.weight != 0.0F) return "a weight needs SPHEREFIT_HAS_WEIGHT";
        if ((one.flags & SPHEREFIT_HAS_BELOW) == 0 && one.below != 0) return "`below` needs SPHEREFIT_HAS_BELOW";
        if ((one.flags & SPHEREFIT_HAS_SINCE) == 0 && one.since != 0.0) return "`since` needs SPHEREFIT_HAS_SINCE";
    }
    return nullptr;
}

Playing playingOf(const spherefit_playing& given) {
    Playing playing{given.clip, given.time, (given.flags & SPHEREFIT_LOOPS) != 0};
    if ((given.flags & SPHEREFIT_HAS_WEIGHT) != 0) playing.weight = given.weight;
    if ((given.flags & SPHEREFIT_HAS_BELOW) != 0) playing.below = given.below;
    if ((given.flags & SPHEREFIT_HAS_SINCE) != 0) playing.since = given.since;
    return playing;
}

JointTurn turnOf(const spherefit_turn& given) {
    const glm::vec3 axis = c_api::fromC(given.axis);
    return {given.joint, given.degrees, axis != glm::vec3(0.0F) ? std::optional(axis) : std::nullopt};
}

spherefit_status statusOf(const std::optional<SpecError>& fault) {
    return fault ? c_api::fail(*fault) : SPHEREFIT_OK;
}

} // namespace

spherefit_status spherefit_list_apply_windows(spherefit_list* list, const spherefit_clip_span* spans, size_t count) {
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_ARRAY(spans, count);
    SPHEREFIT_REQUIRE(count <= mostPlaying, "there are more than 16 spans");
    std::array<ClipSpan, mostPlaying> converted;
    for (std::size_t index = 0; index < count; ++index) {
        const auto& [clip, from, to, loop] = spans[index];
        SPHEREFIT_REQUIRE_GIVEN(clip);
        converted[index] = {clip, {from, to}, loop};
    }
    list->list.applyWindows(std::span(converted).first(count));
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_load_clips(spherefit_list* list, const char* path) {
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_GIVEN(path);
    return c_api::guarded([&] { return statusOf(list->list.loadClips(c_api::pathOf(path))); });
}

spherefit_status spherefit_list_parse_clips(spherefit_list* list, const void* bytes, size_t size) {
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_ARRAY(bytes, size);
    return c_api::guarded([&] {
        return statusOf(list->list.parseClips({static_cast<const std::byte*>(bytes), size}));
    });
}

spherefit_status spherefit_list_clips(const spherefit_list* list, spherefit_clip* clips, size_t room, size_t* count) {
    SPHEREFIT_REQUIRE_RESULT(count);
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_ARRAY(clips, room);
    for (const BakedClip& clip : list->list.clips())
        c_api::addEntry<spherefit_clip>({clip.name.c_str(), clip.duration}, {clips, room}, *count);
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_find_clip(const spherefit_list* list, const char* name, uint32_t* clip) {
    SPHEREFIT_REQUIRE_GIVEN(clip);
    *clip = SPHEREFIT_NONE;
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_GIVEN(name);
    return c_api::giveIndex(list->list.findClip(name), "clip", name, *clip);
}

spherefit_status spherefit_list_find_joint(const spherefit_list* list, const char* name, uint32_t* joint) {
    SPHEREFIT_REQUIRE_GIVEN(joint);
    *joint = SPHEREFIT_NONE;
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_GIVEN(name);
    return c_api::guarded([&] { return c_api::giveIndex(list->list.findJoint(name), "joint", name, *joint); });
}

spherefit_status spherefit_list_play(spherefit_list* list, const float* world, const spherefit_playing* blend,
                                     size_t count, const spherefit_turn* turns, size_t turn_count, uint32_t flags) {
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_GIVEN(world);
    SPHEREFIT_REQUIRE_ARRAY(blend, count);
    SPHEREFIT_REQUIRE_ARRAY(turns, turn_count);
    SPHEREFIT_REQUIRE(count <= mostPlaying && turn_count <= mostTurns, "there are more than 16 clips or 64 turns");
    SPHEREFIT_REQUIRE(flags <= SPHEREFIT_WITHOUT_ROOT_MOTION, "a flag is unknown");
    SPHEREFIT_REFUSE(faultOfPlaying({blend, count}));
    std::array<Playing, mostPlaying> playing;
    std::array<JointTurn, mostTurns> turned;
    std::transform(blend, blend + count, playing.begin(), playingOf);
    std::transform(turns, turns + turn_count, turned.begin(), turnOf);
    const PlayOptions options{std::span(turned).first(turn_count),
                              flags != 0 ? RootMotion::TakenOut : RootMotion::LeftIn};
    SPHEREFIT_REQUIRE(list->list.play(detail::matrixAt({world, 1}, 0), std::span(playing).first(count), options),
                      "the list has no such clip, joint or swivel, or a number is not finite");
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_root_travel(const spherefit_list* list, const spherefit_playing* clip,
                                            spherefit_vec3* travel) {
    SPHEREFIT_REQUIRE_RESULT(travel);
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_GIVEN(clip);
    SPHEREFIT_REFUSE(faultOfPlaying({clip, 1}));
    SPHEREFIT_REQUIRE(clip->clip < list->list.clips().size(), "there is no such clip");
    *travel = c_api::toC(list->list.rootTravel(playingOf(*clip)));
    return SPHEREFIT_OK;
}
