// A creature's spec with one part for each main bone.
#pragma once

#include "model/model.hpp"
#include "spherefit/message.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::authoring {

/// Folds only the untouched parts of a limb's twist, helper and finger joints, which a game may drop or leave still.
void foldHelperJoints(Spec& spec, const model::Model& model);

/// Folds the other joints' parts into the bones that they serve, and names those in the body's words. A part that
/// someone has worked on stays, and so does gear. A spec without zones gets the body's.
void foldIntoMainBones(Spec& spec, const model::Model& model, const Message::Language& language);

} // namespace spherefit::authoring
