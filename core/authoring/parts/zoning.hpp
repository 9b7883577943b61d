// Putting a spec's parts into zones, and keeping its list of zones true.
#pragma once

#include "authoring/anatomy/anatomy.hpp"
#include "spherefit/zones.hpp"

namespace spherefit::authoring {

std::string zoneOf(Region region);

/// Neither way of making zones would have given it that one.
bool hasZoneByHand(const PartSpec& part);
bool isZonedByParts(const Spec& spec);

/// Into `spec.zones`; one past the last for a part without a zone.
std::size_t zoneIndexOf(const Spec& spec, const PartSpec& part);

/// A shape with a zone or properties of its own.
bool isWeakPoint(const SphereSpec& shape);

/// Whether a fit leaves the shape as it is.
inline bool isKeptByFit(const SphereSpec& shape) {
    return shape.locked || isWeakPoint(shape) || !shape.set.empty();
}

/// Adds one, with a colour that tells it from the others, unless it is there.
ZoneSpec& declareZone(Spec& spec, const std::string& name);

/// Of every zone that a part or a shape names.
void declareNamedZones(Spec& spec);

/// Its parts and shapes follow. The empty name removes it; another zone's name joins it to that one.
void renameZone(Spec& spec, std::string from, const std::string& to);

enum class Zoning {
    Skeleton, ///< head, body, arms, legs and tail.
    Parts
};

/// Gives each part a zone anew, unless it is in one that was made by hand. Zones that are there keep their colours and
/// properties, and those that are left empty go unless they have properties. False, with nothing changed, if there is
/// no body to be found.
bool makeZones(Spec& spec, const model::Model& model, Zoning zoning);

/// Once for each part that is in one.
std::vector<std::string> zonesMadeByHand(const Spec& spec);

/// Each in the zone of the nearest part above its node, so that a new helmet goes with its head.
void addParts(Spec& spec, const model::Model& model, std::span<const model::Index> meshes);

} // namespace spherefit::authoring
