#include "authoring/parts/zoning.hpp"

#include <map>
#include <set>

#include "authoring/anatomy/anatomy.hpp"
#include "authoring/anatomy/skeleton.hpp"
#include "authoring/parts/binding.hpp"
#include "authoring/parts/gear.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/regroup.hpp"
#include "model/names.hpp"

namespace spherefit::authoring {
namespace {

/// In the order of Region, each with its colour's place in the palette.
constexpr std::array<std::pair<std::string_view, std::size_t>, 5> regionZones{
    {{"head", 1}, {"body", 3}, {"arms", 0}, {"legs", 2}, {"tail", 4}}};
/// Of a weapon or a shield, which is no arm.
constexpr std::string_view heldZone = "gear";

template <typename Visit>
void forEachZoneName(Spec& spec, const Visit& visit) {
    for (PartSpec& part : spec.parts) {
        visit(part.zone);
        for (SphereSpec& shape : part.spheres) visit(shape.zone);
    }
}

Color colorForZone(const Spec& spec, std::string_view name) {
    const auto isFree = [&](Color color) { return std::ranges::count(spec.zones, color, &ZoneSpec::color) == 0; };
    for (const auto& [region, place] : regionZones)
        if (region == name && isFree(partColor(place))) return partColor(place);
    for (std::size_t place = 0; place < spec.zones.size(); ++place)
        if (isFree(partColor(place))) return partColor(place);
    return partColor(spec.zones.size());
}

bool isZoneOfPart(const PartSpec& part) {
    const std::string own = part.name.empty() ? "part" : part.name;
    return part.zone == own || (part.zone.starts_with(own + ' ') &&
                                part.zone.find_first_not_of("0123456789", own.size() + 1) == std::string::npos);
}

bool isZoneOfRegion(std::string_view zone) {
    return zone == heldZone ||
           std::ranges::any_of(regionZones, [&](const auto& region) { return region.first == zone; });
}

/// A small head is folded into its neck, and then no part could have its zone.
void unfoldRegions(Spec& spec, const model::Model& model, std::span<const Region> ofNodes) {
    const Skeleton bones(model);
    const bool isNew = std::ranges::all_of(spec.parts, hasUntouchedDefault);
    for (model::Index mesh = 0; mesh < model.meshes.size(); ++mesh) {
        const model::Index node = model.meshes[mesh].node;
        if (!model.meshes[mesh].isMinor || bones[node].all.area < 0.003 * bones.whole().area) continue;
        const std::optional<std::size_t> part = bind(spec, model).partOfMesh[mesh];
        const std::optional<model::Index> host = part ? model.findNode(spec.parts[*part].node) : std::nullopt;
        if (!host || !spec.parts[*part].sources.empty() || ofNodes[*host] == ofNodes[node]) continue;
        splitOff(spec, model, mesh);
        if (!isNew) spec.parts[*part + 1].spheres.clear();
    }
}

bool zoneByRegions(Spec& spec, const model::Model& model) {
    const std::vector<Region> ofNodes = regionsOfNodes(model);
    unfoldRegions(spec, model, ofNodes);
    const Binding binding = bind(spec, model);
    std::vector<Region> ofParts;
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const std::vector<model::Index>& meshes = binding.meshesOfPart[index];
        const std::optional<model::Index> node = model.findNode(spec.parts[index].node);
        ofParts.push_back(node                 ? ofNodes[*node]
                          : meshes.size() == 1 ? ofNodes[model.meshes[meshes[0]].node]
                                               : Region::Body);
    }
    const std::set<Region> found(ofParts.begin(), ofParts.end());
    if (found.size() < 2) return false;
    for (const Region region : found) declareZone(spec, zoneOf(region));
    const Skeleton bones(model);
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        PartSpec& part = spec.parts[index];
        if (hasZoneByHand(part)) continue;
        const auto isInHand = [&](model::Index mesh) { return isHeld(model, bones, mesh); };
        const bool isWielded = isGear(part) && ofParts[index] == Region::Arms &&
                               std::ranges::any_of(binding.meshesOfPart[index], isInHand);
        part.zone = isWielded ? declareZone(spec, std::string(heldZone)).name : zoneOf(ofParts[index]);
    }
    return true;
}

void zoneByParts(Spec& spec) {
    model::UniqueNames names;
    for (PartSpec& part : spec.parts) {
        if (hasZoneByHand(part)) continue;
        part.zone = part.enabled ? names.next(part.name.empty() ? "part" : part.name) : "";
        if (part.enabled && findZone(spec, part.zone) == nullptr) spec.zones.push_back({part.zone, part.color});
    }
}

} // namespace

std::string zoneOf(Region region) {
    return std::string(regionZones[static_cast<std::size_t>(region)].first);
}

bool hasZoneByHand(const PartSpec& part) {
    return !part.zone.empty() && !isZoneOfRegion(part.zone) && !isZoneOfPart(part);
}

bool isZonedByParts(const Spec& spec) {
    return std::ranges::count_if(spec.parts, [](const PartSpec& part) {
               return isZoneOfPart(part) && !isZoneOfRegion(part.zone);
           }) > std::ssize(spec.parts) / 2;
}

std::size_t zoneIndexOf(const Spec& spec, const PartSpec& part) {
    const ZoneSpec* zone = findZone(spec, part.zone);
    return zone != nullptr ? static_cast<std::size_t>(zone - spec.zones.data()) : spec.zones.size();
}

bool isWeakPoint(const SphereSpec& shape) {
    return !shape.zone.empty() || !shape.properties.values.empty();
}

ZoneSpec& declareZone(Spec& spec, const std::string& name) {
    const auto found = std::ranges::find(spec.zones, name, &ZoneSpec::name);
    return found != spec.zones.end() ? *found : spec.zones.emplace_back(ZoneSpec{name, colorForZone(spec, name)});
}

void declareNamedZones(Spec& spec) {
    forEachZoneName(spec, [&](const std::string& name) {
        if (!name.empty()) declareZone(spec, name);
    });
}

void renameZone(Spec& spec, std::string from, const std::string& to) {
    const auto zone = std::ranges::find(spec.zones, from, &ZoneSpec::name);
    if (zone == spec.zones.end() || from == to) return;
    forEachZoneName(spec, [&](std::string& name) { name = name == from ? to : name; });
    if (to.empty() || findZone(spec, to) != nullptr)
        spec.zones.erase(zone);
    else
        zone->name = to;
}

bool makeZones(Spec& spec, const model::Model& model, Zoning zoning) {
    if (zoning == Zoning::Parts)
        zoneByParts(spec);
    else if (!zoneByRegions(spec, model))
        return false;
    std::set<std::string> named;
    forEachZoneName(spec, [&](const std::string& name) { named.insert(name); });
    std::erase_if(spec.zones, [&](const ZoneSpec& zone) {
        return !named.contains(zone.name) && zone.properties.values.empty() && zone.unknownKeys.empty();
    });
    return true;
}

std::vector<std::string> zonesMadeByHand(const Spec& spec) {
    std::vector<std::string> names;
    for (const PartSpec& part : spec.parts)
        if (hasZoneByHand(part)) names.push_back(part.zone);
    return names;
}

void addParts(Spec& spec, const model::Model& model, std::span<const model::Index> meshes) {
    std::map<std::string, std::string, std::less<>> zoneOfNode;
    for (const PartSpec& part : spec.parts) zoneOfNode.emplace(part.node, part.zone);
    for (PartSpec& added : newParts(model, meshes)) {
        PartSpec& part = spec.parts.emplace_back(std::move(added));
        for (std::string_view above = part.node; above.find('/') != std::string_view::npos;) {
            above = above.substr(0, above.rfind('/'));
            const auto found = zoneOfNode.find(above);
            if (found == zoneOfNode.end()) continue;
            part.zone = found->second;
            break;
        }
    }
}

} // namespace spherefit::authoring
