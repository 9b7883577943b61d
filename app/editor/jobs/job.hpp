#pragma once

#include <QObject>
#include <functional>
#include <memory>

namespace spherefit::editor {

/// Work on another thread. What it sends back runs on this one, unless the job was cancelled or started anew meanwhile.
class Job : public QObject {
public:
    class Link;
    using Step = std::function<void()>;

    /// Runs on the other thread, and returns its last step.
    using Work = std::function<Step(const Link&)>;
    using OnFailure = std::function<void(const std::exception_ptr&)>;

    class Link {
    public:
        bool isCancelled() const;
        void send(Step step) const;

    private:
        friend class Job;
        struct State;
        std::shared_ptr<State> state_;
    };

    ~Job() override { cancel(); }

    void start(Work work, OnFailure onFailure);

    /// Returns at once; the work ends when it next asks.
    void cancel();
    bool isRunning() const { return link_.state_ != nullptr; }

private:
    Link link_;
};

} // namespace spherefit::editor
