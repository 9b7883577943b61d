#include <fmt/format.h>

#include "authoring/spec/files.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "formats/legacy/importers.hpp"
#include "model/text.hpp"

namespace spherefit::cli {

ExitStatus importSpheres(const ImportOptions& options) {
    using model::toUtf8;
    if (authoring::isSpecFile(options.model))
        throw std::runtime_error(toUtf8(options.model) + ": --model takes a model, not a spec");
    const std::filesystem::path target =
        options.output.empty() ? authoring::specFileFor(options.model) : options.output;
    std::error_code ignored;
    if (std::filesystem::equivalent(target, options.file, ignored))
        throw std::runtime_error(toUtf8(target) + ": this is the file to import; name another file for the spec");

    Input input = openInput(options.model);
    formats::Import imported = formats::importLegacyFile(options.file, std::move(input.spec));
    checkMayWrite(target, options.model, options.force);
    for (const formats::ImportWarning& warning : imported.warnings)
        tell(toUtf8(options.file) + ": " + warning.message());
    input.spec = std::move(imported.spec);
    saveSpec(input, target);
    fmt::print("{}\n", printable(toUtf8(target)));
    return ExitStatus::Done;
}

} // namespace spherefit::cli
