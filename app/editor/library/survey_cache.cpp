// Surveys from earlier visits, in the user's cache folder.
#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStandardPaths>

#include "editor/library/survey.hpp"
#include "editor/text/text.hpp"
#include "operations/update.hpp"

namespace spherefit::editor {
namespace {

QString cacheFileOf(const ModelFiles& entry) {
    const QByteArray both = (toStored(entry.modelFile) + '\n' + toStored(entry.specFile)).toUtf8();
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/library/" +
           QCryptographicHash::hash(both, QCryptographicHash::Sha1).toHex() + ".png";
}

/// All that a survey depends on, as text.
QString basisOf(const std::vector<StampedFile>& files) {
    QString basis = QCoreApplication::applicationVersion() + toQt(operations::staleText());
    for (const StampedFile& known : files)
        basis += known.stamp ? QString(" %1 %2").arg(known.stamp->written.count()).arg(known.stamp->size) : " none";
    return basis;
}

} // namespace

std::optional<Survey> cachedSurvey(const ModelFiles& entry) {
    const QImage image(cacheFileOf(entry), "PNG");
    const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromBase64(image.text("Survey").toLatin1())).object();
    const auto figure = [&](const char* key) {
        return json[key].isDouble() ? std::optional(json[key].toDouble()) : std::nullopt;
    };
    Survey survey{
        static_cast<Survey::Status>(std::clamp(json["status"].toInt(), 0, static_cast<int>(Survey::Status::Fitted))),
        json["cause"].toString(),
        {json["spheres"].toInt(), json["capsules"].toInt(), json["boxes"].toInt()},
        figure("agreement"),
        figure("missed"),
        figure("zoneAgreement"),
        image.width() > 1 ? image : QImage()};
    for (const auto& file : json["files"].toArray()) survey.files.emplace_back(fromStored(file.toString()));
    return json["basis"].toString() == basisOf(survey.files) ? std::optional(survey) : std::nullopt;
}

void cacheSurvey(const ModelFiles& entry, const Survey& survey) {
    QJsonArray files;
    for (const StampedFile& known : survey.files) files << toStored(known.file);
    QJsonObject json{{"basis", basisOf(survey.files)},
                     {"files", files},
                     {"status", static_cast<int>(survey.status)},
                     {"cause", survey.cause},
                     {"spheres", survey.shapes.spheres},
                     {"capsules", survey.shapes.capsules},
                     {"boxes", survey.shapes.boxes}};
    for (const auto& [key, figure] :
         {std::pair("agreement", survey.agreement), {"missed", survey.missed}, {"zoneAgreement", survey.zoneAgreement}})
        if (figure) json[key] = *figure;

    QImage image = survey.thumbnail;
    if (image.isNull()) {
        image = QImage(1, 1, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
    }
    image.setText("Survey", QJsonDocument(json).toJson(QJsonDocument::Compact).toBase64());
    QSaveFile file(cacheFileOf(entry));
    if (QDir().mkpath(QFileInfo(file.fileName()).path()) && file.open(QIODevice::WriteOnly) && image.save(&file, "PNG"))
        file.commit();
}

} // namespace spherefit::editor
