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
    setToolTip(asTip(Text::tr(
        "An estimate of what each number of spheres reaches. Drag along it to see each fit, and let go to keep one.")));
    connect(&fitter.curve(), &editor::BudgetCurve::changed, this, qOverload<>(&QWidget::update));
    connect(&fitter, &editor::Fitter::choicesChanged, this, qOverload<>(&QWidget::update));
    // Escape ends the drag too.
    connect(&fitter, &editor::Fitter::stateChanged, this, [this] { isDragging_ &= fitter_.isRunning(); });
}

QRectF BudgetChart::plot() const {
    return QRectF(rect()).adjusted(10.0, fontMetrics().height() + 12.0, -12.0, -fontMetrics().height() - 6.0);
}

QPointF BudgetChart::pixelOf(std::size_t spheres, double agreement) const {
    const double share = static_cast<double>(spheres) / static_cast<double>(fitter_.curve().span());
    return {plot().left() + plot().width() * share, plot().bottom() - plot().height() * agreement};
}

double BudgetChart::agreementAt(std::size_t spheres) const {
    // A symmetric layout grows by pairs, and so skips some counts.
    const authoring::BudgetPoint& below = fitter_.curve().pointFor(spheres);
    return below.spheres >= spheres ? below.atRest
                                    : std::midpoint(below.atRest, fitter_.curve().pointFor(spheres + 1).atRest);
}

void BudgetChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect(), 5.0, 5.0);
    const QColor muted = palette().placeholderText().color();
    if (curve_.empty()) {
        painter.setPen(muted);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         fitter_.curve().isCurrent() ? accessibleName() : Text::tr("Estimating…"));
        return;
    }
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const std::size_t tick = fitter_.curve().span() * quarter / 4;
        const QPointF at = pixelOf(tick, quarter / 4.0);
        painter.setPen(QColor(0x2c313a));
        painter.drawLine(QPointF(plot().left(), at.y()), QPointF(plot().right(), at.y()));
        painter.setPen(muted);
        painter.drawText(QRectF(at.x() - 20.0, plot().bottom() + 2.0, 40.0, 20.0), Qt::AlignHCenter,
                         QString::number(tick));
    }
    QPolygonF line;
    for (const authoring::BudgetPoint& point : curve_) line << pixelOf(point.spheres, point.atRest);
    const QColor accent = editor::colors::faded(editor::colors::accent, fitter_.curve().isCurrent() ? 1.0F : 0.4F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(editor::colors::faded(accent, 0.12F));
    painter.drawPolygon(QPolygonF(line) << QPointF(line.back().x(), plot().bottom())
                                        << QPointF(line.front().x(), plot().bottom()));
    painter.setPen(QPen(accent, 2.0));
    painter.drawPolyline(line);

    paintMark(painter);
}

void BudgetChart::paintMark(QPainter& painter) const {
    const editor::FitChoices& choices = fitter_.choices();
    const auto reaching = std::ranges::lower_bound(curve_, choices.agreement, {}, &authoring::BudgetPoint::agreement);
    const std::size_t chosen =
        !choices.seeksAgreement ? choices.spheres : (reaching == curve_.end() ? curve_.back() : *reaching).spheres;
    if (hovered_.value_or(chosen) > curve_.back().spheres && !fitter_.curve().isCurrent()) {
        painter.setPen(palette().placeholderText().color());
        return painter.drawText(rect().adjusted(10, 6, -10, 0), Qt::AlignTop, Text::tr("Estimating…"));
    }
    const std::size_t marked = std::clamp(hovered_.value_or(chosen), curve_.front().spheres, curve_.back().spheres);
    painter.setPen(QPen(palette().base(), 2.0));
    painter.setBrush(Qt::white);
    painter.drawEllipse(pixelOf(marked, agreementAt(marked)), 5.0, 5.0);
    painter.setPen(palette().text().color());
    const auto count = static_cast<int>(marked);
    const QString caption =
        choices.shapes == fit::Shapes::Capsules  ? Text::tr("%n capsule(s): about %1", nullptr, count)
        : choices.shapes == fit::Shapes::Spheres ? Text::tr("%n sphere(s): about %1", nullptr, count)
                                                 : Text::tr("%n shape(s): about %1", nullptr, count);
    painter.drawText(rect().adjusted(10, 6, -10, 0), Qt::AlignTop,
                     caption.arg(editor::wholePercent(agreementAt(marked))));
}

void BudgetChart::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return fitter_.cancel();
    isDragging_ = true;
    mouseMoveEvent(event);
}

void BudgetChart::mouseMoveEvent(QMouseEvent* event) {
    if (curve_.empty()) return;
    const double share = std::clamp((event->position().x() - plot().left()) / plot().width(), 0.0, 1.0);
    hovered_ =
        std::max<std::size_t>(std::lround(share * static_cast<double>(fitter_.curve().span())), curve_.front().spheres);
    update();
    if (isDragging_) fitter_.tryBudget(*hovered_);
}

void BudgetChart::mouseReleaseEvent(QMouseEvent* /*event*/) {
    isDragging_ = false;
    fitter_.keepBudget();
}

void BudgetChart::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

} // namespace spherefit::ui
