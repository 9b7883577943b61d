// From a problem's spheres to a layout, and back.
#pragma once

#include "fit/search/target.hpp"

namespace spherefit::fit {

struct Start {
    Layout layout;

    /// For each of the problem's `start`: its unit, and whether it is that unit's twin.
    std::vector<std::pair<std::size_t, bool>> places;
};

/// The locked spheres, those to refine, and one around each group that would otherwise go without.
Start startOf(const Problem& problem, const Target& target);

/// In model space and without the locked ones.
std::vector<PartShape> movableSpheres(const Layout& layout, const Target& target);

/// The finished layout as the problem's parts hold it.
std::vector<PartShape> resultOf(Layout layout, const Start& start, const Problem& problem, const Target& target);

} // namespace spherefit::fit
