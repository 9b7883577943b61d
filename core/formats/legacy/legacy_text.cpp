// Text and numbers as people's editors save them.
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "formats/legacy/legacy.hpp"
#include "model/text.hpp"

namespace spherefit::formats {
namespace {

enum class Encoding { Bytes, Utf16LittleEndian, Utf16BigEndian };

/// Without a mark, UTF-16 shows in the zero half of the first character, which is ASCII in both formats.
Encoding encodingOf(std::string_view bytes) {
    if (bytes.size() < 2) return Encoding::Bytes;
    if (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0') return Encoding::Utf16LittleEndian;
    if (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0') return Encoding::Utf16BigEndian;
    return Encoding::Bytes;
}

std::string fromUtf16(std::string_view bytes, Encoding encoding) {
    const std::size_t high = encoding == Encoding::Utf16BigEndian ? 0 : 1;
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
        units += static_cast<char16_t>(byte(at + high) << 8 | byte(at + 1 - high));
    return toUtf8(std::move(units));
}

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

std::string toUtf8(std::u16string units) {
    const auto isLead = [&](std::size_t at) { return (units[at] & 0xFC00) == 0xD800; };
    const auto isTrail = [&](std::size_t at) { return at < units.size() && (units[at] & 0xFC00) == 0xDC00; };
    for (std::size_t at = 0; at < units.size(); ++at) {
        if (isLead(at) && isTrail(at + 1))
            ++at;
        else if (isLead(at) || isTrail(at))
            units[at] = u'\uFFFD';
    }
    return utf8::utf16to8(units);
}

std::string decodeText(std::string_view bytes) {
    const Encoding encoding = encodingOf(bytes);
    const std::string wide = encoding == Encoding::Bytes ? "" : fromUtf16(bytes, encoding);
    std::string_view text = encoding == Encoding::Bytes ? bytes : wide;
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    while (text.starts_with(mark)) text.remove_prefix(mark.size());
    return utf8::is_valid(text) ? withPlainLineEnds(text) : withPlainLineEnds(model::toValidUtf8(text));
}

std::optional<float> parseFloat(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    float value = 0.0F;
    const char* end = text.data() + text.size();
    const auto [stop, failure] = std::from_chars(text.data(), end, value);
    return failure == std::errc() && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace spherefit::formats
