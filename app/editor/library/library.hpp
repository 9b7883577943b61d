#pragma once

#include <QObject>

#include "editor/jobs/job.hpp"
#include "editor/library/chores.hpp"
#include "editor/library/survey.hpp"

namespace spherefit::editor {

/// The models of a folder, surveyed and worked on in the background.
class Library : public QObject {
    Q_OBJECT

public:
    struct Entry {
        enum class Activity { Idle, Waiting, Working };

        ModelFiles files;
        std::optional<Survey> survey; ///< Nothing until it is ready.
        Activity activity = Activity::Idle;
        std::optional<ChoreResult> result; ///< Of the last chore.
    };

    struct Progress {
        std::size_t done = 0;
        std::size_t all = 0;
    };

    void open(const std::filesystem::path& folder);
    /// Looks again for what has changed, come or gone.
    void refresh();
    const std::filesystem::path& folder() const { return folder_; }
    const std::vector<Entry>& entries() const { return entries_; }
    bool isSurveying() const { return surveying_.isRunning(); }
    /// Of the surveys since the folder was opened, those that no earlier visit had made.
    std::size_t surveysMade() const { return surveysMade_; }

    /// Those of which the artist must be asked before the chore.
    static std::vector<ModelFiles> handWorkAmong(const std::vector<ModelFiles>& selection, const Chore& chore);
    /// Hand work is skipped unless it is among `replaceable`. One failure does not stop the rest.
    void start(const std::vector<ModelFiles>& selection, const Chore& chore,
               const std::vector<ModelFiles>& replaceable = {});
    /// What is done stays done.
    void cancel();
    bool isWorking() const { return working_.isRunning(); }
    const Progress& progress() const { return progress_; }

signals:
    void aboutToReset();
    void wasReset();
    void entryChanged(std::size_t row);
    void stateChanged();
    void failed(const QString& message);

private:
    void show(const std::vector<ModelFiles>& all);
    void change(const ModelFiles& files, const std::function<void(Entry&)>& how);
    void takeSurvey(const ModelFiles& files, const Survey& survey);
    void endWork();

    std::filesystem::path folder_;
    std::vector<Entry> entries_; ///< In the order of their files.
    std::size_t surveysMade_ = 0;
    Progress progress_;
    Job surveying_;
    Job working_;
};

} // namespace spherefit::editor
