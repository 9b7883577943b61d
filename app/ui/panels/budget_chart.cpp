#include "ui/panels/budget_chart.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <numeric>

#include "editor/text/messages.hpp"
#include "editor/view/colors.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {

BudgetChart::BudgetChart(editor::Fitter& fitter) : fitter_(fitter) {
    setFixedHeight(132);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(Text::tr("Agreement by number of spheres"));
    setToolTip(asTip(Text::tr("An estimate of what each number of spheres reaches. Click to choose a budget.")));
    for (const auto signal : {&editor::Fitter::curveChanged, &editor::Fitter::choicesChanged})
        connect(&fitter, signal, this, qOverload<>(&QWidget::update));
}

QRectF BudgetChart::plot() const {
    return QRectF(rect()).adjusted(10.0, fontMetrics().height() + 12.0, -12.0, -fontMetrics().height() - 6.0);
}

QPointF BudgetChart::pixelOf(const fit::CurvePoint& point) const {
    const double share = static_cast<double>(point.spheres) / static_cast<double>(fitter_.curve().back().spheres);
    return {plot().left() + plot().width() * share, plot().bottom() - plot().height() * point.agreement};
}

fit::CurvePoint BudgetChart::nearestTo(std::size_t spheres) const {
    const std::vector<fit::CurvePoint>& curve = fitter_.curve();
    const auto above = std::ranges::lower_bound(curve, spheres, {}, &fit::CurvePoint::spheres);
    if (above == curve.begin()) return curve.front();
    if (above == curve.end()) return curve.back();
    // A symmetric layout grows by pairs, and so skips some counts.
    return {spheres,
            above->spheres == spheres ? above->agreement : std::midpoint(above->agreement, (above - 1)->agreement)};
}

void BudgetChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect(), 5.0, 5.0);
    const QColor muted = palette().placeholderText().color();
    const std::vector<fit::CurvePoint>& curve = fitter_.curve();
    if (curve.empty()) {
        painter.setPen(muted);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         fitter_.isCurveCurrent() ? accessibleName() : Text::tr("Estimating…"));
        return;
    }
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const fit::CurvePoint tick{curve.back().spheres * quarter / 4, quarter / 4.0};
        const QPointF at = pixelOf(tick);
        painter.setPen(QColor(0x2c313a));
        painter.drawLine(QPointF(plot().left(), at.y()), QPointF(plot().right(), at.y()));
        painter.setPen(muted);
        painter.drawText(QRectF(at.x() - 20.0, plot().bottom() + 2.0, 40.0, 20.0), Qt::AlignHCenter,
                         QString::number(tick.spheres));
    }
    QPolygonF line;
    for (const fit::CurvePoint& point : curve) line << pixelOf(point);
    const QColor accent = editor::colors::faded(editor::colors::accent, fitter_.isCurveCurrent() ? 1.0F : 0.4F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(editor::colors::faded(accent, 0.12F));
    painter.drawPolygon(QPolygonF(line) << QPointF(line.back().x(), plot().bottom())
                                        << QPointF(line.front().x(), plot().bottom()));
    painter.setPen(QPen(accent, 2.0));
    painter.drawPolyline(line);

    const editor::FitChoices& choices = fitter_.choices();
    const auto reaching =
        std::ranges::find_if(curve, [&](const fit::CurvePoint& point) { return point.agreement >= choices.agreement; });
    const std::size_t chosen =
        !choices.seeksAgreement ? choices.spheres : (reaching == curve.end() ? curve.back() : *reaching).spheres;
    const fit::CurvePoint marked = nearestTo(hovered_.value_or(chosen));
    painter.setPen(QPen(palette().base(), 2.0));
    painter.setBrush(Qt::white);
    painter.drawEllipse(pixelOf(marked), 5.0, 5.0);
    painter.setPen(palette().text().color());
    const auto count = static_cast<int>(marked.spheres);
    const QString caption = fitter_.choices().shapes == fit::Shapes::Capsules
                                ? Text::tr("%n capsule(s): about %1", nullptr, count)
                                : Text::tr("%n sphere(s): about %1", nullptr, count);
    painter.drawText(rect().adjusted(10, 6, -10, 0), Qt::AlignTop,
                     caption.arg(Text::tr("%1%").arg(std::lround(100.0 * marked.agreement))));
}

void BudgetChart::mouseMoveEvent(QMouseEvent* event) {
    if (fitter_.curve().empty()) return;
    const double share = std::clamp((event->position().x() - plot().left()) / plot().width(), 0.0, 1.0);
    hovered_ =
        nearestTo(static_cast<std::size_t>(std::lround(share * static_cast<double>(fitter_.curve().back().spheres))))
            .spheres;
    update();
    if (!event->buttons().testFlag(Qt::LeftButton)) return;
    editor::FitChoices choices = fitter_.choices();
    choices.spheres = *hovered_;
    choices.seeksAgreement = false;
    fitter_.setChoices(choices);
}

void BudgetChart::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

} // namespace spherefit::ui
