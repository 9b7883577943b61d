#include "editor/document/document.hpp"

#include <QScopedValueRollback>

#include "authoring/parts/set_roles.hpp"
#include "editor/document/mirror.hpp"

namespace spherefit::editor {

Document::Transaction::Transaction(Document& document, QString label, Mirroring mirroring)
    : document_(document), label_(std::move(label)), mirroring_(mirroring) {
    if (!document_.mayChange()) return;
    document_.finishTyping();
    document_.cancelTransaction();
    start_ = document_.draft_;
    document_.transaction_ = this;
}

Document::Transaction::~Transaction() {
    if (isOpen()) document_.cancelTransaction();
}

void Document::Transaction::preview(const Change& change) {
    if (!isOpen() || !document_.mayChange()) return;
    const QScopedValueRollback busy(document_.isBusy_, true);
    Draft draft = start_;
    change(draft);
    draft.settle();
    if (mirroring_ == Mirroring::Live && document_.symmetric_) {
        Mirror(*document_.asset_, draft.spec, document_.mirrorPlane_).follow(start_, draft);
        draft.settle();
    }
    document_.show(std::move(draft));
}

void Document::Transaction::commit(Merge merge) {
    if (!isOpen() || !document_.mayChange()) return;
    document_.transaction_ = nullptr;
    if (document_.draft_.spec == start_.spec) return;
    document_.history_.push(label_, start_, document_.draft_, merge);
    ++document_.revision_;
    document_.announceHistory();
}

Document::Document() : asset_(emptyAsset()), shape_(asset_), clips_(asset_->model, {}) {
    for (const auto signal : {&Document::assetChanged, &Document::poseChanged, &Document::specChanged,
                              &Document::selectionChanged, &Document::visibilityChanged, &Document::symmetryChanged})
        connect(this, signal, this, &Document::changed);
}

bool Document::mayChange() const {
    if (isBusy_) qCritical("The document was changed from within an edit or one of its signals.");
    return !isBusy_;
}

void Document::finishTyping() {
    if (isBusy_ || isFinishingTyping_ || isBeingEdited()) return;
    const QScopedValueRollback finishing(isFinishingTyping_, true);
    emit typingWanted();
}

void Document::reset(AssetPtr asset, Spec spec) {
    if (!mayChange()) return;
    finishTyping();
    emit aboutToReset();
    const QScopedValueRollback busy(isBusy_, true);
    transaction_ = nullptr;
    asset_ = std::move(asset);
    draft_ = {.spec = std::move(spec), .nextId = draft_.nextId};
    draft_.settle();
    binding_ = authoring::bind(draft_.spec, asset_->model);
    moment_.reset();
    takeClips({asset_->model, draft_.spec});
    hidden_.clear();
    mirrorPlane_ = asset_->symmetry.plane;
    symmetric_ = false;
    history_.clear();
    emit wasReset();
    emit assetChanged();
    emit clipsChanged();
    emit poseChanged();
    emit specChanged();
    emit selectionChanged();
    emit visibilityChanged();
    emit symmetryChanged();
    emit historyChanged();
}

void Document::replaceAsset(AssetPtr asset) {
    if (!mayChange()) return;
    finishTyping();
    cancelTransaction();
    const QScopedValueRollback busy(isBusy_, true);
    const AssetPtr old = std::exchange(asset_, std::move(asset)); // The old clips lead into it.
    binding_ = authoring::bind(draft_.spec, asset_->model);
    mirrorPlane_ = asset_->symmetry.plane;
    takeClips({asset_->model, draft_.spec});
    emit assetChanged();
    emit clipsChanged();
    emit poseChanged();
    emit symmetryChanged();
}

void Document::setMoment(const std::optional<model::Moment>& moment) {
    if (moment == moment_ || !mayChange()) return;
    cancelTransaction();
    const QScopedValueRollback busy(isBusy_, true);
    moment_ = moment;
    takePose();
    emit poseChanged();
}

void Document::takeClips(authoring::Clips clips) {
    if (const std::optional<model::Moment> before = std::exchange(moment_, std::nullopt)) {
        const authoring::Clips::Turning* turning = clips_.turningOf(before->clip);
        for (std::size_t clip = 0; clip < clips.size(); ++clip) {
            const authoring::Clips::Turning* now = clips.turningOf(clip);
            const bool areSwivels = turning != nullptr && now != nullptr;
            if (clips.nameOf(clip) == clips_.nameOf(before->clip) ||
                (!moment_ && areSwivels && now->part == turning->part))
                moment_ = {clip, areSwivels ? now->timeOf(turning->degreesAt(before->time)) : before->time};
        }
    }
    clips_ = std::move(clips);
    takePose();
}

void Document::takePose() {
    shape_ = moment_ ? std::make_shared<const Asset>(clips_, *moment_) : asset_;
    draft_.pose = moment_ ? authoring::Pose(shape_->model) : authoring::Pose();
    spheres_ = draft_.spheres();
}

Spec Document::posedSpec() const {
    if (!moment_) return spec();
    return authoring::withWindowsAt(draft_.pose.applyTo(spec()), clips_.nameOf(moment_->clip), moment_->time);
}

bool Document::isOrphan(std::size_t part) const {
    const bool namesMesh = !spec().parts[part].node.empty() || !spec().parts[part].sources.empty();
    if (!namesMesh || !hasModel() || !binding_.meshesOfPart[part].empty()) return false;
    const std::optional<model::Index> node = asset_->model.findNode(spec().parts[part].node);
    return !node || !asset_->model.nodes[*node].isEmptied;
}

model::Bounds Document::bounds() const {
    model::Bounds bounds = asset_->model.bounds;
    if (!bounds.empty()) return bounds;
    for (const PartSpec& part : spec().parts) bounds.add(PartSpace(part).defaultSphereInModel());
    if (bounds.empty() || !std::isnormal(bounds.radius())) return {glm::vec3(-1.0F), glm::vec3(1.0F)};
    return bounds;
}

void Document::edit(const QString& label, const Change& change, Mirroring mirroring, Merge merge) {
    Transaction transaction(*this, label, mirroring);
    transaction.preview(change);
    transaction.commit(merge);
}

void Document::replaceSpec(const QString& label, const Spec& spec) {
    edit(
        label, [&](Draft& draft) { draft.spec = spec; }, Mirroring::Off);
}

void Document::undo() {
    if (!mayChange()) return;
    finishTyping();
    if (isBeingEdited())
        cancelTransaction();
    else if (history_.canUndo())
        goTo(history_.stepBack());
}

void Document::redo() {
    if (!mayChange()) return;
    finishTyping();
    cancelTransaction();
    if (history_.canRedo()) goTo(history_.stepForward());
}

void Document::goTo(const History::State& state) {
    ++revision_;
    show({*state.spec, state.selection});
    announceHistory();
}

void Document::setModified(bool modified) {
    history_.setClean(!modified);
    announceHistory();
}

void Document::announceHistory() {
    const QScopedValueRollback busy(isBusy_, true);
    emit historyChanged();
}

void Document::select(Selection selection) {
    if (selection == draft_.selection || !mayChange()) return;
    finishTyping();
    const QScopedValueRollback busy(isBusy_, true);
    draft_.selection = std::move(selection);
    draft_.settle();
    emit selectionChanged();
}

void Document::setSymmetry(const model::MirrorPlane& plane, bool live) {
    mirrorPlane_ = plane;
    symmetric_ = live;
    emit symmetryChanged();
}

bool Document::isShown(const PlacedShape& sphere) const {
    const PartSpec& part = spec().parts[sphere.part];
    return part.enabled && !isHidden(part.tag) && !isHidden(sphere.id);
}

bool Document::isMeshShown(model::Index mesh) const {
    const std::optional<std::size_t> part = binding_.partOfMesh[mesh];
    return !part || !isHidden(spec().parts[*part].tag);
}

void Document::setHidden(std::span<const Id> ids, bool hidden) {
    for (const Id id : ids) {
        if (hidden)
            hidden_.insert(id);
        else
            hidden_.erase(id);
    }
    emit visibilityChanged();
}

void Document::showAll() {
    hidden_.clear();
    emit visibilityChanged();
}

model::MeshFilter Document::editableMeshes() const {
    return [this](model::Index mesh) {
        const std::optional<std::size_t> part = binding_.partOfMesh[mesh];
        return part && spec().parts[*part].enabled && isMeshShown(mesh);
    };
}

void Document::show(Draft draft) {
    const QScopedValueRollback busy(isBusy_, true);
    const bool newSpec = draft.spec != draft_.spec;
    const bool newSelection = draft.selection != draft_.selection;
    if (transaction_ == nullptr) draft.nextId = std::max(draft.nextId, draft_.nextId); // No id comes back after undo.
    draft.pose = draft_.pose;
    draft_ = std::move(draft);
    if (newSpec) {
        binding_ = authoring::bind(draft_.spec, asset_->model);
        spheres_ = draft_.spheres();
        if (authoring::Clips clips(asset_->model, draft_.spec); clips != clips_) {
            takeClips(std::move(clips));
            emit clipsChanged();
            emit poseChanged();
        }
        emit specChanged();
    }
    if (newSelection) emit selectionChanged();
}

void Document::cancelTransaction() {
    if (const Transaction* open = std::exchange(transaction_, nullptr)) show(open->start_);
}

} // namespace spherefit::editor
