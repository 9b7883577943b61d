#pragma once

#include "editor/document/document.hpp"
#include "editor/files/loading.hpp"
#include "editor/text/notices.hpp"

namespace spherefit::editor {

/// Says what a model and its clip files could not give. What was said once is not said again on a reload.
class ImportNotices : public QObject {
public:
    ImportNotices(Document& document, Notices& notices);

    void show(const LoadedModel& loaded);

private:
    void showNotes(std::vector<model::Note> notes);
    void showClipErrors(std::span<const model::ImportError> errors);

    Document& document_;
    Notices& notices_;
    QStringList told_;
};

} // namespace spherefit::editor
