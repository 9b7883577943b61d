#include "authoring/reuse/preset.hpp"

#include <algorithm>

#include "authoring/parts/new_spec.hpp"
#include "model/text.hpp"
#include "spherefit/file_text.hpp"
#include "spherefit/node_path.hpp"

namespace spherefit::authoring {
namespace {

std::size_t nextCharacter(std::string_view utf8, std::size_t at) {
    do ++at;
    while (at < utf8.size() && isContinuationByte(utf8[at]));
    return at;
}

bool fitsPattern(std::string_view pattern, std::string_view text) {
    std::size_t inPattern = 0;
    std::optional<std::pair<std::size_t, std::size_t>> afterStar;
    for (std::size_t inText = 0; inText < text.size();) {
        const bool hasMore = inPattern < pattern.size();
        if (hasMore && pattern[inPattern] == '*') {
            afterStar = {++inPattern, inText};
        } else if (hasMore && (pattern[inPattern] == '?' || pattern[inPattern] == text[inText])) {
            inText = pattern[inPattern++] == '?' ? nextCharacter(text, inText) : inText + 1;
        } else if (afterStar) {
            inPattern = afterStar->first;
            inText = afterStar->second = nextCharacter(text, afterStar->second);
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', inPattern) == std::string_view::npos;
}

/// What a new spec needs beside its zoning to become like `spec`.
std::vector<Preset::Rule> rulesFor(const Spec& spec, const model::Model& model, std::optional<Zoning> zoning) {
    Spec fresh = newSpec(model);
    if (zoning) makeZones(fresh, model, *zoning);
    std::vector<Preset::Rule> rules;
    for (const PartSpec& part : spec.parts) {
        const auto found = std::ranges::find(fresh.parts, part.node, &PartSpec::node);
        const PartSpec& plain = found != fresh.parts.end() ? *found : PartSpec{.name = part.name};
        Preset::Rule rule{.parts = plain.name, .properties = part.properties};
        if (part.enabled != plain.enabled) rule.enabled = part.enabled;
        if (part.zone != plain.zone && part.enabled) rule.zone = part.zone;
        if (rule != Preset::Rule{plain.name}) rules.push_back(std::move(rule));
    }
    return rules;
}

} // namespace

bool Preset::Rule::matches(const PartSpec& part) const {
    const std::string pattern = model::lowerAscii(parts);
    return fitsPattern(pattern, model::lowerAscii(part.name)) ||
           (!part.node.empty() && fitsPattern(pattern, model::lowerAscii(nodeName(part.node))));
}

std::vector<Message> applyPreset(Spec& spec, const model::Model& model, const Preset& preset) {
    const auto follow = [&](const auto& apply) {
        for (const Preset::Rule& rule : preset.rules)
            for (PartSpec& part : spec.parts)
                if (rule.matches(part)) apply(rule, part);
    };
    // A part that is disabled gets no zone of its own.
    follow([](const Preset::Rule& rule, PartSpec& part) { part.enabled = rule.enabled.value_or(part.enabled); });
    std::vector<Message> said;
    const std::vector<std::string> byHand = zonesMadeByHand(spec);
    if (preset.zoning && !makeZones(spec, model, *preset.zoning))
        said.push_back(Message::tr("The model has no head or limbs to be found, so no zones were made."));
    else if (preset.zoning && !byHand.empty())
        said.push_back(
            Message::tr("The zones that were made by hand keep their parts: %1.").arg(model::listOfNames(byHand)));
    std::vector<std::string> idleRules;
    for (const Preset::Rule& rule : preset.rules)
        if (std::ranges::none_of(spec.parts, [&](const PartSpec& part) { return rule.matches(part); }))
            idleRules.push_back(rule.parts);
    if (!idleRules.empty())
        said.push_back(Message::tr("These rules of the preset match no part: %1.").arg(model::listOfNames(idleRules)));
    follow([](const Preset::Rule& rule, PartSpec& part) {
        part.enabled = rule.enabled.value_or(part.enabled);
        part.zone = rule.zone.value_or(part.zone);
        for (const auto& [key, value] : rule.properties.values) part.properties.values[key] = value;
    });
    declareNamedZones(spec);

    std::vector<std::string> emptyZones;
    for (const ZoneSpec& given : preset.zones) {
        // A zone that nothing is in would only make a prop's spec version 2.
        if (preset.zoning && findZone(spec, given.name) == nullptr) {
            emptyZones.push_back(given.name);
            continue;
        }
        ZoneSpec& zone = declareZone(spec, given.name);
        if (given.color != Color()) zone.color = given.color;
        for (const auto& [key, value] : given.properties.values) zone.properties.values[key] = value;
    }
    if (!emptyZones.empty())
        said.push_back(Message::tr("No part is in these zones of the preset, so they are left out: %1.")
                           .arg(model::listOfNames(emptyZones)));
    return said;
}

Preset presetOf(const Spec& spec, const model::Model& model) {
    Preset preset{.zones = spec.zones, .rules = rulesFor(spec, model, std::nullopt)};
    for (const Zoning zoning : {Zoning::Skeleton, Zoning::Parts}) {
        std::vector<Preset::Rule> rules = rulesFor(spec, model, zoning);
        if (rules.size() >= preset.rules.size()) continue;
        preset.zoning = zoning;
        preset.rules = std::move(rules);
    }
    return preset;
}

} // namespace spherefit::authoring
