// The tools that put new shapes into the mesh.
#include "authoring/place/box_placement.hpp"
#include "authoring/place/placement.hpp"
#include "editor/document/edits.hpp"
#include "editor/text/messages.hpp"
#include "editor/tools/tool.hpp"
#include "editor/view/colors.hpp"
#include "fit/mirroring.hpp"

namespace spherefit::editor {
namespace {

using authoring::Placement;
using glm::dvec3;

std::optional<Placement> placementAt(const Document& document, const View& view, QPointF pixel) {
    model::Cast ray = view.rayAt(pixel);
    ray.accepts = document.editableMeshes();
    return authoring::placeInside(document.shape()->model, document.shape()->caster(), ray);
}

std::size_t partOf(const Document& document, const Placement& placement) {
    return document.binding().partOfMesh[placement.mesh].value();
}

void addSelected(Draft& draft, std::size_t part, const Shape& shape) {
    draft.selection.push_back(draft.add(part, namedShape(draft.spec.parts[part], shape), shape));
}

Hover ghostOf(const Document& document, std::size_t part, const Shape& shape) {
    Hover hover{.ghosts = {shape}, .ghostColor = document.spec().parts[part].color, .cursor = Qt::CrossCursor};
    if (document.isSymmetric() && !document.moment())
        hover.ghosts.push_back(fit::reflected(shape, document.mirrorPlane()));
    return hover;
}

class AddDrag final : public EditDrag {
public:
    AddDrag(Document& document, const View& view, const Placement& placement)
        : EditDrag(document, Text::tr("Add sphere")),
          view_(view),
          part_(partOf(document, placement)),
          sphere_(placement.sphere) {}

    void update(const Pointer& pointer) override {
        pixel_ = pointer.position;
        const double reach = distanceFromLine(view_.rayAt(pixel_), sphere_.center);

        // A click with a shaking hand should not shrink the sphere to a few pixels.
        sizing_ = sizing_ || reach > std::min<double>(sphere_.radius, 14.0 * view_.pixelSizeAt(sphere_.center));
        if (sizing_) sphere_.radius = static_cast<float>(std::max(reach, 2.0 * view_.pixelSizeAt(sphere_.center)));
        transaction_.preview([&](Draft& draft) {
            draft.selection.clear();
            addSelected(draft, part_, Shape::of(sphere_));
        });
    }

    void paint(QPainter& painter) const override {
        paintLabel(painter, pixel_, Text::tr("Radius %1").arg(shortNumber(sphere_.radius)));
    }

private:
    View view_;
    std::size_t part_;
    Sphere sphere_;
    QPointF pixel_;
    bool sizing_ = false;
};

/// A straight line drawn over the mesh.
class StrokeDrag : public EditDrag {
public:
    StrokeDrag(Document& document, const QString& label, const View& view, QPointF from)
        : EditDrag(document, label), document_(document), view_(view), from_(from), to_(from) {}

    void paint(QPainter& painter) const override {
        painter.setPen(QPen(colors::highlight, 1.5, Qt::DashLine));
        painter.drawLine(from_, to_);
    }

protected:
    /// The first point on the way that is over the mesh, so that a stroke may begin and end beside it.
    std::optional<Placement> firstOnMesh(QPointF from, QPointF to) const {
        const int steps = static_cast<int>(lengthOf(to - from) / 2.0) + 1;
        for (int step = 0; step <= steps; ++step)
            if (auto placement = placementAt(document_, view_, from + (to - from) * step / steps)) return placement;
        return std::nullopt;
    }

    const Document& document_;
    View view_;
    QPointF from_;
    QPointF to_;
};

class ChainDrag final : public StrokeDrag {
public:
    ChainDrag(Document& document, const Options& options, const View& view, QPointF from)
        : StrokeDrag(document, Text::tr("Add chain"), view, from), options_(options) {}

    void update(const Pointer& pointer) override {
        to_ = pointer.position;
        const std::vector<Placement> links = chain();
        transaction_.preview([&](Draft& draft) {
            if (!links.empty()) draft.selection.clear();
            for (const Placement& link : links) addSelected(draft, partOf(document_, link), Shape::of(link.sphere));
        });
    }

    void paint(QPainter& painter) const override {
        StrokeDrag::paint(painter);
        paintLabel(painter, to_, Text::tr("%n sphere(s), scroll for more or fewer", nullptr, options_.chainCount));
    }

private:
    std::vector<Placement> chain() const {
        const std::optional<Placement> first = firstOnMesh(from_, to_);
        const std::optional<Placement> last = firstOnMesh(to_, from_);
        if (!first || !last || first->sphere.center == last->sphere.center) return {};
        const dvec3 start = first->sphere.center;
        const dvec3 span = dvec3(last->sphere.center) - start;
        const auto linkAt = [&](double share) -> std::optional<Placement> {
            const std::optional<QPointF> pixel = view_.project(start + share * span);
            std::optional<Placement> link = pixel ? placementAt(document_, view_, *pixel) : std::nullopt;
            if (!link || options_.chainSize == ChainSize::Thickness) return link;
            link->sphere = authoring::spanCrossSection(document_.shape()->model, document_.shape()->caster(), *link,
                                                       glm::normalize(span));
            // A sparse row swells towards its neighbours, or most bullets would pass between them.
            const auto touching = static_cast<float>(0.5 * glm::length(span) / options_.chainCount);
            link->sphere.radius = std::clamp(touching, link->sphere.radius, 1.7F * link->sphere.radius);
            return link;
        };

        // Each stands for an equal length of the stroke, so the end ones do not hang half over a wing's tip.
        std::vector<Placement> links;
        for (int index = 0; index < options_.chainCount; ++index)
            if (const auto link = linkAt((index + 0.5) / options_.chainCount)) links.push_back(*link);
        return links;
    }

    const Options& options_;
};

class CapsuleDrag final : public StrokeDrag {
public:
    using StrokeDrag::StrokeDrag;

    void update(const Pointer& pointer) override {
        to_ = pointer.position;
        const std::vector<Placement> stroke = placementsOnStroke();
        capsule_.reset();
        if (!stroke.empty())
            capsule_ = authoring::capsuleThrough(document_.shape()->model, document_.shape()->caster(), stroke);
        transaction_.preview([&](Draft& draft) {
            if (!capsule_) return;
            draft.selection.clear();
            addSelected(draft, commonestPart(stroke), Shape::of(*capsule_));
        });
    }

    void paint(QPainter& painter) const override {
        StrokeDrag::paint(painter);
        if (capsule_) paintLabel(painter, to_, lengthLabel(*capsule_));
    }

private:
    std::vector<Placement> placementsOnStroke() const {
        constexpr int steps = 12;
        const std::optional<Placement> first = firstOnMesh(from_, to_);
        const std::optional<Placement> last = firstOnMesh(to_, from_);
        if (!first || !last) return {};
        const QPointF from = view_.project(first->sphere.center).value_or(from_);
        const QPointF to = view_.project(last->sphere.center).value_or(to_);
        std::vector<Placement> stroke{*first};
        for (int step = 1; step < steps; ++step)
            if (const auto placement = placementAt(document_, view_, from + (to - from) * step / steps))
                stroke.push_back(*placement);
        stroke.push_back(*last);
        return stroke;
    }

    std::size_t commonestPart(std::span<const Placement> stroke) const {
        std::vector<std::size_t> parts;
        for (const Placement& placement : stroke) parts.push_back(partOf(document_, placement));
        return std::ranges::max(parts, {}, [&](std::size_t part) { return std::ranges::count(parts, part); });
    }

    std::optional<Capsule> capsule_;
};

class BoxDrag final : public EditDrag {
public:
    BoxDrag(Document& document, const View& view, const authoring::BoxOnSurface& surface)
        : EditDrag(document, Text::tr("Add box")),
          view_(view),
          surface_(surface),
          part_(document.binding().partOfMesh[surface.entry().mesh].value()),
          box_(surface.whole()) {}

    void update(const Pointer& pointer) override {
        pixel_ = pointer.position;
        const model::SurfaceHit& entry = surface_.entry();
        // A click with a shaking hand is a click.
        const bool isDragged = lengthOf(pixel_ - view_.project(entry.point).value_or(pixel_)) > 10.0;
        if (const auto corner = view_.onPlane(pixel_, entry.point, entry.normal); corner && isDragged)
            box_ = surface_.upTo(*corner);
        transaction_.preview([&](Draft& draft) {
            draft.selection.clear();
            addSelected(draft, part_, box_);
        });
    }

    void paint(QPainter& painter) const override { paintLabel(painter, pixel_, sizeLabel(box_)); }

private:
    View view_;
    authoring::BoxOnSurface surface_;
    std::size_t part_;
    Shape box_;
    QPointF pixel_;
};

class BoxTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return Text::tr("Click a surface, or drag a rectangle on it, to add a box as deep as the mesh.");
    }

    Hover hover(const View& view, const Pointer& pointer) override {
        const auto surface = surfaceAt(view, pointer);
        return surface
                   ? ghostOf(document_, document_.binding().partOfMesh[surface->entry().mesh].value(), surface->whole())
                   : Hover();
    }

    void click(const View& view, const Pointer& pointer) override {
        const std::unique_ptr<Drag> drag = beginDrag(view, pointer);
        if (!drag) return;
        drag->update(pointer);
        drag->end();
    }

    std::unique_ptr<Drag> beginDrag(const View& view, const Pointer& pressed) override {
        const auto surface = surfaceAt(view, pressed);
        return surface ? std::make_unique<BoxDrag>(document_, view, *surface) : nullptr;
    }

private:
    std::optional<authoring::BoxOnSurface> surfaceAt(const View& view, const Pointer& pointer) const {
        model::Cast ray = view.rayAt(pointer.position);
        ray.accepts = document_.editableMeshes();
        return authoring::BoxOnSurface::find(document_.shape()->model, document_.shape()->caster(), ray);
    }
};

class AddTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return Text::tr("Click the model to add a sphere as thick as the mesh there. Drag to size it yourself.");
    }

    Hover hover(const View& view, const Pointer& pointer) override {
        const std::optional<Placement> placement = placementAt(document_, view, pointer.position);
        return placement ? ghostOf(document_, partOf(document_, *placement), Shape::of(placement->sphere)) : Hover();
    }

    void click(const View& view, const Pointer& pointer) override {
        const std::optional<Placement> placement = placementAt(document_, view, pointer.position);
        if (!placement) return;
        document_.edit(Text::tr("Add sphere"), [&](Draft& draft) {
            draft.selection.clear();
            addSelected(draft, partOf(document_, *placement), Shape::of(placement->sphere));
        });
    }

    std::unique_ptr<Drag> beginDrag(const View& view, const Pointer& pressed) override {
        const std::optional<Placement> placement = placementAt(document_, view, pressed.position);
        return placement ? std::make_unique<AddDrag>(document_, view, *placement) : nullptr;
    }
};

class CapsuleTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return Text::tr("Drag along a limb or a barrel to add a capsule that follows its middle and its thickness.");
    }

    std::unique_ptr<Drag> beginDrag(const View& view, const Pointer& pressed) override {
        return std::make_unique<CapsuleDrag>(document_, Text::tr("Add capsule"), view, pressed.position);
    }
};

class ChainTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return Text::tr(
            "Drag along a wing or a barrel to lay a row of spheres. Scroll while dragging for more or fewer.");
    }

    std::unique_ptr<Drag> beginDrag(const View& view, const Pointer& pressed) override {
        return std::make_unique<ChainDrag>(document_, options_, view, pressed.position);
    }

    Options scrolled(Options options, int notches) const override {
        options.chainCount = std::clamp(options.chainCount + notches, 2, 64);
        return options;
    }
};

} // namespace

const ToolType addTool{.name = [] { return Text::tr("Add"); },
                       .tip = [] { return Text::tr("Click the model to add a sphere inside it."); },
                       .keys = "Shift+A",
                       .icon = "add",
                       .make = makeTool<AddTool>};

const ToolType capsuleTool{.name = [] { return Text::tr("Capsule"); },
                           .tip = [] { return Text::tr("Drag along a limb or a barrel for a capsule."); },
                           .keys = "K",
                           .icon = "capsule",
                           .make = makeTool<CapsuleTool>};

const ToolType boxTool{.name = [] { return Text::tr("Box"); },
                       .tip = [] { return Text::tr("Click a surface, or drag on it, for a box."); },
                       .keys = "U",
                       .icon = "box",
                       .place = ToolType::Place::Button,
                       .make = makeTool<BoxTool>};

const ToolType chainTool{.name = [] { return Text::tr("Chain"); },
                         .tip = [] { return Text::tr("Drag along a wing or a barrel for a row of spheres."); },
                         .keys = "C",
                         .icon = "chain",
                         .place = ToolType::Place::Button,
                         .make = makeTool<ChainTool>};

} // namespace spherefit::editor
