#include "editor/view/view_controller.hpp"

#include "authoring/parts/new_spec.hpp"
#include "editor/document/edits.hpp"
#include "editor/range/duel_labels.hpp"
#include "editor/text/messages.hpp"
#include "editor/view/axis_gizmo.hpp"
#include "editor/view/picking.hpp"
#include "editor/workbench.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace spherefit::editor {
namespace {

using glm::dvec3;

QString captionOf(const Camera& camera) {
    const QString projection = camera.orthographic ? Text::tr("Orthographic") : Text::tr("Perspective");
    const std::optional<Side> side = camera.side();
    return side ? nameOf(*side) + " · " + projection : projection;
}

/// Of those that collide, with a running fit's in place of the ones that it replaces.
QString countShown(const Workbench& bench) {
    ShapeCounts counts;
    for (const PlacedShape& placed : bench.document.spheres())
        if (bench.document.spec().parts[placed.part].enabled && !bench.fitter.replaces(placed))
            counts.add(placed.shape.kind());
    for (const fit::PartShape& settling : bench.fitter.preview()) counts.add(settling.shape.kind());
    return counts.text();
}

/// Enough of the mesh's vertices to frame it by.
void addOutline(std::vector<Sphere>& spheres, const model::Model& model, model::Index mesh) {
    const std::span<const glm::uvec3> triangles = model.trianglesOf(model.meshes[mesh]);
    for (std::size_t i = 0; i < triangles.size(); i += 1 + model.triangles.size() / 20'000)
        for (int corner = 0; corner < 3; ++corner) spheres.push_back({model.positions[triangles[i][corner]], 0.0F});
}

void addHull(std::vector<Sphere>& spheres, const Shape& shape) {
    std::ranges::copy(shape.hullSpheres(), std::back_inserter(spheres));
}

} // namespace

View ViewController::view() const {
    return {camera_, size_, bench_.range.extent()};
}

void ViewController::resize(QSizeF size) {
    size_ = size.expandedTo({1.0, 1.0});
    if (keepsFramed_) frameAll();
}

void ViewController::reset(std::optional<Side> side) {
    camera_ = {.up = bench_.options().up, .orthographic = side.has_value()};
    orthographicUntilOrbit_ = side.has_value();
    if (side) camera_.lookFrom(directionOf(*side, camera_.up));
    frameAll();
}

void ViewController::lookFrom(const dvec3& direction) {
    camera_.lookFrom(direction);
    if (!std::exchange(camera_.orthographic, true)) orthographicUntilOrbit_ = true;
    if (keepsFramed_) frameAll();
    emit bench_.viewsChanged();
}

void ViewController::toggleOrthographic() {
    camera_.orthographic = !camera_.orthographic;
    orthographicUntilOrbit_ = false;
    emit bench_.viewsChanged();
}

void ViewController::frame(std::span<const Sphere> inModel) {
    const glm::mat4 world = bench_.range.targetWorld();
    std::vector<Sphere> spheres;
    for (const Sphere& sphere : inModel) spheres.push_back(transform(sphere, world));
    camera_.frame(spheres, size_.width() / size_.height());
    keepsFramed_ = false;
    emit bench_.viewsChanged();
}

void ViewController::frameAll() {
    const Document& document = bench_.document;
    std::vector<Sphere> spheres;
    for (model::Index mesh = 0; mesh < document.asset()->model.meshes.size(); ++mesh)
        if (document.isMeshShown(mesh)) addOutline(spheres, document.shape()->model, mesh);
    const bool hasMeshes = !spheres.empty();
    for (const PlacedShape& placed : document.spheres())
        if (document.isShown(placed) &&
            !(hasMeshes && authoring::hasUntouchedDefault(document.spec().parts[placed.part])))
            addHull(spheres, placed.shape);
    if (spheres.empty()) spheres.push_back({document.bounds().center(), document.bounds().radius()});
    const auto addOther = [&spheres](const model::Model& other, const glm::dmat4& toModel) {
        const std::size_t first = spheres.size();
        for (model::Index mesh = 0; mesh < other.meshes.size(); ++mesh) addOutline(spheres, other, mesh);
        for (Sphere& sphere : std::span(spheres).subspan(first))
            sphere.center = toModel * glm::dvec4(sphere.center, 1.0);
    };
    if (bench_.duel.isShown())
        addOther(bench_.duel.opponentAsset()->model, bench_.duel.opponent().world);
    else if (const std::optional<Rival>& rival = bench_.range.rival(); rival && bench_.range.isOpen())
        addOther(rival->asset->model,
                 glm::translate(glm::inverse(glm::dmat4(bench_.range.targetWorld())), rival->offset));
    frame(spheres);
    keepsFramed_ = true;
}

void ViewController::frameSelection() {
    const Document& document = bench_.document;
    std::vector<Sphere> spheres;
    for (const PlacedShape& placed : document.draft().selectedSpheres())
        addHull(spheres, placed.shape.widened(0.6F * placed.shape.thickness()));
    for (const std::size_t part : document.draft().selectedParts())
        for (const model::Index mesh : document.binding().meshesOfPart[part])
            addOutline(spheres, document.shape()->model, mesh);
    if (spheres.empty())
        frameAll();
    else
        frame(spheres);
}

void ViewController::showShot(std::size_t shot) {
    bench_.range.selectShot(shot);
    const dvec3 impact = bench_.range.targetWorld() * glm::dvec4(impactOf(bench_.range.shots()[shot]), 1.0);
    const std::optional<QPointF> pixel = view().project(impact);
    if (pixel && QRectF(QPointF(), size_).adjusted(20, 20, -20, -20).contains(*pixel)) return;
    camera_.target = impact;
    keepsFramed_ = false;
    emit bench_.viewsChanged();
}

dvec3 ViewController::anchorAt(QPointF pixel) const {
    const bool atRest = bench_.range.targetWorld() == glm::dmat4(1.0);
    const std::optional<model::SurfaceHit> hit = atRest ? meshAt(bench_.document, view(), pixel) : std::nullopt;
    return hit ? hit->point : view().atDepthOf(pixel, camera_.target);
}

void ViewController::navigate(Motion motion, QPointF by, const dvec3& anchor) {
    if (motion == Motion::Orbit && std::exchange(orthographicUntilOrbit_, false)) camera_.orthographic = false;
    camera_ = moved(view(), motion, by, anchor);
    keepsFramed_ = false;
    emit bench_.viewsChanged();
}

void ViewController::press(Qt::MouseButton button, const Pointer& pointer) {
    if (modal_ && button == Qt::LeftButton) return confirmModal();
    if (cancel()) return; // A second button takes a drag back, as in Blender.
    pointer_ = pointer;
    if (button == Qt::LeftButton && !pointer.modifiers.testFlag(Qt::AltModifier) && !bench_.range.isOpen())
        bench_.timeline.setPlaying(false);
    press_ = {button, pointer, motionOfPress(bench_.options().keymap, button, pointer.modifiers),
              anchorAt(pointer.position)};
    press_->onGizmo = !press_->motion && AxisGizmo(view()).contains(pointer.position);
    if (press_->onGizmo) press_->motion = Motion::Orbit;
}

void ViewController::move(const Pointer& pointer) {
    const QPointF last = std::exchange(pointer_, pointer).value_or(pointer).position;
    if (modal_ && bench_.document.draft().selectedSpheres().empty()) cancel();
    if (modal_) {
        modal_->move(pointer);
        return emit bench_.handlesChanged();
    }
    if (!press_) return hover(pointer);
    const bool begins = !press_->hasMoved;
    if (begins && lengthOf(pointer.position - press_->start.position) < 3.0) return;
    press_->hasMoved = true;
    if (press_->motion)
        return navigate(*press_->motion, pointer.position - (begins ? press_->start.position : last), press_->anchor);
    if (begins) {
        bench_.setHover({.cursor = bench_.hover().cursor});
        drag_ = bench_.tool().beginDrag(view(), press_->start);
    }
    if (drag_) drag_->update(pointer);
    emit bench_.handlesChanged();
}

bool ViewController::release(Qt::MouseButton button, const Pointer& pointer) {
    if (!press_ || press_->button != button) return false;
    const Press press = *std::exchange(press_, std::nullopt);
    if (const std::unique_ptr<Drag> drag = std::move(drag_)) drag->end();
    if (!press.hasMoved && press.onGizmo) {
        if (const std::optional<dvec3> end = AxisGizmo(view()).endAt(pointer.position))
            lookFrom(glm::dot(*end, camera_.basis()[2]) > 0.999 ? -*end : *end);
    }
    if (!press.hasMoved && !press.motion) bench_.tool().click(view(), press.start);
    hover(pointer);
    return !press.hasMoved && button == Qt::RightButton;
}

void ViewController::scroll(QPoint angle, const Pointer& pointer) {
    constexpr int notch = 120;
    if (modal_) return;
    if (drag_) {
        scrolled_ += angle.y();
        bench_.setOptions(bench_.tool().scrolled(bench_.options(), scrolled_ / notch));
        scrolled_ %= notch;
        return drag_->update(pointer);
    }
    const Motion motion = motionOfScroll(bench_.options(), pointer.modifiers);
    navigate(motion, motion == Motion::Zoom ? QPointF(0.0, -0.28 * angle.y()) : 0.4 * QPointF(angle),
             anchorAt(pointer.position));
}

void ViewController::pinch(double growth, QPointF pixel) {
    if (!drag_ && !modal_) navigate(Motion::Zoom, {200.0 * growth, 0.0}, anchorAt(pixel));
}

void ViewController::hover(const Pointer& pointer) {
    const bool onGizmo = AxisGizmo(view()).contains(pointer.position);
    bench_.setHover(onGizmo ? Hover{.cursor = Qt::PointingHandCursor} : bench_.tool().hover(view(), pointer));
    emit bench_.handlesChanged();
}

void ViewController::leave() {
    if (isPressed()) return;
    pointer_.reset();
    bench_.tool().leave();
    bench_.setHover({});
    emit bench_.handlesChanged();
}

void ViewController::nudge(QPoint direction, Qt::KeyboardModifiers modifiers) {
    const glm::dmat3 basis = camera_.basis();
    const dvec3 wanted = static_cast<double>(direction.x()) * basis[0] - static_cast<double>(direction.y()) * basis[1];
    const dvec3 size = glm::abs(wanted);
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    dvec3 step(0.0);
    step[axis] =
        std::copysign(bench_.options().snapStep, wanted[axis]) * (modifiers.testFlag(Qt::ShiftModifier) ? 0.1 : 1.0);
    nudgeSelection(bench_.document, step);
}

bool ViewController::cancel() {
    if (!isPressed()) return false;
    press_.reset();
    drag_.reset();
    modal_.reset();
    emit bench_.viewsChanged();
    return true;
}

void ViewController::beginModal(Gizmo::Mode mode) {
    if (bench_.document.draft().selectedSpheres().empty()) return;
    bench_.cancelDrag();
    bench_.timeline.setPlaying(false);
    bench_.setHover({});
    modal_.emplace(mode, bench_.document, bench_.options(), view(), pointer_);
    emit bench_.modalBegan();
    emit bench_.viewsChanged();
}

void ViewController::type(int key, const QString& text, Qt::KeyboardModifiers modifiers) {
    if (!modal_) return;
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) return confirmModal();
    // A fit or a reload may have landed meanwhile, and taken the selection away.
    if (bench_.document.draft().selectedSpheres().empty() || key == Qt::Key_Escape ||
        (key == Qt::Key_Z && modifiers.testFlag(Qt::ControlModifier))) {
        cancel();
        return;
    }
    modal_->type(key, text, modifiers);
    emit bench_.handlesChanged();
}

void ViewController::confirmModal() {
    modal_->confirm();
    cancel();
}

void ViewController::paint(QPainter& painter) const {
    const View seen = view();
    paintSelectedShot(painter, seen, bench_.range);
    paintSwing(painter, seen, bench_.range.targetWorld(), bench_.timeline, bench_.duel);
    if (!bench_.fitter.isRunning() && !modal_) bench_.tool().paint(painter, seen);
    if (modal_) modal_->paint(painter);
    if (drag_) drag_->paint(painter);
    AxisGizmo(seen).paint(painter, pointer_ && !drag_ ? std::optional(pointer_->position) : std::nullopt);
    painter.setPen(QColor(160, 168, 182));
    const bool isMainView = this == bench_.views().data();
    painter.drawText(QPointF(12.0, 22.0), captionOf(camera_) + (isMainView ? " · " + countShown(bench_) : ""));
}

} // namespace spherefit::editor
