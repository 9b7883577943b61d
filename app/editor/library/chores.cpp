#include "editor/library/chores.hpp"

#include <algorithm>

#include "authoring/files/spec_file.hpp"
#include "authoring/judge/spec_score.hpp"
#include "authoring/reuse/skins.hpp"
#include "editor/files/exports.hpp"
#include "editor/jobs/fit_choices.hpp"
#include "editor/text/messages.hpp"
#include "operations/fit.hpp"
#include "operations/hand_work.hpp"
#include "operations/open.hpp"
#include "operations/save.hpp"
#include "operations/transfer.hpp"
#include "operations/update.hpp"

namespace spherefit::editor {
namespace {

using operations::Notes;
using operations::Work;
using ResultKind = ChoreResult::Kind;

QString adviceOn(operations::Remedy remedy) {
    switch (remedy) {
        case operations::Remedy::None: break;
        case operations::Remedy::Update: return ' ' + Text::tr("Update it first.");
        case operations::Remedy::Consent: return ' ' + Text::tr("Open the spec to allow that.");
    }
    return {};
}

ChoreResult withExports(ChoreResult result, const operations::KeptExports& exports) {
    for (const operations::Exported& exported : exports.written)
        result.lines << Text::tr("Wrote %1.").arg(toQt(exported.plan.file.filename())) << linesOf(exported.notes);
    for (const auto& [file, refusal] : exports.refused) {
        result.kind = ResultKind::Failed;
        result.lines.prepend(Text::tr("%1 was not written.").arg(toQt(file.filename())) + ' ' + toQt(refusal.cause) +
                             adviceOn(refusal.remedy));
    }
    return result;
}

ChoreResult saveWork(Work& work, const authoring::KnownFile& target, const QString& headline, Notes notes) {
    const operations::Saved saved = save(work, target, {.consent = rememberedConsent(target.file)});
    return withExports({ResultKind::Done, QStringList{headline} + linesOf(notes += saved.notes)}, saved.exports);
}

Notes fitWork(Work& work, const FitChore& chore, model::StopToken stop) {
    Notes notes = update(work, std::nullopt, stop).notes;
    if (chore.preset) notes += operations::warnings(authoring::applyPreset(work.spec, *work.model, *chore.preset));
    const authoring::FitRecipe recipe =
        chore.preset && chore.preset->fit
            ? *chore.preset->fit
            : authoring::lastFitOf(work.spec).value_or(authoring::usualRecipe(work.spec, *work.model));
    authoring::PreparedFit prepared = authoring::prepareFit(recipe, work.spec, *work.model);
    prepared.request.words = placeWords();
    prepared.request.language = userLanguage();
    operations::FitResult result = operations::fitShapes(work.spec, *work.model, recipe, prepared, {}, stop);
    work.spec = std::move(result.fitted.spec);
    return notes += result.notes;
}

ChoreResult judge(const Work& master, const std::filesystem::path& skinFile, model::StopToken stop) {
    const Work skin = operations::wearSkin(master, skinFile, stop);
    const authoring::SpecScorer scorer(*skin.model, {skin.spec, authoring::bind(skin.spec, *skin.model)},
                                       authoring::ScoreDetail::wholeOnly(), stop);
    const fit::Score score = scorer.score(skin.spec, stop).whole;
    return {ResultKind::Done,
            {Text::tr("Missed %1, phantom %2, with %3.")
                 .arg(percent(score.missed), percent(score.phantom), toQt(master.file().filename()))},
            score};
}

ChoreResult exportWork(const Work& work, const ExportChore& chore, std::set<std::string>& exported) {
    if (chore.exporter == nullptr) {
        if (!authoring::keepsExports(work.spec)) return {ResultKind::Skipped, {Text::tr("It keeps no exports.")}};
        return withExports({}, writeKeptExports(work, rememberedConsent(work.file())));
    }
    const std::filesystem::path file = chore.folder / formats::exportFileName(*chore.exporter, work.file());
    // Windows and macOS ignore case.
    if (!exported.insert(model::lowerAscii(model::toUtf8(file))).second)
        throw Failure(Message::tr("Another spec has just been exported to %1.").arg(file));
    std::error_code ignored;
    create_directories(chore.folder, ignored);
    return withExports({}, {{writeExport(work, {chore.exporter, {}, file}, operations::Consent::Place)}});
}

} // namespace

bool replacesHandWork(const Chore& chore, const Spec& spec) {
    if (std::holds_alternative<FitChore>(chore)) return authoring::hasHandMadeShapes(spec);
    Spec transferred{.clipFiles = spec.clipFiles};
    authoring::setLeftOutMeshes(transferred, authoring::leftOutMeshesOf(spec));
    if (authoring::keepsExports(spec)) authoring::setKeptExports(transferred, authoring::keptExportsOf(spec));
    return std::holds_alternative<TransferChore>(chore) && !operations::lostHandWork(spec, transferred).empty();
}

ChoreRunner::ChoreRunner(Chore chore, model::StopToken stop) : chore_(std::move(chore)), stop_(stop) {
    Notes ofSource;
    if (const auto* transfer = std::get_if<TransferChore>(&chore_))
        source_ = operations::openSource(transfer->source, ofSource, stop);
    if (const auto* judge = std::get_if<JudgeChore>(&chore_))
        source_ = operations::openSource(judge->master, ofSource, stop);
}

ChoreResult ChoreRunner::run(const ModelFiles& files, bool mayReplaceHandWork) {
    try {
        return attempt(files, mayReplaceHandWork);
    } catch (const operations::Refusal& refusal) {
        return {ResultKind::Failed, {toQt(refusal.cause) + adviceOn(refusal.remedy)}};
    } catch (const std::exception&) {
        stop_.check();
        QStringList lines = describe(std::current_exception()).split('\n');
        lines.removeAll(toQt(files.modelFile)); // The row names it already.
        std::reverse(lines.begin(), lines.end());
        return {ResultKind::Failed, lines};
    }
}

ChoreResult ChoreRunner::attempt(const ModelFiles& files, bool mayReplaceHandWork) {
    if (std::holds_alternative<JudgeChore>(chore_)) return judge(source_.value(), files.modelFile, stop_);
    Work work = operations::openModel(files.modelFile, files.specFile);
    if (source_ && authoring::isSameFile(source_->file(), work.file()))
        return {ResultKind::Skipped, {Text::tr("This is the source.")}};
    const bool needsSpec = std::holds_alternative<UpdateChore>(chore_) || std::holds_alternative<ExportChore>(chore_);
    if (needsSpec && work.isNew()) return {ResultKind::Skipped, {Text::tr("This model has no spec.")}};
    if (const auto* exports = std::get_if<ExportChore>(&chore_)) {
        loadModelIfReadable(work, stop_);
        return exportWork(work, *exports, exported_);
    }
    const authoring::KnownFile target = targetFor(work, files.specFile);
    if (work.isNew() && target.contents) throw Failure(describe(operations::Conflict::OtherModel, target.file));
    if (!mayReplaceHandWork && replacesHandWork(chore_, work.spec))
        return {ResultKind::Skipped, {Text::tr("Its own spec was kept.")}};

    operations::LoadOptions loading;
    if (const auto* fit = std::get_if<FitChore>(&chore_); fit != nullptr && fit->preset)
        loading.meshRules = fit->preset->meshRules();
    if (source_) leaveOutAlike(work, *source_);
    Notes notes = loadModel(work, loading, stop_);
    std::erase_if(notes, [](const operations::Note& note) { return note.level != operations::Note::Level::Warning; });
    if (const auto* fit = std::get_if<FitChore>(&chore_)) {
        notes += fitWork(work, *fit, stop_);
        return saveWork(work, target, Text::tr("Fitted."), notes);
    }
    if (const auto* chore = std::get_if<TransferChore>(&chore_)) {
        const bool refines = chore->refine && !authoring::isSkinFor(*work.model, source_->spec, *source_->model);
        notes += transfer(source_.value(), work, target.file, {refines, placeWords()}, stop_).notes;
        return saveWork(work, target, Text::tr("Applied %1.").arg(toQt(source_->file().filename())), notes);
    }
    const operations::Updated updated = update(work, std::nullopt, stop_);
    if (differsFromFile(work, updated)) return saveWork(work, target, Text::tr("Updated."), notes += updated.notes);
    return withExports({ResultKind::Skipped, {Text::tr("It is up to date.")}},
                       writeKeptExports(work, rememberedConsent(target.file)));
}

} // namespace spherefit::editor
