#include "editor/view/navigation.hpp"

#include "editor/text/text.hpp"

namespace spherefit::editor {
namespace {

Motion motionOfModifiers(Qt::KeyboardModifiers modifiers) {
    if (modifiers.testFlag(Qt::ShiftModifier)) return Motion::Pan;
    return modifiers.testFlag(Qt::ControlModifier) ? Motion::Zoom : Motion::Orbit;
}

} // namespace

std::optional<Motion> motionOfPress(Keymap keymap, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const bool alt = modifiers.testFlag(Qt::AltModifier);
    if (button == Qt::LeftButton && !alt) return std::nullopt;
    if (keymap == Keymap::Maya && button == Qt::MiddleButton) return Motion::Pan;
    if (keymap == Keymap::Maya && button == Qt::RightButton && alt) return Motion::Zoom;
    return motionOfModifiers(modifiers);
}

Motion motionOfScroll(const Options& options, Qt::KeyboardModifiers modifiers) {
    return options.trackpad ? motionOfModifiers(modifiers) : Motion::Zoom;
}

QString navigationHint(const Options& options) {
    if (options.trackpad) return Text::tr("Two fingers orbit · Shift pans · Pinch zooms");
    return options.keymap == Keymap::Blender ? Text::tr("Middle or right drag orbits · Shift pans · Wheel zooms")
                                             : Text::tr("Alt+drag orbits · Middle drag pans · Wheel zooms");
}

Camera moved(const View& view, Motion motion, QPointF by, const glm::dvec3& anchor) {
    Camera camera = view.camera;
    switch (motion) {
        case Motion::Orbit: camera.orbit(-0.008 * by.x(), 0.008 * by.y()); break;
        case Motion::Pan:
            camera.target += view.pixelSizeAt(anchor) * (by.y() * camera.basis()[1] - by.x() * camera.basis()[0]);
            break;
        case Motion::Zoom: {
            const double wanted = camera.distance * std::exp(-0.005 * (by.x() - by.y()));
            const double size = view.scene.radius;
            camera.zoom(
                std::clamp(wanted, std::min(1e-3 * size, camera.distance), std::max(200.0 * size, camera.distance)) /
                    camera.distance,
                anchor);
        }
    }
    return camera;
}

} // namespace spherefit::editor
