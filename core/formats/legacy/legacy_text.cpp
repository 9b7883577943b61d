// Text and numbers as people's editors save them, and how they are refused.
#include <utf8.h>

#include <algorithm>
#include <cmath>

#include "formats/legacy/legacy.hpp"
#include "model/from_chars.hpp"
#include "model/text.hpp"
#include "spherefit/file_text.hpp"

namespace spherefit::formats {
namespace {

std::string withPlainLineEnds(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at).starts_with("\r\n")) ++at;
        plain += text[at] == '\r' ? '\n' : text[at];
    }
    return plain;
}

} // namespace

std::string toUtf8(std::u16string_view units) {
    std::string bytes = "\xFF\xFE";
    for (const char16_t unit : units) bytes += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
    return decodeText(std::move(bytes)).text;
}

std::string plainText(std::string_view bytes) {
    const std::string text = decodeText(std::string(bytes)).text;
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::size_t start = 0;
    while (text.compare(start, mark.size(), mark) == 0) start += mark.size();
    return withPlainLineEnds(model::toValidUtf8(std::string_view(text).substr(start)));
}

std::optional<float> parseFloat(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    float value = 0.0F;
    const char* end = text.data() + text.size();
    const auto [stop, failure] = model::fromChars(text.data(), end, value);
    return failure == std::errc() && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

void refuse(int line, Message why, LegacyError::Kind kind) {
    throw LegacyError(Failure({}, std::move(why), line), kind);
}

void refuseSyntax(int line, std::string_view found, std::string_view expected) {
    if (found.empty())
        refuse(line, Message::tr("Expected “%1”, found the end of the text.").arg(std::string(expected)));
    refuse(line, Message::tr("Expected “%1”, found “%2”.").arg(std::string(expected), excerpt(found)));
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 120;
    return utf8::replace_invalid(text.substr(0, longest)) + (text.size() > longest ? "..." : "");
}

void checkLimits(std::size_t parts, std::size_t spheres, int line) {
    if (parts > mostLegacyParts) refuse(line, Message::tr("It has more than %1 parts.").arg(mostLegacyParts));
    if (spheres > mostLegacySpheres) refuse(line, Message::tr("It has more than %1 spheres.").arg(mostLegacySpheres));
}

} // namespace spherefit::formats
