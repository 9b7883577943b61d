#include "ui/panels/panels.hpp"

#include "editor/text/messages.hpp"
#include "editor/view/colors.hpp"

namespace spherefit::ui {
namespace {

struct Reading {
    double value = 0.0;
    std::optional<double> ofDefaults;
};

/// One figure: large, with its name and the default spheres' figure, over a bar that marks both.
class Gauge : public QWidget {
public:
    Gauge(const editor::Workbench& bench, std::function<std::optional<Reading>()> read, const QString& name,
          const QColor& color)
        : fitter_(bench.fitter), read_(std::move(read)), color_(color) {
        setAccessibleName(name);
        setFixedHeight(2 * fontMetrics().height() + 20);
        setMinimumWidth(110);
        setMaximumWidth(240);
        connect(&fitter_, &editor::Fitter::stateChanged, this, qOverload<>(&QWidget::update));
        connect(&bench.score, &editor::LiveScore::changed, this, [this] {
            setAccessibleDescription(read_() ? editor::percent(read_()->value) : QString());
            update();
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const std::optional<Reading> score = read_();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (fitter_.isRunning()) painter.setOpacity(0.3); // The view shows other shapes than these figures are of.
        const QRect text = rect().adjusted(0, 0, 0, -7);
        painter.setPen(QColor(0x9aa3b2));
        painter.drawText(text, Qt::AlignTop, accessibleName());
        QFont large = font();
        large.setPointSizeF(1.6 * large.pointSizeF());
        large.setWeight(QFont::DemiBold);
        const QString value = score ? editor::percent(score->value) : "–";
        const int baseline = text.bottom() - 3;
        if (score && score->ofDefaults) {
            const QString before = Text::tr("default %1").arg(editor::wholePercent(*score->ofDefaults));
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
        painter.drawRoundedRect(QRectF(bar.topLeft(), QSizeF(bar.width() * score->value, 4.0)), 2.0, 2.0);
        if (!score->ofDefaults) return;
        painter.fillRect(QRectF((bar.width() - 2.0) * *score->ofDefaults, bar.top() - 2.0, 2.0, 8.0), QColor(0x7d8594));
    }

private:
    const editor::Fitter& fitter_;
    std::function<std::optional<Reading>()> read_;
    QColor color_;
};

/// Also once the widget has its parent, since a new window may find a score waiting.
void followScore(const editor::Workbench& bench, QWidget* widget, const std::function<void()>& show) {
    QObject::connect(&bench.score, &editor::LiveScore::changed, widget, show);
    QTimer::singleShot(0, widget, show);
}

QWidget* wrongZoneGauge(editor::Workbench& bench) {
    const auto read = [&zones = bench.score.zones()] {
        return zones ? std::optional(Reading{zones->wrong.share}) : std::nullopt;
    };
    auto* gauge = new Gauge(bench, read, Text::tr("Wrong zone"), editor::colors::wrongZone);
    gauge->setMinimumWidth(84);
    gauge->setToolTip(asTip(Text::tr(
        "Of the bullets that hit both, those that count for another zone than they strike: “That was a head shot.”")));
    gauge->hide();
    followScore(bench, gauge, [gauge, read] { gauge->setVisible(read().has_value()); });
    return gauge;
}

QWidget* unreachableButton(editor::Workbench& bench) {
    auto* button = new QToolButton;
    button->setIcon(icon("warning"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAccessibleName(Text::tr("Out of reach"));
    button->hide();
    QObject::connect(button, &QToolButton::clicked, [&bench] { bench.document.select(bench.score.unreachable()); });
    followScore(bench, button, [button, &bench] {
        const auto count = static_cast<int>(bench.score.unreachable().size());
        button->setVisible(count > 0);
        button->setText(QLocale().toString(count));
        button->setToolTip(asTip(Text::tr(
            "No bullet can reach %n shape(s) first, because others hide them. Click to select.", nullptr, count)));
    });
    return button;
}

} // namespace

QWidget* makeScoreStrip(editor::Workbench& bench, const Actions& actions) {
    auto* panel = new QFrame;
    panel->setObjectName("scoreStrip");
    auto* layout = new QHBoxLayout(panel);
    layout->setContentsMargins(14, 6, 8, 6);
    layout->setSpacing(18);
    const auto addGauge = [&](double fit::Score::*figure, const QString& name, const QColor& color,
                              const QString& tip) {
        const auto read = [figure, &score = bench.score.score()] {
            return score ? std::optional(Reading{score->whole.*figure, score->defaults.*figure}) : std::nullopt;
        };
        auto* gauge = new Gauge(bench, read, name, color);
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
    layout->addWidget(wrongZoneGauge(bench), 10);
    layout->addStretch(1);
    layout->addWidget(unreachableButton(bench));
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(0);
    for (QAction* action : {actions.errorOverlay, actions.worstDirection}) {
        QToolButton* button = toolButtonFor(action, Qt::ToolButtonTextBesideIcon);
        button->setStyleSheet("QToolButton { padding: 1px 4px; }");
        buttons->addWidget(button);
    }
    layout->addLayout(buttons);
    return panel;
}

} // namespace spherefit::ui
