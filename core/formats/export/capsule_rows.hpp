// The row of spheres that stands in for a capsule, for formats and programs that know only spheres.
#pragma once

#include "formats/export/exporters.hpp"

namespace spherefit::formats {

inline constexpr std::size_t mostSpheresInRow = 256;

/// Equal spheres from end to end, which together hold all of the capsule, so that nothing passes between them. Their
/// radius is at most 5% above the capsule's, unless that would take more than `mostSpheresInRow`.
std::vector<SphereSpec> rowFor(const PartSpec& part, const SphereSpec& capsule);

struct ListedSphere {
    SphereSpec sphere;
    std::size_t shape = 0; ///< The index of the part's shape that it is, or stands in for.
};

/// Games tell shapes apart by their index, so a row's first sphere takes its capsule's, and the rest come after all
/// the part's shapes.
std::vector<ListedSphere> listAsSpheres(const PartSpec& part);

/// Warns of each part with a row that is more than 5% too wide.
void warnOfLooseRows(const Spec& spec, std::vector<ExportWarning>& warnings);

} // namespace spherefit::formats
