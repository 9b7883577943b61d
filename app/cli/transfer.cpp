#include <fmt/format.h>

#include "authoring/files/spec_file.hpp"
#include "cli/printing.hpp"
#include "cli/steps.hpp"
#include "model/text.hpp"
#include "operations/transfer.hpp"

namespace spherefit::cli {
namespace {

ExitStatus transferTo(const std::filesystem::path& file, const Work& source, const TransferOptions& options) {
    if (authoring::isSpecFile(file)) throw Failure(file, "transfer goes to a model, not a spec.");
    const std::filesystem::path output = outputFor(file, options.output);
    if (authoring::isSameFile(output, options.spec))
        throw Failure(file, fmt::format("Its spec would replace {}, which is the source. Name another with -o.",
                                        model::toUtf8(options.spec)));
    Work work = openOwnSpec(file, output);
    leaveOutAlike(work, source);
    loadAndTell(work);
    const authoring::KnownFile target = claimOutput(work, file, output, options.force);
    const operations::Transferred result =
        operations::transfer(source, work, output, {.refine = options.refine, .adapts = options.adapt});
    tell(file, result.notes);
    const ExitStatus status = saveAndTell(work, target);
    fmt::print("{}: {}, {}\n", printable(model::toUtf8(output)), countOf(result.shapes, work.spec),
               asText(result.score));
    return status;
}

} // namespace

ExitStatus transfer(const TransferOptions& options) {
    if (!authoring::isSpecFile(options.spec))
        throw Failure(options.spec, "transfer takes a spec first, and then models.");
    if (options.models.size() > 1 && !options.output.empty())
        throw Failure("-o takes one model; without it each spec goes beside its model.");
    operations::Notes notes;
    const Work source = operations::openSource(options.spec, notes);
    tell(options.spec, notes);
    const Clashes clashes(options.models);
    return forEachInput(options.models, false, [&](const std::filesystem::path& file) {
        clashes.refuse(file);
        return transferTo(file, source, options);
    });
}

} // namespace spherefit::cli
