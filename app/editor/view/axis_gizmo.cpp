#include "editor/view/axis_gizmo.hpp"

#include "editor/tools/tool.hpp"
#include "editor/view/colors.hpp"

namespace spherefit::editor {
namespace {

constexpr double armLength = 30.0;
constexpr double endRadius = 8.5;

} // namespace

AxisGizmo::AxisGizmo(const View& view)
    : basis_(view.camera.basis()),
      middle_(view.size.width() - 52.0, 52.0),
      backToFront_{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}} {
    std::ranges::stable_sort(backToFront_, {}, [this](const glm::dvec3& end) { return glm::dot(end, basis_[2]); });
}

QPointF AxisGizmo::pixelOf(const glm::dvec3& direction) const {
    return middle_ + armLength * QPointF(glm::dot(direction, basis_[0]), -glm::dot(direction, basis_[1]));
}

bool AxisGizmo::contains(QPointF pixel) const {
    return lengthOf(pixel - middle_) <= armLength + endRadius + 3.0;
}

std::optional<glm::dvec3> AxisGizmo::endAt(QPointF pixel) const {
    std::optional<glm::dvec3> front;
    for (const glm::dvec3& end : backToFront_)
        if (lengthOf(pixel - pixelOf(end)) <= endRadius + 2.0) front = end;
    return front;
}

void AxisGizmo::paint(QPainter& painter, const std::optional<QPointF>& pointer) const {
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(11);
    font.setBold(true);
    painter.setFont(font);
    if (pointer && contains(*pointer)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(255, 255, 255, 22));
        painter.drawEllipse(middle_, armLength + endRadius + 3.0, armLength + endRadius + 3.0);
    }
    for (const glm::dvec3& end : backToFront_) {
        const int axis = end.x != 0.0 ? 0 : end.y != 0.0 ? 1 : 2;
        const bool positive = end[axis] > 0.0;
        const QColor color = colors::axes[axis];
        const QPointF at = pixelOf(end);
        painter.setPen(QPen(color, 2.0));
        if (positive) painter.drawLine(middle_, at);
        painter.setPen(
            QPen(pointer && endAt(*pointer) == end ? Qt::white : colors::faded(color, positive ? 1.0F : 0.7F), 1.3));
        painter.setBrush(positive ? color : color.darker(330));
        const double radius = positive ? endRadius : endRadius - 2.0;
        painter.drawEllipse(at, radius, radius);
        painter.setPen(QColor(16, 18, 22));
        if (positive) painter.drawText(QRectF(at - QPointF(9, 9), QSizeF(18, 18)), Qt::AlignCenter, QChar('X' + axis));
    }
    painter.restore();
}

} // namespace spherefit::editor
