#include "editor/files/model_follower.hpp"

#include "authoring/files/spec_file.hpp"
#include "authoring/motion/clip_files.hpp"
#include "editor/document/edits.hpp"
#include "editor/text/messages.hpp"
#include "operations/update.hpp"

namespace spherefit::editor {
namespace {

using authoring::Rebasing;

QString labelOf(Rebasing rebasing) {
    switch (rebasing) {
        case Rebasing::WithNode: return Text::tr("Move them with their nodes");
        case Rebasing::InModel: return Text::tr("Leave them where they were");
        case Rebasing::Scaled: break;
    }
    return Text::tr("Scale them with it");
}

} // namespace

ModelFollower::ModelFollower(Document& document, Notices& notices)
    : document_(document), notices_(notices), watch_([this] { reload(); }) {
    connect(&document, &Document::specChanged, this, &ModelFollower::reviewNotices);
    connect(&document, &Document::assetChanged, this, &ModelFollower::reviewNotices);
    connect(&document, &Document::wasReset, this, [this] {
        orphans_ = 0;
        notesShown_.clear();
    });
    connect(&document, &Document::historyChanged, this, &ModelFollower::followReading, Qt::QueuedConnection);
}

void ModelFollower::follow(const LoadedModel& loaded) {
    loading_.cancel();
    file_ = loaded.files.front().file;
    reading_ = Reading(loaded.spec);
    watch_.watch(loaded.files);
    showNotes(loaded.asset->notes);
    showClipErrors(loaded.clipErrors);
}

void ModelFollower::showNotes(std::vector<model::Note> notes) {
    // Textures change no hit, and must not crowd out what does.
    std::stable_partition(notes.begin(), notes.end(), [](const model::Note& note) {
        return note.kind != model::Note::Kind::MissingTexture && note.kind != model::Note::Kind::UnreadableTexture;
    });
    QStringList lines;
    for (const model::Note& note : notes) lines << toQt(note.message());
    lines.removeDuplicates();
    if (lines.isEmpty()) notices_.dismiss(Notice::Topic::Import);
    const QStringList before = std::exchange(notesShown_, lines);
    lines.removeIf([&](const QString& line) { return before.contains(line); });
    if (!lines.isEmpty()) notices_.post(Notice::Topic::Import, Notice::listing(lines));
}

void ModelFollower::showClipErrors(std::span<const model::ImportError> errors) {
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

void ModelFollower::watch(const std::filesystem::path& file) {
    file_ = file;
    watch_.watch({StampedFile(file)});
}

void ModelFollower::compareAgain() {
    if (document_.hasModel() && authoring::isStale(document_.committedSpec(), document_.asset()->model)) reload();
}

void ModelFollower::followReading() {
    if (!file_.empty() && Reading(document_.committedSpec()) != reading_) reload();
}

void ModelFollower::reload() {
    reading_ = Reading(document_.committedSpec());
    start([file = file_, spec = document_.committedSpec()](model::StopToken stop) {
        return loadModel(file, spec, {.stop = stop});
    });
}

void ModelFollower::start(std::function<LoadedModel(model::StopToken)> load) {
    loading_.start(
        [this, load = std::move(load)](const Job::Link& link) -> Job::Step {
            return [this, loaded = load(link.stop())] { adopt(loaded); };
        },
        [this](const std::exception_ptr& error) {
            notices_.post(
                Notice::Topic::Model,
                warningOf(Text::tr("The model changed on disk and cannot be read, so the last good one stays."),
                          error));
        });
}

void ModelFollower::adopt(const LoadedModel& loaded) {
    document_.finishTyping();
    file_ = loaded.files.front().file;
    if (Reading(document_.committedSpec()) != Reading(loaded.spec)) return reload();
    if (document_.committedSpec() != loaded.spec)
        return start([again = loaded, spec = document_.committedSpec()](model::StopToken stop) mutable {
            again.compareWith(spec, stop);
            return again;
        });
    notices_.dismiss(Notice::Topic::Model);
    notices_.dismiss(Notice::Topic::Rebase);
    rebased_.reset();
    document_.replaceAsset(loaded.asset);
    follow(loaded);
    if (loaded.rebased) apply(*loaded.rebased);
}

void ModelFollower::apply(const authoring::Rebased& rebased) {
    document_.replaceSpec(Text::tr("Follow the changed model"), rebased.spec);
    rebased_ = document_.spec();
    Notice notice = noticeOf(operations::notesOn(rebased));
    for (const authoring::Rebased::Alternative& other : rebased.alternatives) {
        const QString label = labelOf(other.rebasing);
        const auto choose = [this, label, spec = other.spec] {
            document_.finishTyping();
            if (rebased_) document_.replaceSpec(label, spec);
        };
        notice.choices.push_back({label + " (" + percent(other.agreement) + ')', choose});
    }
    notices_.post(Notice::Topic::Rebase, std::move(notice));
}

void ModelFollower::reviewNotices() {
    if (rebased_ && *rebased_ != document_.spec()) {
        rebased_.reset();
        notices_.dismiss(Notice::Topic::Rebase);
    }
    Selection orphans;
    for (std::size_t part = 0; part < document_.spec().parts.size(); ++part)
        if (document_.isOrphan(part)) orphans.push_back(document_.spec().parts[part].tag);
    if (orphans.empty()) notices_.dismiss(Notice::Topic::Orphans);
    if (std::exchange(orphans_, orphans.size()) == orphans.size() || orphans.empty()) return;
    notices_.post(
        Notice::Topic::Orphans,
        {Text::tr("The mesh of %n part(s) is gone or renamed. The spheres are kept: re-assign them in the inspector.",
                  nullptr, static_cast<int>(orphans.size())),
         true,
         {{Text::tr("Select"), [this, first = orphans.front()] { document_.select({first}); }}}});
}

} // namespace spherefit::editor
