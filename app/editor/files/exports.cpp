#include "editor/files/exports.hpp"

#include <QCryptographicHash>
#include <QSettings>

#include "authoring/files/spec_file.hpp"
#include "authoring/platform/paths.hpp"
#include "editor/text/messages.hpp"

namespace spherefit::editor {
namespace {

QString lastExportKey(const std::filesystem::path& specFile) {
    return "lastExport/" + QCryptographicHash::hash(toStored(specFile).toUtf8(), QCryptographicHash::Sha1).toHex();
}

/// Without those that cannot be read, of which a save tells.
std::vector<ExportPlan> plansIn(const Spec& spec, const std::filesystem::path& specFile) {
    std::vector<ExportPlan> plans;
    try {
        for (const authoring::KeptExport& one : authoring::keptExportsOf(spec))
            if (formats::findExporter(one.format) != nullptr) plans.push_back(operations::planOf(one, specFile));
    } catch (const authoring::SpecReadError&) {
        return {};
    }
    return plans;
}

QString consentKey(const std::filesystem::path& file, const std::filesystem::path& specFile) {
    const QString both =
        toQt(authoring::realPlaceOf(specFile)) + '\n' + toQt(authoring::realPlaceOf(authoring::followLinks(file)));
    return "allowedExports/" + QCryptographicHash::hash(both.toUtf8(), QCryptographicHash::Sha256).toHex();
}

void rememberConsent(const std::filesystem::path& file, const std::filesystem::path& specFile) {
    QSettings().setValue(consentKey(file, specFile), true);
}

} // namespace

operations::ConsentTo rememberedConsent(const std::filesystem::path& specFile) {
    return [specFile](const std::filesystem::path& file) {
        return QSettings().contains(consentKey(file, specFile)) ? operations::Consent::Place
                                                                : operations::Consent::None;
    };
}

Exports::Exports(Document& document, Session& session, Notices& notices)
    : document_(document), session_(session), notices_(notices) {
    connect(&session, &Session::opened, this, &Exports::recallPlan);
    connect(&session, &Session::saved, this, [this] {
        if (std::ranges::count(kept(), plan_.file, &ExportPlan::file) == 0 && plan_.onEverySave) plan_.file.clear();
        storePlan();
    });
    connect(&session, &Session::keptExportsTried, this, &Exports::showOutcome);
}

std::vector<ExportPlan> Exports::kept() const {
    return plansIn(document_.committedSpec(), specFile());
}

void Exports::changeKept(const QString& label, const std::function<void(Spec&)>& change) {
    document_.finishTyping();
    Spec spec{.unknownKeys = document_.committedSpec().unknownKeys};
    try {
        change(spec);
        document_.edit(label, [&](Draft& draft) { draft.spec.unknownKeys = spec.unknownKeys; });
    } catch (const authoring::SpecReadError&) {
        notices_.post(Notice::Topic::Export, {describeInOneLine(std::current_exception()), true});
    }
}

void Exports::setPlan(const ExportPlan& plan) {
    plan_ = plan;
    if (plan.file.empty()) return;
    plan_.file = authoring::realPlaceOf(plan.file);
    if (!plan.onEverySave) {
        storePlan();
        return forget(plan_.file);
    }
    rememberConsent(plan.file, specFile());
    changeKept(Text::tr("Keep the export"), [&](Spec& spec) { keepExport(spec, plan, specFile()); });
}

void Exports::forget(const std::filesystem::path& file) {
    changeKept(Text::tr("Stop exporting"), [&](Spec& spec) {
        std::vector<authoring::KeptExport> all = authoring::keptExportsOf(spec);
        const auto isIt = [&](const authoring::KeptExport& one) { return one.fileFor(specFile()) == file; };
        if (std::erase_if(all, isIt) > 0) authoring::setKeptExports(spec, all);
    });
}

void Exports::storePlan() {
    if (session_.origin().spec.file.empty() || plan_.file.empty()) return;
    Spec holder; // A spec knows how to write an export down.
    keepExport(holder, plan_, specFile());
    QSettings().setValue(lastExportKey(specFile()), toQt(toJson(holder)));
}

void Exports::recallPlan() {
    const std::vector<ExportPlan> plans = kept();
    plan_ = plans.empty() ? ExportPlan{.exporter = plan_.exporter, .onEverySave = true} : plans.front();

    const SpecResult holder =
        parseSpec(QSettings().value(lastExportKey(session_.origin().spec.file)).toString().toStdString());
    if (!holder) return;
    for (const ExportPlan& last : plansIn(*holder, specFile())) {
        const auto same = std::ranges::find(plans, last.file, &ExportPlan::file);
        plan_ = same != plans.end() ? *same : ExportPlan{last.exporter, last.options, last.file};
    }
}

void Exports::allow(const std::vector<std::filesystem::path>& files) {
    operations::Work saved = session_.work();
    try {
        saved.spec = authoring::openSpec(specFile()); // Whatever has been edited since.
    } catch (const authoring::SpecReadError&) {
        return notices_.post(Notice::Topic::Export, warningOf(Text::tr("Nothing was exported.")));
    }
    for (const std::filesystem::path& file : files) rememberConsent(file, specFile());
    const operations::KeptExports exports = writeKeptExports(saved, [&](const std::filesystem::path& file) {
        return std::ranges::count(files, file) > 0 ? operations::Consent::Replacing
                                                   : rememberedConsent(specFile())(file);
    });
    showOutcome(exports);
}

void Exports::write(const ExportPlan& plan, operations::Consent consent) {
    const operations::Exported exported = writeExport(session_.work(), plan, consent);
    // The dialog has shown the others, but not where the file that was replaced has gone.
    if (consent == operations::Consent::Replacing && !exported.notes.empty())
        notices_.post(Notice::Topic::ExportNotes, noticeOf({exported.notes.back()}));
}

void Exports::showOutcome(const operations::KeptExports& exports) {
    notices_.dismiss(Notice::Topic::Export);
    operations::Notes notes;
    for (const operations::Exported& exported : exports.written) notes += exported.notes;
    // The same warnings after every save would only teach the artist to pass over them.
    if (std::exchange(shownNotes_, linesOf(notes)) != linesOf(notes) && !notes.empty())
        notices_.post(Notice::Topic::ExportNotes, noticeOf(notes));
    if (exports.refused.empty()) return;
    QStringList lines{Text::tr("The spec is saved, but an export was not written.")};
    std::vector<std::filesystem::path> asking;
    for (const auto& [file, refusal] : exports.refused) {
        lines << (refusal.file == specFile() ? toQt(refusal.cause) : describe(refusal).replace('\n', ": "));
        if (refusal.remedy == operations::Remedy::Consent) asking.push_back(file);
    }
    lines.removeDuplicates();
    if (!asking.empty()) lines << Text::tr("Allow that only if you trust the spec.");
    Notice notice{lines.join('\n'), true};
    if (!asking.empty()) notice.choices = {{Text::tr("Allow and export"), [this, asking] { allow(asking); }}};
    notices_.post(Notice::Topic::Export, std::move(notice));
}

} // namespace spherefit::editor
