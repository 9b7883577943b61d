#include "cli/presets.hpp"

#include <fmt/format.h>

#include "authoring/files/spec_file.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/regroup.hpp"
#include "authoring/reuse/preset_file.hpp"
#include "model/text.hpp"

namespace spherefit::cli {

std::optional<authoring::Preset> Presets::nearest(const std::filesystem::path& input) {
    if (name_.empty()) return std::nullopt;
    const std::filesystem::path folder = authoring::realFolderOfSpec(input);
    if (!ofFolder_.contains(folder)) ofFolder_.emplace(folder, find(folder));
    return ofFolder_.at(folder);
}

authoring::Preset Presets::find(const std::filesystem::path& folder) const {
    const std::filesystem::path asFile = model::toPath(name_);
    if (asFile.has_parent_path() || model::extensionOf(asFile) == ".json") return authoring::readPreset(asFile);
    std::vector<std::string> known;
    for (const std::filesystem::path& file : authoring::presetsFor(folder))
        if (known.emplace_back(authoring::presetName(file)) == name_) return authoring::readPreset(file);
    if (std::error_code ignored; std::filesystem::is_regular_file(asFile, ignored))
        return authoring::readPreset(asFile);
    throw Failure(folder,
                  fmt::format("There is no {}{} here or above in the project{}{}.", name_, authoring::presetSuffix,
                              known.empty() ? "" : "; its presets are ", model::listOfNames(known)));
}

operations::LoadOptions withPreset(operations::LoadOptions options, const std::optional<authoring::Preset>& preset) {
    const std::vector<authoring::MeshRule> rules = preset.value_or(authoring::Preset()).meshRules();
    options.meshRules.insert(options.meshRules.begin(), rules.begin(), rules.end());
    return options;
}

void applyPreset(Work& work, const std::optional<authoring::Preset>& preset, std::optional<authoring::Zoning> zoning) {
    authoring::Preset whole = preset.value_or(authoring::Preset());
    if (zoning) whole.zoning = zoning;
    tell(work.file(), operations::warnings(authoring::applyPreset(work.spec, *work.model, whole)));
    if (whole.zoning == authoring::Zoning::Skeleton && work.spec.zones.empty())
        tell(work.file(), {{"--zones parts makes a zone of each part."}});
}

void mergeIntoWhole(Work& work) {
    const std::string name = model::toValidUtf8(model::toUtf8(work.modelFile.stem()));
    if (work.isNew())
        work.spec.parts = authoring::newWholeSpec(*work.model, name).parts;
    else
        tell(work.file(), operations::warnings(authoring::mergeIntoWhole(work.spec, *work.model, name).messages()));
}

} // namespace spherefit::cli
