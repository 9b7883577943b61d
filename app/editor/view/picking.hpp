// What lies under the pointer, by rays and logical pixels.
#pragma once

#include <QRectF>

#include "editor/document/document.hpp"
#include "editor/view/camera.hpp"

namespace spherefit::editor {

/// The shown spheres on the pixel's ray. One that lies within another comes before it, so that it can be reached.
std::vector<PlacedSphere> spheresAt(const Document& document, const View& view, QPointF pixel);

/// The selected sphere whose outline passes within a few pixels.
std::optional<PlacedSphere> outlineAt(const Document& document, const View& view, QPointF pixel);

std::optional<model::SurfaceHit> meshAt(const Document& document, const View& view, QPointF pixel);

/// The shown spheres whose centres lie in the box.
Selection spheresIn(const Document& document, const View& view, const QRectF& box);

} // namespace spherefit::editor
