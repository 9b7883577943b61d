// How slow work learns that nobody waits for it any more. Apple's library has no std::stop_token yet.
#pragma once

#include <atomic>
#include <exception>

namespace spherefit::model {

class Stopped : public std::exception {
public:
    const char* what() const noexcept override { return "the work was cancelled"; }
};

/// Reads a flag that another thread may raise. The flag outlives it. A default one never stops.
class StopToken {
public:
    StopToken() = default;
    explicit StopToken(const std::atomic<bool>& flag) : flag_(&flag) {}

    bool isStopped() const { return flag_ != nullptr && flag_->load(std::memory_order_relaxed); }

    /// Throws Stopped.
    void check() const {
        if (isStopped()) throw Stopped();
    }

private:
    const std::atomic<bool>* flag_ = nullptr;
};

} // namespace spherefit::model
