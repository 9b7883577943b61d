#include "authoring/reuse/preset_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "authoring/files/project.hpp"
#include "authoring/files/spec_file.hpp"
#include "authoring/keys/json_field.hpp"
#include "authoring/platform/paths.hpp"
#include "model/text.hpp"
#include "spherefit/file_text.hpp"
#include "spherefit/sets.hpp"

namespace spherefit::authoring {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 1> formatWords{"spherefit-preset"};
constexpr std::array<std::string_view, 2> zoningWords{"auto", "parts"};

/// As the value of a key of an empty spec, so that the spec's reader deals with comments, commas and faults.
Spec parseWithin(std::string_view key, std::string_view value) {
    const std::string start = fmt::format(R"({{"format":"spherefit","version":3,"parts":[],"{}":)", key);
    SpecResult result = parseSpec(fmt::format("{}\n{}\n}}", start, value));
    if (result) return *std::move(result);
    SpecError error = result.error();
    error.line = key != "preset" ? 0 : std::max(error.line - 1, 0);
    if (error.key.starts_with("preset")) error.key.erase(0, std::string_view("preset.").size());
    throw SpecReadError(error);
}

Json jsonIn(const fs::path& file) {
    using Kind = SpecError::Kind;
    constexpr std::size_t mostMiB = 4;
    FileContents contents = readFile(file, mostMiB << 20U);
    if (contents.failure == std::errc::file_too_large)
        throw SpecReadError({.kind = Kind::TooLarge, .detail = std::to_string(mostMiB)});
    if (!contents)
        throw SpecReadError(
            {.kind = contents.isMissing() ? Kind::NotFound : Kind::Unreadable, .detail = contents.failure.message()});
    const DecodedText decoded = decodeText(std::move(contents.bytes));
    if (decoded.firstFault) throw SpecReadError({.kind = Kind::NotUnicode});
    if (decoded.text.find_first_not_of(" \t\r\n") == std::string::npos) throw SpecReadError({.kind = Kind::Empty});
    const UnknownKeys keys = parseWithin("preset", decoded.text).unknownKeys;
    if (keys.size() != 1) throw SpecReadError({.kind = Kind::Syntax, .detail = "text follows the end"});
    return Json::parse(keys[0].second);
}

Properties propertiesFrom(const JsonField& field) {
    try {
        return parseWithin("zones", Json::array({{{"name", "any"}, {"properties", field.json()}}}).dump())
            .zones.at(0)
            .properties;
    } catch (const SpecReadError& failure) {
        field.refuse(failure.error.kind, failure.error.detail);
    }
}

Json jsonOf(const std::vector<ZoneSpec>& zones) {
    return Json::parse(toJson({.zones = zones})).at("zones");
}

Preset::Rule ruleFrom(const JsonField& field, const Spec& withSets) {
    field.allowOnly({"parts", "enabled", "zone", "set", "secondShape", "properties"});
    Preset::Rule rule{field.at("parts").text()};
    if (const auto enabled = field.find("enabled")) rule.enabled = enabled->flag();
    if (const auto zone = field.find("zone")) rule.zone = zone->text();
    if (const auto set = field.find("set")) {
        rule.set = set->text();
        if (!set->text().empty() && bitOfSet(withSets, set->text()) == 0)
            set->refuse(SpecError::Kind::UnknownSet, set->text());
    }
    if (const auto set = field.find("secondShape")) {
        rule.secondShape = set->text();
        if (std::ranges::count(withSets.sets, set->text(), &SetSpec::name) == 0)
            set->refuse(SpecError::Kind::UnknownSet, set->text());
    }
    if (const auto properties = field.find("properties")) rule.properties = propertiesFrom(*properties);
    return rule;
}

Spec setsAndWindowsIn(const JsonField& root) {
    const auto listOf = [&](const char* key, std::initializer_list<std::string_view> keys) {
        const auto list = root.find(key);
        if (!list) return std::string("[]");
        for (const JsonField& item : list->items()) item.allowOnly(keys);
        return list->json().dump();
    };
    return parseWithin("sets", listOf("sets", {"name", "role", "on", "properties"}) + R"(, "windows": )" +
                                   listOf("windows", {"clip", "set", "from", "to", "on", "properties"}));
}

Preset presetFrom(const JsonField& root) {
    root.at("format").choice<int>(formatWords);
    if (const std::uint64_t version = root.at("version").wholeNumber(1, 1'000'000); version > 2)
        root.refuse(SpecError::Kind::NewerVersion, std::to_string(version));
    root.allowOnly({"format", "version", "fit", "zoning", "zones", "sets", "windows", "rules"});

    const Spec withSets = setsAndWindowsIn(root);
    Preset preset{.sets = withSets.sets, .windows = withSets.windows};
    if (const auto fit = root.find("fit")) {
        fit->allowOnly({"spheres", "agreement", "shapes", "layout", "mode", "generosity", "maxGap", "mirror", "effort",
                        "seed", "clips"});
        preset.fit = recipeFrom(*fit);
    }
    if (const auto zoning = root.find("zoning")) preset.zoning = zoning->choice<Zoning>(zoningWords);
    if (const auto zones = root.find("zones")) {
        for (const JsonField& zone : zones->items()) zone.allowOnly({"name", "color", "properties"});
        preset.zones = parseWithin("zones", zones->json().dump()).zones;
    }
    if (const auto rules = root.find("rules"))
        for (const JsonField& rule : rules->items()) preset.rules.push_back(ruleFrom(rule, withSets));
    return preset;
}

/// An item a line, so that a change to one is a change to its line.
std::string listText(const Json& list) {
    std::vector<std::string> lines;
    for (const Json& item : list) lines.push_back(item.dump());
    return fmt::format("[\n    {}\n  ]", fmt::join(lines, ",\n    "));
}

} // namespace

Preset readPreset(const fs::path& file) {
    return readingFrom(file, [&] {
        const Json json = jsonIn(file);
        return presetFrom({json, ""});
    });
}

std::string presetText(const Preset& preset) {
    Spec withSets{.sets = preset.sets, .windows = preset.windows};
    const bool namesASet =
        std::ranges::any_of(preset.rules, [](const Preset::Rule& rule) { return rule.set.has_value(); });
    std::string text = fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": {}", formatWords[0],
                                   usesSets(withSets) || namesASet ? 2 : 1);
    const auto add = [&](std::string_view key, const std::string& value) {
        text += fmt::format(",\n  \"{}\": {}", key, value);
    };
    if (preset.fit)
        add("fit", toJsonText({.settings = preset.fit->settings,
                               .mirror = preset.fit->mirror,
                               .clips = preset.fit->clips,
                               .layout = preset.fit->layout}));
    if (preset.zoning) add("zoning", Json(zoningWords[static_cast<std::size_t>(*preset.zoning)]).dump());
    std::vector<ZoneSpec> zones = preset.zones;
    for (ZoneSpec& zone : zones) zone.unknownKeys.clear();
    if (!zones.empty()) add("zones", listText(jsonOf(zones)));
    for (SetSpec& set : withSets.sets) set.unknownKeys.clear();
    for (WindowSpec& window : withSets.windows) window.unknownKeys.clear();
    const Json written = Json::parse(toJson(withSets));
    for (const char* key : {"sets", "windows"})
        if (written.contains(key)) add(key, listText(written.at(key)));

    Json rules = Json::array();
    for (const Preset::Rule& rule : preset.rules) {
        Json& json = rules.emplace_back(Json{{"parts", rule.parts}});
        if (rule.enabled) json["enabled"] = *rule.enabled;
        if (rule.zone) json["zone"] = *rule.zone;
        if (rule.set) json["set"] = *rule.set;
        if (rule.secondShape) json["secondShape"] = *rule.secondShape;
        if (!rule.properties.values.empty())
            json["properties"] = jsonOf({{.name = "any", .properties = rule.properties}})[0]["properties"];
    }
    if (!rules.empty()) add("rules", listText(rules));
    return text + "\n}\n";
}

std::string presetName(const fs::path& file) {
    std::string name = model::toValidUtf8(model::toUtf8(file.filename()));
    if (model::lowerAscii(name).ends_with(presetSuffix)) name.resize(name.size() - presetSuffix.size());
    return name;
}

std::vector<fs::path> presetsFor(const fs::path& folder) {
    std::error_code failure;
    const fs::path project = projectFolderOf(folder);
    std::map<std::string, fs::path> byName;
    for (fs::path above = realPlaceOfFolder(folder);; above = above.parent_path()) {
        for (fs::directory_iterator entry(above, failure); !failure && entry != fs::directory_iterator();
             entry.increment(failure))
            if (model::lowerAscii(model::toUtf8(entry->path())).ends_with(presetSuffix))
                byName.emplace(presetName(entry->path()), entry->path());
        if (above == project || !above.has_relative_path()) break;
    }
    std::vector<fs::path> files;
    for (const auto& [name, file] : byName) files.push_back(file);
    return files;
}

} // namespace spherefit::authoring
