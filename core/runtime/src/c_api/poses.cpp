// Binding, placing, recording and drawing in the C API.
#include <algorithm>

#include "c_api/conversions.hpp"
#include "c_api/handles.hpp"
#include "place/float_matrices.hpp"
#include "place/outline.hpp"

using namespace spherefit;

namespace {

const char* faultOf(const spherefit_matrices* matrices) {
    if (matrices == nullptr) return nullptr;
    if (matrices->layout > SPHEREFIT_ROWS) return "the layout of the matrices is unknown";
    if (matrices->first == nullptr && matrices->count > 0) return "the first matrix is null";
    const std::size_t size = (matrices->layout == SPHEREFIT_ROWS ? 12 : 16) * sizeof(float);
    return matrices->stride != 0 && matrices->stride < size ? "the stride, in bytes, is less than a matrix" : nullptr;
}

FloatMatrices floatMatricesOf(const spherefit_matrices* matrices) {
    if (matrices == nullptr) return {};
    return {matrices->first, matrices->count, matrices->stride != 0 ? matrices->stride : FloatMatrices().stride,
            matrices->layout == SPHEREFIT_ROWS ? FloatMatrices::Layout::Rows : FloatMatrices::Layout::Columns};
}

} // namespace

spherefit_status spherefit_list_bind(spherefit_list* list, const char* const* bone_names, size_t count, uint32_t flags,
                                     const spherefit_matrices* rest_pose) {
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_ARRAY(bone_names, count);
    SPHEREFIT_REQUIRE(std::find(bone_names, bone_names + count, nullptr) == bone_names + count, "a name is null");
    SPHEREFIT_REQUIRE(flags <= (SPHEREFIT_FOLLOW_ANCESTORS | SPHEREFIT_MATCH_REWRITTEN_NAMES), "a flag is unknown");
    SPHEREFIT_REFUSE(faultOf(rest_pose));
    return c_api::guarded([&] {
        list->binding = bindBones(list->list.spec(), std::vector<std::string>(bone_names, bone_names + count),
                                  {.followAncestors = (flags & SPHEREFIT_FOLLOW_ANCESTORS) != 0,
                                   .matchRewrittenNames = (flags & SPHEREFIT_MATCH_REWRITTEN_NAMES) != 0,
                                   .restPose = floatMatricesOf(rest_pose)});
        return SPHEREFIT_OK;
    });
}

spherefit_status spherefit_list_bone_of_part(const spherefit_list* list, uint32_t part, uint32_t* bone) {
    SPHEREFIT_REQUIRE_GIVEN(bone);
    *bone = SPHEREFIT_NONE;
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE(part < list->binding.boneOfPart.size(), "there is no such part");
    *bone = static_cast<std::uint32_t>(list->binding.boneOfPart[part].value_or(SPHEREFIT_NONE));
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_place(spherefit_list* list, const float* world, const spherefit_matrices* bones) {
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_GIVEN(world);
    SPHEREFIT_REFUSE(faultOf(bones));
    list->list.placeFromFloats(detail::matrixAt({world, 1}, 0), floatMatricesOf(bones), list->binding);
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_keep_poses(spherefit_list* list, size_t count) {
    SPHEREFIT_REQUIRE_GIVEN(list);
    return c_api::guarded([&] {
        list->list.keepPoses(count);
        return SPHEREFIT_OK;
    });
}

spherefit_status spherefit_list_record(spherefit_list* list, double time) {
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE(list->list.record(time), "the list keeps no poses, or the time is not finite");
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_save_state(const spherefit_list* list, void* state, size_t room, size_t* size) {
    SPHEREFIT_REQUIRE_RESULT(size);
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE(state == nullptr || list->list.saveState({static_cast<std::byte*>(state), room}),
                      "there is too little room");
    *size = list->list.stateSize();
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_restore_state(spherefit_list* list, const void* state, size_t size) {
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_ARRAY(state, size);
    SPHEREFIT_REQUIRE(list->list.restoreState({static_cast<const std::byte*>(state), size}),
                      "the state is cut short, or of a list with another spec or another number of poses");
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_shape(const spherefit_list* list, uint32_t part, uint32_t shape, const double* time,
                                      spherefit_shape* placed) {
    SPHEREFIT_REQUIRE_RESULT(placed);
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE(part < list->list.spec().parts.size() && shape < list->list.part(part).spheres().size(),
                      "there is no such shape, or the spec disables its part");
    *placed = c_api::toC(list->list.part(part).geometry(shape, time != nullptr ? std::optional(*time) : std::nullopt));
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_debug_lines(const spherefit_list* list, int32_t segments, const double* time,
                                            spherefit_line* lines, size_t room, size_t* count) {
    SPHEREFIT_REQUIRE_RESULT(count);
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_ARRAY(lines, room);
    DebugLineOptions options;
    if (segments != 0) options.segments = segments;
    if (time != nullptr) options.time = *time;
    detail::outline(list->list, options, [&](const DebugLine& line) {
        const auto [r, g, b] = line.color;
        c_api::addEntry<spherefit_line>({c_api::toC(line.from), c_api::toC(line.to), {r, g, b, 255}}, {lines, room},
                                        *count);
    });
    return SPHEREFIT_OK;
}
