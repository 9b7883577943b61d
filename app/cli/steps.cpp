#include "cli/steps.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "authoring/files/spec_file.hpp"
#include "authoring/motion/clip_files.hpp"
#include "cli/printing.hpp"
#include "model/text.hpp"
#include "operations/open.hpp"

namespace spherefit::cli {

namespace fs = std::filesystem;
using model::toUtf8;

namespace {

std::string_view flagFor(authoring::Rebasing rebasing) {
    switch (rebasing) {
        case authoring::Rebasing::WithNode: return "--keep node";
        case authoring::Rebasing::InModel: return "--keep model";
        case authoring::Rebasing::Scaled: return "--scale";
    }
    return {};
}

} // namespace

ExitStatus forEachInput(std::span<const fs::path> files, bool json,
                        const std::function<ExitStatus(const fs::path&)>& command) {
    ExitStatus worst = ExitStatus::Done;
    for (const fs::path& file : files) {
        const auto fail = [&](const std::string& words) {
            tell(words);
            if (json && files.size() > 1) printJson({{"file", toUtf8(file)}, {"error", words}});
            worst = ExitStatus::BadInput;
        };
        try {
            worst = std::max(worst, command(file));
        } catch (const operations::Refusal& refusal) {
            fail(wordsFor(refusal));
        } catch (const Failure& failure) {
            fail(failure.file.empty() ? Failure(file, failure.cause).what() : failure.what());
        } catch (const std::exception& error) {
            fail(error.what());
        }
        std::fflush(stdout);
    }
    return worst;
}

void tell(const fs::path& file, const operations::Notes& notes) {
    for (const auto& [text, level] : notes)
        tell(toUtf8(file) + (level == operations::Note::Level::Warning ? ": warning: " : ": ") + text.english());
}

std::string wordsFor(const operations::Refusal& refusal) {
    const std::string words = refusal.what();
    switch (refusal.remedy) {
        case operations::Remedy::None: break;
        case operations::Remedy::Update: return words + " Run spherefit update on it.";
        case operations::Remedy::Consent: return words + " If you mean that, spherefit export --force writes it.";
    }
    return words;
}

Work specOrModel(const fs::path& file) {
    return authoring::isSpecFile(file) ? operations::openSpec(file) : Work{file};
}

Work openInput(const fs::path& file, const operations::LoadOptions& options) {
    Work work = specOrModel(file);
    loadAndTell(work, options);
    return work;
}

operations::Notes loadAndTell(Work& work, const operations::LoadOptions& options) {
    operations::Notes notes = operations::loadModel(work, options);
    tell(work.modelFile, notes);
    return notes;
}

Work openOwnSpec(const fs::path& modelFile, const fs::path& specFile) {
    try {
        return operations::openModel(modelFile, specFile);
    } catch (const authoring::SpecReadError&) {
        return {modelFile}; // Saving copies it aside.
    }
}

void offerClipFiles(const Work& work) {
    if (!work.isNew() || !work.spec.clipFiles.empty()) return;
    std::vector<std::string> names;
    for (const fs::path& file : authoring::clipFilesBeside(work.modelFile, work.spec))
        names.push_back(toUtf8(file.filename()));
    if (!names.empty())
        tell(toUtf8(work.modelFile) + ": --clips-from adds the clips that lie beside it: " + model::listOfNames(names));
}

fs::path outputFor(const fs::path& input, const fs::path& output) {
    return !output.empty() ? output : authoring::isSpecFile(input) ? input : authoring::specFileFor(input);
}

authoring::KnownFile claimOutput(const Work& work, const fs::path& input, const fs::path& output, bool force) {
    const fs::path file = outputFor(input, output);
    operations::guard(file, operations::Writing::Spec, work.modelFile);
    std::error_code ignored;
    if (!force && !authoring::isStream(file) && fs::exists(file, ignored) && !fs::equivalent(file, input, ignored))
        throw Failure(file, "The file exists. Give it as the input to work on it, or add --force.");
    return operations::targetFor(work, file);
}

Clashes::Clashes(std::span<const fs::path> inputs) {
    std::map<fs::path, fs::path> firstOfSpec;
    for (const fs::path& input : inputs) {
        const fs::path spec = authoring::realPlaceOf(authoring::followLinks(outputFor(input, {})));
        const auto [first, isNew] = firstOfSpec.try_emplace(spec, input);
        if (isNew || authoring::isSameFile(first->second, input)) continue;
        rivals_.emplace(input, first->second);
        rivals_.emplace(first->second, input);
    }
}

void Clashes::refuse(const fs::path& input) const {
    if (const auto rival = rivals_.find(input); rival != rivals_.end())
        throw Failure(input, fmt::format("It and {} would both be written to {}. Give each alone, with -o.",
                                         toUtf8(rival->second), toUtf8(outputFor(input, {}))));
}

operations::Updated bringUpToDate(Work& work, std::optional<authoring::Rebasing> forced) {
    operations::Updated updated = operations::update(work, forced);
    tell(work.file(), updated.notes);
    if (work.wantsBackup)
        for (const auto& [rebasing, spec, agreement] : updated.rebased.value().alternatives)
            tell(fmt::format("{}: update {} on the old spec gives {:.1f}%", toUtf8(work.file()), flagFor(rebasing),
                             100.0 * agreement));
    return updated;
}

void tell(const Work& work, const operations::Exported& exported) {
    const formats::ExportOptions& given = exported.plan.options;
    const auto& [scale, rotation, reason] = exported.assumed;
    std::vector<std::string> flags;
    if (!given.scale) flags.push_back(fmt::format("--scale {}", scale));
    if (!given.rotation) flags.push_back(fmt::format("--rotate {},{},{}", rotation.x, rotation.y, rotation.z));
    if (!flags.empty() && reason != formats::Conversion::Reason::NoEngine)
        tell(fmt::format("{}: {}: {}", toUtf8(work.file()), fmt::join(flags, " "),
                         formats::describe(exported.assumed, {}).english()));
    tell(work.file(), exported.notes);
}

ExitStatus tell(const Work& work, const operations::KeptExports& exports) {
    for (const operations::Exported& exported : exports.written) tell(work, exported);
    for (const auto& [file, refusal] : exports.refused) {
        tell(wordsFor(refusal));
        if (!file.empty()) tell(toUtf8(file) + ": This export was not written.");
    }
    return exports.refused.empty() ? ExitStatus::Done : ExitStatus::BadInput;
}

ExitStatus saveAndTell(Work& work, const authoring::KnownFile& target) {
    const operations::Saved saved = operations::save(work, target);
    tell(target.file, saved.notes);
    for (const operations::Exported& exported : saved.exports.written)
        tell(toUtf8(target.file) + ": Wrote " + toUtf8(exported.plan.file));
    return tell(work, saved.exports);
}

} // namespace spherefit::cli
