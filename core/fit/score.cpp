#include "fit/score.hpp"

#include <utility>

namespace spherefit::fit {
namespace {

const Triangles& moveInto(const UnitSpace& space, Triangles& triangles) {
    Triangles moved = space.toUnit(std::exchange(triangles, {}));
    triangles.swap(moved);
    return triangles;
}

} // namespace

void Credits::add(const Credits& other, double share) {
    struck.resize(std::max(struck.size(), other.struck.size()));
    credited.resize(struck.size());
    for (std::size_t label = 0; label < other.struck.size(); ++label) {
        struck[label] += share * other.struck[label];
        credited[label] += share * other.credited[label];
    }
    for (const auto& [labels, crossed] : other.crossings) crossings[labels] += share * crossed;
}

Scorer::Scorer(Triangles triangles, BulletDirections bullets, Resolution resolution, model::StopToken stop,
               const Labelling& labelling)
    : space_(UnitSpace::around(triangles)),
      silhouettes_(moveInto(space_, triangles), bullets, resolution, stop),
      labels_(labelling.labels) {
    if (labelling.views == 0) return;
    maps_.emplace(silhouettes_, LabelMaps::Subject{{triangles}, labelling.ofTriangles},
                  std::max<std::size_t>(resolution.views / labelling.views, 1), stop);
}

ShapesOnParts Scorer::inUnitSpace(std::span<const Shape> spheres, std::span<const Label> labels) const {
    constexpr float furthest = 1e9F; // Keeps the squares of a typing error finite.
    ShapesOnParts kept;
    for (std::size_t i = 0; i < spheres.size(); ++i) {
        const Shape unit = space_.toUnit(spheres[i]);
        if (!(unit.thickness() > 1.0F / furthest) ||
            glm::any(glm::isnan(unit.center + unit.half + unit.frame * unit.halfSizes)))
            continue;
        switch (unit.kind()) { // The rasterisers know these.
            case ShapeKind::Sphere:
            case ShapeKind::Capsule:
                kept.shapes.push_back({glm::clamp(unit.center, -furthest, furthest), std::min(unit.radius, furthest),
                                       glm::clamp(unit.half, -furthest, furthest)});
                break;
            case ShapeKind::Box:
                kept.shapes.push_back(unit);
                kept.shapes.back().center = glm::clamp(unit.center, -furthest, furthest);
                kept.shapes.back().halfSizes = glm::min(unit.halfSizes, furthest);
        }
        if (!labels.empty()) kept.labels.push_back(labels[i]);
    }
    kept.parts.resize(kept.shapes.size());
    return kept;
}

Score Scorer::score(std::span<const Shape> spheres) const {
    return scoreOf(silhouettes_, inUnitSpace(spheres, {}));
}

Credits Scorer::credits(std::span<const Shape> spheres, std::span<const Label> labels) const {
    if (!maps_) return {};
    const ShapesOnParts shapes = inUnitSpace(spheres, labels);
    Credits areas;
    double whole = 0.0;
    for (const LabelAreas& own :
         maps_->areas(silhouettes_, shapes, std::vector<LabelRange>(labels_), 1, LabelMaps::Reach::Everywhere)) {
        areas.struck.push_back(own.model);
        areas.credited.push_back(own.credited);
        whole += own.model;
    }
    for (const auto& [struck, credited, area] : maps_->crossings(silhouettes_, shapes))
        areas.crossings[{struck, credited}] = area;
    Credits shares;
    shares.add(areas, whole > 0.0 ? 1.0 / whole : 0.0);
    return shares;
}

Score scoreOf(const Silhouettes& silhouettes, const ShapesOnParts& onParts) {
    const std::vector<Areas> ofViews = silhouettes.areas(onParts);
    Areas total;
    std::size_t worst = 0;
    for (std::size_t view = 0; view < ofViews.size(); ++view) {
        total += ofViews[view];
        if (ofViews[view].agreement() < ofViews[worst].agreement()) worst = view;
    }
    const auto shareOutside = [&](double area) { return area > 0.0 ? 1.0 - total.both / area : 0.0; };
    const Window& window = silhouettes.windows()[worst];
    return {total.agreement(), shareOutside(total.spheres), shareOutside(total.model),
            glm::cross(window.right, window.up)};
}

} // namespace spherefit::fit
