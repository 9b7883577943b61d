#include <fmt/format.h>

#include "authoring/files/spec_file.hpp"
#include "cli/commands.hpp"
#include "cli/printing.hpp"
#include "cli/spec_output.hpp"
#include "formats/legacy/importers.hpp"
#include "model/text.hpp"

namespace spherefit::cli {

ExitStatus importSpheres(const ImportOptions& options) {
    using model::toUtf8;
    if (authoring::isSpecFile(options.model))
        throw std::runtime_error(toUtf8(options.model) + ": --model takes a model, not a spec");
    const SpecOutput output(options.model, options.output);
    Input input = openInput(options.model);
    formats::Import imported = formats::importLegacyFile(options.file, std::move(input.spec));
    output.check(input, options.force, options.file);
    for (const formats::ImportWarning& warning : imported.warnings)
        tell(toUtf8(options.file) + ": " + warning.message().english());
    input.spec = std::move(imported.spec);
    output.write(input);
    fmt::print("{}\n", printable(toUtf8(output.file())));
    return ExitStatus::Done;
}

} // namespace spherefit::cli
