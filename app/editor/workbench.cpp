#include "editor/workbench.hpp"

#include "authoring/parts/new_spec.hpp"
#include "editor/document/set_edits.hpp"
#include "editor/document/zone_edits.hpp"
#include "editor/view/colors.hpp"

namespace spherefit::editor {

Workbench::Workbench()
    : tool_(toolType_->make(document, options_, range)),
      views_{ViewController(*this), ViewController(*this), ViewController(*this), ViewController(*this)} {
    connect(&document, &Document::aboutToReset, this, &Workbench::cancelDrag);
    connect(&document, &Document::wasReset, this, [this] {
        options_.up = document.asset()->model.zIsUp ? UpAxis::Z : UpAxis::Y;
        options_.snapStep = roundStep(document.bounds().radius() / 50.0);
        options_.errorOverlay = false;
        windowFaults_.clear();
        setTool(std::ranges::all_of(document.spec().parts, authoring::hasUntouchedDefault) ? addTool : moveTool);
        resetViews();
        emit optionsChanged();
    });
    connect(&session, &Session::opened, &fitter, &Fitter::recallLastFit);
    connect(&fitter, &Fitter::landed, &session, &Session::noteChangeByTool);
    connect(&session, &Session::saved, &library, &Library::refresh);
    connect(&document, &Document::changed, this, &Workbench::viewsChanged);
    connect(&fitter, &Fitter::stateChanged, this, &Workbench::viewsChanged);
    connect(this, &Workbench::optionsChanged, this, &Workbench::viewsChanged);
    connect(&range, &FiringRange::changed, this, &Workbench::viewsChanged);
    connect(&range, &FiringRange::changed, this, &Workbench::keepTime);
    connect(&duel, &Duel::changed, this, [this] {
        emit viewsChanged();
        if (!duel.verdict() || !std::exchange(awaitsVerdict_, false)) return;
        const auto& [onShapes, onMeshes, isDodged] = *duel.verdict();
        timeline.playUpTo(onShapes ? onShapes->time : onMeshes ? onMeshes->time : timeline.duration());
    });
    for (const auto signal : {&Document::historyChanged, &Document::assetChanged})
        connect(&document, signal, this, &Workbench::flagWindows, Qt::QueuedConnection);
    ticker_.setInterval(16);
    ticker_.callOnTimeout(
        this, [this] { range.advance(std::min(static_cast<double>(sinceTick_.restart()) / 1000.0, 0.25)); });
}

Workbench::~Workbench() {
    cancelDrag();
}

void Workbench::setOptions(const Options& options) {
    const Options before = std::exchange(options_, options);
    if (before.fourViews != options.fourViews) cancelDrag();
    if (before.up != options.up) resetViews();
    if (before != options) emit optionsChanged();
}

Color Workbench::colorOf(const PartSpec& part) const {
    return colorsByZone() ? colorOfZone(document.spec(), part.zone) : part.color;
}

Color Workbench::colorOf(const PartSpec& part, const SphereSpec& shape) const {
    if (const SetRole role = setOf(document.spec(), part, shape).role; role != SetRole::Hurt) return colors::of(role);
    return colorsByZone() ? colorOfZone(document.spec(), zoneNameOf(part, shape)) : shape.color.value_or(part.color);
}

void Workbench::setTool(const ToolType& type) {
    cancelDrag();
    toolType_ = &type;
    tool_ = type.make(document, options_, range);
    hover_ = {};
    range.setOpen(type.opensRange);
    emit toolChanged();
}

void Workbench::setHover(Hover hover) {
    if (hover == hover_) return;
    hover_ = std::move(hover);
    emit viewsChanged();
}

void Workbench::addRival(AssetPtr asset, std::optional<Spec> spec) {
    range.addRival(std::move(asset), std::move(spec));
    setTool(pushTool);
    for (ViewController& view : views_) view.frameAll();
}

void Workbench::setDuel(const DuelSettings& settings) {
    const bool wasShown = duel.isShown();
    if (settings.isOn && !range.isOpen()) setTool(shootTool);
    duel.setSettings(settings);
    if (wasShown || !duel.isShown()) return;
    // From the front the opponent would hide the swing.
    const glm::dvec3 up = upOf(options_.up);
    const glm::dvec3 front = duel.front();
    views_.front().orbitTo(glm::cross(front, up) + 0.15 * front + 0.3 * up);
    for (ViewController& view : views_) view.frameAll();
}

void Workbench::swing() {
    DuelSettings settings = duel.settings();
    settings.isOn = true;
    setDuel(settings);
    awaitsVerdict_ = duel.hasSwing();
}

void Workbench::flagWindows() {
    const QString faults =
        document.hasModel() ? toQt(Message::joined(authoring::notesOnWindows(document.spec(), document.asset()->model)))
                            : QString();
    if (std::exchange(windowFaults_, faults) == faults) return;
    if (faults.isEmpty()) return notices.dismiss(Notice::Topic::Windows);
    const bool hasLostWindows = !lostClipsOf(document).empty();
    notices.post(Notice::Topic::Windows,
                 {.text = hasLostWindows ? faults + ' ' + Text::tr("They are kept. See the Combat menu.") : faults,
                  .isWarning = true});
}

bool Workbench::cancelDrag() {
    return std::ranges::count_if(views_, [](ViewController& view) { return view.cancel(); }) > 0;
}

void Workbench::resetViews() {
    range.setUp(upOf(options_.up));
    const std::array<std::optional<Side>, 4> sides{std::nullopt, Side::Top, Side::Front, Side::Right};
    for (std::size_t index = 0; index < views_.size(); ++index) views_[index].reset(sides[index]);
}

void Workbench::keepTime() {
    if (!range.isMoving()) return ticker_.stop();
    if (ticker_.isActive()) return;
    sinceTick_.start();
    ticker_.start();
}

} // namespace spherefit::editor
