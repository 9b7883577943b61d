#include <fmt/format.h>

#include "authoring/files/spec_file.hpp"
#include "cli/commands.hpp"
#include "cli/presets.hpp"
#include "cli/printing.hpp"
#include "cli/spec_output.hpp"
#include "model/text.hpp"

namespace spherefit::cli {

ExitStatus init(const InitOptions& options) {
    if (authoring::isSpecFile(options.model))
        throw std::runtime_error(model::toUtf8(options.model) + ": init takes a model, not a spec");
    const SpecOutput output(options.model, options.output);
    Input input = openInput(options.model, options.whole, options.clipsFrom);
    output.check(input, options.force);
    const std::optional<authoring::Preset> preset = presetNamed(options.preset, options.model);
    applyPreset(input, preset, options.zoning);
    if (preset && preset->fit) authoring::rememberFit(input.spec, *preset->fit, false);
    output.write(input);
    fmt::print("{}\n", printable(model::toUtf8(output.file())));
    return ExitStatus::Done;
}

} // namespace spherefit::cli
