#include <zlib.h>

#include <array>

#include "model/encodings.hpp"
#include "model/import/reader/scene.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

/// 0 past the end.
std::uint32_t countAt(std::string_view bytes, std::size_t offset, bool isBigEndian = false) {
    return offset + 4 <= bytes.size() ? numberAt<std::uint32_t>(bytes, offset, isBigEndian) : 0;
}

/// As much as can be unpacked.
std::string gunzipped(std::string_view packed) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data())); // Only read.
    stream.avail_in = static_cast<uInt>(packed.size());
    std::string bytes;
    std::array<char, 1U << 16U> piece{};
    for (int status = inflateInit2(&stream, 16 + MAX_WBITS); status == Z_OK;) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.append(piece.data(), piece.size() - stream.avail_out);
    }
    inflateEnd(&stream);
    return bytes;
}

/// After "BLENDER", a pointer size, a byte order and a version come blocks, each with a code and a length.
bool hasArmatureOrAction(std::string_view blend) {
    constexpr std::size_t fileHeader = 12;
    if (blend.size() < fileHeader) return false;
    const std::size_t blockHeader = blend[7] == '-' ? 24 : 20;
    for (std::size_t at = fileHeader; at + blockHeader <= blend.size();
         at += blockHeader + countAt(blend, at + 4, blend[8] == 'V'))
        if (const std::string_view code = blend.substr(at, 2); (code == "AR" || code == "AC") && blend[at + 2] == '\0')
            return true;
    return false;
}

} // namespace

std::optional<Note> noteOnUnreadAnimation(std::string_view contents, const std::filesystem::path& file) {
    constexpr std::array<std::pair<std::string_view, std::size_t>, 7> frameCounts{
        {{"IDP2", 40}, {"IDP3", 76}, {"IDPC", 76}, {"IDPO", 68}, {"MDL3", 68}, {"MDL4", 68}, {"MDL5", 68}}};
    for (const auto& [magic, offset] : frameCounts)
        if (contents.starts_with(magic) && countAt(contents, offset) > 1)
            return Note{Note::Kind::UnplayedFrames, countAt(contents, offset)};

    constexpr std::size_t iqmJointCount = 68;
    if (contents.starts_with("INTERQUAKEMODEL") && countAt(contents, iqmJointCount) > 0)
        return Note{Note::Kind::UnreadRig};
    if (extensionOf(file) == ".blend" &&
        (contents.starts_with("BLENDER") ? hasArmatureOrAction(contents) : hasArmatureOrAction(gunzipped(contents))))
        return Note{Note::Kind::UnreadRig};
    return std::nullopt;
}

} // namespace spherefit::model
