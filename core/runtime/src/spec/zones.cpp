#include "spherefit/zones.hpp"

#include <algorithm>

#include "spherefit/sets.hpp"

namespace spherefit {

const ZoneSpec* findZone(const Spec& spec, std::string_view name) {
    const auto zone = std::ranges::find(spec.zones, name, &ZoneSpec::name);
    return name.empty() || zone == spec.zones.end() ? nullptr : &*zone;
}

const std::string& zoneNameOf(const PartSpec& part, const SphereSpec& shape) {
    return shape.zone.empty() ? part.zone : shape.zone;
}

Properties propertiesOf(const Spec& spec, const PartSpec& part, const SphereSpec& shape) {
    Properties all = shape.properties;
    all.values.insert(part.properties.values.begin(), part.properties.values.end());
    const Properties& ofSet = setOf(spec, part, shape).properties;
    all.values.insert(ofSet.values.begin(), ofSet.values.end());
    if (const ZoneSpec* zone = findZone(spec, zoneNameOf(part, shape)))
        all.values.insert(zone->properties.values.begin(), zone->properties.values.end());
    return all;
}

} // namespace spherefit
