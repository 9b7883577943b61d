#include "editor/tools/gizmo.hpp"

#include <numbers>

#include "editor/tools/tool.hpp"
#include "editor/view/colors.hpp"

namespace spherefit::editor {
namespace {

using glm::dvec3;
using Kind = Handle::Kind;

constexpr double reachInPixels = 78.0;
constexpr double toleranceInPixels = 6.0;

double distanceToSegment(QPointF point, QPointF from, QPointF to) {
    const QPointF along = to - from;
    const double squared = QPointF::dotProduct(along, along);
    const double share = squared > 0.0 ? std::clamp(QPointF::dotProduct(point - from, along) / squared, 0.0, 1.0) : 0.0;
    return lengthOf(point - from - share * along);
}

void paintTip(QPainter& painter, Kind kind, QPointF from, QPointF to) {
    const QPointF along = (to - from) / lengthOf(to - from);
    const QPointF across(-along.y(), along.x());
    if (kind == Kind::Axis)
        painter.drawPolygon(
            QPolygonF({to + 3.0 * along, to - 9.0 * along + 4.0 * across, to - 9.0 * along - 4.0 * across}));
    else
        painter.drawRect(QRectF(to - QPointF(3.5, 3.5), QSizeF(7.0, 7.0)));
}

} // namespace

Gizmo::Gizmo(Mode mode, const View& view, const dvec3& pivot, const glm::dmat3& axes) {
    const std::optional<QPointF> middle = view.project(pivot);
    if (!middle) return;
    const double reach = reachInPixels * view.pixelSizeAt(pivot);
    const dvec3 sight = view.rayAt(*middle).direction;
    const glm::dmat3 screen = view.camera.basis();
    const auto pixel = [&](const dvec3& offset) { return view.project(pivot + reach * offset).value_or(*middle); };
    const auto circle = [&](const dvec3& u, const dvec3& v, double from, double sweep) {
        QPolygonF points;
        for (int step = 0; step <= 48; ++step)
            points << pixel(std::cos(from + sweep * step / 48) * u + std::sin(from + sweep * step / 48) * v);
        return points;
    };
    constexpr double pi = std::numbers::pi;

    if (mode == Mode::Move)
        outlines_.push_back({{Kind::Free}, circle(0.07 * screen[0], 0.07 * screen[1], 0.0, 2.0 * pi)});
    for (int axis = 0; axis < 3; ++axis) {
        const dvec3 u = axes[(axis + 1) % 3];
        const dvec3 v = axes[(axis + 2) % 3];
        const double facing = std::abs(glm::dot(sight, axes[axis]));
        if (mode != Mode::Rotate && facing < 0.97)
            outlines_.push_back({{mode == Mode::Move ? Kind::Axis : Kind::Stretch, axis, axes},
                                 QPolygonF({pixel(0.2 * axes[axis]), pixel(axes[axis])})});
        if (mode == Mode::Move && facing > 0.25)
            outlines_.push_back({{Kind::Plane, axis, axes},
                                 QPolygonF({pixel(0.32 * (u + v)), pixel(0.5 * u + 0.32 * v), pixel(0.5 * (u + v)),
                                            pixel(0.32 * u + 0.5 * v), pixel(0.32 * (u + v))})});
        if (mode == Mode::Rotate && facing > 0.08) {
            const double nearSide = std::atan2(-glm::dot(sight, v), -glm::dot(sight, u));
            const double sweep = facing > 0.95 ? 2.0 * pi : 1.1 * pi;
            outlines_.push_back({{Kind::Ring, axis, axes}, circle(u, v, nearSide - 0.5 * sweep, sweep)});
        }
    }
    if (mode != Mode::Move)
        outlines_.push_back({{mode == Mode::Rotate ? Kind::ViewRing : Kind::Uniform},
                             circle(1.22 * screen[0], 1.22 * screen[1], 0.0, 2.0 * pi)});
}

std::optional<Handle> Gizmo::handleAt(QPointF pixel) const {
    std::optional<Handle> nearest;
    double least = toleranceInPixels;
    for (const auto& [handle, points] : outlines_) {
        const bool isFilled = handle.kind == Kind::Plane || handle.kind == Kind::Free;
        if (isFilled && points.containsPoint(pixel, Qt::OddEvenFill)) return handle;
        for (qsizetype index = 1; index < points.size() && handle.kind != Kind::Plane; ++index) {
            const double apart = distanceToSegment(pixel, points[index - 1], points[index]);
            if (apart >= least) continue;
            least = apart;
            nearest = handle;
        }
    }
    return nearest;
}

std::optional<QPointF> Gizmo::pixelOf(const Handle& handle) const {
    const auto outline = std::ranges::find(outlines_, handle, &Outline::handle);
    if (outline == outlines_.end()) return std::nullopt;
    if (handle.kind == Kind::Plane || handle.kind == Kind::Free) return outline->points.boundingRect().center();
    const auto picksIt = [&](QPointF point) { return handleAt(point) == handle; };
    const auto found =
        std::find_if(outline->points.begin() + outline->points.size() / 2, outline->points.end(), picksIt);
    return found == outline->points.end() ? std::nullopt : std::optional(*found);
}

void Gizmo::paint(QPainter& painter, const std::optional<Handle>& lit) const {
    for (const auto& [handle, points] : outlines_) {
        const bool hasAxis = handle.kind != Kind::Free && handle.kind != Kind::ViewRing && handle.kind != Kind::Uniform;
        const QColor color = handle == lit ? colors::highlight
                             : hasAxis     ? colors::axes[handle.axis]
                                           : QColor(235, 238, 245);
        const double width = handle.kind == Kind::Plane ? 1.0 : hasAxis ? 2.2 : 1.4;
        painter.setPen(QPen(QColor(0, 0, 0, 110), width + 2.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
        painter.setBrush(colors::faded(color, points.size() == 2 ? 1.0F : 0.4F));
        if (handle.kind == Kind::Plane || handle.kind == Kind::Free) painter.drawPolygon(points);
        if (points.size() == 2) paintTip(painter, handle.kind, points[0], points[1]);
    }
}

} // namespace spherefit::editor
