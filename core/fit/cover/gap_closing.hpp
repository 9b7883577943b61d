#pragma once

#include "fit/search/target.hpp"

namespace spherefit::fit {

/// The layout with radii grown until the slack is proved for every triangle. The points at which it failed are added to
/// the target's, so that the next relaxation holds them too.
Layout closeGaps(Layout layout, Target& target);

/// Grows radii until each part's spheres, placed as the runtime places them, hold its triangles in every pose. Gives
/// the poses in which no radius can do that.
std::vector<std::size_t> closeGapsInPoses(Layout& layout, const Target& target);

} // namespace spherefit::fit
