#include "authoring/parts/set_roles.hpp"

#include <algorithm>

#include "authoring/parts/gear.hpp"
#include "model/text.hpp"

namespace spherefit::authoring {

bool stopsBullets(const Spec& spec, const PartSpec& part, const SphereSpec& shape) {
    const SetSpec& set = setOf(spec, part, shape);
    return set.role != SetRole::Attack && set.isOnAtFirst();
}

bool onlyAttacks(const Spec& spec, const PartSpec& part) {
    const auto attacks = [&](const SphereSpec& shape) { return setOf(spec, part, shape).role == SetRole::Attack; };
    return part.spheres.empty() ? attacks({}) : std::ranges::all_of(part.spheres, attacks);
}

bool isFittedApart(const Spec& spec, const PartSpec& part) {
    return isGear(part) || setNamed(spec, part.set).role != SetRole::Hurt;
}

Spec withWindowsAt(Spec spec, std::string_view clip, double time) {
    if (spec.windows.empty()) return spec;
    const Sets live = setsLiveAt(spec, clip, time);
    for (SetSpec& set : spec.sets) set.on = (live & bitOfSet(spec, set.name)) != 0;
    if (std::ranges::count(spec.sets, bodySet, &SetSpec::name) == 0)
        spec.sets.push_back({std::string(bodySet), SetRole::Hurt, (live & bitOfSet(spec, bodySet)) != 0});
    return spec;
}

std::vector<Message> notesOnSets(const Spec& spec) {
    std::vector<Message> notes;
    const auto looksLikeOurs = [](const UnknownKeys::value_type& entry) {
        const auto& [key, text] = entry;
        return (key == "sets" && text.find("\"role\"") != std::string::npos) ||
               (key == "windows" && text.find("\"clip\"") != std::string::npos);
    };
    if (std::ranges::any_of(spec.unknownKeys, looksLikeOurs))
        notes.push_back(Message::tr("Its sets and windows do not count until its “version” is 3."));
    std::vector<std::string> keys;
    const auto noteKeys = [&](const UnknownKeys& unknown) {
        for (const auto& [key, text] : unknown)
            if (key != "extras") keys.push_back(key);
    };
    for (const SetSpec& set : spec.sets) noteKeys(set.unknownKeys);
    for (const WindowSpec& window : spec.windows) noteKeys(window.unknownKeys);
    if (!keys.empty())
        notes.push_back(Message::tr("These keys of sets or windows do nothing: %1. The game's data goes under "
                                    "“properties”, and your own under “extras”.")
                            .arg(model::listOfNames(keys)));
    Sets used = 0;
    for (const PartSpec& part : spec.parts)
        for (const SphereSpec& shape : part.spheres)
            if (part.enabled) used |= bitOfSet(spec, setOf(spec, part, shape).name);
    std::vector<std::string> empty;
    for (const SetSpec& set : spec.sets)
        if (set.role != SetRole::Hurt && (used & bitOfSet(spec, set.name)) == 0) empty.push_back(set.name);
    if (!empty.empty())
        notes.push_back(Message::tr("These attacks or blocks have no shape: %1.").arg(model::listOfNames(empty)));
    return notes;
}

bool declareSet(Spec& spec, const SetSpec& set) {
    if (std::ranges::count(spec.sets, set.name, &SetSpec::name) > 0) return true;
    if (spec.sets.size() >= mostSets) return false;
    spec.sets.push_back(set);
    return true;
}

void renameSet(Spec& spec, std::string from, const std::string& to) {
    const auto follow = [&](std::string& name) {
        if (name == from) name = to;
    };
    for (SetSpec& set : spec.sets) follow(set.name);
    for (WindowSpec& window : spec.windows) follow(window.set);
    for (PartSpec& part : spec.parts) {
        follow(part.set);
        for (SphereSpec& shape : part.spheres) follow(shape.set);
    }
    std::erase_if(spec.sets, [](const SetSpec& set) { return set.name.empty(); });
    std::erase_if(spec.windows, [](const WindowSpec& window) { return window.set.empty(); });
}

} // namespace spherefit::authoring
