// The gradient of agreement. In a view the spheres are discs, and the area of a union of discs changes only along their
// exposed arcs: an arc over the model gains by moving out, and any other by moving in. A capsule's outline has two
// straight edges too, whose force is shared between its ends, and a box's has six, each of which moves two faces and
// turns it.
#pragma once

#include "fit/scoring/label_maps.hpp"
#include "fit/search/forces.hpp"

namespace spherefit::fit {

/// `lanes` views spread over all directions, one array a number.
struct ViewBatch {
    using Numbers = std::array<float, lanes>;

    struct PartProjections {
        std::array<Numbers, 4> right;
        std::array<Numbers, 4> up;
        std::array<Numbers, 4> toward;
        Numbers scale;
    };

    std::vector<PartProjections> ofParts;
    std::array<Numbers, 2> origin;
    std::array<Numbers, 2> scale;
    std::array<std::int32_t, lanes> firstWord;
    std::array<Numbers, 2> mapOrigin;
    std::array<Numbers, 2> mapScale;
    std::array<std::int32_t, lanes> firstPixel;
};

std::vector<ViewBatch> batchesOf(const Silhouettes& silhouettes, const std::optional<LabelMaps>& maps);

struct ArcSample {
    const Silhouettes* silhouettes = nullptr; ///< Without them every arc is taken to lie off the model.
    const ViewBatch* batch = nullptr;
    float angle = 0.0F;         ///< Of the first of four points on each circle.
    float along = 0.0F;         ///< From 0 to 1: where the first of two points on each straight edge lies.
    bool hasOtherKinds = false; ///< Than spheres.
    float onModel = 1.0F;
    float offModel = -1.0F;
};

/// One force for each of the first `forces.size()` spheres, as means over the sample. The others only hide arcs.
void sampleArcs(const ArcSample& sample, const ShapesOnParts& onParts, std::span<Force> forces,
                std::vector<float>& scratch);

} // namespace spherefit::fit
