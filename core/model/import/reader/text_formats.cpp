#include "model/import/reader/text_formats.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "model/encodings.hpp"
#include "model/import/reader/refusals.hpp"
#include "model/text.hpp"
#include "spherefit/file_text.hpp"

namespace spherefit::model {
namespace {

namespace fs = std::filesystem;

std::string decoded(std::string bytes) {
    return decodeText(std::move(bytes)).text;
}

bool isBlank(char character) {
    return character == ' ' || character == '\t';
}

bool isLineEnd(char character) {
    return character == '\n' || character == '\r';
}

/// Ends every line with a line feed alone, without padding at either end, and drops the empty ones.
std::string tidyLines(std::string text) {
    text += '\n';
    auto out = text.begin();
    for (auto first = text.begin(); first != text.end();) {
        const auto end = std::find_if(first, text.end(), [](char c) { return isLineEnd(c); });
        auto last = end;
        while (first != last && isBlank(*first)) ++first;
        while (first != last && isBlank(last[-1])) --last;
        if (first != last) {
            out = out == first ? last : std::copy(first, last, out);
            *out++ = '\n';
        }
        first = end + 1;
    }
    text.erase(out, text.end());
    return text;
}

/// Drops the white space between a tag and what follows it.
std::string unpadXml(std::string text) {
    std::size_t kept = 0;
    bool isInTag = false;
    bool followsTag = true;
    bool isQuoted = false;
    for (const char character : text) {
        if (followsTag && (isBlank(character) || isLineEnd(character))) continue;
        followsTag = isInTag && !isQuoted && character == '>';
        if (character == '<' || followsTag) {
            isInTag = !followsTag;
            isQuoted = false;
        } else if (isInTag && character == '"') {
            isQuoted = !isQuoted;
        }
        text[kept++] = character;
    }
    text.resize(kept);
    return text;
}

struct PlyHeader {
    bool isText = false;
    double faces = 0.0;
    double lines = 0.0;      ///< Of a text body.
    double leastBytes = 0.0; ///< Of a binary body, with three corners a face.
};

double sizeOfPlyType(const std::string& type) {
    if (type == "double" || type == "float64") return 8.0;
    if (type.ends_with("char") || type.ends_with('8')) return 1.0;
    return type.ends_with("short") || type.ends_with("16") ? 2.0 : 4.0;
}

PlyHeader readPlyHeader(std::string_view bytes) {
    PlyHeader header;
    std::istringstream text(tidyLines(std::string(bytes.substr(0, bytes.find("end_header")))));
    double count = 0.0;
    double uncountedLines = 0.0;
    for (std::string line; std::getline(text, line);) {
        std::istringstream words(line);
        words.imbue(std::locale::classic());
        std::string keyword;
        std::string kind;
        words >> keyword >> kind;
        if (keyword == "format") header.isText = kind == "ascii";
        if (keyword == "element" && words >> count) uncountedLines = count;
        if (keyword == "element" && kind == "face") header.faces = count;
        if (keyword != "property") continue;
        header.lines += std::exchange(uncountedLines, 0.0);
        std::string item;
        std::string name;
        if (kind == "list" && words >> kind >> item >> name && name.starts_with("vertex_ind"))
            header.leastBytes += count * 3.0 * sizeOfPlyType(item);
        header.leastBytes += count * sizeOfPlyType(kind);
    }
    return header;
}

std::string cleanPly(std::string bytes) {
    bytes = decoded(std::move(bytes));
    const std::size_t start = bytes.find_first_not_of(" \t\r\n");
    if (start == std::string::npos || lowerAscii(bytes.substr(start, 3)) != "ply") return bytes;
    if (bytes.find("end_header") == std::string::npos) refuseAsCutShort();
    const PlyHeader header = readPlyHeader(bytes);
    if (header.isText) bytes = tidyLines(std::move(bytes));
    const std::size_t headerEnd = bytes.find('\n', bytes.find("end_header"));
    if (headerEnd == std::string::npos) refuseAsCutShort();
    const std::string_view body = std::string_view(bytes).substr(headerEnd + 1);
    if (header.isText ? static_cast<double>(std::ranges::count(body, '\n')) < header.lines
                      : static_cast<double>(body.size()) < header.leastBytes)
        refuseAsCutShort();
    return bytes;
}

constexpr std::size_t stlHeaderSize = 84;
constexpr std::size_t stlTriangleSize = 50;

bool isBinaryStl(std::string_view bytes) {
    if (bytes.size() < stlHeaderSize) return false;
    const std::uint64_t triangles = numberAt<std::uint32_t>(bytes, stlHeaderSize - 4);
    return bytes.size() == stlHeaderSize + stlTriangleSize * triangles;
}

std::string cleanStl(std::string bytes) {
    if (isBinaryStl(bytes)) return bytes;
    std::string text = tidyLines(decoded(bytes));
    if (!text.starts_with("solid")) return bytes;
    const std::size_t end = text.rfind("endsolid");
    if (end == std::string::npos || text.find("\nfacet", end) != std::string::npos) refuseAsCutShort();
    return text;
}

std::uint64_t occurrences(std::string_view text, std::string_view phrase) {
    std::uint64_t count = 0;
    for (std::size_t at = 0; (at = text.find(phrase, at)) != std::string_view::npos; at += phrase.size()) ++count;
    return count;
}

} // namespace

std::string cleanText(std::string contents, const fs::path& file) {
    const std::string extension = extensionOf(file);
    if (extension == ".obj" || extension == ".mtl") return tidyLines(decoded(std::move(contents)));
    if (extension == ".dae") return unpadXml(decoded(std::move(contents)));
    if (extension == ".ply") return cleanPly(std::move(contents));
    if (extension == ".stl") return cleanStl(std::move(contents));
    for (const char* text : {".gltf", ".fbx", ".x", ".ac", ".ase", ".off", ".dxf"})
        if (extension == text) return decoded(std::move(contents));
    return contents;
}

std::uint64_t countFaces(std::string_view contents, const fs::path& file) {
    const std::string extension = extensionOf(file);
    if (extension == ".obj") return occurrences(contents, "\nf ");
    if (extension == ".ply") return static_cast<std::uint64_t>(std::clamp(readPlyHeader(contents).faces, 0.0, 1e18));
    if (extension != ".stl") return 0;
    return isBinaryStl(contents) ? (contents.size() - stlHeaderSize) / stlTriangleSize
                                 : occurrences(contents, "\nfacet");
}

} // namespace spherefit::model
