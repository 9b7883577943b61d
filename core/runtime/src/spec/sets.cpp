#include "spherefit/sets.hpp"

#include <algorithm>

namespace spherefit {

bool usesSets(const Spec& spec) {
    const auto namesOne = [](const auto& owner) { return !owner.set.empty(); };
    return !spec.sets.empty() || !spec.windows.empty() || std::ranges::any_of(spec.parts, [&](const PartSpec& part) {
        return namesOne(part) || std::ranges::any_of(part.spheres, namesOne);
    });
}

const SetSpec& setNamed(const Spec& spec, std::string_view name) {
    static const SetSpec body{.name = std::string(bodySet)};
    for (const std::string_view sought : {name, bodySet})
        if (const auto found = std::ranges::find(spec.sets, sought, &SetSpec::name); found != spec.sets.end())
            return *found;
    return body;
}

Sets bitOfSet(const Spec& spec, std::string_view name) {
    if (name == bodySet) return 1;
    for (std::size_t index = 0; index < std::min(spec.sets.size(), mostSets); ++index)
        if (spec.sets[index].name == name) return Sets{2} << index;
    return 0;
}

Sets setsOnAtFirst(const Spec& spec) {
    Sets on = setNamed(spec, bodySet).isOnAtFirst() ? 1 : 0;
    for (const SetSpec& set : spec.sets)
        if (set.isOnAtFirst()) on |= bitOfSet(spec, set.name);
    return on;
}

Sets setsLiveAt(const Spec& spec, std::string_view clip, double time) {
    Sets on = setsOnAtFirst(spec);
    Sets off = 0;
    for (const WindowSpec& window : spec.windows)
        if (isOfClip(window, clip) && window.from <= time + windowLeeway && time - windowLeeway <= window.to)
            (window.on ? on : off) |= bitOfSet(spec, window.set);
    return on & ~off;
}

} // namespace spherefit
