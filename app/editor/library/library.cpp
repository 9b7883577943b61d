#include "editor/library/library.hpp"

#include <algorithm>

#include "authoring/files/spec_file.hpp"
#include "authoring/platform/paths.hpp"
#include "editor/text/messages.hpp"
#include "operations/open.hpp"

namespace spherefit::editor {
namespace {

using Activity = Library::Entry::Activity;

Survey surveyAndCache(const ModelFiles& files, model::StopToken stop) {
    Survey survey = surveyOf(files, stop);
    cacheSurvey(files, survey);
    return survey;
}

} // namespace

void Library::open(const std::filesystem::path& folder) {
    cancel();
    surveying_.cancel();
    folder_ = authoring::realPlaceOfFolder(folder);
    surveysMade_ = 0;
    progress_ = {};
    show({});
    refresh();
}

void Library::refresh() {
    if (folder_.empty() || isWorking()) return;
    surveying_.whenIdle([this] {
        const auto work = [this, folder = folder_, known = entries_](const Job::Link& link) -> Job::Step {
            const std::vector<ModelFiles> all = catalogueOf(folder, link.stop());
            link.send([this, all] { show(all); });
            std::vector<ModelFiles> changed;
            for (const ModelFiles& files : all) {
                link.stop().check();
                const auto entry = std::ranges::lower_bound(known, files, {}, &Entry::files);
                if (entry != known.end() && entry->files == files && entry->survey && entry->survey->isCurrent())
                    continue;
                if (const std::optional<Survey> cached = cachedSurvey(files))
                    link.send([this, files, cached] { takeSurvey(files, *cached); });
                else
                    changed.push_back(files);
            }
            for (const ModelFiles& files : changed)
                link.send([this, files, survey = surveyAndCache(files, link.stop())] {
                    ++surveysMade_;
                    takeSurvey(files, survey);
                });
            return [this] { emit stateChanged(); };
        };
        surveying_.start(work, [this](const std::exception_ptr& error) { emit failed(describe(error)); });
        emit stateChanged();
    });
}

void Library::show(const std::vector<ModelFiles>& all) {
    if (!all.empty() && std::ranges::equal(all, entries_, {}, {}, &Entry::files)) return;
    emit aboutToReset();
    const std::vector<Entry> old = std::exchange(entries_, {});
    for (const ModelFiles& files : all) {
        const auto entry = std::ranges::lower_bound(old, files, {}, &Entry::files);
        entries_.push_back(entry != old.end() && entry->files == files ? *entry : Entry{files});
    }
    emit wasReset();
}

void Library::change(const ModelFiles& files, const std::function<void(Entry&)>& how) {
    const auto entry = std::ranges::lower_bound(entries_, files, {}, &Entry::files);
    if (entry == entries_.end() || entry->files != files) return;
    how(*entry);
    emit entryChanged(entry - entries_.begin());
}

void Library::takeSurvey(const ModelFiles& files, const Survey& survey) {
    // A chore may have overtaken it.
    if (survey.isCurrent()) change(files, [&](Entry& entry) { entry.survey = survey; });
}

std::vector<ModelFiles> Library::handWorkAmong(const std::vector<ModelFiles>& selection, const Chore& chore) {
    std::vector<ModelFiles> found;
    const auto* transfer = std::get_if<TransferChore>(&chore);
    for (const ModelFiles& files : selection) {
        std::error_code ignored;
        if (transfer != nullptr && (equivalent(transfer->source, files.specFile, ignored) ||
                                    equivalent(transfer->source, files.modelFile, ignored)))
            continue;
        try {
            if (replacesHandWork(chore, operations::openModel(files.modelFile, files.specFile).spec))
                found.push_back(files);
        } catch (const authoring::SpecReadError&) {
            continue; // No chore replaces a spec that it cannot read.
        }
    }
    return found;
}

void Library::start(const std::vector<ModelFiles>& selection, const Chore& chore,
                    const std::vector<ModelFiles>& replaceable) {
    cancel();
    for (std::size_t row = 0; row < entries_.size(); ++row)
        if (std::exchange(entries_[row].result, std::nullopt)) emit entryChanged(row);
    for (const ModelFiles& files : selection) change(files, [](Entry& entry) { entry.activity = Activity::Waiting; });
    progress_ = {0, selection.size()};

    const auto work = [=, this](const Job::Link& link) -> Job::Step {
        ChoreRunner runner(chore, link.stop());
        for (const ModelFiles& files : selection) {
            link.stop().check();
            link.send([this, files] { change(files, [](Entry& entry) { entry.activity = Activity::Working; }); });
            link.send([this, files, result = runner.run(files, std::ranges::count(replaceable, files) > 0)] {
                change(files, [&](Entry& entry) { entry = {files, entry.survey, Activity::Idle, result}; });
                ++progress_.done;
                emit stateChanged();
            });
            if (!cachedSurvey(files))
                link.send([this, files, survey = surveyAndCache(files, link.stop())] { takeSurvey(files, survey); });
        }
        return [this] { endWork(); };
    };
    working_.start(work, [this](const std::exception_ptr& error) {
        endWork();
        emit failed(describe(error));
    });
    emit stateChanged();
}

void Library::cancel() {
    if (!isWorking()) return;
    working_.cancel();
    endWork();
}

void Library::endWork() {
    for (std::size_t row = 0; row < entries_.size(); ++row)
        if (std::exchange(entries_[row].activity, Activity::Idle) != Activity::Idle) emit entryChanged(row);
    refresh();
    emit stateChanged();
}

} // namespace spherefit::editor
