// Sets a part's pivot by a click, and turns it by a drag.
#include <glm/gtc/quaternion.hpp>

#include "editor/document/swivel_edits.hpp"
#include "editor/text/messages.hpp"
#include "editor/tools/tool.hpp"

namespace spherefit::editor {
namespace {

using Turning = authoring::Clips::Turning;

/// The point that was grabbed follows the pointer round the axis.
class TurnDrag : public Drag {
public:
    TurnDrag(Document& document, const View& view, Turning turning, const glm::dvec3& grabbed)
        : document_(document),
          view_(view),
          turning_(std::move(turning)),
          start_(document.moment()),
          grabbedAt_(degreesTurned(document, turning_.part)),
          degrees_(grabbedAt_),
          arm_(grabbed - turning_.pivot) {}

    ~TurnDrag() override {
        if (!hasEnded_ && start_.value_or(model::Moment()).clip < document_.clips().size()) document_.setMoment(start_);
    }

    void update(const Pointer& pointer) override {
        const auto distanceAt = [&](double degrees) {
            const glm::dvec3 turned = glm::angleAxis(glm::radians(degrees - grabbedAt_), turning_.axis) * arm_;
            const std::optional<QPointF> pixel = view_.project(turning_.pivot + turned);
            return pixel ? lengthOf(*pixel - pointer.position) : 1e9;
        };
        // Downhill from where it is, so that a ring seen edge-on does not flip to its far side.
        for (const double step : {1.0, -1.0})
            while (degrees_ + step >= turning_.from && degrees_ + step <= turning_.to &&
                   distanceAt(degrees_ + step) < distanceAt(degrees_))
                degrees_ += step;
        pointer_ = pointer.position;
        turnTo(document_, turning_.part, degrees_);
    }

    void end() override { hasEnded_ = true; }
    void paint(QPainter& painter) const override { paintLabel(painter, pointer_, degreesText(degrees_)); }

private:
    Document& document_;
    View view_;
    Turning turning_;
    std::optional<model::Moment> start_;
    double grabbedAt_;
    double degrees_;
    glm::dvec3 arm_;
    QPointF pointer_;
    bool hasEnded_ = false;
};

class SwivelTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return Text::tr("Click a part to give it a swivel, and again to put its pivot there. Drag it to turn it.");
    }

    Hover hover(const View& view, const Pointer& pointer) override {
        const std::optional<model::SurfaceHit> hit = surfaceAt(view, pointer);
        return {.cursor = !hit ? Qt::ArrowCursor : turningOf(*hit) != nullptr ? Qt::OpenHandCursor : Qt::CrossCursor};
    }

    void click(const View& view, const Pointer& pointer) override {
        const std::optional<model::SurfaceHit> hit = surfaceAt(view, pointer);
        if (!hit) return document_.select({});
        const std::size_t part = *document_.binding().partOfMesh[hit->mesh];
        const PartSpec& clicked = document_.spec().parts[part];
        const bool placesPivot = document_.clips().clipOfPart(part) && document_.draft().isSelected(clicked.tag);
        const glm::vec3 atRest = glm::dmat4(clicked.boneTransform) * safeInverse(document_.draft().spaceOf(part).bone) *
                                 glm::dvec4(hit->point, 1.0);
        document_.select({clicked.tag});
        if (!canSwivel(document_, part)) return;
        if (!placesPivot) return setSwivels(document_, part, true);
        document_.edit(Text::tr("Change swivel"), [&](Draft& draft) {
            changeSwivel(draft, part, document_.asset()->model,
                         [&](authoring::Swivel& swivel) { swivel.pivot = atRest; });
        });
    }

    std::unique_ptr<Drag> beginDrag(const View& view, const Pointer& pressed) override {
        const std::optional<model::SurfaceHit> hit = surfaceAt(view, pressed);
        const Turning* turning = hit ? turningOf(*hit) : nullptr;
        if (turning == nullptr) return nullptr;
        return std::make_unique<TurnDrag>(document_, view, *turning, hit->point);
    }

private:
    std::optional<model::SurfaceHit> surfaceAt(const View& view, const Pointer& pointer) const {
        model::Cast ray = view.rayAt(pointer.position);
        ray.accepts = document_.editableMeshes();
        return document_.shape()->caster().firstHit(ray);
    }

    /// The selected part's if that carries the mesh, or else the one that carries least besides.
    const Turning* turningOf(const model::SurfaceHit& hit) const {
        const authoring::Clips& clips = document_.clips();
        const auto rank = [&](const Turning* turning) {
            return std::pair(!document_.draft().isSelected(document_.spec().parts[turning->part].tag),
                             std::count(turning->turnsNode.begin(), turning->turnsNode.end(), true));
        };
        const Turning* best = nullptr;
        for (std::size_t clip = 0; clip < clips.size(); ++clip) {
            const Turning* turning = clips.turningOf(clip);
            if (turning == nullptr || !turning->turnsNode[clips.model().meshes[hit.mesh].node]) continue;
            if (best == nullptr || rank(turning) < rank(best)) best = turning;
        }
        return best;
    }
};

} // namespace

const ToolType swivelTool{.name = [] { return Text::tr("Swivel"); },
                          .tip = [] { return Text::tr("For a part that the game turns, such as a turret."); },
                          .keys = "Shift+T",
                          .icon = "rotate",
                          .place = ToolType::Place::MenuOnly,
                          .make = makeTool<SwivelTool>};

} // namespace spherefit::editor
