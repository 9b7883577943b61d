// Zones, as the commands report them.
#pragma once

#include "authoring/judge/credit_score.hpp"
#include "cli/printing.hpp"

namespace spherefit::cli {

/// Adds nothing for a spec without zones.
void addZones(Json& json, const fit::Credits& credits, const Spec& spec);
void printZones(const fit::Credits& credits, const Spec& spec);

} // namespace spherefit::cli
