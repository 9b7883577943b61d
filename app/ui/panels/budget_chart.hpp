#pragma once

#include <QWidget>

#include "editor/jobs/fitter.hpp"

namespace spherefit::ui {

/// Agreement against the number of spheres. A click picks that budget.
class BudgetChart : public QWidget {
public:
    explicit BudgetChart(editor::Fitter& fitter);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { fitter_.setCurveWanted(true); }
    void hideEvent(QHideEvent* /*event*/) override { fitter_.setCurveWanted(false); }

private:
    QRectF plot() const;
    QPointF pixelOf(const fit::CurvePoint& point) const;
    fit::CurvePoint nearestTo(std::size_t spheres) const;

    editor::Fitter& fitter_;
    std::optional<std::size_t> hovered_;
};

} // namespace spherefit::ui
