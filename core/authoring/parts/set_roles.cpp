#include "authoring/parts/set_roles.hpp"

#include <algorithm>

#include "authoring/parts/gear.hpp"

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
