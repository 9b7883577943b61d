#include "formats/export/banner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/export/exporters.hpp"
#include "model/encodings.hpp"
#include "spherefit/baked_file.hpp"
#include "spherefit/file_text.hpp"

namespace spherefit::formats {
namespace {

constexpr std::string_view bannerStart =
    "Hitboxes, exported by SphereFit. Edits are lost at the next export; change the spec";

/// What the banners of all releases have.
constexpr std::string_view bannerMark = ", exported by SphereFit. Edit";

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Empty unless the text's first banner names one.
std::string nameInBanner(std::string_view text) {
    const std::string opening = fmt::format("{} '", bannerStart.substr(bannerStart.find(bannerMark)));
    text.remove_prefix(std::min(text.find(bannerMark), text.size()));
    if (!text.starts_with(opening)) return {};
    text.remove_prefix(opening.size());
    const std::size_t end = text.find_first_of("'\n");
    return end != std::string_view::npos && text[end] == '\'' ? model::percentDecoded(text.substr(0, end))
                                                              : std::string();
}

/// The start of a file without its white space, which Git and formatters change.
class FileOpening {
public:
    explicit FileOpening(std::string text) : text_(withoutSpace(std::move(text))) {}

    /// Each piece follows the one before, with no quotation mark or closing bracket between them.
    bool is(std::initializer_list<std::string> pieces) const {
        std::size_t at = 0;
        for (const std::string& spaced : pieces) {
            const std::string piece = withoutSpace(spaced);
            const std::size_t found = text_.find(piece, at);
            if (found == std::string::npos || found > (at == 0 ? 0 : text_.find_first_of("\"]", at))) return false;
            at = found + piece.size();
        }
        return true;
    }

private:
    static std::string withoutSpace(std::string text) {
        std::erase_if(text, [](char character) { return contains(" \t\r\n", {&character, 1}); });
        return text;
    }

    std::string text_;
};

/// With today's banner, or with what releases 1 and 2 had in its place.
bool startsAsExport(const FileOpening& opening) {
    const std::string banner(bannerStart);
    const std::string formerEnd = ", exported by SphereFit. Edit the spec and export again, or changes are lost.";
    const std::string xml = R"(<?xml version="1.0" encoding="utf-8"?>)";
    const std::string gltf = R"({"asset": {"version": "2.0", "generator": "SphereFit")";
    return opening.is({"//" + banner}) || opening.is({"# coding: utf-8 #" + banner}) ||
           opening.is({R"({"comment": ")" + banner}) || opening.is({xml + "<!--" + banner}) ||
           opening.is({gltf + R"(, "extras": {"comment": ")" + banner}) || opening.is({"[gd_scene", "];" + banner}) ||
           opening.is({"// Collision spheres" + formerEnd}) || opening.is({"// Hitboxes" + formerEnd}) ||
           opening.is({xml + R"(<MeshInfo scaleModifier=")", R"(" generator="SphereFit">)"}) ||
           opening.is({gltf + R"(}, "scene": 0, "scenes": [{"name": ")", R"(Hitboxes")"});
}

/// That of releases 1 and 2 had no mark, so it must have our keys and no others.
bool isFormerJsonExport(std::string_view text) {
    nlohmann::json file = nlohmann::json::parse(text, nullptr, false);
    if (!file.is_object()) return false;
    for (const char* optional : {"capsules", "zones", "localShapes"}) file.erase(optional);
    const auto describesShape = [](const nlohmann::json& details) {
        return details.contains("name") && details.contains("color") && details.contains("part");
    };
    return file["parts"].is_array() && file["details"].is_array() && file["details"].size() == file["spheres"].size() &&
           file.size() == 3 && std::ranges::all_of(file["details"], describesShape);
}

/// Such as `type` in the heading of a scene's section.
std::string_view attributeOf(std::string_view section, std::string_view name) {
    const std::string opening = fmt::format(" {}=\"", name);
    const std::size_t start = section.substr(0, section.find('\n')).find(opening);
    if (start == std::string_view::npos) return {};
    section.remove_prefix(start + opening.size());
    return section.substr(0, section.find('"'));
}

/// Godot drops comments when it saves a scene, and earlier releases wrote none. A user's scene may hold a copy of our
/// script or of our nodes, so every section must be one that an export has.
bool isWhollyOurScene(std::string_view text) {
    bool hasOurMetadata = false;
    for (std::size_t at = text.find("\n["); at != std::string_view::npos;) {
        const std::size_t next = text.find("\n[", at + 1);
        const std::string_view section = text.substr(at + 1, next - at - 1);
        at = next;
        std::string_view type = attributeOf(section, "type");
        if (type.ends_with("3D")) type.remove_suffix(2);
        if (section.starts_with("[sub_resource ")) {
            if (!(type == "GDScript" ? contains(section, bannerMark) : type.ends_with("Shape"))) return false;
        } else if (section.starts_with("[node ") && attributeOf(section, "parent").empty()) {
            if (!attributeOf(section, "name").ends_with("Hitboxes") || (type != "Node" && type != "Spatial"))
                return false;
            hasOurMetadata |= contains(section, "_node_names");
        } else if (type == "Area" || type == "CollisionShape") {
            const auto hasKey = [&](std::string_view key) {
                return contains(section, fmt::format("\nmetadata/{} = ", key)) ||
                       contains(section, fmt::format("\"{}\": ", key));
            };
            if (!hasKey("name") || !hasKey("color") || !hasKey("properties")) return false;
            hasOurMetadata = true;
        } else if (type != "BoneAttachment") {
            return false;
        }
    }
    return hasOurMetadata;
}

/// Of a GLB file, from its JSON on.
std::string textOfExport(std::string bytes) {
    constexpr std::size_t glbHeaderSize = 20;
    if (bytes.starts_with("glTF")) return bytes.erase(0, glbHeaderSize);
    return decodeText(std::move(bytes)).text;
}

} // namespace

std::string bannerFor(std::string_view specName) {
    std::string name;
    for (const char character : specName) {
        const auto byte = static_cast<unsigned char>(character);
        const bool endsXmlComment = byte == '-' && name.ends_with('-');
        const bool isPlain = byte >= ' ' && byte <= '~' && !contains(R"("'%&*<>?\)", {&character, 1});
        name += isPlain && !endsXmlComment ? std::string{character} : fmt::format("%{:02X}", byte);
    }
    return name.empty() ? fmt::format("{}.", bannerStart) : fmt::format("{} '{}'.", bannerStart, name);
}

std::optional<std::string> specNameIn(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!is_regular_file(file, ignored)) return std::nullopt;
    const std::string start = readStart(file, 4096);
    if (start.starts_with(baked::magic)) return nameInBanner(readFile(file).bytes);
    const FileOpening opening(textOfExport(start));
    const bool isMarked = startsAsExport(opening);
    const bool isScene = opening.is({"[gd_scene"});
    if (!isMarked && !isScene && !opening.is({R"({"spheres": [)"})) return std::nullopt;
    const std::string text = textOfExport(readFile(file).bytes);
    if (!isMarked && !(isScene ? isWhollyOurScene(text) : isFormerJsonExport(text))) return std::nullopt;
    return nameInBanner(text);
}

} // namespace spherefit::formats
