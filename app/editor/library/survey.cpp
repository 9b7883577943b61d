#include "editor/library/survey.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>
#include <algorithm>

#include "authoring/judge/spec_score.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/updating/staleness.hpp"
#include "editor/library/shelved_work.hpp"
#include "editor/library/thumbnail.hpp"
#include "editor/text/messages.hpp"
#include "editor/text/text.hpp"
#include "spherefit/file_text.hpp"

namespace spherefit::editor {
namespace {

/// A .gltf file may stay the same while its vertices change.
std::vector<StampedFile> stampsOf(const LibraryEntry& shelved) {
    std::vector<StampedFile> files{StampedFile(shelved.modelFile), StampedFile(shelved.specFile)};
    if (model::extensionOf(shelved.modelFile) != ".gltf") return files;
    const QJsonDocument gltf =
        QJsonDocument::fromJson(QByteArray::fromStdString(decodeText(readFile(shelved.modelFile).bytes).text));
    for (const auto& buffer : gltf["buffers"].toArray())
        if (const QString uri = buffer.toObject().value("uri").toString(); !uri.isEmpty() && !uri.startsWith("data:"))
            files.emplace_back(shelved.modelFile.parent_path() / toPath(QUrl::fromPercentEncoding(uri.toUtf8())));
    return files;
}

void measure(Survey& survey, const ShelvedWork& work, model::StopToken stop) {
    const Spec& spec = work.spec;
    survey.thumbnail = thumbnailOf(work.model, spec, stop);
    const auto isBlank = [](const PartSpec& part) { return !part.enabled || authoring::hasUntouchedDefault(part); };
    const authoring::Staleness staleness = authoring::findStaleness(spec, work.model);
    survey.status = std::ranges::all_of(spec.parts, isBlank) ? Survey::Status::Unfitted : Survey::Status::Fitted;
    if (staleness.needsRebase() || !staleness.orphanedParts.empty()) {
        survey.status = Survey::Status::Stale;
        survey.cause = staleness.needsRebase() ? Text::tr("The model has changed.")
                                               : Text::tr("The mesh of %n part(s) is gone. Open it to re-assign them.",
                                                          nullptr, static_cast<int>(staleness.orphanedParts.size()));
    }
    const authoring::SpecScorer::Subject subject(spec, authoring::bind(spec, work.model));
    if (survey.status == Survey::Status::Unfitted || subject.solidMeshes.empty()) return;

    for (const PartSpec& part : spec.parts)
        for (const SphereSpec& shape : part.spheres)
            if (part.enabled) ++(shape.end ? survey.capsules : survey.spheres);
    authoring::ScoreDetail detail{.parts = std::nullopt};
    if (spec.zones.empty()) detail.creditViews = 0;
    const authoring::SpecScore score = authoring::SpecScorer(work.model, subject, detail, stop).score(spec, stop);
    survey.agreement = score.whole.agreement;
    survey.missed = score.whole.missed;
    if (const auto zones = authoring::zoneScoreOf(score.credits, spec)) survey.zoneAgreement = zones->agreement;
}

} // namespace

bool Survey::isCurrent() const {
    return std::ranges::all_of(files, [](const StampedFile& known) { return known == StampedFile(known.file); });
}

Survey surveyOf(const LibraryEntry& shelved, model::StopToken stop) {
    Survey survey{.files = stampsOf(shelved)};
    try {
        measure(survey, {shelved, stop}, stop);
    } catch (const std::exception&) {
        stop.check();
        survey.status = Survey::Status::Broken;
        survey.cause = describe(std::current_exception());
    }
    return survey;
}

} // namespace spherefit::editor
