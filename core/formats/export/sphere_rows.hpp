// The row of spheres that stands in for a capsule in MeshInfo and in the tutorial's arrays, which know only spheres.
#pragma once

#include "formats/export/resolved_spec.hpp"

namespace spherefit::formats {

/// The subdivisions of the part's shapes. A capsule gives equal spheres from end to end, which together hold all of it,
/// so that nothing passes between them. Their radius is at most 5% above the capsule's, unless that would take more
/// than 256, of which it warns.
///
/// Games tell shapes apart by their index, so a row's first sphere takes its capsule's, and the rest come after all
/// the part's shapes. Throws ExportError for a box.
std::vector<glm::vec4> asSubdivisionSpheres(const ResolvedPart& part, std::vector<ExportWarning>& warnings);

} // namespace spherefit::formats
