#include "ui/viewport/viewport.hpp"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QOpenGLContext>
#include <glm/ext/matrix_projection.hpp>

#include "editor/text/messages.hpp"
#include "editor/view/colors.hpp"

namespace spherefit::ui {
namespace {

void paintLegend(QPainter& painter, const QRect& area, bool hasZones) {
    std::vector entries{std::pair(editor::colors::phantom, Text::tr("Phantom hit: a sphere, but no model")),
                        std::pair(editor::colors::missed, Text::tr("Missed hit: the model, but no sphere"))};
    if (hasZones)
        entries.emplace_back(editor::colors::wrongZone, Text::tr("Wrong zone: another zone's shape is in front"));
    const int line = painter.fontMetrics().height() + 4;
    int width = 0;
    for (const auto& [color, text] : entries) width = std::max(width, painter.fontMetrics().horizontalAdvance(text));
    const int height = static_cast<int>(entries.size()) * line + 12;
    const QRect plate(area.left() + 10, area.bottom() - height - 10, width + 42, height);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 22, 220));
    painter.drawRoundedRect(plate, 5, 5);
    for (int top = plate.top() + 6; const auto& [color, text] : entries) {
        const QRect sample(plate.left() + 10, top + line / 2 - 7, 14, 14);
        painter.fillRect(sample, color);
        if (color == editor::colors::phantom)
            painter.fillRect(sample, QBrush(QColor(16, 18, 22, 150), Qt::FDiagPattern));
        painter.setPen(QColor(0xdfe3ea));
        painter.drawText(QRect(plate.left() + 32, top, width + 4, line), Qt::AlignVCenter, text);
        top += line;
    }
}

/// Applied after the projection of `picture`, it shows the piece that lies in `area`.
glm::dmat4 cropTo(const QRectF& area, const QRectF& picture) {
    return glm::pickMatrix(glm::dvec2(area.center().x() - picture.left(), picture.bottom() - area.center().y()),
                           glm::dvec2(area.width(), area.height()),
                           glm::dvec4(0.0, 0.0, picture.width(), picture.height()));
}

/// On X11 and Windows, Qt reports the wheel as turning sideways while Alt is held.
QPoint turnOf(const QWheelEvent& event) {
    const bool isSwapped = event.modifiers().testFlag(Qt::AltModifier) &&
                           QStringList{"xcb", "windows"}.contains(QGuiApplication::platformName());
    return isSwapped ? event.angleDelta().transposed() : event.angleDelta();
}

} // namespace

/// Handles and text, painted over the 3D image so that they can change without it.
class Viewport::Overlay : public QWidget {
public:
    explicit Overlay(Viewport& viewport) : QWidget(&viewport), viewport_(viewport) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (!viewport_.isValid() || !viewport_.failure_.isEmpty()) {
            painter.fillRect(rect(), palette().base());
            painter.drawText(rect().adjusted(40, 40, -40, -40), Qt::AlignCenter | Qt::TextWordWrap,
                             Text::tr("The 3D view needs OpenGL 3.3, which this graphics driver does not offer. The "
                                      "panels and auto-fit still work.") +
                                 "\n\n" + viewport_.failure_);
            return;
        }
        for (std::size_t index = 0; const editor::ViewController& view : viewport_.bench_.views()) {
            const QRect picture = viewport_.pictureOf(index);
            painter.save();
            painter.setClipRect(viewport_.areaOf(index++));
            painter.setViewport(picture);
            painter.setWindow(QRect(QPoint(), picture.size()));
            view.paint(painter);
            painter.restore();
        }
        if (viewport_.bench_.options().errorOverlay)
            paintLegend(painter, rect(), !viewport_.bench_.document.spec().zones.empty());
    }

private:
    Viewport& viewport_;
};

Viewport::Viewport(editor::Workbench& bench) : bench_(bench), builder_(bench), overlay_(new Overlay(*this)) {
    QSurfaceFormat multisampled = format();
    multisampled.setSamples(4);
    setFormat(multisampled);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(320, 240);
    setAccessibleName(Text::tr("3D view"));
    const auto redraw = [this] {
        setCursor(bench_.hover().cursor);
        update();
        overlay_->update();
    };
    connect(&bench, &editor::Workbench::viewsChanged, this, redraw);
    connect(&bench, &editor::Workbench::toolChanged, this, redraw);
    connect(&bench, &editor::Workbench::handlesChanged, overlay_, qOverload<>(&QWidget::update));
    connect(&bench, &editor::Workbench::optionsChanged, this, &Viewport::layOutViews);
    connect(&bench, &editor::Workbench::modalBegan, this, qOverload<>(&QWidget::setFocus));
    connect(&bench, &editor::Workbench::modalBegan, this, &Viewport::holdStill);
    connect(&bench.document, &editor::Document::wasReset, this, &Viewport::releaseHold);
    // The button that was pressed gives way to Cancel, and the keys would fall to the next field.
    connect(&bench.fitter, &editor::Fitter::started, this, qOverload<>(&QWidget::setFocus));
}

Viewport::~Viewport() {
    if (context() != nullptr) context()->disconnect(this);
    releaseRenderer();
}

void Viewport::releaseRenderer() {
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

QRect Viewport::areaWithin(const QRect& whole, std::size_t view) const {
    if (!bench_.options().fourViews) return whole;
    QRect quarter(whole.topLeft(), QSize((whole.width() - 2) / 2, (whole.height() - 2) / 2));
    // The main view top right, the top view beside it, front and side below: as on a drawing board.
    if (view == 0 || view == 3) quarter.moveRight(whole.right());
    if (view >= 2) quarter.moveBottom(whole.bottom());
    return quarter;
}

QRect Viewport::pictureOf(std::size_t view) const {
    return areaWithin(hold_ ? hold_->placeInWindow.translated(-mapTo(window(), QPoint())) : rect(), view);
}

void Viewport::holdStill() {
    if (!hold_) hold_ = {QRect(mapTo(window(), QPoint()), size()), window()->size()};
}

void Viewport::releaseHold() {
    const QRect held = pictureOf(0);
    hold_.reset();
    if (pictureOf(0) == held) return;
    layOutViews();
    update();
    overlay_->update();
}

void Viewport::layOutViews() {
    for (std::size_t index = 0; editor::ViewController & view : bench_.views()) view.resize(pictureOf(index++).size());
}

void Viewport::resizeEvent(QResizeEvent* event) {
    overlay_->resize(size());
    if (hold_ && hold_->windowSize != window()->size()) hold_.reset();
    if (!hold_) layOutViews();
    QOpenGLWidget::resizeEvent(event);
}

void Viewport::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer);
    try {
        renderer_ = std::make_unique<render::Renderer>();
    } catch (const std::runtime_error& error) {
        failure_ = QString::fromUtf8(error.what());
    }
}

void Viewport::paintGL() {
    if (!renderer_) return;
    const qreal ratio = devicePixelRatioF();
    for (std::size_t index = 0; const editor::ViewController& view : bench_.views()) {
        const QRect area = areaOf(index);
        render::Scene scene = builder_.build(view.view());
        scene.projection = cropTo(area, pictureOf(index++)) * scene.projection;
        scene.pixelRatio = static_cast<float>(ratio);
        scene.viewport = QRect(QPoint(area.left(), height() - area.bottom() - 1) * ratio, area.size() * ratio);
        renderer_->draw(scene);
    }
}

editor::Pointer Viewport::pointerOf(const QSinglePointEvent& event) {
    for (std::size_t index = 0; index < bench_.views().size() && !bench_.activeView().isPressed(); ++index) {
        if (index == bench_.activeIndex() || !areaOf(index).contains(event.position().toPoint())) continue;
        bench_.activeView().leave();
        bench_.setActiveView(index);
    }
    return {event.position() - pictureOf(bench_.activeIndex()).topLeft(), event.modifiers()};
}

bool Viewport::event(QEvent* event) {
    if (event->type() == QEvent::Leave && !bench_.activeView().isPressed()) {
        bench_.activeView().leave();
        releaseHold();
    }
    if (event->type() == QEvent::ShortcutOverride && bench_.activeView().isModal()) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut) bench_.cancelDrag();
    if (const auto* gesture = dynamic_cast<QNativeGestureEvent*>(event);
        gesture != nullptr && gesture->gestureType() == Qt::ZoomNativeGesture) {
        const editor::Pointer pointer = pointerOf(*gesture);
        bench_.activeView().pinch(gesture->value(), pointer.position);
        return true;
    }
    return QOpenGLWidget::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    holdStill();
    const editor::Pointer pointer = pointerOf(*event);
    bench_.activeView().press(event->button(), pointer);
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const editor::Pointer pointer = pointerOf(*event);
    bench_.activeView().move(pointer);
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    const editor::Pointer pointer = pointerOf(*event);
    if (bench_.activeView().release(event->button(), pointer)) emit menuWanted(event->globalPosition().toPoint());
}

void Viewport::wheelEvent(QWheelEvent* event) {
    const editor::Pointer pointer = pointerOf(*event);
    bench_.activeView().scroll(turnOf(*event), pointer);
    // A move tells the menu bar that Alt was a modifier. Otherwise it takes the keys when Alt is let go.
    if (!event->modifiers().testFlag(Qt::AltModifier)) return;
    QMouseEvent inPlace(QEvent::MouseMove, event->position(), event->globalPosition(), Qt::NoButton, event->buttons(),
                        event->modifiers());
    QCoreApplication::sendEvent(this, &inPlace);
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (bench_.activeView().isModal()) return bench_.activeView().type(event->key(), event->text(), event->modifiers());
    switch (event->key()) {
        case Qt::Key_Left: return bench_.activeView().nudge({-1, 0}, event->modifiers());
        case Qt::Key_Right: return bench_.activeView().nudge({1, 0}, event->modifiers());
        case Qt::Key_Up: return bench_.activeView().nudge({0, -1}, event->modifiers());
        case Qt::Key_Down: return bench_.activeView().nudge({0, 1}, event->modifiers());
        case Qt::Key_Menu: return emit menuWanted(mapToGlobal(rect().center()));
        default: QOpenGLWidget::keyPressEvent(event);
    }
}

} // namespace spherefit::ui
