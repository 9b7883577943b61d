// A model's clips, as the options name them.
#pragma once

#include "authoring/motion/clips.hpp"
#include "cli/steps.hpp"

namespace spherefit::cli {

inline authoring::Clips clipsOf(const Work& work) {
    return {*work.model, work.spec};
}

/// By its name, or by what follows the `|` in it. "all" is every clip, unless one has that name.
std::vector<std::size_t> clipsNamed(const Work& work, const std::string& name);

[[noreturn]] void refuseClip(const std::filesystem::path& file, const std::string& name,
                             const std::vector<std::string>& known);
void tellIfPastTheEnd(const std::filesystem::path& file, const std::string& clip, double duration, double time);

/// Refuses a name that is not of one clip.
model::Moment momentOf(const Work& work, const std::string& clip, double time);

} // namespace spherefit::cli
