// Text on its way between core's UTF-8 and Qt.
#pragma once

#include <QColor>
#include <QCoreApplication>
#include <QString>
#include <filesystem>
#include <string>

#include "spherefit/spec.hpp"

namespace spherefit {

/// The one translation context, so that a word is translated once.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

inline QString toQt(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

inline QString toQt(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.u16string());
}

inline QColor toQt(Color color) {
    return {color.r, color.g, color.b};
}

inline std::filesystem::path toPath(const QString& text) {
    return text.toStdU16String();
}

inline Color toColor(const QColor& color) {
    return {static_cast<std::uint8_t>(color.red()), static_cast<std::uint8_t>(color.green()),
            static_cast<std::uint8_t>(color.blue())};
}

} // namespace spherefit
