#include "editor/library/survey.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>
#include <algorithm>

#include "authoring/judge/spec_score.hpp"
#include "authoring/parts/new_spec.hpp"
#include "editor/library/thumbnail.hpp"
#include "editor/text/messages.hpp"
#include "operations/open.hpp"
#include "operations/update.hpp"
#include "spherefit/file_text.hpp"

namespace spherefit::editor {
namespace {

/// A .gltf file may stay the same while its vertices change.
std::vector<StampedFile> stampsOf(const ModelFiles& entry) {
    std::vector<StampedFile> files{StampedFile(entry.modelFile), StampedFile(entry.specFile)};
    if (model::extensionOf(entry.modelFile) != ".gltf") return files;
    const QJsonDocument gltf =
        QJsonDocument::fromJson(QByteArray::fromStdString(decodeText(readFile(entry.modelFile).bytes).text));
    for (const auto& buffer : gltf["buffers"].toArray())
        if (const QString uri = buffer.toObject().value("uri").toString(); !uri.isEmpty() && !uri.startsWith("data:"))
            files.emplace_back(entry.modelFile.parent_path() / toPath(QUrl::fromPercentEncoding(uri.toUtf8())));
    return files;
}

void measure(Survey& survey, const operations::Work& work, model::StopToken stop) {
    const Spec& spec = work.spec;
    survey.thumbnail = thumbnailOf(*work.model, spec, stop);
    const auto isBlank = [](const PartSpec& part) { return !part.enabled || authoring::hasUntouchedDefault(part); };
    survey.status = std::ranges::all_of(spec.parts, isBlank) ? Survey::Status::Unfitted : Survey::Status::Fitted;
    if (authoring::isStale(spec, *work.model)) {
        survey.status = Survey::Status::Stale;
        survey.cause = toQt(operations::staleText());
    }
    const authoring::SpecScorer::Subject subject(spec, authoring::bind(spec, *work.model));
    if (survey.status == Survey::Status::Unfitted || subject.solidMeshes.empty()) return;

    for (const PartSpec& part : spec.parts)
        for (const SphereSpec& shape : part.enabled ? std::span(part.spheres) : std::span<const SphereSpec>())
            survey.shapes.add(kindOf(shape));
    authoring::ScoreDetail detail{.parts = std::nullopt};
    if (spec.zones.empty()) detail.creditViews = 0;
    const authoring::SpecScore score = authoring::SpecScorer(*work.model, subject, detail, stop).score(spec, stop);
    survey.agreement = score.whole.agreement;
    survey.missed = score.whole.missed;
    if (const auto zones = authoring::zoneScoreOf(score.credits, spec)) survey.zoneAgreement = zones->agreement;
}

} // namespace

bool Survey::isCurrent() const {
    return std::ranges::all_of(files, [](const StampedFile& known) { return known == StampedFile(known.file); });
}

Survey surveyOf(const ModelFiles& entry, model::StopToken stop) {
    Survey survey{.files = stampsOf(entry)};
    try {
        operations::Work work = operations::openModel(entry.modelFile, entry.specFile);
        work.spec.clipFiles.clear(); // Only the rest pose is shown.
        loadModel(work, {}, stop);
        measure(survey, work, stop);
    } catch (const std::exception&) {
        stop.check();
        survey.status = Survey::Status::Broken;
        survey.cause = describe(std::current_exception());
    }
    return survey;
}

} // namespace spherefit::editor
