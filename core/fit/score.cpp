#include "fit/score.hpp"

namespace spherefit::fit {

Scorer::Scorer(Triangles triangles, BulletDirections bullets, Resolution resolution, model::StopToken stop)
    : space_(UnitSpace::around(triangles)),
      silhouettes_(space_.toUnit(std::move(triangles)), bullets, resolution, stop) {}

Score Scorer::score(std::span<const Shape> spheres) const {
    constexpr float furthest = 1e9F; // Keeps the squares of a typing error finite.
    std::vector<Shape> inUnitSpace;
    for (const Shape& sphere : spheres) {
        const Shape unit = space_.toUnit(sphere);
        if (unit.radius > 1.0F / furthest && !glm::any(glm::isnan(unit.center + unit.half)))
            inUnitSpace.push_back({glm::clamp(unit.center, -furthest, furthest), std::min(unit.radius, furthest),
                                   glm::clamp(unit.half, -furthest, furthest)});
    }
    return scoreOf(silhouettes_, {inUnitSpace, std::vector<std::size_t>(inUnitSpace.size())});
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
