#include "authoring/files/kept_exports.hpp"

#include <algorithm>

#include "authoring/files/spec_file.hpp"
#include "authoring/keys/json_field.hpp"
#include "authoring/platform/paths.hpp"
#include "model/text.hpp"

namespace spherefit::authoring {
namespace {

namespace fs = std::filesystem;

constexpr ToolKey exportsKey{"exports", [](const Json& json) {
                                 return json.is_array() && !json.empty() && json[0].is_object() &&
                                        json[0].contains("format") && json[0].contains("file");
                             }};

KeptExport keptExportFrom(const JsonField& field) {
    KeptExport kept{field.at("format").text(), field.at("file").text()};
    // JSON has made a carriage return of the single backslash in "game\robot.js".
    if (kept.file.find_first_of("\b\f\n\r\t") != std::string::npos)
        field.at("file").refuse(SpecError::Kind::Syntax,
                                "a control character in a file's name; write / between folders");
    std::replace(kept.file.begin(), kept.file.end(), '\\', '/');
    if (const auto scale = field.find("scale")) kept.scale = static_cast<float>(scale->number(1e-30, 1e30));
    if (const auto rotation = field.find("rotate")) {
        const std::vector<JsonField> angles = rotation->items();
        if (angles.size() != 3) rotation->refuse(SpecError::Kind::WrongLength, "3");
        kept.rotation = {angles[0].number(-1e6, 1e6), angles[1].number(-1e6, 1e6), angles[2].number(-1e6, 1e6)};
    }
    if (const auto unreal = field.find("unreal")) kept.unrealNames = unreal->flag();
    if (const auto trigger = field.find("trigger")) kept.triggers = trigger->flag();
    if (const auto layer = field.find("layer")) {
        kept.layer = static_cast<int>(layer->number(0, 32));
        if (*kept.layer != layer->number(0, 32)) layer->refuse(SpecError::Kind::NotAChoice, "1, 2, … 30");
    }
    constexpr std::array<std::string_view, 7> known{"format", "file", "scale", "rotate", "unreal", "trigger", "layer"};
    for (const auto& member : field.json().items())
        if (std::ranges::count(known, member.key()) == 0)
            kept.unknownKeys.emplace_back(member.key(), member.value().dump());
    return kept;
}

Json jsonOf(const KeptExport& kept) {
    Json json{{"format", kept.format}, {"file", kept.file}};
    if (kept.scale) json["scale"] = toJsonNumber(*kept.scale);
    if (kept.rotation) json["rotate"] = toJsonList(*kept.rotation);
    if (kept.unrealNames) json["unreal"] = true;
    if (kept.triggers) json["trigger"] = true;
    if (kept.layer) json["layer"] = *kept.layer;
    for (const auto& [key, value] : kept.unknownKeys) json[key] = Json::parse(value);
    return json;
}

/// The file need not exist yet, nor even its folder.
fs::path placeNamed(const std::string& name, const fs::path& specFolder) {
    const std::vector<fs::path> places = meaningsOf(name, specFolder);
    const auto hasFolder = [](const fs::path& place) {
        std::error_code ignored;
        return fs::exists(place.parent_path(), ignored);
    };
    const auto found = std::ranges::find_if(places, hasFolder);
    return found != places.end() ? *found : places.front();
}

} // namespace

fs::path KeptExport::fileFor(const fs::path& specFile) const {
    return realPlaceOf(placeNamed(file, realFolderOfSpec(specFile)));
}

std::vector<KeptExport> keptExportsOf(const Spec& spec) {
    const Json list = exportsKey.read(spec.unknownKeys).value_or(Json::array());
    std::vector<KeptExport> exports;
    for (const JsonField& field : JsonField(list, std::string(exportsKey.name)).items())
        exports.push_back(keptExportFrom(field));
    return exports;
}

bool keepsExports(const Spec& spec) {
    return exportsKey.read(spec.unknownKeys).has_value();
}

void setKeptExports(Spec& spec, const std::vector<KeptExport>& exports) {
    std::optional<Json> list;
    if (!exports.empty()) list.emplace(Json::array());
    for (const KeptExport& kept : exports) list->push_back(jsonOf(kept));
    exportsKey.write(spec.unknownKeys, list);
}

void keepExport(Spec& spec, KeptExport kept, const fs::path& file, const fs::path& specFile) {
    kept.file = absoluteNameOf(file);
    std::vector<KeptExport> exports = keptExportsOf(spec);
    const auto same = std::ranges::find(exports, kept.fileFor(specFile),
                                        [&](const KeptExport& other) { return other.fileFor(specFile); });
    if (same != exports.end()) {
        kept.file = same->file;
        kept.unknownKeys = same->unknownKeys;
    }
    (same != exports.end() ? *same : exports.emplace_back()) = std::move(kept);
    setKeptExports(spec, exports);
}

void pointAtExports(Spec& spec, const fs::path& specFolder) {
    std::optional<Json> list = exportsKey.read(spec.unknownKeys);
    if (!list) return;
    for (Json& kept : *list) {
        if (!kept.contains("file") || !kept["file"].is_string()) continue;
        const auto name = kept["file"].get<std::string>();
        if (model::toPath(name).has_root_directory())
            kept["file"] = relativeNameOf(placeNamed(name, specFolder), specFolder);
    }
    exportsKey.write(spec.unknownKeys, list);
}

} // namespace spherefit::authoring
