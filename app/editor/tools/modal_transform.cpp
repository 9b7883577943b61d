#include "editor/tools/modal_transform.hpp"

#include "editor/text/property_text.hpp"
#include "editor/text/text.hpp"
#include "editor/view/colors.hpp"

namespace spherefit::editor {

ModalTransform::ModalTransform(Gizmo::Mode mode, Document& document, const Options& options, const View& view,
                               const std::optional<Pointer>& pointer)
    : mode_(mode),
      start_{document, options, view},
      pointer_(pointer),
      ownAxes_(axesOf(document.draft().selectedSpheres())) {
    const QPointF middle = view.project(middleOf(document.draft().selectedSpheres())).value_or(QPointF());
    start_.pixel = pointer ? pointer->position : middle + QPointF(80.0, 0.0);
    restart();
}

Handle ModalTransform::handle() const {
    using enum Handle::Kind;
    switch (mode_) {
        case Gizmo::Mode::Move: return {!axis_ ? Free : leavesAxisOut_ ? Plane : Axis, axis_.value_or(0)};
        case Gizmo::Mode::Rotate: return {axis_ ? Ring : ViewRing, axis_.value_or(0)};
        case Gizmo::Mode::Scale: break;
    }
    return {axis_ ? Stretch : Uniform, axis_.value_or(0)};
}

void ModalTransform::restart() {
    drag_.reset();
    Handle chosen = handle();
    if (isInOwnAxes_) chosen.axes = ownAxes_;
    drag_ = dragHandle(start_, chosen);
    follow();
}

void ModalTransform::follow() {
    drag_->update(pointer_.value_or(Pointer{start_.pixel}));
    if (digits_.isEmpty()) return;
    constexpr double largest = 1e12;
    drag_->enter(std::min(parseNumber('0' + digits_).value_or(0.0), largest) * (isNegative_ ? -1.0 : 1.0));
}

void ModalTransform::move(const Pointer& pointer) {
    if (std::exchange(pointer_, pointer)) return follow();
    start_.pixel = pointer.position;
    restart();
}

void ModalTransform::type(int key, const QString& text, Qt::KeyboardModifiers modifiers) {
    if (key >= Qt::Key_X && key <= Qt::Key_Z) {
        const bool leavesOut = modifiers.testFlag(Qt::ShiftModifier);
        const bool isRepeated = axis_ == key - Qt::Key_X && leavesOut == leavesAxisOut_;
        isInOwnAxes_ = isRepeated && !isInOwnAxes_ && ownAxes_ != glm::dmat3(1.0);
        axis_ = isRepeated && !isInOwnAxes_ ? std::nullopt : std::optional(key - Qt::Key_X);
        leavesAxisOut_ = leavesOut;
    }
    if (key == Qt::Key_G) mode_ = Gizmo::Mode::Move;
    if (key == Qt::Key_R) mode_ = Gizmo::Mode::Rotate;
    if (key == Qt::Key_S) mode_ = Gizmo::Mode::Scale;
    if (key == Qt::Key_Minus) isNegative_ = !isNegative_;
    if (key == Qt::Key_Backspace) digits_.chop(1);
    if ((text == "." || text == ",") && !digits_.contains('.')) digits_ += '.';
    if (text.size() == 1 && text[0] >= '0' && text[0] <= '9') digits_ += text;
    restart();
}

QString ModalTransform::hint() {
    return Text::tr("X, Y or Z for an axis; type a number. Enter or a click confirms, Esc cancels.");
}

void ModalTransform::paint(QPainter& painter) const {
    drag_->paint(painter);
    QString typed = (isNegative_ ? "-" : "") + digits_;
    if (axis_)
        typed.prepend(QString(leavesAxisOut_ ? "¬" : "") + QString(isInOwnAxes_ ? 2 : 1, QChar('X' + *axis_)) + ' ');
    if (typed.isEmpty()) return;
    paintLabel(painter, pointer_.value_or(Pointer{start_.pixel}).position - QPointF(0.0, 28.0), typed,
               axis_ ? colors::axes[*axis_] : colors::highlight);
}

} // namespace spherefit::editor
