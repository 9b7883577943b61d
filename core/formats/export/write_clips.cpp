// The motion of the nodes that carry shapes, for a game or a server that has no animation system.
#include <fmt/format.h>

#include "formats/export/baked_motion.hpp"
#include "formats/export/banner.hpp"

namespace spherefit::formats {
namespace {

Export writeClips(const Spec& spec, const ExportOptions& options, const model::Model* model) {
    if (options.scale || options.rotation)
        throw ExportError(
            Message::tr("Baked clips are in model space, as the spec is. Put a scale or a turn into the "
                        "game's world matrix."));
    if (model == nullptr)
        throw ExportError(Message::tr("Clips cannot be baked without the model."), ExportError::Kind::NeedsModel);
    Export result;
    BakedJoints rig = jointsToBake(spec, *model, options.swivels, result.warnings);
    const std::optional<std::size_t> root = findRootJoint(*model, rig);
    std::vector<baked::Clip> clips;
    for (std::size_t clip = 0; clip < model->clips.size(); ++clip) {
        if (model->clips[clip].isMadeUp) continue;
        const baked::Clip& stored = clips.emplace_back(bakeClip(*model, clip, rig, root));
        result.contents.push_back(Message::tr("%1: %2 s").arg(stored.name, fmt::format("{:.2f}", stored.duration)));
    }
    baked::File& file = rig.file;
    file.banner = bannerFor(options.specName);
    file.specName = options.specName;
    file.clips = std::move(clips);
    result.text = encode(file);
    if (result.text.size() > baked::mostMebibytes << 20 || !file.fitsInMemory())
        throw ExportError(Message::tr("The baked clips would take more than %1 MiB, or %2 MiB of memory. Give the spec "
                                      "fewer clip files.")
                              .arg(baked::mostMebibytes, baked::mostMebibytesInMemory));
    const Message total = Message::tr("%n clips, %1 kB", "%n clip, %1 kB", static_cast<int>(file.clips.size()));
    result.contents.insert(result.contents.begin(), total.arg(result.text.size() / 1000 + 1));
    return result;
}

} // namespace

Exporter clipsExporter() {
    return {.name = "clips",
            .suffix = ".clips",
            .title = Message::tr("Baked clips, for the runtime"),
            .takesConversion = false,
            .write = writeClips};
}

} // namespace spherefit::formats
