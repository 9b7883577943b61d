#include "cli/presets.hpp"

#include <fmt/format.h>

#include "authoring/files/spec_file.hpp"
#include "authoring/reuse/preset_file.hpp"
#include "cli/printing.hpp"
#include "model/text.hpp"

namespace spherefit::cli {

std::optional<authoring::Preset> presetNamed(const std::string& name, const std::filesystem::path& input) {
    if (name.empty()) return std::nullopt;
    const std::filesystem::path asFile = model::toPath(name);
    std::error_code ignored;
    if (asFile.has_parent_path() || model::extensionOf(asFile) == ".json") return authoring::readPreset(asFile);

    std::vector<std::string> known;
    for (const std::filesystem::path& file : authoring::presetsFor(authoring::realFolderOfSpec(input)))
        if (known.emplace_back(authoring::presetName(file)) == name) return authoring::readPreset(file);
    if (std::filesystem::is_regular_file(asFile, ignored)) return authoring::readPreset(asFile);
    throw std::runtime_error(fmt::format(R"({}: there is no {}{} in its folder or above it in its project{}{})",
                                         model::toUtf8(input), name, authoring::presetSuffix,
                                         known.empty() ? "" : "; its presets are ", model::listOfNames(known)));
}

void applyPreset(Input& input, const std::optional<authoring::Preset>& preset,
                 std::optional<authoring::Zoning> zoning) {
    authoring::Preset whole = preset.value_or(authoring::Preset());
    if (zoning) whole.zoning = zoning;
    const authoring::PresetGaps gaps = authoring::applyPreset(input.spec, input.model, whole);
    if (gaps.lacksAnatomy)
        tell(model::toUtf8(input.modelFile) +
             ": warning: it has no head or limbs to be found, so no zones were made; try --zones parts");
    for (const std::string& zone : gaps.emptyZones)
        tell(fmt::format(R"({}: note: no part is in the preset's zone "{}", so it was left out)",
                         model::toUtf8(input.modelFile), zone));
}

} // namespace spherefit::cli
