#include "editor/library/chores.hpp"

#include <algorithm>

#include "authoring/files/safe_write.hpp"
#include "authoring/files/spec_file.hpp"
#include "authoring/motion/clip_files.hpp"
#include "authoring/reuse/transfer_files.hpp"
#include "editor/files/export_plan.hpp"
#include "editor/jobs/fit_choices.hpp"
#include "editor/library/shelved_work.hpp"
#include "editor/text/fit_messages.hpp"
#include "editor/text/messages.hpp"
#include "editor/text/reuse_messages.hpp"
#include "editor/text/text.hpp"
#include "spherefit/spec_comments.hpp"

namespace spherefit::editor {
namespace {

using ResultKind = ChoreResult::Kind;

[[noreturn]] void fail(const QString& cause) {
    throw std::runtime_error(cause.toStdString());
}

/// Gives what the artist should know.
QStringList saveWork(ShelvedWork& work, bool wantsCopy) {
    const std::filesystem::path& file = work.shelved.specFile;
    authoring::guard(file, authoring::Writing::Spec, work.shelved.modelFile);
    authoring::pointAtFiles(work.spec, work.shelved.modelFile, file);
    const std::string text = authoring::readableText(work.spec, file);
    if (work.known.hasChanged()) fail(Text::tr("Something else has changed %1 on disk.").arg(toQt(file.filename())));
    QStringList lines;
    if (work.known.contents && (wantsCopy || specFileHasComments(file)))
        lines << Text::tr("The old spec is kept as %1.")
                     .arg(toQt(
                         authoring::writeToFreeName(authoring::followLinks(file) += ".bak", "", *work.known.contents)
                             .filename()));
    authoring::writeFileAtomically(file, text);
    return lines;
}

QStringList addClipsTo(ShelvedWork& work, model::StopToken stop) {
    QStringList lines;
    for (const model::ImportError& error :
         authoring::addClipFiles(work.model, authoring::clipFilesOf(work.spec), {}, stop))
        lines << toQt(authoring::noteOn(error));
    return lines;
}

authoring::FitRecipe recipeFor(const ShelvedWork& work, const FitChore& chore) {
    if (chore.preset && chore.preset->fit) return *chore.preset->fit;
    if (const std::optional<authoring::FitRecipe> last = authoring::lastFitOf(work.spec)) return *last;
    FitChoices choices;
    choices.suit(work.spec, work.model);
    return choices.recipe();
}

ChoreResult fitWork(ShelvedWork& work, const FitChore& chore, model::StopToken stop) {
    const bool wasHandMade = replacesHandWork(chore, work.spec);
    QStringList lines = addClipsTo(work, stop);
    if (auto rebased = authoring::followModel(work.spec, work.model, std::nullopt, stop)) work.spec = rebased->spec;
    if (chore.preset) lines << describe(authoring::applyPreset(work.spec, work.model, *chore.preset));

    const authoring::FitRecipe recipe = recipeFor(work, chore);
    authoring::PreparedFit prepared = authoring::prepareFit(recipe, work.spec, work.model);
    prepared.request.words = placeWords();
    prepared.missingClips.insert(prepared.missingClips.end(), prepared.missingParts.begin(),
                                 prepared.missingParts.end());
    if (!prepared.missingClips.empty())
        lines << Text::tr("Fitted without what it lacks: %1").arg(toQt(model::listOfNames(prepared.missingClips)));
    authoring::Fitted fitted = authoring::autoFit(work.model, work.spec, prepared.request, {}, stop);
    if (const std::optional<Notice> remark = remarkOn(fitted, prepared.request, {work.model, fitted.spec});
        remark && remark->isWarning)
        lines << remark->text;
    authoring::rememberFit(fitted.spec, recipe, recipe.leavesHandWorkOf(work.spec));
    work.spec = std::move(fitted.spec);
    return {ResultKind::Done, QStringList{Text::tr("Fitted.")} + lines + saveWork(work, wasHandMade)};
}

ChoreResult transferWork(ShelvedWork& work, const TransferChore& chore, const Loaded& source, model::StopToken stop) {
    const bool wasHandMade = replacesHandWork(chore, work.spec);
    const QStringList lines = addClipsTo(work, stop);
    authoring::Transferred result =
        authoring::transferWithFiles({source.model.spec, source.model.asset->model, source.origin.spec.file},
                                     work.model, work.spec, work.shelved.specFile, {chore.refine, placeWords()}, stop);
    work.spec = std::move(result.spec);
    return {ResultKind::Done, QStringList{Text::tr("Applied %1.").arg(toQt(source.origin.spec.file.filename()))} +
                                  describe(result.notes) + lines + saveWork(work, wasHandMade)};
}

ChoreResult updateWork(ShelvedWork& work, model::StopToken stop) {
    const auto rebased = authoring::followModel(work.spec, work.model, std::nullopt, stop);
    if (!rebased) return {ResultKind::Skipped, {Text::tr("It is up to date.")}};
    work.spec = rebased->spec;
    const QString verdict = rebased->isPoor
                                ? Text::tr("They fit badly now, with %1 agreement.").arg(percent(rebased->agreement))
                                : Text::tr("Updated.");
    return {ResultKind::Done, QStringList{verdict} + saveWork(work, rebased->deservesBackup())};
}

ChoreResult exportWork(const ShelvedWork& work, const ExportChore& chore, std::set<std::string>& exported) {
    const auto& [modelFile, specFile] = work.shelved;
    std::vector<ExportPlan> plans;
    if (chore.exporter != nullptr)
        plans.push_back({chore.exporter, {}, chore.folder / formats::exportFileName(*chore.exporter, specFile)});
    else
        for (const authoring::KeptExport& kept : authoring::keptExportsOf(work.spec))
            plans.push_back(planOf(kept, specFile));
    if (plans.empty()) return {ResultKind::Skipped, {Text::tr("It keeps no exports.")}};

    ChoreResult result;
    QStringList remarks;
    if (authoring::findStaleness(work.spec, work.model).needsRebase()) remarks << Text::tr("The model has changed.");
    for (const ExportPlan& plan : plans) {
        try {
            if (const auto objection = plan.onEverySave ? objectionTo(plan, specFile) : std::nullopt)
                fail(*objection + ' ' + Text::tr("Open and save the spec to allow that."));
            // Windows and macOS ignore case.
            if (!exported.insert(model::lowerAscii(model::toUtf8(plan.file))).second)
                fail(Text::tr("Another spec has just been exported to %1.").arg(toQt(plan.file)));
            for (const formats::ExportWarning& warning :
                 writeExport({work.spec, work.model, modelFile, specFile}, plan))
                remarks << toQt(warning.message());
            result.lines << Text::tr("Wrote %1.").arg(toQt(plan.file.filename()));
        } catch (const std::runtime_error&) {
            result.kind = ResultKind::Failed;
            result.lines.prepend(describeInOneLine(std::current_exception()));
        }
    }
    result.lines << remarks;
    return result;
}

} // namespace

bool replacesHandWork(const Chore& chore, const Spec& spec) {
    if (std::holds_alternative<FitChore>(chore)) return authoring::hasHandMadeShapes(spec);
    return std::holds_alternative<TransferChore>(chore) && authoring::transferReplacesHandWork(spec);
}

ChoreRunner::ChoreRunner(Chore chore, model::StopToken stop) : chore_(std::move(chore)), stop_(stop) {
    if (const auto* transfer = std::get_if<TransferChore>(&chore_))
        source_ = loadSource(transfer->source, {.stop = stop});
}

ChoreResult ChoreRunner::run(const LibraryEntry& shelved, bool mayReplaceHandWork) {
    try {
        std::error_code ignored;
        if (source_ && equivalent(source_->origin.spec.file, shelved.specFile, ignored) &&
            equivalent(source_->origin.modelFile, shelved.modelFile, ignored))
            return {ResultKind::Skipped, {Text::tr("This is the source.")}};
        ShelvedWork work(shelved, stop_);
        const bool needsSpec =
            std::holds_alternative<UpdateChore>(chore_) || std::holds_alternative<ExportChore>(chore_);
        if (needsSpec && !work.hasSpec) return {ResultKind::Skipped, {Text::tr("This model has no spec.")}};
        if (!work.hasSpec && work.known.contents)
            fail(Text::tr("%1 is the spec of another model, which would be left without one.")
                     .arg(toQt(shelved.specFile.filename())));
        if (work.hasSpec && !mayReplaceHandWork && replacesHandWork(chore_, work.spec))
            return {ResultKind::Skipped, {Text::tr("Its own spec was kept.")}};

        if (const auto* fit = std::get_if<FitChore>(&chore_)) return fitWork(work, *fit, stop_);
        if (const auto* transfer = std::get_if<TransferChore>(&chore_))
            return transferWork(work, *transfer, source_.value(), stop_);
        if (const auto* exports = std::get_if<ExportChore>(&chore_)) return exportWork(work, *exports, exported_);
        return updateWork(work, stop_);
    } catch (const std::exception&) {
        stop_.check();
        QStringList lines = describe(std::current_exception()).split('\n');
        std::reverse(lines.begin(), lines.end()); // The row names the file already.
        return {ResultKind::Failed, lines};
    }
}

} // namespace spherefit::editor
