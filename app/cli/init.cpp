#include <fmt/format.h>

#include "authoring/spec/files.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "model/text.hpp"

namespace spherefit::cli {

ExitStatus init(const InitOptions& options) {
    if (authoring::isSpecFile(options.model))
        throw std::runtime_error(model::toUtf8(options.model) + ": init takes a model, not a spec");
    const std::filesystem::path target =
        options.output.empty() ? authoring::specFileFor(options.model) : options.output;
    Input input = openInput(options.model, options.whole);
    checkMayWrite(target, options.model, options.force);
    saveSpec(input, target);
    fmt::print("{}\n", printable(model::toUtf8(target)));
    return ExitStatus::Done;
}

} // namespace spherefit::cli
