#include "ui/panels/set_lanes.hpp"

#include <QMouseEvent>
#include <QPainter>

#include "editor/document/set_edits.hpp"
#include "editor/text/property_text.hpp"
#include "editor/view/colors.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {

using editor::colors::faded;

void TimeScale::paintFrames(QPainter& painter, double rate, double top, double bottom) const {
    double stride = 1.0;
    while (xOf(stride / rate) - left < 6.0 && stride < 1e9) stride *= 5.0;
    for (double frame = 0.0; frame <= authoring::lastFrameOf(duration, rate); frame += stride)
        painter.drawLine(QPointF(xOf(frame / rate), top), QPointF(xOf(frame / rate), bottom));
}

SetLanes::SetLanes(editor::Workbench& bench, const QWidget& ruler)
    : document_(bench.document), timeline_(bench.timeline), ruler_(ruler) {
    setAccessibleName(Text::tr("Sets"));
    setToolTip(
        asTip(Text::tr("Drag in a lane to draw a window, or drag one or its ends. With Ctrl they leave the frames.")));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    const auto show = [this] {
        setFixedHeight(laneHeight() * static_cast<int>(sets().size()));
        update();
    };
    keepShown(this, show, document_, &editor::Document::specChanged, &editor::Document::poseChanged);
    connect(&timeline_, &editor::Timeline::choiceChanged, this, qOverload<>(&QWidget::update));
}

std::vector<const SetSpec*> SetLanes::sets() const {
    std::vector<const SetSpec*> all;
    for (const SetSpec& set : document_.spec().sets)
        if (set.name != bodySet) all.push_back(&set);
    all.push_back(&setNamed(document_.spec(), bodySet));
    return all;
}

TimeScale SetLanes::scale() const {
    return TimeScale::across(QRectF(mapFromGlobal(ruler_.mapToGlobal(QPoint())), ruler_.size()), timeline_.duration());
}

QPoint SetLanes::placeOf(const std::string& set, double time) const {
    const std::vector<const SetSpec*> all = sets();
    const auto lane = static_cast<int>(std::ranges::find(all, set, &SetSpec::name) - all.begin());
    return {qRound(scale().xOf(time)), lane * laneHeight() + laneHeight() / 2};
}

std::optional<SetLanes::Grip> SetLanes::gripAt(QPointF pixel) const {
    const std::vector<const SetSpec*> all = sets();
    const auto lane = static_cast<std::size_t>(std::max(pixel.y(), 0.0) / laneHeight());
    if (lane >= all.size()) return std::nullopt;
    const TimeScale time = scale();
    Grip grip{Handle::New,
              document_.spec().windows.size(),
              {.set = all[lane]->name, .on = !all[lane]->isOnAtFirst()},
              pixel.x()};
    for (const std::size_t index : editor::windowsAtHand(document_, all[lane]->name)) {
        const WindowSpec& window = document_.spec().windows[index];
        // One that lies past the end is gripped at the end.
        const double start = time.xOf(std::min(window.from, time.duration));
        const double end = time.xOf(std::min(window.to, time.duration));
        const double inset = std::min(5.0, (end - start) / 3.0);
        if (pixel.x() < start - 5.0 || pixel.x() > end + 5.0) continue;
        grip = {pixel.x() < start + inset ? Handle::Start
                : pixel.x() > end - inset ? Handle::End
                                          : Handle::Whole,
                index, window, pixel.x()};
    }
    return grip;
}

std::pair<double, double> SetLanes::roomAround(double seconds, const Grip& grip, double rate) const {
    const double frames = std::max(authoring::lastFrameOf(timeline_.duration(), rate), 1.0);
    double first = 0.0;
    double last = frames;
    for (const std::size_t index : editor::windowsAtHand(document_, grip.window.set)) {
        const WindowSpec& other = document_.spec().windows[index];
        if (index == grip.index || (other.from < grip.window.to && grip.window.from < other.to)) continue;
        if (other.from + other.to < 2.0 * seconds)
            first = std::max(first, std::ceil(other.to * rate - 0.01));
        else
            last = std::min(last, std::floor(other.from * rate + 0.01));
    }
    return first < last ? std::pair(first, last) : std::pair(0.0, frames);
}

WindowSpec SetLanes::dragged(const Grip& grip, double x, bool snaps) const {
    const TimeScale time = scale();
    const double rate = snaps ? timeline_.frameRate() : 1000.0;
    WindowSpec window = grip.window;
    const double middle = grip.handle == Handle::New ? time.timeAt(grip.x) : 0.5 * (window.from + window.to);
    std::pair room = roomAround(middle, grip, rate);
    const auto frameOf = [&](double seconds) {
        return std::clamp(std::round(seconds * rate), room.first, room.second);
    };
    const auto set = [rate](double& end, double frame) { end = authoring::timeOfFrame(frame, rate); };
    switch (grip.handle) {
        case Handle::New: {
            const double first = std::min({frameOf(middle), frameOf(time.timeAt(x)), room.second - 1.0});
            set(window.from, first);
            set(window.to, std::max({frameOf(middle), frameOf(time.timeAt(x)), first + 1.0}));
            break;
        }
        case Handle::Start:
            set(window.from, std::max(std::min(frameOf(time.timeAt(x)), std::ceil(window.to * rate - 1.01)), 0.0));
            break;
        case Handle::End:
            set(window.to, std::max(frameOf(time.timeAt(x)), std::floor(window.from * rate + 1.01)));
            break;
        case Handle::Whole: {
            const double way = time.timeAt(x) - time.timeAt(grip.x);
            const double length = (window.to - window.from) * rate;
            // It passes a neighbour where there is room beyond.
            if (const auto beyond = roomAround(middle + way, grip, rate); beyond.second - beyond.first > length - 0.01)
                room = beyond;
            const double first =
                std::min(frameOf(window.from + way), std::max(std::floor(room.second - length + 0.01), room.first));
            set(window.from, first);
            set(window.to, first + (std::abs(std::remainder(length, 1.0)) < 0.01 ? std::round(length) : length));
        }
    }
    return window;
}

bool SetLanes::event(QEvent* event) {
    // Otherwise the window's own commands would take these keys.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool hasWindow = timeline_.choice() && timeline_.choice()->window;
        if ((hasWindow && (key == Qt::Key_Delete || key == Qt::Key_Backspace)) || (grip_ && key == Qt::Key_Escape))
            event->accept();
    }
    return QWidget::event(event);
}

void SetLanes::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Control) return; // It belongs to the drag, which any other key ends.
    const std::optional<editor::Timeline::Choice> choice = timeline_.choice();
    transaction_.reset();
    grip_.reset();
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        return timeline_.step(event->key() == Qt::Key_Left ? -1 : 1);
    if (!choice || !choice->window || (event->key() != Qt::Key_Delete && event->key() != Qt::Key_Backspace))
        return QWidget::keyPressEvent(event);
    timeline_.choose(editor::Timeline::Choice{choice->set});
    editor::removeWindow(document_, *choice->window);
}

void SetLanes::mousePressEvent(QMouseEvent* event) {
    transaction_.reset();
    grip_ = event->button() == Qt::LeftButton ? gripAt(event->position()) : std::nullopt;
    if (!grip_) return;
    timeline_.setPlaying(false);
    timeline_.choose(editor::Timeline::Choice{
        grip_->window.set, grip_->handle != Handle::New ? std::optional(grip_->index) : std::nullopt});
    const std::optional<std::size_t> clip = editor::clipForWindows(document_);
    if (!clip || event->position().x() < scale().left - 6.0) return grip_.reset();
    if (grip_->handle == Handle::New) grip_->window.clip = document_.clips().nameOf(*clip);
}

void SetLanes::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (!grip_) {
        const Handle handle = gripAt(event->position()).value_or(Grip()).handle;
        return setCursor(handle == Handle::Whole ? Qt::OpenHandCursor
                         : handle == Handle::New ? Qt::ArrowCursor
                                                 : Qt::SizeHorCursor);
    }
    if (!transaction_ && std::abs(x - grip_->x) < 3.0) return;
    if (transaction_ && !transaction_->isOpen()) return;
    const WindowSpec window = dragged(*grip_, x, !event->modifiers().testFlag(Qt::ControlModifier));
    // A new pose ends an edit, so each step is one of its own.
    transaction_.reset();
    const bool showsEnd = grip_->handle == Handle::End || (grip_->handle == Handle::New && x > grip_->x);
    timeline_.seek(showsEnd ? window.to : window.from);
    transaction_.emplace(document_, grip_->handle == Handle::New ? Text::tr("Add window") : Text::tr("Move window"));
    transaction_->preview([&, index = grip_->index](editor::Draft& draft) {
        draft.spec.windows.resize(std::max(draft.spec.windows.size(), index + 1));
        draft.spec.windows[index] = window;
    });
}

void SetLanes::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<Grip> grip = std::exchange(grip_, std::nullopt);
    if (grip && transaction_ && transaction_->isOpen()) {
        transaction_->commit();
        timeline_.choose(editor::Timeline::Choice{grip->window.set, grip->index});
    }
    transaction_.reset();
}

void SetLanes::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<Grip> grip = gripAt(event->position());
    if (!grip || grip->handle != Handle::New) return;
    const std::optional<std::size_t> clip = editor::clipForWindows(document_);
    if (clip && !editor::windowsAtHand(document_, grip->window.set).empty()) {
        WindowSpec window = dragged(*grip, scale().xOf(scale().timeAt(grip->x) + 3.0 / timeline_.frameRate()), true);
        window.clip = document_.clips().nameOf(*clip);
        document_.edit(Text::tr("Add window"), [&](editor::Draft& draft) { draft.spec.windows.push_back(window); });
    } else {
        editor::addProposedWindow(document_, grip->window.set);
    }
    timeline_.chooseNewestOf(grip->window.set);
}

void SetLanes::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const TimeScale time = scale();
    const bool hasClip = editor::clipForWindows(document_).has_value();
    for (double top = 0.0; const SetSpec* set : sets()) {
        const QColor color = toQt(editor::colors::of(set->role));
        const QRectF lane(time.left - 6.0, top + 1.0, time.right - time.left + 12.0, laneHeight() - 2.0);
        const QRectF name(16.0, top, lane.left() - 22.0, laneHeight());
        const bool isChosen = timeline_.choice() && timeline_.choice()->set == set->name;
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawEllipse(QPointF(7.0, lane.center().y()), 3.5, 3.5);
        painter.setBrush(palette().base());
        painter.drawRoundedRect(lane, 3.0, 3.0);
        painter.setBrush(faded(color, set->isOnAtFirst() ? 0.22F : 0.0F));
        painter.drawRoundedRect(lane, 3.0, 3.0);
        painter.setPen(isChosen ? editor::colors::highlight : palette().text().color());
        painter.drawText(name, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(toQt(set->name), Qt::ElideRight, qRound(name.width())));
        painter.setPen(faded(Qt::white, 0.07F));
        if (hasClip) time.paintFrames(painter, timeline_.frameRate(), lane.top(), lane.bottom());
        for (const std::size_t window : editor::windowsAtHand(document_, set->name))
            paintWindow(painter, window, lane, color);
        top += laneHeight();
    }
    painter.setPen(QPen(Qt::white, 2.0));
    if (const std::optional<model::Moment>& moment = document_.moment(); moment && hasClip)
        painter.drawLine(QPointF(time.xOf(moment->time), 0.0), QPointF(time.xOf(moment->time), height()));
}

void SetLanes::paintWindow(QPainter& painter, std::size_t index, const QRectF& lane, const QColor& color) const {
    const WindowSpec& window = document_.spec().windows[index];
    const TimeScale time = scale();
    const double start = time.xOf(std::min(window.from, time.duration));
    const QRectF bar(start, lane.top() + 1.0, std::max(time.xOf(std::min(window.to, time.duration)) - start, 3.0),
                     lane.height() - 2.0);
    const bool isPastTheEnd = authoring::faultOf(window, document_.clips()) != authoring::WindowFault::None;
    const bool isChosen = timeline_.choice() && timeline_.choice()->window == index;
    painter.setPen(isChosen       ? QPen(editor::colors::highlight, 2.0)
                   : isPastTheEnd ? QPen(editor::colors::missed, 2.0)
                                  : QPen(color));
    painter.setBrush(window.on ? color.darker(150) : palette().base().color().darker(130));
    painter.drawRoundedRect(bar, 3.0, 3.0);
    QString text = window.on ? QString() : Text::tr("off");
    if (const auto damage = window.properties.values.find(editor::damageKey); damage != window.properties.values.end())
        text = Text::tr("damage %1").arg(editor::textOf(damage->second));
    if (isPastTheEnd) text = Text::tr("past the end");
    painter.setPen(Qt::white);
    if (fontMetrics().horizontalAdvance(text) < bar.width() - 4.0) painter.drawText(bar, Qt::AlignCenter, text);
}

} // namespace spherefit::ui
