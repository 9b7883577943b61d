#pragma once

#include "editor/tools/transform_drags.hpp"

namespace spherefit::editor {

/// Blender's G, R and S: the selection follows the pointer, with no button held, until it is confirmed. Destroying it
/// before that takes it back.
class ModalTransform {
public:
    /// Without a pointer, the first that comes is where it starts.
    ModalTransform(Gizmo::Mode mode, Document& document, const Options& options, const View& view,
                   const std::optional<Pointer>& pointer);

    void move(const Pointer& pointer);
    /// An axis, a part of a number, or G, R or S for another mode.
    void type(int key, const QString& text, Qt::KeyboardModifiers modifiers);
    void confirm() { drag_->end(); }

    static QString hint();
    void paint(QPainter& painter) const;

private:
    Handle handle() const;
    void restart();
    void follow();

    Gizmo::Mode mode_;
    DragStart start_;
    std::optional<Pointer> pointer_;
    glm::dmat3 ownAxes_;
    bool isInOwnAxes_ = false; ///< After an axis is typed twice.
    std::optional<int> axis_;
    bool leavesAxisOut_ = false;
    QString digits_;
    bool isNegative_ = false;
    std::unique_ptr<Drag> drag_;
};

} // namespace spherefit::editor
