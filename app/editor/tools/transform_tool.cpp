#include "authoring/parts/new_spec.hpp"
#include "editor/text/text.hpp"
#include "editor/tools/transform_drags.hpp"
#include "editor/view/colors.hpp"

namespace spherefit::editor {
namespace {

bool extendsSelection(const Pointer& pointer) {
    return pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

/// An untouched default sphere covers half the view, so it gives way to the mesh and to a box until it is selected.
std::vector<PlacedShape> grabbableAt(const Document& document, const View& view, QPointF pixel) {
    std::vector<PlacedShape> spheres = spheresAt(document, view, pixel);
    std::erase_if(spheres, [&](const PlacedShape& sphere) {
        return authoring::hasUntouchedDefault(document.spec().parts[sphere.part]) &&
               !document.draft().isSelected(sphere.id);
    });
    return spheres;
}

Qt::CursorShape resizeCursor(QPointF outward) {
    constexpr std::array shapes{Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor, Qt::SizeBDiagCursor};
    const long eighth = std::lround(glm::degrees(std::atan2(outward.y(), outward.x())) / 45.0);
    return shapes[static_cast<std::size_t>((eighth + 8) % 4)];
}

class SelectDrag final : public Drag {
public:
    SelectDrag(Document& document, const View& view, const Pointer& pressed)
        : document_(document), view_(view), pressed_(pressed), before_(document.draft().selection) {}
    ~SelectDrag() override {
        if (!ended_) document_.select(before_);
    }

    void update(const Pointer& pointer) override {
        box_ = QRectF(pressed_.position, pointer.position).normalized();
        const Selection inside = spheresIn(document_, view_, box_);
        Selection selection = extendsSelection(pressed_) ? before_ : Selection();
        if (pressed_.modifiers.testFlag(Qt::ControlModifier))
            std::erase_if(selection, [&](Id id) { return std::ranges::count(inside, id) > 0; });
        else
            selection.insert(selection.end(), inside.begin(), inside.end());
        document_.select(std::move(selection));
    }

    void end() override { ended_ = true; }

    void paint(QPainter& painter) const override {
        painter.setPen(QPen(colors::accent, 1.0));
        painter.setBrush(colors::faded(colors::accent, 0.12F));
        painter.drawRect(box_);
    }

private:
    Document& document_;
    View view_;
    Pointer pressed_;
    Selection before_;
    QRectF box_;
    bool ended_ = false;
};

/// Selects, moves and resizes spheres, with the handles of one mode. It picks ends and faces first, then handles,
/// then the outlines of selected spheres, then spheres, then the mesh.
template <Gizmo::Mode mode>
class TransformTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        if (document_.draft().selectedSpheres().empty())
            return Text::tr(
                "Click a sphere to select it, again for the one behind. Drag a box for several; Shift adds.");
        const Shape last = document_.draft().selectedSpheres().back().shape;
        switch (mode) {
            case Gizmo::Mode::Move:
                if (last.isBox())
                    return Text::tr(
                        "Drag a face by its square, or the body. A face sticks to flat surfaces. Ctrl snaps, Esc "
                        "cancels.");
                if (!last.isSphere()) return Text::tr("Drag an end, the body or the outline. Ctrl snaps, Esc cancels.");
                return Text::tr("Drag to move, or drag the outline to resize. Ctrl snaps, Esc cancels.");
            case Gizmo::Mode::Rotate:
                return Text::tr("Drag a ring to turn the selected spheres as a group. Ctrl snaps.");
            case Gizmo::Mode::Scale:
                return Text::tr("Drag the ring to scale the group, or an axis to spread it. Ctrl snaps.");
        }
        return {};
    }

    Hover hover(const View& view, const Pointer& pointer) override {
        lit_.reset();
        if (const auto grip = gripAt(document_, view, pointer.position))
            return {.sphere = grip->placed.id, .cursor = Qt::SizeAllCursor};
        lit_ = handleAt(view, pointer.position);
        if (lit_) return {};
        if (const auto grabbed = outlineAt(document_, view, pointer.position)) {
            const Sphere facing = sphereFacing(grabbed->shape, view.rayAt(pointer.position));
            return {.sphere = grabbed->id,
                    .cursor = resizeCursor(pointer.position - view.project(facing.center).value_or(QPointF()))};
        }
        const std::vector<PlacedShape> under = grabbableAt(document_, view, pointer.position);
        return {.sphere = under.empty() ? 0 : under.front().id};
    }

    void leave() override { lit_.reset(); }

    void click(const View& view, const Pointer& pointer) override {
        const Id clicked = clickedAt(view, pointer);
        lastClick_ = pointer.position;
        Selection selection = extendsSelection(pointer) ? document_.draft().selection : Selection();
        if (clicked != 0 && std::erase(selection, clicked) == 0) selection.push_back(clicked);
        document_.select(std::move(selection));
    }

    std::unique_ptr<Drag> beginDrag(const View& view, const Pointer& pressed) override {
        const DragStart start{document_, options_, view, pressed.position};
        lastClick_.reset();
        if (const auto grip = gripAt(document_, view, pressed.position)) return dragGrip(start, *grip);
        lit_ = handleAt(view, pressed.position);
        if (lit_) return dragHandle(start, *lit_);
        if (const auto grabbed = outlineAt(document_, view, pressed.position)) return dragOutline(start, *grabbed);

        const std::vector<PlacedShape> under = grabbableAt(document_, view, pressed.position);
        const bool onSelected =
            std::ranges::any_of(under, [&](const auto& one) { return document_.draft().isSelected(one.id); });
        if (under.empty() || pressed.modifiers.testFlag(Qt::ShiftModifier) ||
            (extendsSelection(pressed) && !onSelected))
            return std::make_unique<SelectDrag>(document_, view, pressed);
        if (!onSelected) document_.select({under.front().id});
        return dragHandle(start, {Handle::Kind::Free});
    }

    void paint(QPainter& painter, const View& view) const override {
        if (const std::optional<Gizmo> handles = gizmo(view)) handles->paint(painter, lit_);
        painter.setPen(QPen(QColor(16, 18, 22), 1.5));
        painter.setBrush(colors::highlight);
        for (const Grip& grip : gripsIn(document_, view)) {
            const std::optional<QPointF> pixel = view.project(grip.point());
            if (pixel && grip.placed.shape.isBox())
                painter.drawRect(QRectF(*pixel - QPointF(4.5, 4.5), QSizeF(9.0, 9.0)));
            else if (pixel)
                painter.drawEllipse(*pixel, 5.5, 5.5);
        }
    }

private:
    Id clickedAt(const View& view, const Pointer& pointer) const {
        Selection candidates;
        std::vector<PlacedShape> under = spheresAt(document_, view, pointer.position);
        const auto defaults = std::stable_partition(under.begin(), under.end(), [&](const PlacedShape& sphere) {
            return !authoring::hasUntouchedDefault(document_.spec().parts[sphere.part]);
        });
        for (const PlacedShape& sphere : under) candidates.push_back(sphere.id);
        if (const auto mesh = meshAt(document_, view, pointer.position))
            if (const auto part = document_.binding().partOfMesh[mesh->mesh])
                candidates.insert(candidates.end() - (under.end() - defaults), document_.spec().parts[*part].tag);
        if (candidates.empty()) return 0;

        const Selection& selection = document_.draft().selection;
        const bool again = lastClick_ && lengthOf(pointer.position - *lastClick_) < 4.0 && selection.size() == 1;
        const auto current = again ? std::ranges::find(candidates, selection[0]) : candidates.end();
        const bool cycles =
            !extendsSelection(pointer) && current != candidates.end() && current + 1 != candidates.end();
        return cycles ? *(current + 1) : candidates.front();
    }

    std::optional<Gizmo> gizmo(const View& view) const {
        const std::vector<PlacedShape> selected = document_.draft().selectedSpheres();
        if (std::ranges::none_of(selected, [&](const PlacedShape& sphere) { return document_.isShown(sphere); }))
            return std::nullopt;
        // Stretched in other axes, a box would shear.
        const bool isOwn = options_.ownAxes || (mode == Gizmo::Mode::Scale && selected[0].shape.isBox());
        return Gizmo(mode, view, middleOf(selected), isOwn ? axesOf(selected) : glm::dmat3(1.0));
    }

    std::optional<Handle> handleAt(const View& view, QPointF pixel) const {
        const std::optional<Gizmo> handles = gizmo(view);
        return handles ? handles->handleAt(pixel) : std::nullopt;
    }

    std::optional<Handle> lit_;
    std::optional<QPointF> lastClick_;
};

} // namespace

const ToolType moveTool{.name = [] { return Text::tr("Move"); },
                        .tip = [] { return Text::tr("Select, move and resize spheres."); },
                        .keys = "G W",
                        .mayaKeys = "W Q",
                        .icon = "move",
                        .modal = Gizmo::Mode::Move,
                        .make = makeTool<TransformTool<Gizmo::Mode::Move>>};

const ToolType rotateTool{.name = [] { return Text::tr("Rotate"); },
                          .tip = [] { return Text::tr("Turn a group of spheres."); },
                          .keys = "R",
                          .mayaKeys = "E",
                          .icon = "rotate",
                          .place = ToolType::Place::Button,
                          .modal = Gizmo::Mode::Rotate,
                          .make = makeTool<TransformTool<Gizmo::Mode::Rotate>>};

const ToolType scaleTool{.name = [] { return Text::tr("Scale"); },
                         .tip = [] { return Text::tr("Scale or spread a group of spheres."); },
                         .keys = "S",
                         .mayaKeys = "R",
                         .icon = "scale",
                         .place = ToolType::Place::Button,
                         .modal = Gizmo::Mode::Scale,
                         .make = makeTool<TransformTool<Gizmo::Mode::Scale>>};

} // namespace spherefit::editor
