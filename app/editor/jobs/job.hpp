#pragma once

#include <QObject>
#include <functional>
#include <list>
#include <memory>

#include "model/stop_token.hpp"

namespace spherefit::editor {

/// Work on another thread. What it sends back runs on this one, unless the job was cancelled or started anew meanwhile.
class Job : public QObject {
    struct Run;

public:
    using Step = std::function<void()>;

    class Link {
    public:
        /// The work hands it to whatever is slow.
        model::StopToken stop() const;
        void send(Step step) const;

    private:
        friend class Job;
        Link(Job& job, Run& run) : job_(job), run_(run) {}

        Job& job_;
        Run& run_;
    };

    /// Runs on the other thread, and returns its last step.
    using Work = std::function<Step(const Link&)>;
    using OnFailure = std::function<void(const std::exception_ptr&)>;

    Job();
    /// Cancels, and waits for the work to notice.
    ~Job() override;

    void start(Work work, OnFailure onFailure);

    /// Calls `begin` now, or if the job is running, after its last step. Of several that wait, the newest wins.
    void whenIdle(Step begin);

    /// Returns at once; the work ends when it next looks at its token.
    void cancel();
    bool isRunning() const { return current_ != nullptr; }

    /// Of all jobs, the threads that have not ended, cancelled or not.
    static int threadsAtWork();

private:
    /// One step for each event, since a step may wait for the artist or start the job again.
    void deliver();

    std::list<Run> runs_;
    Run* current_ = nullptr;
    Step waiting_;
};

} // namespace spherefit::editor
