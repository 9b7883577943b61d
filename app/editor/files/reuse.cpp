#include "editor/files/reuse.hpp"

#include "authoring/reuse/preset_file.hpp"
#include "editor/text/messages.hpp"
#include "operations/transfer.hpp"

namespace spherefit::editor {

void Reuse::transferFrom(const std::filesystem::path& file, bool refines) {
    document_.finishTyping();
    const auto land = [this, file, refines, revision = document_.revision(), asset = document_.asset()](
                          const Spec& spec, const operations::Transferred& result) {
        document_.finishTyping();
        if (document_.revision() != revision || document_.asset() != asset) return transferFrom(file, refines);
        document_.replaceSpec(Text::tr("Apply a spec"), spec);
        fitter_.recallLastFit();
        session_.noteChangeByTool();
        operations::Notes notes{{Message::tr("Applied %1: agreement is %2.")
                                     .arg(file.filename(), Message::percent(result.score.agreement))}};
        Notice notice = noticeOf(notes += result.notes);
        // What the artist has done since must stay.
        const auto refine = [this, file, applied = document_.revision()] {
            notices_.dismiss(Notice::Topic::Reuse);
            if (document_.revision() != applied) return fitter_.refine();
            transferFrom(file, true);
        };
        if (!refines) notice.choices = {{Text::tr("Refine"), refine}};
        notices_.post(Notice::Topic::Reuse, std::move(notice));
    };
    session_.load(file, [file, refines, land, old = session_.work(), specFile = session_.usualTarget(),
                         words = placeWords()](const LoadObserver& observer) {
        if (!old.model) throw Failure(old.file(), old.whyNoModel);
        operations::Notes ofSource;
        operations::Work work = old;
        const operations::Transferred result = transfer(operations::openSource(file, ofSource, observer.stop), work,
                                                        specFile, {refines, words}, observer.stop);
        return [land, spec = work.spec, result] { land(spec, result); };
    });
}

std::vector<std::filesystem::path> Reuse::presets() const {
    const std::filesystem::path& modelFile = session_.origin().modelFile;
    return modelFile.empty() ? std::vector<std::filesystem::path>() : authoring::presetsFor(modelFile.parent_path());
}

void Reuse::applyPreset(const std::filesystem::path& file) {
    const authoring::Preset preset = authoring::readPreset(file);
    operations::Notes notes{{Message::tr("Applied the preset %1.").arg(authoring::presetName(file))}};
    document_.edit(
        Text::tr("Apply a preset"),
        [&](Draft& draft) {
            notes += operations::warnings(authoring::applyPreset(draft.spec, document_.asset()->model, preset));
        },
        Document::Mirroring::Off);
    session_.noteChangeByTool();
    const std::vector<authoring::MeshRule> rules = preset.meshRules();
    const auto namesASkin = [&](const authoring::MeshRule& rule) {
        return !rule.sourcesIn(document_.asset()->model).empty();
    };
    if (std::ranges::any_of(rules, namesASkin)) session_.chooseMeshes(rules);
    Notice notice = noticeOf(notes);
    if (preset.fit) {
        fitter_.take(*preset.fit);
        notice.choices = {{Text::tr("Auto-fit"), [this] {
                               notices_.dismiss(Notice::Topic::Reuse);
                               fitter_.fit();
                           }}};
    }
    notices_.post(Notice::Topic::Reuse, std::move(notice));
}

authoring::Preset Reuse::preset() const {
    authoring::Preset preset = authoring::presetOf(document_.committedSpec(), document_.asset()->model);
    preset.fit = fitter_.choices().recipe();
    return preset;
}

} // namespace spherefit::editor
