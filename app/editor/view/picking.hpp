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

/// The selected sphere whose outline passes within a few pixels.
std::optional<PlacedShape> outlineAt(const Document& document, const View& view, QPointF pixel);

struct CapsuleEnd {
    PlacedShape capsule;
    bool isStart = true;

    glm::vec3 point() const { return isStart ? capsule.shape.capsule().start : capsule.shape.capsule().end; }
};

/// Those that can be dragged: of the selected capsules, unless there are so many that the ends would crowd the view.
std::vector<CapsuleEnd> grabbableEnds(const Document& document);
std::optional<CapsuleEnd> endAt(const Document& document, const View& view, QPointF pixel);

std::optional<model::SurfaceHit> meshAt(const Document& document, const View& view, QPointF pixel);

/// The shown spheres whose centres lie in the box.
Selection spheresIn(const Document& document, const View& view, const QRectF& box);

} // namespace spherefit::editor
