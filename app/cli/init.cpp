#include <fmt/format.h>

#include "authoring/files/spec_file.hpp"
#include "cli/presets.hpp"
#include "cli/printing.hpp"
#include "model/text.hpp"

namespace spherefit::cli {

ExitStatus init(const InitOptions& options) {
    if (authoring::isSpecFile(options.model)) throw Failure(options.model, "init takes a model, not a spec.");
    const std::optional<authoring::Preset> preset = Presets(options.preset).nearest(options.model);
    Work work = openInput(options.model, withPreset(options.loading, preset));
    offerClipFiles(work);
    const authoring::KnownFile target = claimOutput(work, options.model, options.output, options.force);
    if (options.whole) mergeIntoWhole(work);
    applyPreset(work, preset, options.zoning);
    if (preset && preset->fit) authoring::rememberFit(work.spec, *preset->fit, false);
    const ExitStatus status = saveAndTell(work, target);
    fmt::print("{}\n", printable(model::toUtf8(target.file)));
    return status;
}

} // namespace spherefit::cli
