// Finding the whole bodies that share one skeleton, of which a game shows one.
#pragma once

#include "model/model.hpp"

namespace spherefit::authoring {

/// Groups of two or more of the model's sources, each in the file's order. Those that are left out are in none. Clothes
/// are no body, since they lack the head or the limbs, and nor are pieces that only sit at the joints.
std::vector<std::vector<model::Index>> bodiesInOnePlace(const model::Model& model);

} // namespace spherefit::authoring
