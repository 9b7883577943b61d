#include "editor/view/picking.hpp"

#include <QLineF>
#include <algorithm>

namespace spherefit::editor {

Sphere sphereFacing(const Shape& shape, const model::Cast& ray) {
    const auto seen = [&](const glm::dvec3& offset) {
        return offset - ray.direction * glm::dot(offset, ray.direction);
    };
    Sphere facing{shape.center, shape.radius};
    switch (shape.kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: {
            const glm::dvec3 half = seen(shape.half);
            const double along = glm::dot(seen(ray.origin - glm::dvec3(shape.center)), half);
            if (const double squared = glm::dot(half, half); squared > 0.0)
                facing.center += shape.half * static_cast<float>(std::clamp(along / squared, -1.0, 1.0));
        }
    }
    return facing;
}

std::vector<PlacedShape> spheresAt(const Document& document, const View& view, QPointF pixel) {
    const model::Cast ray = view.rayAt(pixel);
    std::vector<std::pair<double, PlacedShape>> byExit;
    for (const PlacedShape& placed : document.spheres()) {
        const glm::dvec3 center = sphereFacing(placed.shape, ray).center;
        const double radius = std::max<double>(placed.shape.radius, 4.0 * view.pixelSizeAt(center));
        const double apart = distanceFromLine(ray, center);
        if (apart > radius || !document.isShown(placed)) continue;
        const double along = glm::dot(center - ray.origin, ray.direction);
        const double half = std::sqrt(radius * radius - apart * apart);
        if (along - half > 0.0) byExit.emplace_back(along + half, placed);
    }
    std::ranges::stable_sort(byExit, {}, &std::pair<double, PlacedShape>::first);
    std::vector<PlacedShape> spheres;
    for (const auto& [exit, placed] : byExit) spheres.push_back(placed);
    return spheres;
}

std::optional<PlacedShape> outlineAt(const Document& document, const View& view, QPointF pixel) {
    const model::Cast ray = view.rayAt(pixel);
    std::optional<PlacedShape> nearest;
    double tolerance = 6.0;
    for (const PlacedShape& placed : document.draft().selectedSpheres()) {
        const glm::dvec3 center = sphereFacing(placed.shape, ray).center;
        const double perPixel = view.pixelSizeAt(center);
        if (perPixel <= 0.0 || !document.isShown(placed)) continue;
        const double fromCenter = distanceFromLine(ray, center);
        const double off = std::abs(fromCenter - placed.shape.radius) / perPixel;
        if (off > tolerance || fromCenter < 0.6 * placed.shape.radius) continue;
        tolerance = off;
        nearest = placed;
    }
    return nearest;
}

std::vector<CapsuleEnd> grabbableEnds(const Document& document) {
    constexpr std::size_t most = 8;
    std::vector<CapsuleEnd> ends;
    for (const PlacedShape& placed : document.draft().selectedSpheres())
        if (placed.shape.kind() == ShapeKind::Capsule && document.isShown(placed))
            ends.insert(ends.end(), {{placed, true}, {placed, false}});
    if (ends.size() > most) ends.clear();
    return ends;
}

std::optional<CapsuleEnd> endAt(const Document& document, const View& view, QPointF pixel) {
    std::optional<CapsuleEnd> nearest;
    double tolerance = 9.0;
    for (const CapsuleEnd& end : grabbableEnds(document)) {
        const std::optional<QPointF> shown = view.project(end.point());
        if (!shown || QLineF(*shown, pixel).length() > tolerance) continue;
        tolerance = QLineF(*shown, pixel).length();
        nearest = end;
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
    for (const PlacedShape& placed : document.spheres())
        if (const auto pixel = view.project(placed.shape.center);
            pixel && box.contains(*pixel) && document.isShown(placed))
            inside.push_back(placed.id);
    return inside;
}

} // namespace spherefit::editor
