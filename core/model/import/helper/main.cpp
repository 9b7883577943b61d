// spherefit-import: reads one model for importModel, in a process that may crash.
#include <uv.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <thread>

#include "model/import/helper/protocol.hpp"
#include "model/import/helper/system.hpp"
#include "model/import/reader/read_model.hpp"
#include "model/import/reply.hpp"

namespace spherefit::model {
namespace {

/// The parent keeps the time limit. The deadline here is for one that died before it could be noticed.
[[noreturn]] void watch(ImportLimits limits, const std::function<bool()>& hasParent) {
    const auto deadline = std::chrono::steady_clock::now() + 2 * std::chrono::seconds(limits.seconds + 1);
    while (hasParent() && std::chrono::steady_clock::now() < deadline) {
        std::size_t resident = 0;
        if (uv_resident_set_memory(&resident) == 0 && resident > limits.memoryMebibytes * mebibyte)
            std::_Exit(outOfMemoryStatus);
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    std::_Exit(EXIT_FAILURE);
}

/// From now on this process ends when it passes the memory limit or loses its parent, and crashes quietly.
void confineProcess(const ImportLimits& limits) {
    crashQuietly();
    std::thread(watch, limits, watchParent()).detach();
    capAllocations(2 * limits.memoryMebibytes * mebibyte); // Twice, for what is reserved and never touched.
}

void send(std::string_view bytes) {
    for (std::size_t sent = 0; sent < bytes.size();) {
        const auto size = static_cast<unsigned>(std::min<std::uint64_t>(bytes.size() - sent, 64 * mebibyte));
        const uv_buf_t buffer = uv_buf_init(const_cast<char*>(&bytes[sent]), size); // Only read.
        uv_fs_t request;
        const int written = uv_fs_write(nullptr, &request, replyDescriptor, &buffer, 1, -1, nullptr);
        uv_fs_req_cleanup(&request);
        if (written <= 0) std::_Exit(EXIT_FAILURE);
        sent += written;
    }
}

Reply answer(const std::filesystem::path& file, const ImportLimits& limits, bool wantsClips) {
    float reported = 0.0F;
    const auto report = [&](float share) {
        if (share >= reported + 0.01F) send(encodeProgress(reported = share));
    };
    try {
        if (wantsClips) return readClipFile(file, limits, report);
        return readModel(file, limits, report);
    } catch (const ImportError& error) {
        return Refusal{error.kind, error.detail};
    }
}

template <typename Character>
int run(std::span<Character*> arguments) {
    const bool wantsClips = arguments.size() > 2 && std::filesystem::path(arguments.back()) == clipsArgument;
    if (arguments.size() != (wantsClips ? 3 : 2) + limitArguments.size()) {
        std::fputs("spherefit-import reads models for spherefit and spherefit-editor, which start it.\n", stderr);
        return 2;
    }
    ImportLimits limits;
    for (std::size_t index = 0; index < limitArguments.size(); ++index)
        limits.*limitArguments[index] = std::stoull(arguments[2 + index]);
    confineProcess(limits);
    try {
        const Reply reply = answer(arguments[1], limits, wantsClips);
        streamReply(reply, send);
        std::_Exit(EXIT_SUCCESS); // The watchdog is still running, and freeing the model only takes time.
    } catch (const std::bad_alloc&) {
        std::_Exit(outOfMemoryStatus);
    }
}

} // namespace
} // namespace spherefit::model

#ifdef _WIN32
int wmain(int count, wchar_t** arguments) {
#else
int main(int count, char** arguments) {
#endif
    return spherefit::model::run(std::span(arguments, static_cast<std::size_t>(count)));
}
