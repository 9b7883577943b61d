#include "spherefit/spec_version.hpp"

#include <algorithm>

#include "spherefit/sets.hpp"
#include "spherefit/shape.hpp"

namespace spherefit {
namespace {

int firstVersionWith(ShapeKind kind) {
    switch (kind) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: return 2;
        case ShapeKind::Box: return 3;
    }
    return 1;
}

} // namespace

bool hasShapesOf(ShapeKind kind, const Spec& spec) {
    return std::ranges::any_of(
        spec.parts, [kind](const PartSpec& part) { return std::ranges::count(part.spheres, kind, kindOf) > 0; });
}

int formatVersionOf(const Spec& spec) {
    if (usesSets(spec)) return 3;
    int version = spec.zones.empty() ? 1 : 2;
    for (const PartSpec& part : spec.parts) {
        if (!part.zone.empty()) version = std::max(version, 2);
        for (const SphereSpec& shape : part.spheres)
            version = std::max({version, firstVersionWith(kindOf(shape)), shape.zone.empty() ? 1 : 2});
    }
    return version;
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
    for (PartSpec& part : spec.parts)
        if (part.jointOffset) rename(part.unknownKeys, "jointOffset");
    const int version = formatVersionOf(spec);
    if (version == 1) return renamed;
    rename(spec.unknownKeys, "zones");
    for (const char* name : {"sets", "windows"})
        if (version >= 3) rename(spec.unknownKeys, name);
    for (PartSpec& part : spec.parts) {
        rename(part.unknownKeys, "zone");
        if (version >= 3) rename(part.unknownKeys, "set");
        for (SphereSpec& shape : part.spheres)
            for (const auto& [name, since] :
                 {std::pair("end", 2), {"zone", 2}, {"box", 3}, {"rotation", 3}, {"set", 3}})
                if (version >= since) rename(shape.unknownKeys, name);
    }
    return renamed;
}

} // namespace spherefit
