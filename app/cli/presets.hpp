// How `init` and `fit` shape a spec: by a preset, into zones, or into one part.
#pragma once

#include "authoring/reuse/preset.hpp"
#include "cli/steps.hpp"

namespace spherefit::cli {

/// What `--preset` stands for: a file, or the name of one in each input's project.
class Presets {
public:
    explicit Presets(std::string name) : name_(std::move(name)) {}

    /// Nothing for the empty name.
    std::optional<authoring::Preset> nearest(const std::filesystem::path& input);

private:
    authoring::Preset find(const std::filesystem::path& folder) const;

    std::string name_;
    std::map<std::filesystem::path, authoring::Preset> ofFolder_;
};

/// `zoning` goes before the preset's.
void applyPreset(Work& work, const std::optional<authoring::Preset>& preset, std::optional<authoring::Zoning> zoning);

void mergeIntoWhole(Work& work);

/// Its rules for meshes come first, so that the command's overrule them.
operations::LoadOptions withPreset(operations::LoadOptions options, const std::optional<authoring::Preset>& preset);

} // namespace spherefit::cli
