// Which version of the format a spec needs. Not installed.
#pragma once

#include <set>

#include "spherefit/shape.hpp"
#include "spherefit/spec.hpp"

namespace spherefit {

bool hasShapesOf(ShapeKind kind, const Spec& spec);

inline bool hasOnlySpheres(const Spec& spec) {
    return !hasShapesOf(ShapeKind::Capsule, spec) && !hasShapesOf(ShapeKind::Box, spec);
}

/// The lowest that holds it, so that older games load all that they can load rightly.
int formatVersionOf(const Spec& spec);

/// A name that a later version took was free for a studio's own use before. In a spec that needs that version this
/// gives such keys "_v1", and says what they are called now. Likewise `clipFiles` and `jointOffset`, once the spec has
/// ours.
std::set<std::string> renameTakenKeys(Spec& spec);

} // namespace spherefit
