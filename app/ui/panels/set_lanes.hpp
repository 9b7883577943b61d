#pragma once

#include <QWidget>

#include "editor/workbench.hpp"

namespace spherefit::ui {

/// How a timeline's pixels stand for the clip at hand.
struct TimeScale {
    double left = 0.0;
    double right = 1.0;
    double duration = 1.0;

    static TimeScale across(const QRectF& place, double duration) {
        return {place.left() + 6.0, place.right() - 6.0, std::max(duration, 1e-9)};
    }
    double xOf(double time) const { return left + (right - left) * time / duration; }
    double timeAt(double x) const { return (x - left) / (right - left) * duration; }

    /// Every so many frames, as close as the pixels allow.
    void paintFrames(QPainter& painter, double rate, double top, double bottom) const;
};

/// A lane for each set, in line with `ruler` above it. Windows are drawn, dragged and trimmed in them.
class SetLanes : public QWidget {
public:
    SetLanes(editor::Workbench& bench, const QWidget& ruler);

    int laneHeight() const { return fontMetrics().height() + 5; }
    /// Where a time of a set's lane is.
    QPoint placeOf(const std::string& set, double time) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Handle { New, Start, End, Whole };

    struct Grip {
        Handle handle = Handle::New;
        std::size_t index = 0; ///< Of its window, or of the one to come.
        WindowSpec window;
        double x = 0.0;
    };

    std::vector<const SetSpec*> sets() const;
    TimeScale scale() const;
    std::optional<Grip> gripAt(QPointF pixel) const;
    /// The first and the last frame that the lane's other windows leave free, around a time.
    std::pair<double, double> roomAround(double seconds, const Grip& grip, double rate) const;
    WindowSpec dragged(const Grip& grip, double x, bool snaps) const;
    void paintWindow(QPainter& painter, std::size_t index, const QRectF& lane, const QColor& color) const;

    editor::Document& document_;
    editor::Timeline& timeline_;
    const QWidget& ruler_;
    std::optional<Grip> grip_;
    std::optional<editor::Document::Transaction> transaction_;
};

} // namespace spherefit::ui
