#include "editor/files/export_plan.hpp"

#include <QCryptographicHash>
#include <QSettings>

#include "authoring/files/safe_write.hpp"
#include "authoring/files/spec_file.hpp"
#include "authoring/files/write_guard.hpp"
#include "editor/text/text.hpp"

namespace spherefit::editor {
namespace {

QString allowanceKey(const std::filesystem::path& file, const std::filesystem::path& specFile) {
    const std::string both =
        authoring::clipFileName(specFile) + '\n' + authoring::clipFileName(authoring::followLinks(file));
    return "allowedExports/" +
           QCryptographicHash::hash(QByteArray::fromStdString(both), QCryptographicHash::Sha256).toHex();
}

QString textOf(authoring::Trespass trespass) {
    switch (trespass) {
        case authoring::Trespass::OutsideProject:
            return Text::tr("The spec asks to export to %1, outside its project.");
        case authoring::Trespass::HiddenPlace: return Text::tr("The spec asks to export to %1, which is hidden.");
        case authoring::Trespass::OtherKind:
            return Text::tr("The spec asks to export to %1, whose extension is not its format's.");
        case authoring::Trespass::OtherFile: break;
    }
    return Text::tr("The spec asks to export over %1, which is no export.");
}

} // namespace

ExportPlan planOf(const authoring::KeptExport& kept, const std::filesystem::path& specFile) {
    const formats::Exporter* exporter = formats::findExporter(kept.format);
    if (exporter == nullptr)
        throw std::runtime_error(Text::tr("This SphereFit has no format “%1”.").arg(toQt(kept.format)).toStdString());
    return {exporter, kept.options<formats::ExportOptions>(), kept.fileFor(specFile), true};
}

std::optional<QString> objectionTo(const ExportPlan& plan, const std::filesystem::path& specFile) {
    const std::optional<authoring::Trespass> trespass =
        authoring::trespassOf(plan.file, formats::exporterFor(*plan.exporter, plan.file).suffix, specFile);
    if (!trespass || QSettings().contains(allowanceKey(plan.file, specFile))) return std::nullopt;
    return textOf(*trespass).arg(toQt(authoring::followLinks(plan.file)));
}

void allowExport(const std::filesystem::path& file, const std::filesystem::path& specFile) {
    QSettings().setValue(allowanceKey(file, specFile), true);
}

formats::Export exportOf(ExportSubject subject, const ExportPlan& plan) {
    if (!subject.modelFile.empty())
        authoring::pointAtFiles(
            subject.spec, subject.modelFile,
            subject.specFile.empty() ? authoring::specFileFor(subject.modelFile) : subject.specFile);
    return formats::exporterFor(*plan.exporter, plan.file)
        .write(subject.spec, plan.options, subject.model.meshes.empty() ? nullptr : &subject.model);
}

std::vector<formats::ExportWarning> writeExport(const ExportSubject& subject, const ExportPlan& plan) {
    authoring::guard(plan.file, authoring::Writing::Export, subject.modelFile, subject.specFile);
    formats::Export result = exportOf(subject, plan);
    std::error_code ignored;
    create_directories(plan.file.parent_path(), ignored);
    authoring::writeFileAtomically(plan.file, result.text);
    return std::move(result.warnings);
}

} // namespace spherefit::editor
