// The gradient of credit. In a view, the label that a bullet is credited to changes at two kinds of border: the outline
// of a shape that lies in front, and the seam where two shapes of different labels cut each other. Outlines are sampled
// as for agreement. Seams are found by points inside an outline at which another surface lies at nearly the same depth.
#pragma once

#include "fit/search/arcs.hpp"
#include "fit/search/credit.hpp"

namespace spherefit::fit {

struct BorderSample {
    const LabelMaps* maps = nullptr; ///< One for every view.
    const ViewBatch* batch = nullptr;
    const Gains* gains = nullptr;
    float scale = 1.0F;         ///< Of the gains.
    float angle = 0.0F;         ///< Of the first of two points on each circle.
    float along = 0.0F;         ///< From 0 to 1: where a point on each straight edge lies.
    float rise = 0.0F;          ///< From 0 to 1: how far the inner points lie from the outline towards the middle.
    bool hasOtherKinds = false; ///< Than spheres.
};

/// Adds to the force of each of the first `forces.size()` shapes. The others only hide them.
void sampleBorders(const BorderSample& sample, const ShapesOnParts& onParts, std::span<Force> forces,
                   std::vector<float>& scratch);

} // namespace spherefit::fit
