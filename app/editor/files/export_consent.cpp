#include "editor/files/export_consent.hpp"

#include <QCryptographicHash>
#include <QSettings>

#include "editor/text/text.hpp"

namespace spherefit::editor {
namespace {

QString consentKey(const std::filesystem::path& file, const std::filesystem::path& specFile) {
    const QString both =
        toQt(authoring::realPlaceOf(specFile)) + '\n' + toQt(authoring::realPlaceOf(authoring::followLinks(file)));
    return "allowedExports/" + QCryptographicHash::hash(both.toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace

operations::ConsentTo rememberedConsent(const std::filesystem::path& specFile) {
    return [specFile](const std::filesystem::path& file) {
        return QSettings().contains(consentKey(file, specFile)) ? operations::Consent::Place
                                                                : operations::Consent::None;
    };
}

void rememberConsent(const std::filesystem::path& file, const std::filesystem::path& specFile) {
    QSettings().setValue(consentKey(file, specFile), true);
}

} // namespace spherefit::editor
