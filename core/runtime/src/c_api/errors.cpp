#include <array>

#include "c_api/handles.hpp"
#include "spherefit/file_text.hpp"

namespace {

thread_local std::array<char, 2048> lastError{};

} // namespace

spherefit_status spherefit::c_api::fail(spherefit_status status, std::initializer_list<std::string_view> pieces) {
    std::size_t size = 0;
    for (const std::string_view piece : pieces) {
        std::size_t taken = std::min(piece.size(), lastError.size() - 1 - size);
        while (taken > 0 && taken < piece.size() && isContinuationByte(piece[taken])) --taken; // Whole characters only.
        size += piece.copy(&lastError[size], taken);
    }
    lastError[size] = '\0';
    return status;
}

spherefit_status spherefit::c_api::fail(const SpecError& error) {
    using Kind = SpecError::Kind;
    const bool isNewer = error.kind == Kind::NewerVersion || error.kind == Kind::NewerClips;
    return fail(error.kind == Kind::NotFound     ? SPHEREFIT_NOT_FOUND
                : error.kind == Kind::Unreadable ? SPHEREFIT_UNREADABLE
                : isNewer                        ? SPHEREFIT_NEWER_SPEC
                                                 : SPHEREFIT_BAD_SPEC,
                {error.message()});
}

const char* spherefit_last_error() {
    return lastError.data();
}

const char* spherefit_version() {
    return SPHEREFIT_VERSION;
}
