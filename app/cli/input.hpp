// The models and specs that a command is given.
#pragma once

#include "authoring/motion/clips.hpp"
#include "cli/commands.hpp"

namespace spherefit::cli {

/// A model with its spec: the one that was named, or a new one when the input was the model.
struct Input {
    std::filesystem::path modelFile;
    model::Model model;
    Spec spec;

    authoring::Clips clips() const { return {model, spec}; }
};

/// The spec gains `clipsFrom`. One of those that cannot be used is an error, but one that it had already only a note.
Input openInput(const std::filesystem::path& file, bool whole = false,
                std::span<const std::filesystem::path> clipsFrom = {});

/// Runs the command on each file, whatever the others do, and gives the worst status. With `json`, a failure is a line
/// of the output too.
ExitStatus forEachInput(std::span<const std::filesystem::path> files, bool json,
                        const std::function<ExitStatus(const std::filesystem::path&)>& command);

} // namespace spherefit::cli
