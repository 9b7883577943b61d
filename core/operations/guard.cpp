#include "operations/guard.hpp"

#include <algorithm>
#include <array>

#include "authoring/files/kept_exports.hpp"
#include "authoring/files/project.hpp"
#include "authoring/files/spec_file.hpp"
#include "formats/export/exporters.hpp"
#include "model/import/import.hpp"
#include "model/text.hpp"
#include "spherefit/file_text.hpp"

namespace spherefit::operations {
namespace {

namespace fs = std::filesystem;

bool holdsAny(std::string_view text, std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return text.find(phrase) != text.npos; });
}

bool isSpec(const fs::path& file, std::string_view start) {
    return model::lowerAscii(model::toUtf8(file)).ends_with(".spheres.json") || holdsAny(start, {R"("spherefit")"}) ||
           (authoring::isSpecFile(file) && loadSpec(file));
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

fs::path realFileOf(const fs::path& file) {
    return authoring::realPlaceOf(authoring::followLinks(file));
}

/// The specs that an export may mean by the name that it gives. One of an earlier release gives none, and is likely
/// named after its spec.
std::vector<fs::path> specsMeantBy(const fs::path& file, const std::string& name, const fs::path& specFile) {
    if (name.empty()) {
        const std::string own = model::toUtf8(file.filename());
        return {authoring::realFolderOfSpec(specFile) / model::toPath(own.substr(0, own.find('.')) + ".spheres.json")};
    }
    std::vector<fs::path> specs;
    for (fs::path above = file.parent_path(); above.has_relative_path(); above = above.parent_path())
        std::ranges::copy(authoring::meaningsOf(name, above), std::back_inserter(specs));
    return specs;
}

bool keeps(const fs::path& specFile, const fs::path& file) {
    try {
        return std::ranges::any_of(
            authoring::keptExportsOf(authoring::readSpec(specFile)),
            [&](const authoring::KeptExport& kept) { return authoring::isSameFile(kept.fileFor(specFile), file); });
    } catch (const authoring::SpecReadError&) {
        return false;
    }
}

Message objectionToPlace(const fs::path& file, std::string_view suffix, const fs::path& specFile) {
    const fs::path project = authoring::projectFolderOf(authoring::realFolderOfSpec(specFile));
    if (!authoring::liesWithin(file, project))
        return Message::tr("The spec asks to export to %1, outside its project.").arg(file);
    for (const fs::path& step : authoring::wayTo(file, project))
        if (model::toUtf8(step).starts_with('.'))
            return Message::tr("The spec asks to export to %1, which is hidden.").arg(file);
    if (model::extensionOf(file) != suffix.substr(suffix.rfind('.')))
        return Message::tr("The spec asks to export to %1, whose extension is not its format's.").arg(file);
    return {};
}

} // namespace

void guard(const fs::path& target, Writing writing, const fs::path& modelFile, const fs::path& source) {
    std::error_code ignored;
    if (authoring::isStream(target) || !fs::is_regular_file(target, ignored)) return;
    const Message isAModel = Message::tr("This is a model or part of one, which SphereFit never replaces.");
    if (fs::equivalent(target, modelFile, ignored)) throw ProtectedFile(target, isAModel);
    if (fs::is_empty(target, ignored)) return;
    const std::string start = decodeText(readStart(target, 4096)).text;
    const bool isExport = formats::specNameIn(target).has_value();
    if (!isExport && isSpec(target, start)) {
        if (writing == Writing::Export)
            throw ProtectedFile(target, Message::tr("This is a spec, which an export never replaces."));
    } else if (fs::equivalent(target, source, ignored)) {
        throw ProtectedFile(target, Message::tr("This is what the new file is made from. Name another file."));
    } else if (!isExport && (isModel(target, start) || isModel(authoring::followLinks(target), start))) {
        throw ProtectedFile(target, isAModel);
    }
}

bool guardExport(const fs::path& target, std::string_view suffix, const fs::path& specFile, const fs::path& modelFile,
                 Consent consent) {
    guard(target, Writing::Export, modelFile, specFile);
    const fs::path file = realFileOf(target);
    const std::optional<std::string> specName = authoring::isStream(target) ? std::nullopt : formats::specNameIn(file);
    if (specName) {
        const std::vector<fs::path> specs = specsMeantBy(file, *specName, specFile);
        const auto isOwn = [&](const fs::path& spec) { return authoring::isSameFile(spec, specFile); };
        // Whoever wrote it there has agreed to the place.
        if (*specName == specNameFor(target, specFile) && std::ranges::any_of(specs, isOwn)) return false;
        for (const fs::path& other : specs)
            if (!isOwn(other) && keeps(other, file))
                throw Refusal(
                    specFile,
                    Message::tr("%1 is the export that %2 keeps. Give one of them another file.").arg(file, other),
                    Remedy::None);
    }
    if (const Message objection = consent == Consent::None ? objectionToPlace(file, suffix, specFile) : Message();
        !objection.empty())
        throw Refusal(specFile, objection, Remedy::Consent);
    std::error_code ignored;
    const bool isForeign =
        !specName && !authoring::isStream(target) && fs::is_regular_file(file, ignored) && !fs::is_empty(file, ignored);
    if (isForeign && consent != Consent::Replacing)
        throw Refusal(specFile,
                      Message::tr("The export would replace %1, which is no export of SphereFit's.").arg(file),
                      Remedy::Consent);
    return isForeign;
}

std::string specNameFor(const fs::path& target, const fs::path& specFile) {
    const fs::path spec = realFileOf(specFile);
    fs::path base = authoring::projectFolderOf(spec.parent_path());
    if (!target.empty() && !authoring::isStream(target))
        base = authoring::commonFolderOf(base, realFileOf(target)).value_or(base);
    return model::toValidUtf8(model::toUtf8(authoring::wayTo(spec, base)));
}

} // namespace spherefit::operations
