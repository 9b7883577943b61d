// Which of a creature's joints are its head, its limbs and its tail.
#pragma once

#include "model/model.hpp"

namespace spherefit::authoring {

enum class Region { Head, Body, Arms, Legs, Tail };

/// By names where they tell, and otherwise by the skeleton's build. What hangs from a joint goes with it; necks and
/// collarbones are body, and arms that are walked on are legs. A prop is all body.
std::vector<Region> regionsOfNodes(const model::Model& model);

/// It has limbs, or a head on a joint: a hammer has a head too.
bool isCreature(const model::Model& model);

} // namespace spherefit::authoring
