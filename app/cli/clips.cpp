#include "cli/clips.hpp"

#include <fmt/format.h>

#include "authoring/motion/moments.hpp"
#include "cli/printing.hpp"
#include "model/text.hpp"

namespace spherefit::cli {

using model::toUtf8;

std::vector<std::size_t> clipsNamed(const Input& input, const std::string& name) {
    const authoring::Clips clips = input.clips();
    std::vector<std::size_t> found;
    std::string known;
    for (std::size_t index = 0; index < clips.size(); ++index) {
        if (clips.nameOf(index) == name) return {index};
        if (name == "all" || clips.nameOf(index).ends_with('|' + name)) found.push_back(index);
        known += (index == 0 ? "its clips are " : ", ") + clips.nameOf(index);
    }
    if (found.size() == 1 || (name == "all" && !found.empty())) return found;
    throw std::runtime_error(fmt::format(R"({}: there is no clip "{}"; {})", toUtf8(input.modelFile), name,
                                         known.empty() ? "the model has none" : known));
}

model::Moment momentOf(const Input& input, const std::string& clip, double time) {
    const std::vector<std::size_t> clips = clipsNamed(input, clip);
    if (clips.size() > 1) throw std::runtime_error(toUtf8(input.modelFile) + ": a moment needs the name of one clip");
    if (const double duration = input.clips().durationOf(clips[0]); time > duration + 0.01)
        tell(fmt::format(R"({}: the clip "{}" ends at {:.3f} s, so its last pose is used)", toUtf8(input.modelFile),
                         clip, duration));
    return {clips[0], time};
}

void warnOfSwivels(const Input& input, const std::filesystem::path& file) {
    using Kind = authoring::SwivelFault::Kind;
    for (const auto& [kind, part, rider] : authoring::faultsOfSwivels(input.spec, input.model))
        tell(fmt::format(
            R"({}: warning: the swivel of "{}" {})", toUtf8(file), input.spec.parts[part].name,
            kind == Kind::Unreadable
                ? "is left out: it needs a pivot, an axis that is not 0, and a rising range within 360 degrees of 0"
            : kind == Kind::NoNode ? "is left out: the part has no node in the model"
                                   : fmt::format(R"(has a rider that is not in the model: "{}")", rider)));
}

void warnOfPartsMovedApart(const Input& input, std::span<const model::Moment> moments) {
    for (const auto& [part, clip] : authoring::partsMovedApart(input.spec, input.model, moments))
        tell(fmt::format(
            R"({}: the clip "{}" moves the meshes of the merged part "{}" apart, and its spheres cannot follow them all)",
            toUtf8(input.modelFile), input.clips().nameOf(clip), input.spec.parts[part].name));
}

} // namespace spherefit::cli
