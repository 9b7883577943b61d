#pragma once

#include "editor/files/model_follower.hpp"
#include "operations/save.hpp"

namespace spherefit::editor {

/// The document's files: opening, saving, and what happens to them on disk. Whatever fails, the document stays.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Document& document, Notices& notices);

    void open(const std::filesystem::path& file);
    void openSample();

    /// Loads a file for another use than editing.
    void openAside(const std::filesystem::path& file, std::function<void(const Loaded&)> use);

    /// Slow work on a file, shown and cancelled as loading is.
    void load(const std::filesystem::path& name, std::function<Job::Step(const LoadObserver&)> work);
    /// Opens work that was never saved.
    void restore(const Origin& origin, const Spec& spec);

    /// Keeps the spec, and ties it to another model file.
    void useModel(const std::filesystem::path& file);
    /// As one undo step. Those that give no clips are refused with the reason.
    void addClips(const std::vector<std::filesystem::path>& files);

    /// Leaves meshes out or counts them again, as one undo step.
    void chooseMeshes(const std::vector<authoring::MeshRule>& rules);
    /// Files that were dropped are clips if they can be; otherwise the first is for `openWanted`.
    void take(const std::vector<std::filesystem::path>& files);

    /// After `editedWhileLoading`.
    void openAgain();

    void cancelLoading();
    bool isLoading() const { return loading_.isRunning(); }

    bool isOpen() const { return open_; }
    const Origin& origin() const { return origin_; }
    QString title() const;

    /// Where Save writes without asking; empty when the artist must choose.
    std::filesystem::path usualTarget() const;

    /// The document as the operations take it.
    operations::Work work() const;

    /// What saving there would take away.
    std::optional<operations::Conflict> conflictOf(const std::filesystem::path& target) const;

    /// With the kept exports. The artist has agreed to any conflict, and a copy of the old file is kept. Throws a
    /// Failure.
    void save(const std::filesystem::path& target);

    /// A fit, a transfer, a preset or an import has changed the spec, so the next save looks for hand work that is
    /// gone.
    void noteChangeByTool() { isChangedByTool_ = true; }

signals:
    void loadingStarted(const QString& name);
    void loadingAdvanced(float share);
    void loadingEnded();
    void loadingFailed(const QString& message);
    /// Nothing was opened, since that would lose an edit. Ask about it, then call `openAgain`.
    void editedWhileLoading();
    /// Another document is in place, and may be edited.
    void opened();
    void restored();
    void saved(const QString& file);
    void keptExportsTried(const operations::KeptExports& exports);
    void originChanged();
    void modelWanted();
    void openWanted(const std::filesystem::path& file);

private:
    enum class Opening { Saved, Recovered };

    void replaceDocument(const std::filesystem::path& name, const std::function<Loaded(const LoadObserver&)>& read,
                         Opening opening = Opening::Saved);
    void adopt(const Loaded& loaded);
    void loadClips(const std::vector<std::filesystem::path>& files, bool mayBeModel);
    void adoptClips(LoadedModel loaded, std::span<const std::filesystem::path> added, bool isModelToo);
    void offerClipsBeside();
    void offerSpecOnDisk();
    void takeSpecOnDisk();

    Document& document_;
    Notices& notices_;
    Origin origin_;
    bool open_ = false;
    bool isChangedByTool_ = false;
    std::function<void()> openAgain_;
    ModelFollower follower_;
    FileWatch specWatch_;
    Job loading_;
};

} // namespace spherefit::editor
