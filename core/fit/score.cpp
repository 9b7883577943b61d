#include "fit/score.hpp"

namespace spherefit::fit {

Scorer::Scorer(Triangles triangles, BulletDirections bullets, Resolution resolution)
    : frame_(Frame::around(triangles)), silhouettes_(frame_.toUnit(std::move(triangles)), bullets, resolution) {}

Score Scorer::score(std::span<const Sphere> spheres) const {
    constexpr float furthest = 1e9F; // Keeps the squares of a typing error finite.
    std::vector<Sphere> inFrame;
    for (const Sphere& sphere : spheres) {
        const Sphere unit = frame_.toUnit(sphere);
        if (unit.radius > 1.0F / furthest && !glm::any(glm::isnan(unit.center)))
            inFrame.push_back({glm::clamp(unit.center, -furthest, furthest), std::min(unit.radius, furthest)});
    }
    return scoreOf(silhouettes_, {inFrame, std::vector<std::size_t>(inFrame.size())});
}

Score scoreOf(const Silhouettes& silhouettes, const Carried& carried) {
    const std::vector<Areas> ofViews = silhouettes.areas(carried);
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
