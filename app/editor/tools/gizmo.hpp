#pragma once

#include <QPainter>
#include <QPolygonF>

#include "editor/view/camera.hpp"

namespace spherefit::editor {

struct Handle {
    enum class Kind { Free, Axis, Plane, Ring, ViewRing, Stretch, Uniform };
    Kind kind = Kind::Free;
    int axis = 0; ///< For a plane and a ring, the one across it.
    glm::dmat3 axes{1.0};

    glm::dvec3 direction() const { return axes[axis]; }
    bool operator==(const Handle& other) const { return kind == other.kind && axis == other.axis; }
};

/// The handles around a pivot, laid out in pixels so that they have one size at any zoom and under any scale.
class Gizmo {
public:
    enum class Mode { Move, Rotate, Scale };

    Gizmo(Mode mode, const View& view, const glm::dvec3& pivot, const glm::dmat3& axes = glm::dmat3(1.0));

    std::optional<Handle> handleAt(QPointF pixel) const;

    /// A pixel that picks the handle; nothing if it is seen edge on, and so left out.
    std::optional<QPointF> pixelOf(const Handle& handle) const;

    void paint(QPainter& painter, const std::optional<Handle>& lit) const;

private:
    struct Outline {
        Handle handle;
        QPolygonF points;
    };

    std::vector<Outline> outlines_; ///< In the order of picking.
};

} // namespace spherefit::editor
