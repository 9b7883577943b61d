#pragma once

#include "editor/document/document.hpp"
#include "editor/files/file_watch.hpp"
#include "editor/files/loading.hpp"
#include "editor/jobs/job.hpp"
#include "editor/text/notices.hpp"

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

    /// Opens work that was never saved.
    void restore(Origin origin, Spec spec);

    /// Keeps the spec, and ties it to another model file.
    void useModel(const std::filesystem::path& file);
    void cancelLoading();
    bool isLoading() const { return loading_.isRunning(); }

    bool isOpen() const { return open_; }
    const Origin& origin() const { return origin_; }
    QString title() const;

    /// Where Save writes without asking; empty when the artist must choose.
    std::filesystem::path usualTarget() const;

    /// Whether something else has written the spec since it was read or saved here.
    bool isChangedOnDisk() const;

    /// Throws authoring::WriteError.
    void save(const std::filesystem::path& target);

signals:
    void loadingStarted(const QString& name);
    void loadingAdvanced(float share);
    void loadingEnded();
    void loadingFailed(const QString& message);
    void restored();
    void saved(const QString& file);
    void originChanged();
    void modelWanted();

private:
    void load(const std::filesystem::path& name, std::function<Job::Step(const model::Progress&)> work);
    void adopt(Loaded loaded);
    void adoptModel(AssetPtr asset);
    void reloadModel();
    void offerSpecOnDisk();
    void rebase();
    void reviewNotices();

    Document& document_;
    Notices& notices_;
    Origin origin_;
    bool open_ = false;
    std::optional<Spec> rebased_; ///< While the spec is still this, scaling can be chosen instead.
    std::size_t orphans_ = 0;
    FileWatch modelWatch_;
    FileWatch specWatch_;
    Job loading_;
    Job reloading_;
};

} // namespace spherefit::editor
