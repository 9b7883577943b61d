#include "authoring/reuse/preset.hpp"

#include <algorithm>

#include "authoring/motion/windows.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/set_roles.hpp"
#include "authoring/place/second_shapes.hpp"
#include "model/text.hpp"
#include "spherefit/node_path.hpp"

namespace spherefit::authoring {
namespace {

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
        if (!part.set.empty()) rule.set = part.set;
        if (rule != Preset::Rule{plain.name}) rules.push_back(std::move(rule));
        for (const std::string& set : setsOfSecondShapes(spec, part))
            rules.push_back({.parts = plain.name, .secondShape = set});
    }
    for (const std::string& name : leftOutMeshesOf(spec)) rules.push_back({name, false});
    return rules;
}

/// A set's windows in a clip replace those that the spec had for it there.
void applySets(Spec& spec, const model::Model& model, const Preset& preset, std::vector<Message>& said) {
    for (const SetSpec& given : preset.sets) {
        if (!declareSet(spec, given))
            throw Failure(Message::tr("With the preset's sets the spec would have more than %1.").arg(mostSets));
        SetSpec& set = *std::ranges::find(spec.sets, given.name, &SetSpec::name);
        set.role = given.role;
        set.on = given.on;
        for (const auto& [key, value] : given.properties.values) set.properties.values[key] = value;
    }
    Spec given{.windows = preset.windows};
    rebindWindows(given, model);
    const Clips clips(model, {});
    std::vector<std::string> missing;
    for (const WindowSpec& window : given.windows) {
        const std::optional<std::size_t> clip = clipOf(window, clips);
        if (!clip) missing.push_back(window.clip);
        std::erase_if(spec.windows, [&](const WindowSpec& old) {
            return clip && old.set == window.set && isOfClip(old, clips.nameOf(*clip));
        });
    }
    std::ranges::copy_if(given.windows, std::back_inserter(spec.windows),
                         [&](const WindowSpec& window) { return clipOf(window, clips).has_value(); });
    if (!missing.empty())
        said.push_back(Message::tr("The model lacks these clips, so the preset's windows in them are left out: %1.")
                           .arg(model::listOfNames(missing)));
}

} // namespace

bool Preset::Rule::matches(const PartSpec& part) const {
    return model::fitsPattern(parts, part.name) ||
           (!part.node.empty() && model::fitsPattern(parts, nodeName(part.node)));
}

std::vector<MeshRule> Preset::meshRules() const {
    std::vector<MeshRule> ofMeshes;
    for (const Rule& rule : rules)
        if (rule.enabled) ofMeshes.push_back({rule.parts, *rule.enabled, MeshRule::Kind::OfPreset});
    return ofMeshes;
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
        if (std::ranges::none_of(spec.parts, [&](const PartSpec& part) { return rule.matches(part); }) &&
            (!rule.enabled || MeshRule{rule.parts, *rule.enabled, MeshRule::Kind::OfPreset}.sourcesIn(model).empty()))
            idleRules.push_back(rule.parts);
    if (!idleRules.empty())
        said.push_back(Message::tr("These rules of the preset match no part: %1.").arg(model::listOfNames(idleRules)));
    applySets(spec, model, preset, said);
    follow([](const Preset::Rule& rule, PartSpec& part) {
        part.enabled = rule.enabled.value_or(part.enabled);
        part.set = rule.set.value_or(part.set);
        if (rule.secondShape) addSecondShapes(part, *rule.secondShape);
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
    Preset preset{
        .zones = spec.zones, .rules = rulesFor(spec, model, std::nullopt), .sets = spec.sets, .windows = spec.windows};
    for (const Zoning zoning : {Zoning::Skeleton, Zoning::Parts}) {
        std::vector<Preset::Rule> rules = rulesFor(spec, model, zoning);
        if (rules.size() >= preset.rules.size()) continue;
        preset.zoning = zoning;
        preset.rules = std::move(rules);
    }
    return preset;
}

} // namespace spherefit::authoring
