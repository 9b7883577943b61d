#include "spherefit/file_text.hpp"

#include <array>
#include <cerrno>
#include <fstream>

namespace spherefit {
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

DecodedText transcode(std::string_view bytes, const Encoding& encoding) {
    DecodedText decoded;
    const auto replace = [&] {
        if (!decoded.firstFault) decoded.firstFault = decoded.text.size();
        appendUtf8(U'\uFFFD', decoded.text);
    };
    for (; bytes.size() >= encoding.unitSize; bytes.remove_prefix(encoding.unitSize)) {
        char32_t character = encoding.unitAt(bytes, 0);
        const char32_t next = encoding.unitSize == 2 && bytes.size() >= 4 ? encoding.unitAt(bytes, 2) : 0;
        if (character >> 10 == 0xD800 >> 10 && next >> 10 == 0xDC00 >> 10) {
            character = 0x10000 + ((character & 0x3FF) << 10 | (next & 0x3FF));
            bytes.remove_prefix(2);
        }
        if ((character >= 0xD800 && character <= 0xDFFF) || character > 0x10FFFF)
            replace();
        else
            appendUtf8(character, decoded.text);
    }
    if (!bytes.empty() && !decoded.firstFault) decoded.firstFault = decoded.text.size(); // Half a unit is dropped.
    return decoded;
}

} // namespace

FileContents readFile(const std::filesystem::path& file, std::size_t mostBytes) {
    const auto failed = [](std::errc cause) { return FileContents{.failure = make_error_code(cause)}; };
    std::error_code ignored;
    if (is_directory(file, ignored)) return failed(std::errc::is_a_directory);
    std::ifstream stream(file, std::ios::binary);
    if (!stream) return failed(static_cast<std::errc>(errno));

    FileContents contents;
    std::error_code sizeUnknown;
    if (const std::uintmax_t size = file_size(file, sizeUnknown); !sizeUnknown) {
        if (size > mostBytes) return failed(std::errc::file_too_large);
        contents.bytes.reserve(static_cast<std::size_t>(size) + 1); // A reader may add a last line feed.
    }
    std::string chunk(std::size_t{1} << 16, '\0');
    while (stream) {
        stream.read(chunk.data(), static_cast<std::streamsize>(chunk.size()));
        const auto length = static_cast<std::size_t>(stream.gcount());
        if (length > mostBytes - contents.bytes.size()) return failed(std::errc::file_too_large);
        contents.bytes.append(chunk, 0, length);
    }
    if (stream.bad()) return failed(std::errc::io_error);
    return contents;
}

std::string readStart(const std::filesystem::path& file, std::size_t count) {
    std::string bytes(count, '\0');
    const std::streamsize read = std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)).gcount();
    bytes.resize(static_cast<std::size_t>(read));
    return bytes;
}

DecodedText decodeText(std::string bytes) {
    const Encoding encoding = detectEncoding(bytes);
    if (encoding.unitSize > 1) return transcode(std::string_view(bytes).substr(encoding.mark.size()), encoding);
    bytes.erase(0, encoding.mark.size());
    return {std::move(bytes)};
}

} // namespace spherefit
