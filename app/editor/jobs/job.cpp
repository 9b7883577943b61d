#include "editor/jobs/job.hpp"

#include <QThreadPool>
#include <mutex>

namespace spherefit::editor {

struct Job::Link::State {
    std::mutex mutex;
    Job* job = nullptr;
};

bool Job::Link::isCancelled() const {
    const std::lock_guard lock(state_->mutex);
    return state_->job == nullptr;
}

void Job::Link::send(Step step) const {
    const std::lock_guard lock(state_->mutex);
    if (state_->job == nullptr) return;
    const auto deliver = [link = *this, step = std::move(step)] {
        if (!link.isCancelled()) step();
    };
    QMetaObject::invokeMethod(state_->job, deliver, Qt::QueuedConnection);
}

void Job::start(Work work, OnFailure onFailure) {
    cancel();
    link_.state_ = std::make_shared<Link::State>();
    link_.state_->job = this;

    // No job should wait for an abandoned one to notice.
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(std::max(pool.maxThreadCount(), 16));
    pool.start([this, link = link_, work = std::move(work), onFailure = std::move(onFailure)] {
        Step last;
        try {
            last = work(link);
        } catch (...) {
            last = [onFailure, error = std::current_exception()] { onFailure(error); };
        }
        link.send([this, last = std::move(last)] {
            cancel();
            if (last) last();
        });
    });
}

void Job::cancel() {
    if (const auto state = std::exchange(link_.state_, nullptr)) {
        const std::lock_guard lock(state->mutex);
        state->job = nullptr;
    }
}

} // namespace spherefit::editor
