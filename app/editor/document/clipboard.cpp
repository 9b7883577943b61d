#include "editor/document/clipboard.hpp"

#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/set_roles.hpp"
#include "editor/text/text.hpp"
#include "spherefit/part_space.hpp"
#include "spherefit/spec_io.hpp"
#include "spherefit/zones.hpp"

namespace spherefit::editor {
namespace {

std::vector<std::size_t> receiversOf(const PartSpec& copied, bool isOnlyPart, const Draft& draft) {
    std::vector<std::size_t> selected = draft.affectedParts();
    if (isOnlyPart && !selected.empty()) return selected;
    const std::vector<PartSpec>& parts = draft.spec.parts;
    auto same = std::ranges::find(parts, copied.node, &PartSpec::node);
    if (same == parts.end()) same = std::ranges::find(parts, copied.name, &PartSpec::name);
    if (same != parts.end()) return {static_cast<std::size_t>(same - parts.begin())};
    if (parts.size() == 1) return {0};
    selected.resize(std::min<std::size_t>(selected.size(), 1));
    return selected;
}

void takeZone(Draft& draft, const Spec& copied, const std::string& name) {
    if (const ZoneSpec* zone = findZone(copied, name); zone != nullptr && findZone(draft.spec, name) == nullptr)
        draft.spec.zones.push_back(*zone);
}

/// The same part of another spec, or a blank one, takes what it lacks. Gives the keys in which they still differ.
std::set<std::string> copyZoneAndProperties(Draft& draft, std::size_t receiver, const Spec& copied,
                                            const PartSpec& from) {
    PartSpec& to = draft.spec.parts[receiver];
    if (to.node == from.node || to.name == from.name ||
        (authoring::hasUntouchedDefault(to) && to.properties.values.empty())) {
        to.properties.values.insert(from.properties.values.begin(), from.properties.values.end());
        if (to.zone.empty()) takeZone(draft, copied, to.zone = from.zone);
    }
    const auto inheritedBy = [](const PartSpec& part, const Spec& spec) {
        Properties all = part.properties;
        if (const ZoneSpec* zone = findZone(spec, part.zone))
            all.values.insert(zone->properties.values.begin(), zone->properties.values.end());
        return all.values;
    };
    const auto now = inheritedBy(to, draft.spec);
    std::set<std::string> differing;
    for (const auto& entry : inheritedBy(from, copied))
        if (std::ranges::count(now, entry) == 0) differing.insert(entry.first);
    if (!from.zone.empty() && from.zone != to.zone) differing.insert(Text::tr("Zone").toStdString());
    return differing;
}

} // namespace

QString copyText(const Document& document) {
    Spec copied{.zones = document.spec().zones, .sets = document.spec().sets};
    for (const PlacedShape& sphere : document.draft().affectedSpheres()) {
        const PartSpec& part = document.spec().parts[sphere.part];
        if (copied.parts.empty() || copied.parts.back().tag != part.tag)
            copied.parts.emplace_back(part).spheres.clear();
        copied.parts.back().spheres.push_back(document.draft().at(sphere));
    }
    return copied.parts.empty() ? QString() : toQt(toJson(copied));
}

Pasted pasteText(Document& document, const QString& text, Paste paste) {
    const SpecResult copied = parseSpec(text.toStdString());
    if (!copied || copied->parts.empty()) return {Text::tr("The clipboard holds no spheres.")};
    std::vector<std::vector<std::size_t>> receivers;
    for (const PartSpec& part : copied->parts)
        if (receivers.emplace_back(receiversOf(part, copied->parts.size() == 1, document.draft())).empty())
            return {Text::tr("Select the part to paste into.")};

    Pasted pasted;
    const auto change = [&](Draft& draft) {
        draft.selection.clear();
        for (std::size_t index = 0; index < receivers.size(); ++index) {
            const PartSpec& from = copied->parts[index];
            if (paste == Paste::InPlace) receivers[index].resize(1);
            for (const std::size_t receiver : receivers[index]) {
                pasted.changedKeys.merge(copyZoneAndProperties(draft, receiver, *copied, from));
                const PartSpec& to = draft.spec.parts[receiver];
                const bool convert = paste == Paste::InPlace &&
                                     (from.defaultSphere != to.defaultSphere || from.boneTransform != to.boneTransform);
                for (SphereSpec sphere : from.spheres) {
                    if (convert) PartSpace(to).setFromModel(sphere, PartSpace(from).inModel(sphere));
                    takeZone(draft, *copied, sphere.zone);
                    // A pasted sword goes on attacking, and a pasted arm can be hurt.
                    const SetSpec& set = setOf(*copied, from, sphere);
                    const bool isInherited = set.name == setNamed(draft.spec, to.set).name && sphere.set.empty();
                    const bool isListed = set.name == bodySet || authoring::declareSet(draft.spec, set);
                    sphere.set = isListed && !isInherited ? set.name : "";
                    if (!isListed) pasted.changedKeys.insert(Text::tr("Set").toStdString());
                    draft.selection.push_back(draft.add(receiver, std::move(sphere)));
                }
            }
        }
    };
    document.edit(Text::tr("Paste"), change);
    return pasted;
}

} // namespace spherefit::editor
