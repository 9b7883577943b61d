#include "authoring/files/write_guard.hpp"

#include <algorithm>
#include <array>

#include "authoring/files/spec_file.hpp"
#include "authoring/platform/paths.hpp"
#include "authoring/platform/streams.hpp"
#include "model/import/import.hpp"
#include "model/text.hpp"
#include "spherefit/file_text.hpp"
#include "spherefit/spec_comments.hpp"

namespace spherefit::authoring {
namespace {

namespace fs = std::filesystem;

Message whatItIs(ProtectedFile::Kind kind) {
    switch (kind) {
        case ProtectedFile::Kind::Model:
            return Message::tr("This is a model or part of one, which SphereFit never replaces.");
        case ProtectedFile::Kind::Source:
            return Message::tr("This is what the new file is made from. Name another file.");
        case ProtectedFile::Kind::Spec: return Message::tr("This is a spec, which an export never replaces.");
    }
    return {};
}

bool holdsAny(std::string_view text, std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return text.find(phrase) != text.npos; });
}

bool hasOurMark(std::string_view text) {
    return holdsAny(text, {R"("generator": "SphereFit")", R"("generator":"SphereFit")", R"(generator="SphereFit")",
                           "exported by SphereFit"});
}

/// A level may hold a copy of our script, so the scene's root must be ours too.
bool isOurScene(std::string_view text) {
    constexpr std::string_view opening = "\n[node name=\"";
    const std::size_t root = text.find(opening);
    if (root == text.npos || !hasOurMark(text)) return false;
    const std::string_view rest = text.substr(root + opening.size());
    return rest.substr(0, rest.find('"')).ends_with("Hitboxes");
}

bool isSpec(const fs::path& file, std::string_view start) {
    return model::lowerAscii(model::toUtf8(file)).ends_with(".spheres.json") || holdsAny(start, {R"("spherefit")"}) ||
           (isSpecFile(file) && loadSpec(file));
}

/// By its name, whether or not it can be read, or else by how it starts.
bool isModel(const fs::path& file, std::string_view start) {
    for (const std::string_view signature : {"glTF", "Kaydara FBX", "; FBX", "BLENDER", "ply\n", "ply\r", "xof "})
        if (start.starts_with(signature)) return true;
    if (holdsAny(start, {"<COLLADA", "<mesh>", "<irr_scene", R"("bufferView")", R"("asset")"})) return true;
    const std::string extension = model::extensionOf(file);
    if (extension == ".xml") return false;
    constexpr std::array others{".vrm", ".max", ".ma",  ".mb",  ".c4d",  ".usd", ".usda", ".usdc", ".usdz", ".abc",
                                ".bin", ".mtl", ".png", ".jpg", ".jpeg", ".tga", ".dds",  ".webp", ".ktx2"};
    return std::ranges::count(others, extension) > 0 ||
           std::ranges::count(model::modelFilePatterns(), "*" + extension) > 0;
}

} // namespace

ProtectedFile::ProtectedFile(Kind errorKind, fs::path target)
    : Failure(std::move(target), whatItIs(errorKind)), kind(errorKind) {}

void guard(const fs::path& target, Writing writing, const fs::path& modelFile, const fs::path& source) {
    using Kind = ProtectedFile::Kind;
    std::error_code ignored;
    if (isStream(target) || !fs::is_regular_file(target, ignored)) return;
    if (fs::equivalent(target, modelFile, ignored)) throw ProtectedFile(Kind::Model, target);
    const std::string start = decodeText(readStart(target, 4096)).text;
    const bool isSource = fs::equivalent(target, source, ignored);
    if (start.empty() && fs::is_empty(target, ignored)) return;
    if (isSpec(target, start)) {
        if (writing == Writing::Export) throw ProtectedFile(Kind::Spec, target);
    } else if (isSource) {
        throw ProtectedFile(Kind::Source, target);
    } else if (!hasOurMark(start) && (isModel(target, start) || isModel(followLinks(target), start))) {
        throw ProtectedFile(Kind::Model, target);
    }
}

bool isExport(const fs::path& file) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) return false;
    const std::string start = decodeText(readStart(file, 4096)).text;
    if (start.starts_with("[gd_scene")) return isOurScene(readFile(file).bytes);
    if (start.starts_with("{\n  \"spheres\": ") || start.starts_with("{\r\n  \"spheres\": "))
        return holdsAny(readFile(file).bytes, {"\n  \"details\": "});
    return hasOurMark(start);
}

KnownFile KnownFile::read(const fs::path& file) {
    if (file.empty() || isStream(file)) return {file};
    FileContents contents = readFile(file);
    return {file, contents ? std::optional(std::move(contents.bytes)) : std::nullopt};
}

bool KnownFile::hasChanged() const {
    const KnownFile now = read(file);
    return now.contents && now.contents != contents;
}

std::optional<Loss> lossBySaving(const KnownFile& target, const fs::path& modelFile) {
    if (target.hasChanged()) return Loss::NewerWork;
    if (!target.contents) return std::nullopt;
    std::error_code ignored;
    if (const SpecResult old = parseSpec(*target.contents); old && !modelFile.empty()) {
        const fs::path named = modelFileOf(*old, target.file);
        if (fs::exists(named, ignored) && !fs::equivalent(named, modelFile, ignored)) return Loss::OtherModel;
    }
    return specFileHasComments(target.file) ? std::optional(Loss::Comments) : std::nullopt;
}

} // namespace spherefit::authoring
