#include "editor/view/picking.hpp"

#include <algorithm>

namespace spherefit::editor {

std::vector<PlacedSphere> spheresAt(const Document& document, const View& view, QPointF pixel) {
    const model::Cast ray = view.rayAt(pixel);
    std::vector<std::pair<double, PlacedSphere>> byExit;
    for (const PlacedSphere& placed : document.spheres()) {
        const glm::dvec3 center = placed.sphere.center;
        const double radius = std::max<double>(placed.sphere.radius, 4.0 * view.pixelSizeAt(center));
        const double apart = distanceFromLine(ray, center);
        if (apart > radius || !document.isShown(placed)) continue;
        const double along = glm::dot(center - ray.origin, ray.direction);
        const double half = std::sqrt(radius * radius - apart * apart);
        if (along - half > 0.0) byExit.emplace_back(along + half, placed);
    }
    std::ranges::stable_sort(byExit, {}, &std::pair<double, PlacedSphere>::first);
    std::vector<PlacedSphere> spheres;
    for (const auto& [exit, placed] : byExit) spheres.push_back(placed);
    return spheres;
}

std::optional<PlacedSphere> outlineAt(const Document& document, const View& view, QPointF pixel) {
    const model::Cast ray = view.rayAt(pixel);
    std::optional<PlacedSphere> nearest;
    double tolerance = 6.0;
    for (const PlacedSphere& placed : document.draft().selectedSpheres()) {
        const double perPixel = view.pixelSizeAt(placed.sphere.center);
        if (perPixel <= 0.0 || !document.isShown(placed)) continue;
        const double fromCenter = distanceFromLine(ray, placed.sphere.center);
        const double off = std::abs(fromCenter - placed.sphere.radius) / perPixel;
        if (off > tolerance || fromCenter < 0.6 * placed.sphere.radius) continue;
        tolerance = off;
        nearest = placed;
    }
    return nearest;
}

std::optional<model::SurfaceHit> meshAt(const Document& document, const View& view, QPointF pixel) {
    model::Cast ray = view.rayAt(pixel);
    ray.accepts = document.editableMeshes();
    if (auto hit = document.shape()->caster().firstHit(ray)) return hit;
    ray.accepts = [&](model::Index mesh) { return document.isMeshShown(mesh); };
    return document.shape()->caster().firstHit(ray);
}

Selection spheresIn(const Document& document, const View& view, const QRectF& box) {
    Selection inside;
    for (const PlacedSphere& placed : document.spheres())
        if (const auto pixel = view.project(placed.sphere.center);
            pixel && box.contains(*pixel) && document.isShown(placed))
            inside.push_back(placed.id);
    return inside;
}

} // namespace spherefit::editor
