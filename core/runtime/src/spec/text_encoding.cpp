#include <array>

#include "spec/spec_text.hpp"

namespace spherefit::detail {
namespace {

using namespace std::string_view_literals;

struct Encoding {
    std::string_view mark;
    std::size_t unitSize = 1;
    bool bigEndian = false;

    char32_t unitAt(std::string_view bytes, std::size_t offset) const {
        char32_t unit = 0;
        for (std::size_t i = 0; i < unitSize; ++i)
            unit = unit << 8 | static_cast<unsigned char>(bytes[offset + (bigEndian ? i : unitSize - 1 - i)]);
        return unit;
    }
};

/// UTF-32 comes first, because its little-endian mark starts like that of UTF-16.
constexpr std::array<Encoding, 5> encodings{{
    {"\xFF\xFE\0\0"sv, 4, false},
    {"\0\0\xFE\xFF"sv, 4, true},
    {"\xFF\xFE"sv, 2, false},
    {"\xFE\xFF"sv, 2, true},
    {"\xEF\xBB\xBF"sv, 1, false},
}};

Encoding detectEncoding(std::string_view bytes) {
    for (const Encoding& encoding : encodings)
        if (bytes.starts_with(encoding.mark)) return encoding;
    // A spec starts with an ASCII character, so the zeros around it tell the encoding.
    for (const Encoding& encoding : encodings) {
        const char32_t first = bytes.size() >= encoding.unitSize ? encoding.unitAt(bytes, 0) : 0;
        if (first > 0 && first < 0x80) return {{}, encoding.unitSize, encoding.bigEndian};
    }
    return {};
}

void appendUtf8(char32_t character, std::string& text) {
    constexpr std::array<char32_t, 4> leads{0x00, 0xC0, 0xE0, 0xF0};
    int trailing = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    text += static_cast<char>(leads[trailing] | character >> 6 * trailing);
    while (trailing-- > 0) text += static_cast<char>(0x80 | (character >> 6 * trailing & 0x3F));
}

/// Stops at the first unit that is no character, and says whether it reached the end.
bool transcode(std::string_view bytes, const Encoding& encoding, std::string& text) {
    const auto take = [&] {
        const char32_t unit = encoding.unitAt(bytes, 0);
        bytes.remove_prefix(encoding.unitSize);
        return unit;
    };
    while (bytes.size() >= encoding.unitSize) {
        char32_t character = take();
        if (character >> 10 == 0xD800 >> 10 && encoding.unitSize == 2 && bytes.size() >= 2) {
            const char32_t low = take();
            if (low >> 10 != 0xDC00 >> 10) return false;
            character = 0x10000 + ((character & 0x3FF) << 10 | (low & 0x3FF));
        }
        if ((character >= 0xD800 && character <= 0xDFFF) || character > 0x10FFFF) return false;
        appendUtf8(character, text);
    }
    return bytes.empty();
}

} // namespace

SpecText decode(std::string_view bytes) {
    const Encoding encoding = detectEncoding(bytes);
    bytes.remove_prefix(encoding.mark.size());
    SpecText decoded;
    if (encoding.unitSize == 1) {
        decoded.text = bytes;
    } else if (!transcode(bytes, encoding, decoded.text)) {
        decoded.fault = SpecError{.kind = SpecError::Kind::NotUnicode};
        setPlace(decoded.text, decoded.text.size(), *decoded.fault);
    }
    return decoded;
}

} // namespace spherefit::detail
