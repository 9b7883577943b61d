#include <fmt/format.h>

#include "authoring/files/spec_file.hpp"
#include "cli/printing.hpp"
#include "cli/stale_spec.hpp"
#include "model/text.hpp"

namespace spherefit::cli {

ExitStatus update(const UpdateOptions& options) {
    return forEachInput(options.specs, false, [&](const std::filesystem::path& file) {
        const std::string name = model::toUtf8(file);
        if (!authoring::isSpecFile(file)) throw std::runtime_error(name + ": update takes a spec, not a model");
        SpecOutput output(file, {});
        Input input = openInput(file);
        output.check(input, false);
        const authoring::Staleness staleness = bringUpToDate(input, file, output, options.rebasing);
        if (!staleness.needsRebase()) {
            fmt::print("{}: nothing to update\n", printable(name));
            return ExitStatus::Done;
        }
        output.write(input);
        fmt::print("{}: parts updated: {}, added: {}\n", printable(name),
                   staleness.changedParts.size() + staleness.adriftParts.size(), staleness.newMeshes.size());
        return ExitStatus::Done;
    });
}

} // namespace spherefit::cli
