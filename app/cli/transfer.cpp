#include <fmt/format.h>
#include <fmt/ranges.h>

#include "authoring/files/safe_write.hpp"
#include "authoring/files/spec_file.hpp"
#include "authoring/motion/clip_files.hpp"
#include "authoring/reuse/transfer_files.hpp"
#include "cli/commands.hpp"
#include "cli/printing.hpp"
#include "cli/spec_output.hpp"
#include "model/text.hpp"

namespace spherefit::cli {
namespace {

namespace fs = std::filesystem;
using model::toUtf8;

void tellTransferNotes(std::span<const authoring::TransferNote> notes, const fs::path& file) {
    using Kind = authoring::TransferNote::Kind;
    std::map<Kind, std::vector<std::string>> lists;
    for (const auto& [kind, part, other, shapes] : notes) {
        if (kind == Kind::ShapesMoved)
            tell(fmt::format(R"({}: warning: "{}" has no counterpart, so its shapes went to "{}": {})", toUtf8(file),
                             part, other, fmt::join(shapes, ", ")));
        else
            lists[kind].push_back(kind == Kind::ByPlace ? part + " to " + other : part);
    }
    for (const auto& [kind, names] : lists)
        tell(fmt::format("{}: {}: {}", toUtf8(file),
                         kind == Kind::SwivelDropped ? "warning: the swivels of these parts are left out"
                         : kind == Kind::NewPart     ? "these parts are new"
                         : kind == Kind::ByPlace     ? "matched by place, not by name"
                                                     : "without a counterpart or a shape that collides, so left out",
                         fmt::join(names, ", ")));
}

/// The spec that is about to be replaced, if it is this model's.
Spec specBefore(const fs::path& specFile, const fs::path& modelFile) {
    std::error_code ignored;
    if (authoring::isStream(specFile) || !fs::exists(specFile, ignored)) return {};
    try {
        Spec old = authoring::openSpec(specFile);
        return fs::equivalent(authoring::modelFileOf(old, specFile), modelFile, ignored) ? old : Spec();
    } catch (const authoring::SpecReadError&) {
        return {};
    }
}

ExitStatus transferTo(const fs::path& file, const Input& source, const TransferOptions& options) {
    if (authoring::isSpecFile(file)) throw std::runtime_error(toUtf8(file) + ": transfer goes to a model, not a spec");
    refuseClash(file, options.models);
    SpecOutput output(file, options.output);
    std::error_code ignored;
    if (fs::equivalent(output.file(), options.spec, ignored))
        throw std::runtime_error(fmt::format("{}: its spec would replace {}, which is the source; name another with -o",
                                             toUtf8(file), toUtf8(options.spec)));
    Input input = openInput(file);
    output.check(input, options.force);
    const Spec old = specBefore(output.file(), file);
    if (authoring::transferReplacesHandWork(old)) output.wantBackup();
    authoring::addClipFiles(input.model, authoring::clipFilesOf(old));

    authoring::Transferred result = authoring::transferWithFiles({source.spec, source.model, options.spec}, input.model,
                                                                 old, output.file(), {.refine = options.refine});
    tellTransferNotes(result.notes, file);
    input.spec = std::move(result.spec);
    output.write(input);
    fmt::print("{}: {}, {}\n", printable(toUtf8(output.file())), countOf(result.shapes, input.spec),
               asText(result.score));
    return ExitStatus::Done;
}

} // namespace

ExitStatus transfer(const TransferOptions& options) {
    if (!authoring::isSpecFile(options.spec))
        throw std::runtime_error(toUtf8(options.spec) + ": transfer takes a spec first, and then models");
    if (options.models.size() > 1 && !options.output.empty())
        throw std::runtime_error("-o takes one model; without it each spec goes beside its model");
    Input source = openInput(options.spec);
    if (std::optional<authoring::Rebased> rebased = authoring::followModel(source.spec, source.model)) {
        tell(toUtf8(options.spec) + ": the spec is stale; it is applied as spherefit update would leave it");
        source.spec = std::move(rebased->spec);
    }
    return forEachInput(options.models, false, [&](const fs::path& file) { return transferTo(file, source, options); });
}

} // namespace spherefit::cli
