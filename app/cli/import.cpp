#include <fmt/format.h>

#include "authoring/files/spec_file.hpp"
#include "cli/printing.hpp"
#include "cli/steps.hpp"
#include "formats/legacy/importers.hpp"
#include "model/text.hpp"

namespace spherefit::cli {

ExitStatus importSpheres(const ImportOptions& options) {
    if (authoring::isSpecFile(options.model)) throw Failure(options.model, "--model takes a model, not a spec.");
    Work work = openInput(options.model);
    formats::Import imported = formats::importLegacyFile(options.file, work.spec);
    guard(outputFor(options.model, options.output), operations::Writing::Spec, options.model, options.file);
    const authoring::KnownFile target = claimOutput(work, options.model, options.output, options.force);
    for (const formats::ImportWarning& warning : imported.warnings) tell(options.file, {{warning.message()}});
    work.spec = std::move(imported.spec);
    const ExitStatus status = saveAndTell(work, target);
    fmt::print("{}\n", printable(model::toUtf8(target.file)));
    return status;
}

} // namespace spherefit::cli
