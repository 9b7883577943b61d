// What stands behind the C API's handles, and how its calls fail.
#pragma once

#include <new>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "spherefit/spherefit.h"
#include "spherefit/spherefit.hpp"

struct spherefit_list {
    spherefit::BoundingPartList list;
    spherefit::BoneBinding binding;
};

struct spherefit_filter {
    spherefit::Filter filter;
};

struct spherefit_broad_phase {
    spherefit::BroadPhase phase;
    std::vector<const spherefit::BoundingPartList*> targets;
};

namespace spherefit::c_api {

/// Keeps the pieces, joined, for spherefit_last_error. It does not allocate.
spherefit_status fail(spherefit_status status, std::initializer_list<std::string_view> pieces);

/// For a call that allocates: no exception may reach C.
template <typename Body>
spherefit_status guarded(Body body) {
#ifdef __cpp_exceptions
    try {
        return body();
    } catch (const std::bad_alloc&) {
    } catch (const std::length_error&) {
    } catch (const std::exception& error) { // On Windows, a path that is not UTF-8.
        return fail(SPHEREFIT_INVALID_ARGUMENT, {error.what()});
    }
    return fail(SPHEREFIT_OUT_OF_MEMORY, {"there is not enough memory"});
#else
    return body();
#endif
}

spherefit_status fail(const SpecError& error);

/// UTF-8 on every system.
inline std::filesystem::path pathOf(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

/// Why there is none, or null.
const char* faultOfShape(const spherefit_list* list, std::uint32_t part, std::uint32_t shape);
/// As a hit on it would be now, without a place.
Hit hitOn(const spherefit_list& list, std::uint32_t part, std::uint32_t shape);

/// Writes those that fit, and counts all.
template <typename Entry>
void addEntry(const Entry& entry, std::span<Entry> room, std::size_t& count) {
    if (count < room.size()) room[count] = entry;
    ++count;
}

/// Of what a search by name has found.
inline spherefit_status giveIndex(std::optional<std::size_t> found, const char* kind, const char* name,
                                  std::uint32_t& index) {
    if (!found) return fail(SPHEREFIT_NOT_FOUND, {"there is no ", kind, " \"", name, "\""});
    index = static_cast<std::uint32_t>(*found);
    return SPHEREFIT_OK;
}

inline glm::vec3 fromC(const spherefit_vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

inline spherefit_vec3 toC(const glm::vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

} // namespace spherefit::c_api

/// Ends a function of the C API with an error that names it.
#define SPHEREFIT_REQUIRE(condition, cause) \
    if (!(condition)) return spherefit::c_api::fail(SPHEREFIT_INVALID_ARGUMENT, {__func__, ": ", cause})

#define SPHEREFIT_REQUIRE_GIVEN(pointer) SPHEREFIT_REQUIRE((pointer) != nullptr, "`" #pointer "` is null")

#define SPHEREFIT_REQUIRE_ARRAY(pointer, count) \
    SPHEREFIT_REQUIRE((pointer) != nullptr || (count) == 0, "`" #pointer "` is null")

/// The same for a result, which is also emptied in case the call fails later.
#define SPHEREFIT_REQUIRE_RESULT(pointer) \
    SPHEREFIT_REQUIRE_GIVEN(pointer);     \
    *(pointer) = {}

/// `fault` is a cause, or null.
#define SPHEREFIT_REFUSE(fault) \
    if (const char* cause = (fault)) return spherefit::c_api::fail(SPHEREFIT_INVALID_ARGUMENT, {__func__, ": ", cause})
