#include "editor/files/exports.hpp"

#include <QCryptographicHash>
#include <QSettings>

#include "authoring/files/spec_file.hpp"
#include "authoring/platform/paths.hpp"
#include "editor/files/export_consent.hpp"
#include "editor/text/messages.hpp"

namespace spherefit::editor {
namespace {

QString groupOf(const std::filesystem::path& specFile) {
    return "exports/" + QCryptographicHash::hash(toStored(specFile).toUtf8(), QCryptographicHash::Sha1).toHex();
}

void store(const formats::ExportOptions& options, QSettings& settings) {
    settings.setValue("scale", options.scale.value_or(1.0F));
    settings.setValue("scaleIsGiven", options.scale.has_value());
    settings.setValue("unrealNames", options.unrealNames);
    settings.setValue("triggers", options.triggers);
    const std::optional<glm::vec3>& degrees = options.rotation;
    settings.setValue("rotation", degrees ? QVariantList{degrees->x, degrees->y, degrees->z} : QVariantList());
}

formats::ExportOptions optionsIn(const QSettings& settings) {
    formats::ExportOptions options{.unrealNames = settings.value("unrealNames").toBool(),
                                   .triggers = settings.value("triggers").toBool()};
    // Release 1 stored 1 also when no scale was chosen.
    const float scale = settings.value("scale").toFloat();
    if (settings.value("scaleIsGiven", scale != 1.0F).toBool()) options.scale = scale;
    if (const QVariantList degrees = settings.value("rotation").toList(); degrees.size() == 3)
        options.rotation = {degrees[0].toFloat(), degrees[1].toFloat(), degrees[2].toFloat()};
    return options;
}

} // namespace

Exports::Exports(Document& document, Session& session, Notices& notices)
    : document_(document), session_(session), notices_(notices) {
    connect(&session, &Session::opened, this, &Exports::recallPlan);
    connect(&session, &Session::saved, this, [this] {
        if (std::ranges::count(kept(), plan_.file, &ExportPlan::file) == 0 && plan_.onEverySave) plan_.file.clear();
        storePlan();
    });
    connect(&session, &Session::keptExportsTried, this, &Exports::showRefused);
}

std::filesystem::path Exports::specFile() const {
    const Origin& origin = session_.origin();
    return origin.spec.file.empty() ? authoring::specFileFor(origin.modelFile) : origin.spec.file;
}

std::vector<ExportPlan> Exports::kept() const {
    std::vector<ExportPlan> plans;
    try {
        for (const authoring::KeptExport& one : authoring::keptExportsOf(document_.committedSpec()))
            if (formats::findExporter(one.format) != nullptr) plans.push_back(operations::planOf(one, specFile()));
    } catch (const authoring::SpecReadError&) {
        return {};
    }
    return plans;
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
    QSettings settings;
    settings.beginGroup(groupOf(specFile()));
    settings.setValue("format", toQt(std::string(plan_.exporter->name)));
    store(plan_.options, settings);
    settings.setValue("file", toStored(plan_.file));
    settings.remove("onEverySave");
}

void Exports::recallPlan() {
    const std::vector<ExportPlan> plans = kept();
    plan_ = plans.empty() ? ExportPlan{.exporter = plan_.exporter, .onEverySave = true} : plans.front();

    QSettings settings;
    settings.beginGroup(groupOf(session_.origin().spec.file));
    const formats::Exporter* exporter = formats::findExporter(settings.value("format").toString().toStdString());
    if (exporter == nullptr) return;
    const ExportPlan last{exporter, optionsIn(settings), fromStored(settings.value("file").toString()),
                          settings.value("onEverySave").toBool()};
    const auto same = std::ranges::find(plans, last.file, &ExportPlan::file);
    plan_ = same != plans.end() ? *same : last;
    if (same != plans.end() || !last.onEverySave) return;
    // Release 1 kept it on the artist's computer alone.
    setPlan(last);
    notices_.post(Notice::Topic::Export,
                  {Text::tr("Saving now keeps the export %1 in the spec, so that your colleagues write it too.")
                       .arg(toQt(last.file.filename()))});
}

void Exports::showRefused(const operations::KeptExports& exports) {
    notices_.dismiss(Notice::Topic::Export);
    if (exports.refused.empty()) return;
    QStringList lines{Text::tr("The spec is saved, but an export was not written.")};
    std::vector<std::filesystem::path> asking;
    for (const auto& [file, refusal] : exports.refused) {
        lines << (refusal.file == specFile() ? toQt(refusal.cause) : describe(refusal).replace('\n', ": "));
        if (refusal.remedy == operations::Remedy::Consent) asking.push_back(file);
    }
    lines.removeDuplicates();
    if (!asking.empty()) lines << Text::tr("Allow that only if you trust the spec.");
    const auto allow = [this, asking] {
        for (const std::filesystem::path& file : asking) rememberConsent(file, specFile());
        // The exports are those of the saved spec, whatever has been edited since.
        operations::Work saved = session_.work();
        if (SpecResult onDisk = parseSpec(saved.specFile.contents.value_or(""))) saved.spec = *std::move(onDisk);
        showRefused(writeKeptExports(saved, [&](const std::filesystem::path& file) {
            return std::ranges::count(asking, file) > 0 ? operations::Consent::Replacing
                                                        : rememberedConsent(specFile())(file);
        }));
    };
    Notice notice{lines.join('\n'), true};
    if (!asking.empty()) notice.choices = {{Text::tr("Allow and export"), allow}};
    notices_.post(Notice::Topic::Export, std::move(notice));
}

} // namespace spherefit::editor
