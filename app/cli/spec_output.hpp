#pragma once

#include "authoring/files/write_guard.hpp"
#include "cli/input.hpp"

namespace spherefit::cli {

/// The spec that a command will write. Make it before reading the input, so that it knows what the file held.
class SpecOutput {
public:
    /// Without `output`, the input if that is a spec, and otherwise the spec beside it.
    SpecOutput(const std::filesystem::path& input, const std::filesystem::path& output);

    static std::filesystem::path targetFor(const std::filesystem::path& input, const std::filesystem::path& output);

    const std::filesystem::path& file() const { return known_.file; }

    /// Refuses a file that is protected, and one that exists unless it is the input or `force` is set.
    void check(const Input& input, bool force, const std::filesystem::path& source = {}) const;

    /// Has `write` copy the old file aside.
    void wantBackup() { wantsBackup_ = true; }

    /// If something else has written the file meanwhile, the spec goes beside it and the command fails.
    void write(Input& input) const;

private:
    std::filesystem::path input_;
    authoring::KnownFile known_;
    bool isNamed_;
    bool wantsBackup_ = false;
};

/// Refuses one of two inputs whose specs would be one file: the second would replace the first.
void refuseClash(const std::filesystem::path& file, std::span<const std::filesystem::path> inputs);

} // namespace spherefit::cli
