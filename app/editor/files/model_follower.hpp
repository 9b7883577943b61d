#pragma once

#include "editor/document/document.hpp"
#include "editor/files/loading.hpp"
#include "editor/jobs/job.hpp"
#include "editor/text/notices.hpp"

namespace spherefit::editor {

/// Keeps the document true to its model and clip files: reloads them, re-bases the spheres, and says what became of
/// them.
class ModelFollower : public QObject {
public:
    ModelFollower(Document& document, Notices& notices);

    /// Forgets the model before. The document has this one, and its spec.
    void follow(const LoadedModel& loaded);

    /// The model that the document has is now in this file.
    void watch(const std::filesystem::path& file);

    /// Puts the model in the place of the document's.
    void adopt(const LoadedModel& loaded);

    /// For a spec that has come from elsewhere, and may be stale.
    void compareAgain();

    /// As one undo step. The document has the model already, and the spec that was re-based.
    void apply(const authoring::Rebased& rebased);

private:
    /// What a spec says of how to read its model.
    struct Reading {
        explicit Reading(const Spec& spec = {})
            : clipFiles(spec.clipFiles), leftOut(authoring::leftOutMeshesOf(spec)) {}

        std::vector<std::string> clipFiles;
        std::vector<std::string> leftOut;

        bool operator==(const Reading&) const = default;
    };

    void showNotes(std::vector<model::Note> notes);
    void showClipErrors(std::span<const model::ImportError> errors);
    void reload();
    void followReading();
    void start(std::function<LoadedModel(model::StopToken)> load);
    void reviewNotices();

    Document& document_;
    Notices& notices_;
    std::filesystem::path file_;
    Reading reading_;             ///< That of the spec when the last loading began.
    QStringList notesShown_;      ///< They are not shown again on a reload.
    std::optional<Spec> rebased_; ///< While the spec is still this, an alternative can be chosen instead.
    std::size_t orphans_ = 0;
    FileWatch watch_;
    Job loading_;
};

} // namespace spherefit::editor
