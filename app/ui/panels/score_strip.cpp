#include "ui/panels/score_strip.hpp"

#include "editor/text/messages.hpp"
#include "editor/view/colors.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {
namespace {

/// One figure: large, with its name and the default spheres' figure, over a bar that marks both.
class Gauge : public QWidget {
public:
    Gauge(const editor::LiveScore& live, double fit::Score::*figure, const QString& name, const QColor& color)
        : live_(live), figure_(figure), color_(color) {
        setAccessibleName(name);
        setFixedHeight(2 * fontMetrics().height() + 20);
        setMinimumWidth(110);
        setMaximumWidth(240);
        connect(&live, &editor::LiveScore::changed, this, [this] {
            setAccessibleDescription(live_.score() ? editor::percent(live_.score()->whole.*figure_) : QString());
            update();
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const std::optional<authoring::SpecScore>& score = live_.score();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRect text = rect().adjusted(0, 0, 0, -7);
        painter.setPen(QColor(0x9aa3b2));
        painter.drawText(text, Qt::AlignTop, accessibleName());
        QFont large = font();
        large.setPointSizeF(1.6 * large.pointSizeF());
        large.setWeight(QFont::DemiBold);
        const QString value = score ? editor::percent(score->whole.*figure_) : "–";
        const int baseline = text.bottom() - 3;
        if (score) {
            const QString before =
                Text::tr("default %1").arg(Text::tr("%1%").arg(std::lround(100.0 * score->defaults.*figure_)));
            const int left = width() - fontMetrics().horizontalAdvance(before);
            if (left > QFontMetrics(large).horizontalAdvance(value) + 4) painter.drawText(left, baseline, before);
        }
        painter.setFont(large);
        painter.setPen(color_);
        painter.drawText(0, baseline, value);

        const QRectF bar(0.0, height() - 6.0, width(), 4.0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x343a45));
        painter.drawRoundedRect(bar, 2.0, 2.0);
        if (!score) return;
        painter.setBrush(color_);
        painter.drawRoundedRect(QRectF(bar.topLeft(), QSizeF(bar.width() * score->whole.*figure_, 4.0)), 2.0, 2.0);
        painter.fillRect(QRectF((bar.width() - 2.0) * score->defaults.*figure_, bar.top() - 2.0, 2.0, 8.0),
                         QColor(0x7d8594));
    }

private:
    const editor::LiveScore& live_;
    double fit::Score::*figure_;
    QColor color_;
};

} // namespace

ScoreStrip::ScoreStrip(editor::Workbench& bench, const Actions& actions) {
    setObjectName("scoreStrip");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 8, 6);
    layout->setSpacing(18);
    const auto addGauge = [&](double fit::Score::*figure, const QString& name, const QColor& color,
                              const QString& tip) {
        auto* gauge = new Gauge(bench.score, figure, name, color);
        gauge->setToolTip(asTip(tip + '\n' + Text::tr("The grey mark is what the default spheres score.")));
        layout->addWidget(gauge, 10);
    };
    addGauge(&fit::Score::agreement, Text::tr("Agreement"), editor::colors::hit,
             Text::tr("Of the bullets that hit the model or a sphere, those that hit both. Higher is better."));
    addGauge(&fit::Score::phantom, Text::tr("Phantom"), editor::colors::phantom,
             Text::tr("Of the bullets that hit a sphere, those that miss the model: “That never touched me.”"));
    addGauge(
        &fit::Score::missed, Text::tr("Missed"), editor::colors::missed,
        Text::tr("Of the bullets that hit the model, those that miss every sphere: “I hit him and nothing happened.”"));
    layout->addStretch(1);
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(0);
    for (QAction* action : {actions.errorOverlay, actions.worstDirection}) {
        QToolButton* button = toolButtonFor(action, Qt::ToolButtonTextBesideIcon);
        button->setStyleSheet("QToolButton { padding: 1px 4px; }");
        buttons->addWidget(button);
    }
    layout->addLayout(buttons);
}

} // namespace spherefit::ui
