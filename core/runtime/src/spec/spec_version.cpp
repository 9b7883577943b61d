#include "spherefit/spec_version.hpp"

#include <algorithm>

namespace spherefit {

bool hasCapsules(const Spec& spec) {
    return std::ranges::any_of(spec.parts, [](const PartSpec& part) {
        return std::ranges::any_of(part.spheres, [](const SphereSpec& shape) { return shape.end.has_value(); });
    });
}

int formatVersionOf(const Spec& spec) {
    const auto isNewShape = [](const SphereSpec& shape) { return shape.end || !shape.zone.empty(); };
    const auto isNewPart = [&](const PartSpec& part) {
        return !part.zone.empty() || std::ranges::any_of(part.spheres, isNewShape);
    };
    return !spec.zones.empty() || std::ranges::any_of(spec.parts, isNewPart) ? 2 : 1;
}

std::set<std::string> renameTakenKeys(Spec& spec) {
    std::set<std::string> renamed;
    const auto rename = [&](UnknownKeys& keys, std::string name) {
        const auto find = [&] { return std::ranges::find(keys, name, &UnknownKeys::value_type::first); };
        const auto taken = find();
        if (taken == keys.end()) return;
        while (find() != keys.end()) name += "_v1";
        renamed.insert(taken->first = name);
    };
    if (!spec.clipFiles.empty()) rename(spec.unknownKeys, "clipFiles");
    if (formatVersionOf(spec) == 1) return renamed;
    rename(spec.unknownKeys, "zones");
    for (PartSpec& part : spec.parts) {
        rename(part.unknownKeys, "zone");
        for (SphereSpec& shape : part.spheres)
            for (const char* name : {"end", "zone"}) rename(shape.unknownKeys, name);
    }
    return renamed;
}

} // namespace spherefit
