#include "editor/text/text.hpp"

#include <QLocale>

namespace spherefit {
namespace {

/// Qt gives back a text that it has no translation of, whatever the count.
std::optional<std::string> translate(const char* text, const char* singular, int count) {
    const QString translated = QCoreApplication::translate("Message", text, singular, count);
    if (translated == QString::fromUtf8(text).replace("%n", QString::number(count))) return std::nullopt;
    return translated.toStdString();
}

} // namespace

Message::Language userLanguage() {
    return {translate, QLocale().decimalPoint().toStdString()};
}

QString toQt(const Message& message) {
    return toQt(model::toValidUtf8(message.in(userLanguage())));
}

} // namespace spherefit
