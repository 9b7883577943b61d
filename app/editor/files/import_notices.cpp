#include "editor/files/import_notices.hpp"

#include "authoring/files/spec_file.hpp"
#include "authoring/motion/clip_files.hpp"
#include "editor/document/edits.hpp"
#include "editor/text/messages.hpp"

namespace spherefit::editor {

ImportNotices::ImportNotices(Document& document, Notices& notices) : document_(document), notices_(notices) {
    connect(&document, &Document::wasReset, this, [this] { told_.clear(); });
}

void ImportNotices::show(const LoadedModel& loaded) {
    showNotes(loaded.asset->notes);
    showClipErrors(loaded.clipErrors);
}

void ImportNotices::showNotes(std::vector<model::Note> notes) {
    // Textures change no hit, and must not crowd out what does.
    std::stable_partition(notes.begin(), notes.end(), [](const model::Note& note) {
        return note.kind != model::Note::Kind::MissingTexture && note.kind != model::Note::Kind::UnreadableTexture;
    });
    QStringList lines;
    for (const model::Note& note : notes) lines << toQt(note.message());
    lines.removeDuplicates();
    if (lines.isEmpty()) notices_.dismiss(Notice::Topic::Import);
    const QStringList before = std::exchange(told_, lines);
    lines.removeIf([&](const QString& line) { return before.contains(line); });
    if (!lines.isEmpty()) notices_.post(Notice::Topic::Import, Notice::listing(lines));
}

void ImportNotices::showClipErrors(std::span<const model::ImportError> errors) {
    if (errors.empty()) return notices_.dismiss(Notice::Topic::ClipFiles);
    QStringList lines;
    std::vector<std::string> names;
    for (const model::ImportError& error : errors) {
        lines << toQt(authoring::noteOn(error));
        names.push_back(authoring::absoluteNameOf(error.file));
    }
    Notice notice = Notice::listing(lines);
    notice.isWarning = true;
    notice.choices = {{Text::tr("Remove from the spec"), [this, names] { removeClipFiles(document_, names); }}};
    notices_.post(Notice::Topic::ClipFiles, std::move(notice));
}

} // namespace spherefit::editor
