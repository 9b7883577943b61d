#include "model/import/child_process.hpp"

#include <uv.h>

#include <array>
#include <csignal>

#include "model/import/helper/protocol.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

void check(int result, const std::filesystem::path& program) {
    if (result < 0) throw StartError(toUtf8(program) + ": " + uv_strerror(result));
}

} // namespace

/// The callbacks only take note, so that nothing is ever thrown through libuv.
struct ChildProcess::Loop : uv_loop_t {
    explicit Loop(const std::filesystem::path& program) : uv_loop_t{} {
        check(uv_loop_init(this), program);
        uv_pipe_init(this, &pipe, 0);
        uv_timer_init(this, &timer);
    }
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;
    ~Loop() {
        if (isRunning) uv_process_kill(&process, SIGKILL);
        while (isRunning) uv_run(this, UV_RUN_ONCE);
        uv_walk(
            this, [](uv_handle_t* handle, auto) { uv_close(handle, nullptr); }, nullptr);
        uv_run(this, UV_RUN_DEFAULT);
        uv_loop_close(this);
    }

    uv_stream_t* stream() { return reinterpret_cast<uv_stream_t*>(&pipe); }

    static void onExit(uv_process_t* handle, std::int64_t exitStatus, int signal) {
        Loop& self = *static_cast<Loop*>(handle->loop);
        self.isRunning = false;
        self.status = signal != 0 ? -signal : exitStatus;
    }

    static void lendChunk(uv_handle_t* handle, std::size_t /*suggested*/, uv_buf_t* buffer) {
        Loop& self = *static_cast<Loop*>(handle->loop);
        *buffer = uv_buf_init(self.chunk.data(), static_cast<unsigned>(self.chunk.size()));
    }

    static void onRead(uv_stream_t* handle, ssize_t count, const uv_buf_t* /*buffer*/) {
        Loop& self = *static_cast<Loop*>(handle->loop);
        self.isDrained = count < 0;
        self.filled = count > 0 ? static_cast<std::size_t>(count) : 0;
        uv_read_stop(handle);
    }

    uv_process_t process{};
    uv_pipe_t pipe{};
    uv_timer_t timer{};
    std::array<char, 1U << 18U> chunk;
    std::size_t filled = 0;
    bool isRunning = false;
    bool isDrained = false;
    std::int64_t status = 0;
};

ChildProcess::ChildProcess(const std::filesystem::path& program, std::vector<std::string> arguments)
    : loop_(std::make_unique<Loop>(program)) {
    std::string name = toUtf8(program);
    std::vector<char*> words{name.data()};
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);

    std::array<uv_stdio_container_t, replyDescriptor + 1> streams{};
    streams.back().flags = static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE);
    streams.back().data.stream = loop_->stream();
    const uv_process_options_t options{.exit_cb = Loop::onExit,
                                       .file = name.c_str(),
                                       .args = words.data(),
                                       .flags = UV_PROCESS_WINDOWS_HIDE,
                                       .stdio_count = static_cast<int>(streams.size()),
                                       .stdio = streams.data()};
    check(uv_spawn(loop_.get(), &loop_->process, &options), program);
    loop_->isRunning = true;
}

ChildProcess::~ChildProcess() = default;

std::string_view ChildProcess::read(std::chrono::milliseconds patience) {
    loop_->filled = 0;
    if (!loop_->isDrained) uv_read_start(loop_->stream(), Loop::lendChunk, Loop::onRead);
    // It repeats, since a timer that is already due fires before the loop starts to wait.
    const auto interval = static_cast<std::uint64_t>(patience.count());
    uv_timer_start(
        &loop_->timer, [](uv_timer_t*) {}, interval, interval);
    uv_run(loop_.get(), UV_RUN_ONCE);
    uv_timer_stop(&loop_->timer);
    return {loop_->chunk.data(), loop_->filled};
}

std::optional<std::int64_t> ChildProcess::exitStatus() const {
    return loop_->isDrained && !loop_->isRunning ? std::optional(loop_->status) : std::nullopt;
}

std::filesystem::path runningProgram() {
    std::string path(1U << 15U, '\0');
    std::size_t size = path.size();
    path.resize(uv_exepath(path.data(), &size) == 0 ? size : 0);
    return toPath(path);
}

} // namespace spherefit::model
