#include "editor/document/document.hpp"

#include "editor/document/mirror.hpp"

namespace spherefit::editor {

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& label, Draft before, Draft after, Merge merge)
        : QUndoCommand(label),
          document_(document),
          before_(std::move(before)),
          after_(std::move(after)),
          merge_(merge) {}

    void undo() override { document_.show(before_); }
    void redo() override { document_.show(after_); }
    int id() const override { return static_cast<int>(merge_); }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = dynamic_cast<const Command&>(*other);
        if (next.after_.selection != after_.selection || next.text() != text()) return false;
        after_ = next.after_;
        setObsolete(after_.spec == before_.spec);
        return true;
    }

private:
    Document& document_;
    Draft before_;
    Draft after_;
    Merge merge_;
};

Document::Transaction::Transaction(Document& document, QString label, Mirroring mirroring)
    : document_(document), label_(std::move(label)), mirroring_(mirroring) {
    document_.cancelTransaction();
    start_ = document_.draft_;
    document_.transaction_ = this;
}

Document::Transaction::~Transaction() {
    if (isOpen()) document_.cancelTransaction();
}

void Document::Transaction::preview(const Change& change) {
    if (!isOpen()) return;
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
    if (!isOpen()) return;
    document_.transaction_ = nullptr;
    if (document_.draft_.spec != start_.spec)
        document_.undoStack_.push(new Command(document_, label_, std::move(start_), document_.draft_, merge));
}

Document::Document() : asset_(emptyAsset()), shape_(asset_) {
    for (const auto signal : {&Document::assetChanged, &Document::poseChanged, &Document::specChanged,
                              &Document::selectionChanged, &Document::visibilityChanged, &Document::symmetryChanged})
        connect(this, signal, this, &Document::changed);
}

Document::~Document() {
    undoStack_.disconnect(); // It announces its own clearing, to views that would read a half-destroyed document.
}

void Document::reset(AssetPtr asset, Spec spec) {
    transaction_ = nullptr;
    asset_ = std::move(asset);
    draft_ = {.spec = std::move(spec), .nextId = draft_.nextId};
    draft_.settle();
    binding_ = authoring::bind(draft_.spec, asset_->model);
    moment_.reset();
    takePose();
    hidden_.clear();
    mirrorPlane_ = asset_->symmetry.plane;
    undoStack_.clear();
    emit wasReset();
    emit assetChanged();
    emit poseChanged();
    emit specChanged();
    emit selectionChanged();
    emit visibilityChanged();
    emit symmetryChanged();
}

void Document::replaceAsset(AssetPtr asset) {
    cancelTransaction();
    asset_ = std::move(asset);
    binding_ = authoring::bind(draft_.spec, asset_->model);
    mirrorPlane_ = asset_->symmetry.plane;
    if (moment_ && moment_->clip >= asset_->model.clips.size()) moment_.reset();
    takePose();
    emit assetChanged();
    emit poseChanged();
    emit symmetryChanged();
}

void Document::setMoment(const std::optional<model::Moment>& moment) {
    if (moment == moment_) return;
    cancelTransaction();
    moment_ = moment;
    takePose();
    emit poseChanged();
}

void Document::takePose() {
    shape_ = moment_ ? std::make_shared<const Asset>(*asset_, *moment_) : asset_;
    draft_.pose = moment_ ? authoring::Pose(shape_->model) : authoring::Pose();
    spheres_ = draft_.spheres();
}

Spec Document::posedSpec() const {
    return draft_.pose.applyTo(spec());
}

bool Document::isOrphan(std::size_t part) const {
    const bool namesMesh = !spec().parts[part].node.empty() || !spec().parts[part].sources.empty();
    return namesMesh && !asset_->model.meshes.empty() && binding_.meshesOfPart[part].empty();
}

model::Bounds Document::bounds() const {
    model::Bounds bounds = asset_->model.bounds;
    if (!bounds.empty()) return bounds;
    for (const PartSpec& part : spec().parts) {
        const Sphere sphere = PartSpace(part).defaultSphereInModel();
        bounds.add(sphere);
    }
    if (bounds.empty() || !std::isnormal(bounds.radius())) return {glm::vec3(-1.0F), glm::vec3(1.0F)};
    return bounds;
}

void Document::edit(const QString& label, const Change& change, Mirroring mirroring, Merge merge) {
    Transaction transaction(*this, label, mirroring);
    transaction.preview(change);
    transaction.commit(merge);
}

void Document::undo() {
    if (transaction_ != nullptr)
        cancelTransaction();
    else
        undoStack_.undo();
}

void Document::redo() {
    cancelTransaction();
    undoStack_.redo();
}

void Document::select(Selection selection) {
    if (selection == draft_.selection) return;
    draft_.selection = std::move(selection);
    draft_.settle();
    emit selectionChanged();
}

void Document::setSymmetry(const model::MirrorPlane& plane, bool live) {
    mirrorPlane_ = plane;
    symmetric_ = live;
    emit symmetryChanged();
}

bool Document::isShown(const PlacedSphere& sphere) const {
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
    const bool newSpec = draft.spec != draft_.spec;
    const bool newSelection = draft.selection != draft_.selection;
    if (transaction_ == nullptr) draft.nextId = std::max(draft.nextId, draft_.nextId); // No id comes back after undo.
    draft.pose = draft_.pose;
    draft_ = std::move(draft);
    if (newSpec) {
        binding_ = authoring::bind(draft_.spec, asset_->model);
        spheres_ = draft_.spheres();
        emit specChanged();
    }
    if (newSelection) emit selectionChanged();
}

void Document::cancelTransaction() {
    if (const Transaction* open = std::exchange(transaction_, nullptr)) show(open->start_);
}

} // namespace spherefit::editor
