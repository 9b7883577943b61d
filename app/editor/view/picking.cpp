#include "editor/view/picking.hpp"

#include <QLineF>
#include <algorithm>

#include "authoring/place/box_placement.hpp"

namespace spherefit::editor {

namespace {

/// Where along the ray it enters and leaves the shape, which counts as at least a few pixels thick.
std::pair<double, double> spanIn(const Shape& shape, const model::Cast& ray, const View& view) {
    const glm::dvec3 center = sphereFacing(shape, ray).center;
    const double least = 4.0 * view.pixelSizeAt(center);
    if (!shape.isBox()) {
        const double radius = std::max<double>(shape.radius, least);
        const double apart = distanceFromLine(ray, center);
        const double along = glm::dot(center - ray.origin, ray.direction);
        const double half = apart > radius ? -1.0 : std::sqrt(radius * radius - apart * apart);
        return {along - half, along + half};
    }
    const ExactBox box = shape.box();
    const glm::dvec3 perStep = 1.0 / (ray.direction * box.axes + 1e-100);
    const glm::dvec3 middles = -box.toLocal(ray.origin) * perStep;
    const glm::dvec3 halves = glm::max(box.half, least) * glm::abs(perStep);
    return {std::max({middles.x - halves.x, middles.y - halves.y, middles.z - halves.z}),
            std::min({middles.x + halves.x, middles.y + halves.y, middles.z + halves.z})};
}

} // namespace

Sphere sphereFacing(const Shape& shape, const model::Cast& ray) {
    const auto seen = [&](const glm::dvec3& offset) {
        return offset - ray.direction * glm::dot(offset, ray.direction);
    };
    Sphere facing{shape.center, shape.radius};
    switch (shape.kind()) {
        case ShapeKind::Sphere:
        case ShapeKind::Box: break;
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
        const auto [entry, exit] = spanIn(placed.shape, ray, view);
        if (entry > 0.0 && entry <= exit && document.isShown(placed)) byExit.emplace_back(exit, placed);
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
        if (placed.shape.isBox() || perPixel <= 0.0 || !document.isShown(placed)) continue;
        const double fromCenter = distanceFromLine(ray, center);
        const double off = std::abs(fromCenter - placed.shape.radius) / perPixel;
        if (off > tolerance || fromCenter < 0.6 * placed.shape.radius) continue;
        tolerance = off;
        nearest = placed;
    }
    return nearest;
}

glm::vec3 Grip::point() const {
    const Shape& shape = placed.shape;
    if (shape.isBox()) return shape.center + authoring::normalOfFace(shape, index) * shape.halfSizes[index / 2];
    return index == 0 ? shape.capsule().start : shape.capsule().end;
}

std::vector<Grip> gripsIn(const Document& document, const View& view) {
    constexpr std::size_t most = 8;
    std::vector<Grip> grips;
    for (const PlacedShape& placed : document.draft().selectedSpheres()) {
        if (!document.isShown(placed)) continue;
        switch (placed.shape.kind()) {
            case ShapeKind::Sphere: break;
            case ShapeKind::Capsule: grips.insert(grips.end(), {{placed, 0}, {placed, 1}}); break;
            case ShapeKind::Box:
                const glm::dvec3 sight = view.rayAt(view.project(placed.shape.center).value_or(QPointF())).direction;
                for (int face = 0; face < 6; ++face)
                    if (std::abs(glm::dot(sight, placed.shape.axes()[face / 2])) < 0.97)
                        grips.push_back({placed, face});
        }
    }
    if (grips.size() > most) grips.clear();
    return grips;
}

std::optional<Grip> gripAt(const Document& document, const View& view, QPointF pixel) {
    std::optional<Grip> nearest;
    double tolerance = 9.0;
    for (const Grip& grip : gripsIn(document, view)) {
        const std::optional<QPointF> shown = view.project(grip.point());
        if (!shown || QLineF(*shown, pixel).length() > tolerance) continue;
        tolerance = QLineF(*shown, pixel).length();
        nearest = grip;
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
