#include "cli/clips.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/printing.hpp"
#include "model/text.hpp"

namespace spherefit::cli {

using model::toUtf8;

std::vector<std::size_t> clipsNamed(const Work& work, const std::string& name) {
    const authoring::Clips clips = clipsOf(work);
    if (const std::optional<std::size_t> clip = clips.find(name)) return {*clip};
    if (name == "all" && !clips.played().empty()) return clips.played();
    std::vector<std::size_t> found;
    std::vector<std::string> known;
    for (std::size_t index = 0; index < clips.size(); ++index) {
        if (name == "all" || clips.nameOf(index).ends_with('|' + name)) found.push_back(index);
        known.push_back(clips.nameOf(index));
    }
    if (found.size() == 1 || (name == "all" && !found.empty())) return found;
    refuseClip(work.modelFile, name, known);
}

void refuseClip(const std::filesystem::path& file, const std::string& name, const std::vector<std::string>& known) {
    throw std::runtime_error(
        fmt::format(R"({}: there is no clip "{}"; {})", toUtf8(file), name,
                    known.empty() ? "the model has none" : fmt::format("its clips are {}", fmt::join(known, ", "))));
}

void tellIfPastTheEnd(const std::filesystem::path& file, const std::string& clip, double duration, double time) {
    if (time > duration + 0.01)
        tell(fmt::format(R"({}: the clip "{}" ends at {:.3f} s, so its last pose is used)", toUtf8(file), clip,
                         duration));
}

model::Moment momentOf(const Work& work, const std::string& clip, double time) {
    const std::vector<std::size_t> clips = clipsNamed(work, clip);
    if (clips.size() > 1) throw std::runtime_error(toUtf8(work.modelFile) + ": a moment needs the name of one clip");
    tellIfPastTheEnd(work.modelFile, clip, clipsOf(work).durationOf(clips[0]), time);
    return {clips[0], time};
}

} // namespace spherefit::cli
