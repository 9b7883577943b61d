#include "editor/range/range_tools.hpp"

#include "editor/text/messages.hpp"
#include "editor/view/colors.hpp"

namespace spherefit::editor {
namespace {

using glm::dvec3;

/// Fires again for every few pixels that the pointer sweeps.
class StrafeDrag final : public Drag {
public:
    StrafeDrag(FiringRange& range, const View& view, QPointF pixel) : range_(range), view_(view), last_(pixel) {
        range_.fire(view_.rayAt(pixel));
    }

    void update(const Pointer& pointer) override {
        if (lengthOf(pointer.position - last_) < 14.0) return;
        last_ = pointer.position;
        range_.fire(view_.rayAt(last_));
    }

    void end() override {}

private:
    FiringRange& range_;
    View view_;
    QPointF last_;
};

class PushDrag final : public Drag {
public:
    using Place = std::function<void(const dvec3&)>;

    PushDrag(const View& view, QPointF pixel, const dvec3& middle, const dvec3& offset, Place place)
        : view_(view), grabbed_(view.atDepthOf(pixel, middle + offset)), offset_(offset), place_(std::move(place)) {}
    ~PushDrag() override {
        if (place_) place_(offset_);
    }

    void update(const Pointer& pointer) override {
        place_(offset_ + view_.atDepthOf(pointer.position, grabbed_) - grabbed_);
    }
    void end() override { place_ = nullptr; }

private:
    View view_;
    dvec3 grabbed_;
    dvec3 offset_;
    Place place_;
};

/// How well the ray picks a placed model: least for the nearest one that it strikes, else for the one it passes
/// closest.
std::pair<bool, double> remoteness(const Asset& asset, const glm::dmat4& world, const model::Cast& ray) {
    const glm::dmat4 toModel = glm::inverse(world);
    const auto hit = asset.caster().firstHit(
        {toModel * glm::dvec4(ray.origin, 1.0), glm::normalize(glm::dmat3(toModel) * ray.direction)});
    if (hit) return {false, hit->distance * glm::length(world[0])};
    return {true, distanceFromLine(ray, world * glm::dvec4(asset.model.bounds.center(), 1.0))};
}

class ShootTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return Text::tr("Click to fire from the camera, or drag to strafe. Orbit to see where the shots went.");
    }

    void click(const View& view, const Pointer& pointer) override { range_.fire(view.rayAt(pointer.position)); }

    std::unique_ptr<Drag> beginDrag(const View& view, const Pointer& pressed) override {
        return std::make_unique<StrafeDrag>(range_, view, pressed.position);
    }
};

class PushTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return range_.rival()
                   ? Text::tr("Drag either model against the other. Spheres that touch light up.")
                   : Text::tr(
                         "Drag the target to move it. The Range panel scales it, spins it and adds a second model.");
    }

    Hover hover(const View& /*view*/, const Pointer& /*pointer*/) override { return {.cursor = Qt::OpenHandCursor}; }

    std::unique_ptr<Drag> beginDrag(const View& view, const Pointer& pressed) override {
        const model::Cast ray = view.rayAt(pressed.position);
        if (const std::optional<Rival>& rival = range_.rival(); rival && range_.showsRival()) {
            glm::dmat4 world(1.0);
            world[3] = glm::dvec4(rival->offset, 1.0);
            if (remoteness(*rival->asset, world, ray) < remoteness(*document_.shape(), range_.targetWorld(), ray))
                return std::make_unique<PushDrag>(view, pressed.position, rival->asset->model.bounds.center(),
                                                  rival->offset,
                                                  [this](const dvec3& offset) { range_.moveRival(offset); });
        }
        return std::make_unique<PushDrag>(view, pressed.position, document_.bounds().center(), range_.targetOffset(),
                                          [this](const dvec3& offset) { range_.moveTarget(offset); });
    }
};

} // namespace

dvec3 impactOf(const Shot& shot) {
    const dvec3 from = shot.path.from;
    const dvec3 travel = dvec3(shot.path.to) - from;
    const std::optional<Hit>& onSpheres = shot.verdict.onSpheres;
    const std::optional<model::SurfaceHit>& onModel = shot.verdict.onModel;
    if (!onSpheres && !onModel) return from + 0.6 * travel;
    return from + glm::normalize(travel) * (onSpheres ? onSpheres->distance : onModel->distance);
}

void paintSelectedShot(QPainter& painter, const View& view, const FiringRange& range) {
    if (!range.selectedShot()) return;
    const Shot& shot = range.shots()[*range.selectedShot()];
    const std::optional<QPointF> pixel = view.project(range.targetWorld() * glm::dvec4(impactOf(shot), 1.0));
    if (!pixel || !QRectF(QPointF(), view.size).contains(*pixel)) return;
    const authoring::Outcome outcome = shot.verdict.outcome();
    const QString struck = range.struckBy(shot);
    painter.setPen(QPen(colors::of(outcome), 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(*pixel, 9.0, 9.0);
    paintLabel(painter, *pixel, struck.isEmpty() ? nameOf(outcome) : nameOf(outcome) + ": " + struck,
               colors::of(outcome).lighter(120));
}

const ToolType shootTool{.name = [] { return Text::tr("Shoot"); },
                         .tip = [] { return Text::tr("Fire bullets, and see what the game will see."); },
                         .keys = "B",
                         .icon = "shoot",
                         .opensRange = true,
                         .make = makeTool<ShootTool>};

const ToolType pushTool{.name = [] { return Text::tr("Push"); },
                        .tip = [] { return Text::tr("Drag the target, or a second model against it."); },
                        .keys = "P",
                        .icon = "stage",
                        .place = ToolType::Place::MenuOnly,
                        .opensRange = true,
                        .make = makeTool<PushTool>};

} // namespace spherefit::editor
