#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace spherefit::model {

class StartError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Another program, of which only what it writes to `replyDescriptor` is heard. It never outlives this object.
class ChildProcess {
public:
    /// Throws StartError.
    ChildProcess(const std::filesystem::path& program, std::vector<std::string> arguments);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// The next bytes, valid until the next call; none if they take longer than `patience`.
    std::string_view read(std::chrono::milliseconds patience);

    /// Set once it has ended and all that it wrote is read. Negative if a signal ended it.
    std::optional<std::int64_t> exitStatus() const;

private:
    struct Loop;
    std::unique_ptr<Loop> loop_;
};

std::filesystem::path runningProgram();

} // namespace spherefit::model
