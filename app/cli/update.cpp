#include <fmt/format.h>

#include "authoring/spec/files.hpp"
#include "authoring/spec/rebase.hpp"
#include "cli/output.hpp"
#include "model/text.hpp"

namespace spherefit::cli {

ExitStatus update(const UpdateOptions& options) {
    return forEachInput(options.specs, false, [&](const std::filesystem::path& file) {
        const std::string name = model::toUtf8(file);
        if (!authoring::isSpecFile(file)) throw std::runtime_error(name + ": update takes a spec, not a model");
        const Input input = openInput(file);
        const authoring::Staleness staleness = authoring::findStaleness(input.spec, input.model);
        warnOfOrphans(input.spec, staleness, file);
        if (!staleness.needsRebase()) {
            fmt::print("{}: nothing to update\n", printable(name));
            return ExitStatus::Done;
        }
        const auto rebasing = options.scale ? authoring::Rebasing::ScaleWithMesh : authoring::Rebasing::KeepInPlace;
        writeSpec(authoring::rebase(input.spec, input.model, rebasing), file);
        fmt::print("{}: parts updated: {}, added: {}\n", printable(name), staleness.changedParts.size(),
                   staleness.newMeshes.size());
        return ExitStatus::Done;
    });
}

} // namespace spherefit::cli
