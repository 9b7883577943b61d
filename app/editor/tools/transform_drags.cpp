#include "editor/tools/transform_drags.hpp"

#include <glm/gtc/quaternion.hpp>

#include "authoring/place/box_placement.hpp"
#include "editor/document/bone_edits.hpp"
#include "editor/document/edits.hpp"
#include "editor/text/messages.hpp"
#include "editor/view/colors.hpp"

namespace spherefit::editor {
namespace {

using glm::dvec3;
using Kind = Handle::Kind;

class TransformDrag : public EditDrag {
public:
    TransformDrag(const DragStart& start, const QString& label)
        : EditDrag(start.document, label),
          start_(start),
          spheres_(start.document.draft().selectedSpheres()),
          pivot_(middleOf(spheres_)) {}

    void update(const Pointer& pointer) final {
        pixel_ = pointer.position;
        typed_.reset();
        snapping_ = start_.options.snap != pointer.modifiers.testFlag(Qt::ControlModifier);
        follow();
    }

    void enter(double amount) final {
        typed_ = amount;
        follow();
    }

    void paint(QPainter& painter) const override { paintLabel(painter, pixel_, readout_); }

protected:
    virtual void follow() = 0;

    void show(const QString& readout, const std::function<Shape(const PlacedShape&)>& reshape) {
        readout_ = readout;
        transaction_.preview([&](Draft& draft) {
            for (const PlacedShape& placed : spheres_) draft.place(placed, reshape(placed));
        });
    }

    Shape aboutPivot(const Shape& shape, const glm::dmat3& linear, double scale) const {
        return shape.transformed(pivot_ + linear * (dvec3(shape.center) - pivot_), linear, scale);
    }

    double snapped(double value, double step) const { return snapping_ ? std::round(value / step) * step : value; }
    QPointF pivotPixel() const { return start_.view.project(pivot_).value_or(start_.pixel); }

    /// How far the pointer is along the axis through a point.
    std::optional<double> along(const dvec3& axis, QPointF pixel, const dvec3& through) const {
        const dvec3 sight = start_.view.rayAt(start_.view.project(through).value_or(start_.pixel)).direction;
        const auto point = start_.view.onPlane(pixel, through, glm::normalize(sight - axis * glm::dot(sight, axis)));
        return point ? std::optional(glm::dot(*point - through, axis)) : std::nullopt;
    }

    void paintAxis(QPainter& painter, const glm::dmat3& axes, int axis) const {
        const dvec3 step = axes[axis] * start_.view.pixelSizeAt(pivot_);
        const QPointF unit = start_.view.project(pivot_ + step).value_or(pivotPixel()) - pivotPixel();
        if (lengthOf(unit) == 0.0) return;
        painter.setPen(QPen(colors::faded(colors::axes[axis], 0.7F), 1.0));
        painter.drawLine(pivotPixel() - 4000.0 * unit / lengthOf(unit), pivotPixel() + 4000.0 * unit / lengthOf(unit));
    }

    const DragStart start_;
    const std::vector<PlacedShape> spheres_;
    const dvec3 pivot_;
    QPointF pixel_;
    std::optional<double> typed_;

private:
    bool snapping_ = false;
    QString readout_;
};

class MoveDrag final : public TransformDrag {
public:
    MoveDrag(const DragStart& start, const Handle& handle) : TransformDrag(start, Text::tr("Move")), handle_(handle) {}

    void paint(QPainter& painter) const override {
        for (int axis = 0; axis < 3; ++axis)
            if (handle_.kind != Kind::Free && (handle_.kind == Kind::Axis) == (axis == handle_.axis))
                paintAxis(painter, handle_.axes, axis);
        TransformDrag::paint(painter);
    }

private:
    std::optional<dvec3> grabbedAt(QPointF pixel) const {
        if (handle_.kind == Kind::Free) return start_.view.atDepthOf(pixel, pivot_);
        if (handle_.kind == Kind::Plane) return start_.view.onPlane(pixel, pivot_, handle_.direction());
        const std::optional<double> distance = along(handle_.direction(), pixel, pivot_);
        return distance ? std::optional(pivot_ + *distance * handle_.direction()) : std::nullopt;
    }

    std::optional<dvec3> stepTaken() const {
        // Without an axis a number goes along the first that is free, as in Blender.
        if (typed_)
            return *typed_ * (handle_.kind == Kind::Axis
                                  ? handle_.direction()
                                  : handle_.axes[handle_.kind == Kind::Plane && handle_.axis == 0 ? 1 : 0]);
        const std::optional<dvec3> from = grabbedAt(start_.pixel);
        const std::optional<dvec3> to = grabbedAt(pixel_);
        if (!from || !to) return std::nullopt;
        // In the model's axes it snaps to the grid, and in its own by steps.
        dvec3 step = (*to - *from) * handle_.axes;
        const dvec3 place = handle_.axes == glm::dmat3(1.0) ? pivot_ : dvec3(0.0);
        const double noise = 1e-9 * glm::length(step);
        for (int axis = 0; axis < 3; ++axis)
            step[axis] = std::abs(step[axis]) > noise
                             ? snapped(place[axis] + step[axis], start_.options.snapStep) - place[axis]
                             : 0.0;
        return handle_.axes * step;
    }

    void follow() override {
        if (const std::optional<dvec3> step = stepTaken())
            show(shortNumber(glm::length(*step)),
                 [&](const PlacedShape& placed) { return placed.shape.movedBy(*step); });
    }

    Handle handle_;
};

class RotateDrag final : public TransformDrag {
public:
    RotateDrag(const DragStart& start, const Handle& handle)
        : TransformDrag(start, Text::tr("Rotate")),
          axis_(handle.kind == Kind::Ring ? handle.direction() : start.view.camera.basis()[2]) {}

private:
    std::optional<double> degreesTurned() const {
        if (typed_) return typed_;
        const auto from = start_.view.onPlane(start_.pixel, pivot_, axis_);
        const auto to = start_.view.onPlane(pixel_, pivot_, axis_);
        if (!from || !to) return std::nullopt;
        const double angle = std::atan2(glm::dot(glm::cross(*from - pivot_, *to - pivot_), axis_),
                                        glm::dot(*from - pivot_, *to - pivot_));
        return snapped(glm::degrees(angle), 15.0);
    }

    void follow() override {
        const std::optional<double> degrees = degreesTurned();
        if (!degrees) return;
        const glm::dmat3 turn = glm::mat3_cast(glm::angleAxis(glm::radians(*degrees), axis_));
        show(shortNumber(*degrees) + u'°',
             [&](const PlacedShape& placed) { return aboutPivot(placed.shape, turn, 1.0); });
    }

    dvec3 axis_;
};

class ScaleDrag final : public TransformDrag {
public:
    ScaleDrag(const DragStart& start, const Handle& handle)
        : TransformDrag(start, Text::tr("Scale")), handle_(handle) {}

private:
    std::optional<double> factorTaken() const {
        // "0" is on the way to "0.5".
        if (typed_) return *typed_ > 0.0 ? *typed_ : 1.0;
        const auto reach = [&](QPointF pixel) {
            return handle_.kind == Kind::Stretch ? along(handle_.direction(), pixel, pivot_)
                                                 : lengthOf(pixel - pivotPixel());
        };
        const std::optional<double> from = reach(start_.pixel);
        const std::optional<double> to = reach(pixel_);
        if (!from || !to || *from == 0.0) return std::nullopt;
        return std::max(snapped(*to / *from, 0.1), 0.01);
    }

    void follow() override {
        const std::optional<double> taken = factorTaken();
        if (!taken) return;
        const double factor = *taken;

        const dvec3 direction = handle_.direction();
        const glm::dmat3 stretch = glm::dmat3(1.0) + (factor - 1.0) * glm::outerProduct(direction, direction);
        // What is round cannot be stretched, so an axis that would change nothing sizes it.
        const bool thickens =
            spheres_.size() == 1 && differenceOf(aboutPivot(spheres_[0].shape, stretch, 1.0), spheres_[0].shape) <
                                        1e-4 * std::abs(factor - 1.0) * spheres_[0].shape.thickness();
        show(u'×' + shortNumber(factor), [&](const PlacedShape& placed) {
            if (handle_.kind != Kind::Stretch) return aboutPivot(placed.shape, glm::dmat3(factor), factor);
            return thickens ? placed.shape.thickened(factor) : aboutPivot(placed.shape, stretch, 1.0);
        });
    }

    Handle handle_;
};

class OutlineDrag final : public TransformDrag {
public:
    OutlineDrag(const DragStart& start, const Shape& grabbed)
        : TransformDrag(start, Text::tr("Resize")), grabbed_(grabbed) {}

private:
    void follow() override {
        const auto reach = [&](QPointF pixel) {
            const model::Cast ray = start_.view.rayAt(pixel);
            return distanceFromLine(ray, sphereFacing(grabbed_, ray).center);
        };
        const double wanted = grabbed_.thickness() + reach(pixel_) - reach(start_.pixel);
        const double radius =
            std::max(snapped(wanted, start_.options.snapStep), 2.0 * start_.view.pixelSizeAt(grabbed_.center));
        show(Text::tr("Radius %1").arg(shortNumber(radius)),
             [&](const PlacedShape& placed) { return placed.shape.thickened(radius / grabbed_.thickness()); });
    }

    Shape grabbed_;
};

class EndDrag final : public TransformDrag {
public:
    EndDrag(const DragStart& start, const Grip& grabbed)
        : TransformDrag(start, Text::tr("Move end")), grabbed_(grabbed) {
        if (start.options.skeleton) joints_ = jointsOfParts(start.document);
    }

private:
    /// Of several behind each other, the one that is nearest in depth too.
    std::optional<dvec3> jointUnder(const dvec3& point) const {
        constexpr double withinPixels = 8.0;
        std::optional<dvec3> nearest;
        for (const PartJoint& joint : joints_) {
            const dvec3 place = joint.place;
            const std::optional<QPointF> pixel = start_.view.project(place);
            if (pixel && lengthOf(*pixel - pixel_) < withinPixels &&
                (!nearest || glm::distance(place, point) < glm::distance(*nearest, point)))
                nearest = place;
        }
        return nearest;
    }

    void follow() override {
        dvec3 point = grabbed_.point();
        const dvec3 step = start_.view.atDepthOf(pixel_, point) - start_.view.atDepthOf(start_.pixel, point);
        for (int axis = 0; axis < 3; ++axis)
            if (std::abs(step[axis]) > 1e-9 * glm::length(step))
                point[axis] = snapped(point[axis] + step[axis], start_.options.snapStep);
        const std::optional<dvec3> joint = jointUnder(point);
        Capsule capsule = grabbed_.placed.shape.capsule();
        (grabbed_.index == 0 ? capsule.start : capsule.end) = joint.value_or(point);
        show(joint ? Text::tr("On the joint. %1").arg(lengthLabel(capsule)) : lengthLabel(capsule),
             [&](const PlacedShape& placed) {
                 return placed.id == grabbed_.placed.id ? Shape::of(capsule) : placed.shape;
             });
    }

    Grip grabbed_;
    std::vector<PartJoint> joints_;
};

class FaceDrag final : public TransformDrag {
public:
    FaceDrag(const DragStart& start, const Grip& grabbed)
        : TransformDrag(start, Text::tr("Move face")), grabbed_(grabbed) {
        for (const std::vector<double>& inLine :
             authoring::surfacesAtFace(grabbed.placed.shape, grabbed.index, start.document.shape()->caster(),
                                       meshesAround(start.document, grabbed.placed)))
            for (const double step : inLine) surfaces_.push_back(step);
    }

private:
    /// Only one that is flat and parallel to the face, or every step over a curved one would stick.
    std::optional<double> surfaceNear(double step) const {
        const double pixel = start_.view.pixelSizeAt(grabbed_.point());
        std::optional<double> nearest;
        for (const double surface : surfaces_) {
            const auto isLevel = [&](double other) { return std::abs(other - surface) < 0.1 * pixel; };
            if (std::abs(surface - step) < (nearest ? std::abs(*nearest - step) : 7.0 * pixel) &&
                std::ranges::count_if(surfaces_, isLevel) >= 3)
                nearest = surface;
        }
        return nearest;
    }

    void follow() override {
        const Shape& box = grabbed_.placed.shape;
        const dvec3 normal = authoring::normalOfFace(box, grabbed_.index);
        const std::optional<double> from = along(normal, start_.pixel, grabbed_.point());
        const std::optional<double> to = along(normal, pixel_, grabbed_.point());
        if (!from || !to) return;
        const double size = 2.0 * box.halfSizes[grabbed_.index / 2];
        const std::optional<double> surface = surfaceNear(*to - *from);
        const double least = std::min(size, start_.view.pixelSizeAt(box.center));
        const double step =
            surface.value_or(std::max(snapped(size + *to - *from, start_.options.snapStep), least) - size);
        const Shape moved = authoring::withFaceMoved(box, grabbed_.index, step);
        show(surface ? Text::tr("On the surface. %1").arg(sizeLabel(moved)) : sizeLabel(moved),
             [&](const PlacedShape& placed) { return placed.id == grabbed_.placed.id ? moved : placed.shape; });
    }

    Grip grabbed_;
    std::vector<double> surfaces_;
};

} // namespace

std::unique_ptr<Drag> dragHandle(const DragStart& start, const Handle& handle) {
    switch (handle.kind) {
        case Kind::Ring:
        case Kind::ViewRing: return std::make_unique<RotateDrag>(start, handle);
        case Kind::Stretch:
        case Kind::Uniform: return std::make_unique<ScaleDrag>(start, handle);
        default: return std::make_unique<MoveDrag>(start, handle);
    }
}

std::unique_ptr<Drag> dragGrip(const DragStart& start, const Grip& grabbed) {
    if (grabbed.placed.shape.isBox()) return std::make_unique<FaceDrag>(start, grabbed);
    return std::make_unique<EndDrag>(start, grabbed);
}

std::unique_ptr<Drag> dragOutline(const DragStart& start, const PlacedShape& grabbed) {
    return std::make_unique<OutlineDrag>(start, grabbed.shape);
}

} // namespace spherefit::editor
