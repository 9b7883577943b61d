#include "editor/range/duel_labels.hpp"

#include <QPainter>

#include "editor/text/messages.hpp"
#include "editor/tools/tool.hpp"
#include "editor/view/colors.hpp"

namespace spherefit::editor {

void paintSwing(QPainter& painter, const View& view, const glm::dmat4& world, const Timeline& timeline,
                const Duel& duel) {
    const auto mark = [&](const glm::vec3& point, const QString& text, const QColor& color, double radius) {
        const std::optional<QPointF> pixel = view.project(world * glm::dvec4(point, 1.0));
        if (!pixel || !QRectF(QPointF(), view.size).contains(*pixel)) return;
        painter.setPen(QPen(color, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(*pixel, radius, radius);
        paintLabel(painter, *pixel, text, color.lighter(120));
    };
    const std::optional<authoring::SwingVerdict>& verdict = duel.verdict();
    if (verdict && (verdict->onShapes || verdict->onMeshes)) {
        const QStringList lines = duel.describeVerdict();
        return mark(verdict->onShapes ? verdict->onShapes->point : verdict->onMeshes->point,
                    verdict->outcome() == authoring::Outcome::Hit ? lines.front() : lines.back(),
                    colors::of(verdict->outcome()), 9.0);
    }
    for (const authoring::SweptVolume& volume : timeline.sweptVolumes())
        if (volume.reach > 0.0)
            mark(volume.furthest, Text::tr("Reach %1").arg(shortNumber(volume.reach)),
                 toQt(colors::of(SetRole::Attack)).lighter(125), 3.0);
}

} // namespace spherefit::editor
