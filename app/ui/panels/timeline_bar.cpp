#include "ui/panels/panels.hpp"

#include <QAbstractItemView>
#include <QMouseEvent>
#include <QScrollArea>

#include "editor/document/set_edits.hpp"
#include "editor/document/zone_edits.hpp"
#include "editor/text/messages.hpp"
#include "editor/view/colors.hpp"
#include "ui/panels/set_lanes.hpp"

namespace spherefit::ui {
namespace {

QString timeText(const editor::Document& document, const model::Moment& moment) {
    if (const authoring::Clips::Turning* turning = document.clips().turningOf(moment.clip))
        return editor::degreesText(turning->degreesAt(moment.time));
    return Text::tr("%1 s").arg(QLocale().toString(moment.time, 'f', 2));
}

class Scrubber : public QWidget {
public:
    explicit Scrubber(editor::Workbench& bench) : document_(bench.document), timeline_(bench.timeline) {
        setAccessibleName(Text::tr("Timeline"));
        setFocusPolicy(Qt::TabFocus);
        setMinimumSize(120, 34);
        setCursor(Qt::SizeHorCursor);
        connect(&document_, &editor::Document::poseChanged, this, qOverload<>(&QWidget::update));
        connect(&timeline_, &editor::Timeline::scoreChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        timeline_.setPlaying(false);
        timeline_.seek(TimeScale::across(rect(), timeline_.duration()).timeAt(event->position().x()));
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) return QWidget::keyPressEvent(event);
        timeline_.step(event->key() == Qt::Key_Left ? -1 : 1);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(editor::colors::accent) : QPen(Qt::NoPen));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(rect(), 4.0, 4.0);
        painter.setPen(palette().placeholderText().color());
        if (!document_.moment())
            return painter.drawText(rect(), Qt::AlignCenter, Text::tr("Choose a clip to see the spheres in motion"));
        if (const auto& score = timeline_.score()) paintScore(painter, *score);
        const double time = document_.moment()->time;
        QString label = timeText(document_, *document_.moment());
        if (editor::clipForWindows(document_)) {
            label = Text::tr("Frame %1 · %2").arg(std::floor(time * timeline_.frameRate() + 0.01)).arg(label);
            painter.setPen(editor::colors::faded(Qt::white, 0.3F));
            TimeScale::across(rect(), timeline_.duration())
                .paintFrames(painter, timeline_.frameRate(), height() - 4.0, height());
        }
        const QRect place =
            painter.boundingRect(rect().adjusted(12, 0, -12, -1), Qt::AlignBottom | Qt::AlignRight, label);
        painter.fillRect(place.adjusted(-4, 1, 4, -1), editor::colors::faded(palette().base().color(), 0.85F));
        painter.setPen(QPen(Qt::white, 2.0));
        painter.drawLine(QPointF(xOf(time), 2.0), QPointF(xOf(time), height() - 2.0));
        painter.setPen(palette().text().color());
        painter.drawText(place, Qt::AlignCenter, label);
    }

private:
    double xOf(double time) const { return TimeScale::across(rect(), timeline_.duration()).xOf(time); }

    void paintScore(QPainter& painter, const authoring::ClipScore& score) const {
        // The plot spans ten points of agreement at least, so that noise does not look like a dip.
        double best = 0.0;
        for (const authoring::MomentScore& one : score.moments) best = std::max(best, one.score.agreement);
        const double span = std::max(best - score.worst.score.agreement, 0.1);
        const auto pixelOf = [&](const authoring::MomentScore& one) {
            return QPointF(xOf(one.moment.time),
                           6.0 + (height() - 12.0) * std::min((best - one.score.agreement) / span, 1.0));
        };
        QPolygonF line;
        for (const authoring::MomentScore& one : score.moments) line << pixelOf(one);
        painter.setPen(Qt::NoPen);
        painter.setBrush(editor::colors::faded(editor::colors::accent, 0.14F));
        painter.drawPolygon(QPolygonF(line)
                            << QPointF(line.back().x(), height()) << QPointF(line.front().x(), height()));
        painter.setPen(QPen(editor::colors::accent, 1.5));
        painter.drawPolyline(line);
        painter.setPen(Qt::NoPen);
        painter.setBrush(editor::colors::missed);
        painter.drawEllipse(pixelOf(score.worst), 3.5, 3.5);
        if (!document_.spec().zones.empty()) paintWrongZones(painter, score);
    }

    /// Up from the bottom, which is none.
    void paintWrongZones(QPainter& painter, const authoring::ClipScore& score) const {
        double most = 0.1;
        for (const authoring::MomentScore& one : score.moments) most = std::max(most, one.wrongZone);
        QPolygonF line;
        for (const authoring::MomentScore& one : score.moments)
            line << QPointF(xOf(one.moment.time), height() - 2.0 - 0.6 * height() * one.wrongZone / most);
        painter.setPen(QPen(editor::colors::wrongZone, 1.5, Qt::DashLine));
        painter.drawPolyline(line);
    }

    const editor::Document& document_;
    editor::Timeline& timeline_;
};

QComboBox* clipsOf(editor::Workbench& bench) {
    QComboBox* combo = comboOf(Text::tr("Clip"), {});
    combo->setMaxVisibleItems(20);
    const auto showClip = [combo, &bench] {
        combo->setCurrentIndex(bench.document.moment() ? static_cast<int>(bench.document.moment()->clip) + 1 : 0);
    };
    const auto fill = [=, &bench] {
        combo->clear();
        combo->addItem(Text::tr("Rest pose"));
        const authoring::Clips& clips = bench.document.clips();
        for (std::size_t clip = 0; clip < clips.size(); ++clip) {
            const QString name = toQt(clips.nameOf(clip));
            // Blender's FBX files put the armature's name before each clip's.
            combo->addItem(clips.turningOf(clip) != nullptr ? Text::tr("Swivel: %1").arg(name) : name.section('|', -1));
        }
        const int longest = combo->view()->sizeHintForColumn(0) + 30;
        combo->view()->setMinimumWidth(longest);
        combo->setFixedWidth(std::clamp(longest, 160, 260));
        showClip();
    };
    keepShown(combo, fill, bench.document, &editor::Document::clipsChanged);
    QObject::connect(&bench.document, &editor::Document::poseChanged, combo, showClip);
    QObject::connect(combo, &QComboBox::activated, [&bench](int index) {
        bench.timeline.chooseClip(index > 0 ? std::optional<std::size_t>(index - 1) : std::nullopt);
    });
    return combo;
}

QLabel* summaryOf(editor::Workbench& bench) {
    QLabel* summary = new ElidedLabel;
    summary->setProperty("muted", true);
    const auto show = [summary, &bench] {
        const std::optional<authoring::ClipScore>& score = bench.timeline.score();
        summary->setHidden(!bench.document.moment());
        if (!score) return summary->setText(Text::tr("Estimating…"));
        const Spec& spec = bench.document.spec();
        const std::optional<authoring::ZoneScore> zones = authoring::zoneScoreOf(score->mean.credits, spec);
        const authoring::Mistakes wrong =
            zones ? zones->wrong : authoring::wrongParts(score->mean.credits, bench.document.binding());
        summary->setText(
            (zones ? Text::tr("This clip: %1 agreement, at worst %2 at %3. Hits in the wrong zone (dashed): %4.")
                   : Text::tr("This clip: %1 agreement, at worst %2 at %3. Hits on the wrong part: %4."))
                .arg(editor::percent(score->mean.whole.agreement), editor::percent(score->worst.score.agreement),
                     timeText(bench.document, score->worst.moment), editor::percent(wrong.share)));
        if (std::ranges::any_of(score->moments, &authoring::MomentScore::isDodging) && !score->worst.isDodging)
            summary->setText(Text::tr("This clip: %1 agreement with its dodge. Outside that, at worst %2 at %3.")
                                 .arg(editor::percent(score->mean.whole.agreement),
                                      editor::percent(score->worst.score.agreement),
                                      timeText(bench.document, score->worst.moment)));
        const auto nameOf = [&](std::size_t index) {
            return zones ? editor::nameOfZone(spec, index) : toQt(spec.parts[index].name);
        };
        QStringList lines{summary->text()};
        for (const authoring::Mistake& mistake : wrong.commonest)
            lines << Text::tr("%1 of all hits strike %2 and count for %3.")
                         .arg(editor::percent(mistake.share), nameOf(mistake.struck), nameOf(mistake.credited));
        summary->setToolTip(asTip(lines.join('\n')));
    };
    QObject::connect(&bench.timeline, &editor::Timeline::scoreChanged, summary, show);
    QTimer::singleShot(0, summary, show);
    return summary;
}

/// It shows only once the spec has a set or a window, and scrolls from the seventh lane on.
QWidget* lanesOf(editor::Workbench& bench, const QWidget& ruler) {
    auto* lanes = new SetLanes(bench, ruler);
    auto* area = new QScrollArea;
    area->setWidget(lanes);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    lanes->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    const auto show = [=, &bench] {
        area->setHidden(!usesSets(bench.document.spec()));
        area->setFixedHeight(std::min(lanes->maximumHeight(), 6 * lanes->laneHeight()));
    };
    QObject::connect(&bench.document, &editor::Document::specChanged, area, show);
    QTimer::singleShot(0, area, show);
    return area;
}

} // namespace

QWidget* makeTimelineBar(editor::Workbench& bench, const Actions& actions) {
    auto* panel = new QFrame;
    panel->setObjectName("timeline");
    auto* scrubber = new Scrubber(bench);
    QHBoxLayout* controls = row({clipsOf(bench), toolButtonFor(actions.play), scrubber});
    controls->setStretch(2, 1);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(14, 6, 10, 5);
    layout->setSpacing(3);
    layout->addLayout(controls);
    layout->addWidget(lanesOf(bench, *scrubber));
    layout->addWidget(summaryOf(bench));
    const auto show = [panel, &bench] { panel->setHidden(bench.document.clips().empty()); };
    QObject::connect(&bench.document, &editor::Document::clipsChanged, panel, show);
    QTimer::singleShot(0, panel, show);
    QObject::connect(&bench.timeline, &editor::Timeline::playingChanged, panel, [&bench, play = actions.play] {
        play->setIcon(icon(bench.timeline.isPlaying() ? "pause" : "play"));
    });
    return panel;
}

} // namespace spherefit::ui
