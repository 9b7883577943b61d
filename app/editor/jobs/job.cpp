#include "editor/jobs/job.hpp"

#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace spherefit::editor {
namespace {

std::atomic<int> workingThreads = 0;

} // namespace

/// The standard's threads and locks, which unlike Qt's are visible to ThreadSanitizer.
struct Job::Run {
    std::atomic<bool> isCancelled = false;
    std::atomic<bool> hasEnded = false;
    std::mutex mutex;
    std::deque<Step> sent;
    std::thread thread;

    Step takeStep() {
        const std::lock_guard lock(mutex);
        if (sent.empty()) return {};
        Step step = std::move(sent.front());
        sent.pop_front();
        return step;
    }

    ~Run() {
        if (thread.joinable()) thread.join();
    }
};

model::StopToken Job::Link::stop() const {
    return model::StopToken(run_.isCancelled);
}

void Job::Link::send(Step step) const {
    const std::lock_guard lock(run_.mutex);
    if (run_.isCancelled) return;
    run_.sent.push_back(std::move(step));
    QMetaObject::invokeMethod(&job_, &Job::deliver, Qt::QueuedConnection);
}

Job::Job() = default;

Job::~Job() {
    cancel();
}

void Job::start(Work work, OnFailure onFailure) {
    cancel();
    runs_.remove_if([](const Run& run) { return run.hasEnded.load(); });
    Run& run = runs_.emplace_back();
    ++workingThreads;
    run.thread = std::thread([this, &run, work = std::move(work), onFailure = std::move(onFailure)]() mutable {
        const Link link(*this, run);
        Step last;
        try {
            last = work(link);
        } catch (...) {
            last = [onFailure, error = std::current_exception()] { onFailure(error); };
        }
        work = nullptr; // It may hold the last of a large model.
        link.send([this, last = std::move(last)] {
            Step next = std::exchange(waiting_, nullptr);
            current_ = nullptr;
            if (last) last();
            if (next) whenIdle(std::move(next));
        });
        run.hasEnded = true;
        --workingThreads;
    });
    current_ = &run;
}

void Job::deliver() {
    if (const Step step = current_ != nullptr ? current_->takeStep() : Step()) step();
}

void Job::whenIdle(Step begin) {
    if (isRunning())
        waiting_ = std::move(begin);
    else
        begin();
}

void Job::cancel() {
    waiting_ = nullptr;
    if (Run* run = std::exchange(current_, nullptr)) {
        const std::lock_guard lock(run->mutex);
        run->isCancelled = true;
        run->sent.clear();
    }
}

int Job::threadsAtWork() {
    return workingThreads;
}

} // namespace spherefit::editor
