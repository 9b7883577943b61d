#include <fmt/format.h>

#include "authoring/files/spec_file.hpp"
#include "cli/printing.hpp"
#include "cli/steps.hpp"
#include "model/text.hpp"

namespace spherefit::cli {

ExitStatus update(const UpdateOptions& options) {
    return forEachInput(options.specs, false, [&](const std::filesystem::path& file) {
        if (!authoring::isSpecFile(file)) throw Failure(file, "update takes a spec, not a model.");
        const std::string name = printable(model::toUtf8(file));
        Work work = openInput(file);
        const operations::Updated updated = bringUpToDate(work, options.rebasing);
        if (!differsFromFile(work, updated)) {
            fmt::print("{}: nothing to update\n", name);
            return tell(work, writeKeptExports(work));
        }
        const ExitStatus status = saveAndTell(work, authoring::KnownFile(work.specFile));
        const authoring::Staleness staleness = updated.rebased ? updated.rebased->staleness : authoring::Staleness();
        fmt::print("{}: parts updated: {}, added: {}\n", name,
                   staleness.changedParts.size() + staleness.adriftParts.size(), staleness.newMeshes.size());
        return status;
    });
}

} // namespace spherefit::cli
