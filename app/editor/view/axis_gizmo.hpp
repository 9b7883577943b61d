#pragma once

#include <QPainter>

#include "editor/view/camera.hpp"

namespace spherefit::editor {

/// The three axes in a view's corner. Clicking an end looks along that axis.
class AxisGizmo {
public:
    explicit AxisGizmo(const View& view);

    /// The direction of the end under the pixel.
    std::optional<glm::dvec3> endAt(QPointF pixel) const;
    QPointF pixelOf(const glm::dvec3& direction) const;
    bool contains(QPointF pixel) const;
    void paint(QPainter& painter, const std::optional<QPointF>& pointer) const;

private:
    glm::dmat3 basis_;
    QPointF middle_;
    std::array<glm::dvec3, 6> backToFront_;
};

} // namespace spherefit::editor
