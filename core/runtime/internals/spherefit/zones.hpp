// Which zone a shape is in, and which properties hold for it. Not installed.
#pragma once

#include "spherefit/spec.hpp"

namespace spherefit {

/// Null for the empty name, and for one that the spec does not list.
const ZoneSpec* findZone(const Spec& spec, std::string_view name);

/// The shape's own zone, or else its part's.
const std::string& zoneNameOf(const PartSpec& part, const SphereSpec& shape);

/// Every key that a hit on the shape answers: its own, then its part's, its set's and its zone's.
Properties propertiesOf(const Spec& spec, const PartSpec& part, const SphereSpec& shape);

} // namespace spherefit
