#include "operations/export.hpp"

#include "authoring/files/spec_file.hpp"
#include "authoring/motion/clips.hpp"
#include "authoring/motion/windows.hpp"
#include "authoring/parts/set_roles.hpp"
#include "model/text.hpp"
#include "operations/update.hpp"
#include "spherefit/file_text.hpp"

namespace spherefit::operations {

namespace fs = std::filesystem;

ExportPlan planOf(const authoring::KeptExport& kept, const fs::path& specFile) {
    const formats::Exporter* exporter = formats::findExporter(kept.format);
    if (exporter == nullptr)
        throw Failure(specFile, Message::tr("This SphereFit has no format “%1”.").arg(kept.format));
    return {exporter,
            {.scale = kept.scale,
             .unrealNames = kept.unrealNames,
             .rotation = kept.rotation,
             .triggers = kept.triggers,
             .layer = kept.layer},
            kept.fileFor(specFile),
            true};
}

void keepExport(Spec& spec, const ExportPlan& plan, const fs::path& specFile) {
    const authoring::KeptExport kept{.format = std::string(formats::exporterFor(*plan.exporter, plan.file).name),
                                     .scale = plan.options.scale,
                                     .rotation = plan.options.rotation,
                                     .unrealNames = plan.options.unrealNames,
                                     .triggers = plan.options.triggers,
                                     .layer = plan.options.layer};
    authoring::readingFrom(specFile, [&] { authoring::keepExport(spec, kept, plan.file, specFile); });
}

fs::path specFileOf(const Work& work) {
    if (!work.isNew()) return work.specFile.file;
    return authoring::specFileFor(work.modelFile.empty() ? model::toPath(work.spec.model) : work.modelFile);
}

formats::Export makeExport(const Work& work, const ExportPlan& plan) {
    if (work.model && authoring::isStale(work.spec, *work.model))
        throw Refusal(work.file(), staleText(), Remedy::Update);
    Spec spec = work.spec;
    authoring::pointAtFiles(spec, work.modelFile, specFileOf(work));
    formats::ExportOptions options = plan.options;
    options.specName = specNameFor(plan.file, specFileOf(work));
    if (work.model) {
        const authoring::Clips clips(*work.model, spec);
        for (std::size_t clip = 0; clip < clips.size(); ++clip)
            if (const authoring::Clips::Turning* turning = clips.turningOf(clip))
                options.swivels.push_back({turning->part, turning->pivot, turning->axis, turning->turnsNode});
    }
    try {
        return formats::exporterFor(*plan.exporter, plan.file).write(spec, options, work.model.get());
    } catch (const formats::ExportError& error) {
        const bool lacksModel = error.kind == formats::ExportError::Kind::NeedsModel;
        throw Failure(work.file(), Message::joined({error.cause, lacksModel ? work.whyNoModel : Message()}));
    }
}

Notes notesOn(const formats::Export& result, const Work& work) {
    Notes notes =
        warnings(work.model ? authoring::notesOnWindows(work.spec, *work.model) : authoring::notesOnSets(work.spec));
    if (!work.model && !work.modelFile.empty())
        notes.push_back(
            warning(Message::joined({work.whyNoModel, Message::tr("So nothing tells whether the spec is stale.")})));
    for (const formats::ExportWarning& one : result.warnings) notes.push_back(warning(one.message()));
    return notes;
}

Exported writeExport(const Work& work, const ExportPlan& plan, Consent consent) {
    const std::string_view suffix = formats::exporterFor(*plan.exporter, plan.file).suffix;
    const formats::Export result = makeExport(work, plan);
    const bool replacesOther = guardExport(plan.file, suffix, specFileOf(work), work.modelFile, consent);
    Exported exported{plan, result.assumed, notesOn(result, work)};
    if (replacesOther) {
        const FileContents old = readFile(plan.file);
        if (!old) throw authoring::WriteError(plan.file, old.failure);
        exported.notes.push_back(warning(
            Message::tr("The file that was there is kept as %1.").arg(authoring::writeBackup(plan.file, old.bytes))));
    }
    std::error_code ignored;
    if (plan.onEverySave) fs::create_directories(plan.file.parent_path(), ignored);
    authoring::writeFileAtomically(plan.file, result.text);
    return exported;
}

KeptExports writeKeptExports(const Work& work, const ConsentTo& consent) {
    const fs::path specFile = specFileOf(work);
    KeptExports result;
    const auto attempt = [&](const fs::path& file, const auto& step) {
        try {
            step();
        } catch (const Refusal& refusal) {
            result.refused.push_back({file, refusal});
        } catch (const Failure& failure) {
            result.refused.push_back({file, {failure.file, failure.cause, Remedy::None}});
        }
    };
    std::vector<authoring::KeptExport> all;
    attempt({}, [&] { all = authoring::readingFrom(specFile, [&] { return authoring::keptExportsOf(work.spec); }); });
    for (const authoring::KeptExport& kept : all) {
        const fs::path file = kept.fileFor(specFile);
        attempt(file, [&] {
            result.written.push_back(
                writeExport(work, planOf(kept, specFile), consent ? consent(file) : Consent::None));
        });
    }
    return result;
}

} // namespace spherefit::operations
