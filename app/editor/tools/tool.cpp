#include "editor/tools/tool.hpp"

#include "editor/text/messages.hpp"

namespace spherefit::editor {

void paintLabel(QPainter& painter, QPointF at, const QString& text, const QColor& color) {
    const QRectF room = QRectF(painter.window()).adjusted(4.0, 4.0, -4.0, -4.0);
    const QString shown = painter.fontMetrics().elidedText(text.simplified(), Qt::ElideMiddle, 360);
    QRectF plate(at + QPointF(14.0, 12.0),
                 QSizeF(painter.fontMetrics().horizontalAdvance(shown) + 14.0, painter.fontMetrics().height() + 6.0));
    plate.moveRight(std::min(plate.right(), room.right()));
    plate.moveBottom(std::min(plate.bottom(), room.bottom()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 22, 220));
    painter.drawRoundedRect(plate, 4.0, 4.0);
    painter.setPen(color);
    painter.drawText(plate, Qt::AlignCenter, shown);
}

QString lengthLabel(const Capsule& capsule) {
    return Text::tr("Length %1, radius %2")
        .arg(shortNumber(glm::distance(capsule.start, capsule.end) + 2.0F * capsule.radius),
             shortNumber(capsule.radius));
}

QString sizeLabel(const Shape& box) {
    const glm::vec3 sizes = 2.0F * box.halfSizes;
    return QStringList{shortNumber(sizes.x), shortNumber(sizes.y), shortNumber(sizes.z)}.join(" × ");
}

double lengthOf(QPointF offset) {
    return std::hypot(offset.x(), offset.y());
}

} // namespace spherefit::editor
