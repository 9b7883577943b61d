// Text on its way between core's UTF-8 and Qt.
#pragma once

#include <QColor>
#include <QCoreApplication>
#include <QString>
#include <filesystem>
#include <string>

#include "model/text.hpp"
#include "spherefit/message.hpp"
#include "spherefit/spec.hpp"

namespace spherefit {

/// The one translation context of the editor's own texts, so that a word is translated once.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

inline QString toQt(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

/// To show. A name that is not UTF-8 is taken for Latin-1, and then names no file.
inline QString toQt(const std::filesystem::path& path) {
    return toQt(model::toValidUtf8(model::toUtf8(path)));
}

Message::Language userLanguage();

/// In the user's language.
QString toQt(const Message& message);

inline QColor toQt(Color color) {
    return {color.r, color.g, color.b};
}

inline std::filesystem::path toPath(const QString& text) {
    return model::toPath(text.toStdString());
}

/// To remember. Unlike `toQt` it keeps any name, which `fromStored` gives back.
inline QString toStored(const std::filesystem::path& path) {
    if (toPath(toQt(path)) == path) return toQt(path);
    return "bytes:" + QString::fromLatin1(QByteArray::fromStdString(model::toUtf8(path)).toPercentEncoding());
}

inline std::filesystem::path fromStored(const QString& text) {
    if (!text.startsWith("bytes:")) return toPath(text);
    return model::toPath(QByteArray::fromPercentEncoding(text.section(':', 1).toLatin1()).toStdString());
}

inline Color toColor(const QColor& color) {
    return {static_cast<std::uint8_t>(color.red()), static_cast<std::uint8_t>(color.green()),
            static_cast<std::uint8_t>(color.blue())};
}

} // namespace spherefit
