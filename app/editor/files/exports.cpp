#include "editor/files/exchange.hpp"

#include <QCryptographicHash>
#include <QSettings>

#include "authoring/spec/files.hpp"
#include "authoring/spec/new_spec.hpp"
#include "editor/text/format_messages.hpp"
#include "editor/text/messages.hpp"

namespace spherefit::editor {
namespace {

QString groupOf(const std::filesystem::path& specFile) {
    return "exports/" + QCryptographicHash::hash(toQt(specFile).toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

Exchange::Exchange(Document& document, Session& session, Notices& notices)
    : document_(document), session_(session), notices_(notices) {
    connect(&document, &Document::wasReset, this, &Exchange::recallPlan);
    connect(&session, &Session::saved, this, &Exchange::afterSave);
}

void Exchange::setPlan(const ExportPlan& plan) {
    plan_ = plan;
    if (session_.origin().specFile.empty() || plan.file.empty()) return;
    QSettings settings;
    settings.beginGroup(groupOf(session_.origin().specFile));
    settings.setValue("format", toQt(std::string(plan.exporter->name)));
    settings.setValue("scale", plan.options.scale);
    settings.setValue("unrealNames", plan.options.unrealNames);
    settings.setValue("file", toQt(plan.file));
    settings.setValue("onEverySave", plan.onEverySave);
}

void Exchange::recallPlan() {
    QSettings settings;
    settings.beginGroup(groupOf(session_.origin().specFile));
    const auto found = std::ranges::find(formats::exporters(), settings.value("format").toString().toStdString(),
                                         &formats::Exporter::name);
    plan_ = {.exporter = plan_.exporter};
    if (found == formats::exporters().end()) return;
    plan_ = {&*found,
             {settings.value("scale").toFloat(), settings.value("unrealNames").toBool()},
             toPath(settings.value("file").toString()),
             settings.value("onEverySave").toBool()};
}

void Exchange::afterSave() {
    setPlan(plan_);
    notices_.dismiss(Notice::Topic::Export);
    try {
        if (plan_.onEverySave) write(plan_);
    } catch (const std::runtime_error&) {
        notices_.post(Notice::Topic::Export, {Text::tr("The spec is saved, but its export failed.") + '\n' +
                                                  describe(std::current_exception()).replace('\n', ": "),
                                              true});
    }
}

formats::Export Exchange::preview(const ExportPlan& plan) const {
    const Origin& origin = session_.origin();
    Spec spec = document_.committedSpec();
    if (!origin.modelFile.empty())
        spec.model = authoring::modelReference(
            origin.modelFile, origin.specFile.empty() ? authoring::specFileFor(origin.modelFile) : origin.specFile);
    const model::Model& model = document_.asset()->model;
    return plan.exporter->write(spec, plan.options, model.meshes.empty() ? nullptr : &model);
}

void Exchange::write(const ExportPlan& plan) const {
    std::error_code ignored;
    for (const std::filesystem::path& source : {session_.origin().specFile, session_.origin().modelFile})
        if (std::filesystem::equivalent(source, plan.file, ignored))
            throw std::runtime_error(
                (toQt(plan.file) + '\n' + Text::tr("An export cannot replace the spec or its model.")).toStdString());
    authoring::writeFileAtomically(plan.file, preview(plan).text);
}

Spec Exchange::importBase() const {
    Spec fresh = authoring::newSpec(document_.asset()->model);
    const bool hasSameParts =
        std::ranges::equal(fresh.parts, document_.spec().parts, {}, &PartSpec::node, &PartSpec::node);
    if (hasSameParts || fresh.parts.empty()) return document_.spec();
    Spec base = document_.spec();
    base.parts = std::move(fresh.parts);
    return base;
}

void Exchange::importFile(const std::filesystem::path& file) {
    take(formats::importLegacyFile(file, importBase()));
}

void Exchange::importText(const QString& text) {
    take(formats::importLegacy(text.toStdString(), importBase()));
}

void Exchange::take(const formats::Import& imported) {
    document_.edit(
        Text::tr("Import"), [&](Draft& draft) { draft.spec = imported.spec; }, Document::Mirroring::Off);
    QStringList lines;
    for (const formats::ImportWarning& warning : imported.warnings) lines << describe(warning);
    notices_.dismiss(Notice::Topic::Edit);
    if (!lines.isEmpty()) notices_.post(Notice::Topic::Edit, {lines.mid(0, 4).join('\n')});
}

} // namespace spherefit::editor
