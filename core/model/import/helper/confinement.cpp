#include "model/import/helper/confinement.hpp"

#include <uv.h>

#include <cstdlib>
#include <thread>

#include "model/import/helper/protocol.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#endif

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SPHEREFIT_HAS_SHADOW_MEMORY
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SPHEREFIT_HAS_SHADOW_MEMORY
#endif
#endif

namespace spherefit::model {
namespace {

void crashQuietly() {
#ifdef _WIN32
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    _set_abort_behavior(0, _WRITE_ABORT_MSG | _CALL_REPORTFAULT);
#else
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
#endif
}

/// Only a short cut: an absurd allocation then fails at once, not when the watchdog sees it filled. A sanitizer maps
/// terabytes for itself and cannot run under it.
void capAllocations([[maybe_unused]] std::uint64_t bytes) {
#if !defined(_WIN32) && !defined(SPHEREFIT_HAS_SHADOW_MEMORY)
    rlimit cap{};
    if (getrlimit(RLIMIT_DATA, &cap) != 0 || cap.rlim_cur <= bytes) return;
    cap.rlim_cur = bytes;
    setrlimit(RLIMIT_DATA, &cap);
#endif
}

/// The parent keeps the time limit. The deadline here is for one that died before it could be noticed.
[[noreturn]] void watch(ImportLimits limits, uv_pid_t parent) {
    const auto deadline = std::chrono::steady_clock::now() + 2 * std::chrono::seconds(limits.seconds + 1);
    while (uv_os_getppid() == parent && std::chrono::steady_clock::now() < deadline) {
        std::size_t resident = 0;
        if (uv_resident_set_memory(&resident) == 0 && resident > limits.memoryMebibytes * mebibyte)
            std::_Exit(outOfMemoryStatus);
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    std::_Exit(EXIT_FAILURE);
}

} // namespace

void confineProcess(const ImportLimits& limits) {
    crashQuietly();
    std::thread(watch, limits, uv_os_getppid()).detach();
    capAllocations(2 * limits.memoryMebibytes * mebibyte); // Twice, for what is reserved and never touched.
}

} // namespace spherefit::model
