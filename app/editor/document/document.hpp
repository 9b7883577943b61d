#pragma once

#include <QObject>
#include <functional>
#include <unordered_set>

#include "authoring/parts/binding.hpp"
#include "editor/document/asset.hpp"
#include "editor/document/history.hpp"

namespace spherefit::editor {

/// The open spec with its model, selection and history. Views only read it.
///
/// It is not re-entrant: nothing may edit it from within an edit, or from a slot of its signals but `typingWanted`.
/// Such a call is refused and logged.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Draft&)>;

    enum class Mirroring { Live, Off };

    using Merge = History::Merge;

    /// An edit that shows while it is made and becomes one undo step when committed. Unless it is, nothing stays.
    class Transaction {
    public:
        Transaction(Document& document, QString label, Mirroring mirroring = Mirroring::Live);
        Transaction(const Transaction&) = delete;
        Transaction& operator=(const Transaction&) = delete;
        ~Transaction();

        /// Applies the change to the draft as it was at the start.
        void preview(const Change& change);
        void commit(Merge merge = Merge::Never);

        /// False once it is committed, or another edit or an undo has overtaken it.
        bool isOpen() const { return document_.transaction_ == this; }

    private:
        friend class Document;
        Document& document_;
        QString label_;
        Mirroring mirroring_;
        Draft start_;
    };

    Document();

    /// Starts afresh, with nothing to undo.
    void reset(AssetPtr asset, Spec spec);
    void replaceAsset(AssetPtr asset);

    const AssetPtr& asset() const { return asset_; }
    bool hasModel() const { return !asset_->model.meshes.empty(); }

    /// The model as it stands now: the asset itself, or in a pose.
    const AssetPtr& shape() const { return shape_; }
    const authoring::Clips& clips() const { return clips_; }
    const std::optional<model::Moment>& moment() const { return moment_; }

    /// A pose is neither saved nor undone. Without a moment it is the rest pose.
    void setMoment(const std::optional<model::Moment>& moment);
    Spec posedSpec() const;

    const Draft& draft() const { return draft_; }
    const Spec& spec() const { return draft_.spec; }
    const authoring::Binding& binding() const { return binding_; }
    const std::vector<PlacedShape>& spheres() const { return spheres_; }

    /// Whether the model is there, but has lost this part's mesh, and not because that is left out.
    bool isOrphan(std::size_t part) const;

    /// The spec without the edit that is under way.
    const Spec& committedSpec() const { return transaction_ != nullptr ? transaction_->start_.spec : spec(); }

    /// The model's, or without one the spheres'. Never empty.
    model::Bounds bounds() const;

    void edit(const QString& label, const Change& change, Mirroring mirroring = Mirroring::Live,
              Merge merge = Merge::Never);
    void replaceSpec(const QString& label, const Spec& spec);
    bool isBeingEdited() const { return transaction_ != nullptr; }
    void undo();
    void redo();
    const History& history() const { return history_; }
    bool isModified() const { return !history_.isClean(); }
    void setModified(bool modified);

    /// Goes up with every edit, undo and redo.
    std::uint64_t revision() const { return revision_; }

    /// Has a half-typed name or number entered. Every edit does so first; call it before reading the spec for a save,
    /// a job or a question.
    void finishTyping();

    void select(Selection selection);

    const model::MirrorPlane& mirrorPlane() const { return mirrorPlane_; }
    bool isSymmetric() const { return symmetric_; }
    void setSymmetry(const model::MirrorPlane& plane, bool live);

    /// Hiding is neither saved nor undone.
    bool isHidden(Id id) const { return hidden_.contains(id); }
    bool isShown(const PlacedShape& sphere) const;
    bool isMeshShown(model::Index mesh) const;
    bool hidesAnything() const { return !hidden_.empty(); }
    void setHidden(std::span<const Id> ids, bool hidden);
    void showAll();

    /// Those that are shown and belong to an enabled part.
    model::MeshFilter editableMeshes() const;

signals:
    /// Whoever holds text that is being typed should make its edit now.
    void typingWanted();
    void aboutToReset();
    void historyChanged();

    void wasReset();
    void assetChanged();
    void clipsChanged();
    void poseChanged();
    void specChanged();
    void selectionChanged();
    void visibilityChanged();
    void symmetryChanged();

    /// Any from `assetChanged` on.
    void changed();

private:
    /// False within an edit or a notification.
    bool mayChange() const;
    void goTo(const History::State& state);
    void announceHistory();
    void show(Draft draft);
    void cancelTransaction();
    void takePose();

    /// The moment stays in the clip of the same name or swivel, if there still is one.
    void takeClips(authoring::Clips clips);

    AssetPtr asset_;
    AssetPtr shape_;
    authoring::Clips clips_;
    std::optional<model::Moment> moment_;
    Draft draft_;
    authoring::Binding binding_;
    std::vector<PlacedShape> spheres_;
    std::unordered_set<Id> hidden_;
    model::MirrorPlane mirrorPlane_;
    bool symmetric_ = false;
    Transaction* transaction_ = nullptr;
    History history_;
    std::uint64_t revision_ = 0;
    bool isBusy_ = false;
    bool isFinishingTyping_ = false;
};

} // namespace spherefit::editor
