// What lies under the pointer, by rays and logical pixels.
#pragma once

#include <QRectF>

#include "editor/document/document.hpp"
#include "editor/view/camera.hpp"

namespace spherefit::editor {

/// Of the spheres that the shape is swept from, the one whose outline the ray is nearest to.
Sphere sphereFacing(const Shape& shape, const model::Cast& ray);

/// The shown spheres on the pixel's ray. One that lies within another comes before it, so that it can be reached.
std::vector<PlacedShape> spheresAt(const Document& document, const View& view, QPointF pixel);

/// The selected sphere or capsule whose outline passes within a few pixels.
std::optional<PlacedShape> outlineAt(const Document& document, const View& view, QPointF pixel);

/// A point to drag: a capsule's start or end, or the middle of one of a box's six faces.
struct Grip {
    PlacedShape placed;
    int index = 0;

    glm::vec3 point() const;
};

/// Of the selected shapes, unless there are so many that they would crowd the view. A face has none while it is seen
/// head on.
std::vector<Grip> gripsIn(const Document& document, const View& view);
std::optional<Grip> gripAt(const Document& document, const View& view, QPointF pixel);

std::optional<model::SurfaceHit> meshAt(const Document& document, const View& view, QPointF pixel);

/// The shown spheres whose centres lie in the box.
Selection spheresIn(const Document& document, const View& view, const QRectF& box);

} // namespace spherefit::editor
