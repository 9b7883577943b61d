#pragma once

#include "editor/tools/modal_transform.hpp"
#include "editor/view/navigation.hpp"

namespace spherefit::editor {

class Workbench;

/// One view: its camera, and what the pointer does in it. Pixels are the view's own.
class ViewController {
public:
    explicit ViewController(Workbench& bench) : bench_(bench) {}

    View view() const;
    void resize(QSizeF size);

    /// Looks from the side, or without one from a corner, at the whole model.
    void reset(std::optional<Side> side);
    void lookFrom(const glm::dvec3& direction);
    /// The same, keeping the projection.
    void orbitTo(const glm::dvec3& direction) { camera_.lookFrom(direction); }
    void toggleOrthographic();
    void frameAll();
    void frameSelection();
    void showShot(std::size_t shot);

    void press(Qt::MouseButton button, const Pointer& pointer);
    void move(const Pointer& pointer);

    /// True for a right click, which asks for a menu.
    bool release(Qt::MouseButton button, const Pointer& pointer);

    /// In eighths of a degree, as a wheel reports it.
    void scroll(QPoint angle, const Pointer& pointer);
    void pinch(double growth, QPointF pixel);
    void leave();

    /// Moves the selection along the model's axis that is nearest to this direction on the screen.
    void nudge(QPoint direction, Qt::KeyboardModifiers modifiers);

    /// Takes back the drag that is under way. False if there is none.
    bool cancel();
    bool isPressed() const { return press_ || modal_; }

    /// Does nothing without a selected shape.
    void beginModal(Gizmo::Mode mode);
    bool isModal() const { return modal_.has_value(); }
    /// While it is modal, every key is for it.
    void type(int key, const QString& text, Qt::KeyboardModifiers modifiers);

    /// The tool's handles, the axis gizmo and the view's name.
    void paint(QPainter& painter) const;

private:
    struct Press {
        Qt::MouseButton button;
        Pointer start;
        std::optional<Motion> motion;
        glm::dvec3 anchor{0.0};
        bool onGizmo = false;
        bool hasMoved = false;
    };

    glm::dvec3 anchorAt(QPointF pixel) const;
    void navigate(Motion motion, QPointF by, const glm::dvec3& anchor);
    void frame(std::span<const Sphere> inModel);
    void hover(const Pointer& pointer);
    void confirmModal();

    Workbench& bench_;
    Camera camera_;
    QSizeF size_{800.0, 600.0};
    bool orthographicUntilOrbit_ = false;
    bool keepsFramed_ = false; ///< Until the artist moves the camera, it follows the view's shape.
    std::optional<Press> press_;
    std::unique_ptr<Drag> drag_;
    std::optional<ModalTransform> modal_;
    std::optional<Pointer> pointer_;
    int scrolled_ = 0;
};

} // namespace spherefit::editor
