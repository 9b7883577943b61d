// What a game may take off a creature or swap: a weapon, a shield, a helmet, a cape.
#pragma once

#include "authoring/anatomy/skeleton.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::authoring {

inline constexpr std::string_view gearKeyName = "gear";

bool isGear(const PartSpec& part);
void setGear(PartSpec& part, bool gear);
/// With its gear, attacks and blocks disabled.
Spec withoutGear(Spec spec);

/// For each mesh, whether it hangs from a creature's joint and is no piece of its body.
std::vector<bool> likelyGear(const model::Model& model);

/// Whether a mesh that hangs from an arm is too large to be worn on it, or is beside its lower end.
bool isHeld(const model::Model& model, const Skeleton& bones, model::Index mesh);

} // namespace spherefit::authoring
