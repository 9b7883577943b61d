#include "editor/files/autosave.hpp"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QStandardPaths>
#include <QUuid>

#include "authoring/files/safe_write.hpp"
#include "authoring/files/spec_file.hpp"
#include "editor/text/messages.hpp"
#include "spherefit/file_text.hpp"

namespace spherefit::editor {
namespace {

QString lockOf(const QString& file) {
    return file + ".lock";
}

QJsonObject readCopy(const QString& file) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(readFile(toPath(file)).bytes)).object();
}

bool isAbandoned(const QString& file) {
    QLockFile lock(lockOf(file));
    lock.setStaleLockTime(0); // Only the death of its owner frees it, not age.
    return lock.tryLock();
}

} // namespace

Autosave::Autosave(Document& document, Session& session, Notices& notices)
    : document_(document),
      session_(session),
      notices_(notices),
      folder_(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"),
      file_(folder_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      lock_(lockOf(file_)) {
    timer_.setSingleShot(true);
    timer_.setInterval(1000);
    timer_.callOnTimeout(this, &Autosave::write);
    connect(&document, &Document::historyChanged, this, [this] {
        if (std::exchange(wasModified_, document_.isModified()) != document_.isModified())
            write();
        else if (!timer_.isActive())
            timer_.start();
    });
    connect(&session, &Session::restored, this, [this] {
        write();
        if (QFile::exists(file_)) QFile::remove(recovered_);
    });
    connect(&session, &Session::loadingEnded, this, [this] {
        if (!std::exchange(recovered_, {}).isEmpty()) offerRecovery();
    });
}

Autosave::~Autosave() {
    QFile::remove(file_);
}

void Autosave::write() {
    if (!document_.isModified()) {
        QFile::remove(file_);
        return;
    }
    const Origin& origin = session_.origin();
    folder_.mkpath(".");
    if (!lock_.isLocked()) lock_.tryLock();
    try {
        const QByteArray onDisk = QByteArray::fromStdString(origin.spec.contents.value_or(""));
        const QJsonObject copy{{"title", session_.title()},
                               {"model", toStored(origin.modelFile)},
                               {"file", toStored(origin.spec.file)},
                               {"onDisk", QString::fromLatin1(onDisk.toBase64())},
                               {"sample", origin.isSample},
                               {"spec", toQt(authoring::readableText(document_.committedSpec(), {}))}};
        authoring::writeFileAtomically(toPath(file_), QJsonDocument(copy).toJson().toStdString());
        notices_.dismiss(Notice::Topic::Autosave);
    } catch (const std::runtime_error&) {
        notices_.post(Notice::Topic::Autosave, warningOf(Text::tr("Autosave is not working, so save often.")));
    }
}

void Autosave::offerRecovery() {
    notices_.dismiss(Notice::Topic::Recovery);
    for (const QFileInfo& info : folder_.entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const QString file = info.filePath();
        if (file == file_ || !isAbandoned(file)) continue;
        const QJsonObject copy = readCopy(file);
        if (!parseSpec(copy["spec"].toString().toStdString())) continue;
        const auto discard = [this, file] {
            QFile::remove(file);
            offerRecovery();
        };
        const QString text =
            Text::tr("SphereFit ended unexpectedly. It kept your unsaved work on %1 from %2.")
                .arg(copy["title"].toString(), QLocale().toString(info.lastModified(), QLocale::ShortFormat));
        notices_.post(Notice::Topic::Recovery, {text,
                                                true,
                                                {{Text::tr("Recover"), [this, file] { emit recoveryWanted(file); }},
                                                 {Text::tr("Discard"), discard}}});
        return;
    }
}

void Autosave::recover(const QString& file) {
    const QJsonObject copy = readCopy(file);
    const SpecResult spec = parseSpec(copy["spec"].toString().toStdString());
    if (!spec) return offerRecovery();
    notices_.dismiss(Notice::Topic::Recovery);
    const std::string onDisk = QByteArray::fromBase64(copy["onDisk"].toString().toLatin1()).toStdString();
    session_.restore(
        {fromStored(copy["model"].toString()), {fromStored(copy["file"].toString()), onDisk}, copy["sample"].toBool()},
        *spec);
    recovered_ = file;
}

} // namespace spherefit::editor
