// Which version of the format a spec needs. Not installed.
#pragma once

#include <set>

#include "spherefit/spec.hpp"

namespace spherefit {

bool hasCapsules(const Spec& spec);

/// The lowest that holds it, so that older games load all that they can load rightly.
int formatVersionOf(const Spec& spec);

/// In version 1, `end`, `zone` and `zones` were free for a studio's own use. In a spec that needs version 2 this gives
/// them "_v1", and says what they are called now. Likewise `clipFiles` and `jointOffset`, once the spec has ours.
std::set<std::string> renameTakenKeys(Spec& spec);

} // namespace spherefit
