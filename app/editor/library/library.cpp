#include "editor/library/library.hpp"

#include <algorithm>

#include "authoring/files/spec_file.hpp"
#include "authoring/platform/paths.hpp"
#include "editor/library/shelved_work.hpp"
#include "editor/library/survey_cache.hpp"
#include "editor/text/messages.hpp"

namespace spherefit::editor {
namespace {

using Activity = Library::Entry::Activity;

Survey surveyAndCache(const LibraryEntry& shelved, model::StopToken stop) {
    Survey survey = surveyOf(shelved, stop);
    cacheSurvey(shelved, survey);
    return survey;
}

} // namespace

void Library::open(const std::filesystem::path& folder) {
    cancel();
    surveying_.cancel();
    folder_ = authoring::realPlaceOfFolder(folder);
    surveysMade_ = 0;
    progress_ = {};
    shelve({});
    refresh();
}

void Library::refresh() {
    if (folder_.empty() || isWorking()) return;
    surveying_.whenIdle([this] {
        const auto work = [this, folder = folder_, known = entries_](const Job::Link& link) -> Job::Step {
            const std::vector<LibraryEntry> all = catalogueOf(folder, link.stop());
            link.send([this, all] { shelve(all); });
            std::vector<LibraryEntry> changed;
            for (const LibraryEntry& shelved : all) {
                link.stop().check();
                const auto entry = std::ranges::lower_bound(known, shelved, {}, &Entry::shelved);
                if (entry != known.end() && entry->shelved == shelved && entry->survey && entry->survey->isCurrent())
                    continue;
                if (const std::optional<Survey> cached = cachedSurvey(shelved))
                    link.send([this, shelved, cached] { takeSurvey(shelved, *cached); });
                else
                    changed.push_back(shelved);
            }
            for (const LibraryEntry& shelved : changed)
                link.send([this, shelved, survey = surveyAndCache(shelved, link.stop())] {
                    ++surveysMade_;
                    takeSurvey(shelved, survey);
                });
            return [this] { emit stateChanged(); };
        };
        surveying_.start(work, [this](const std::exception_ptr& error) { emit failed(describe(error)); });
        emit stateChanged();
    });
}

void Library::shelve(const std::vector<LibraryEntry>& all) {
    if (!all.empty() && std::ranges::equal(all, entries_, {}, {}, &Entry::shelved)) return;
    emit aboutToReset();
    const std::vector<Entry> old = std::exchange(entries_, {});
    for (const LibraryEntry& shelved : all) {
        const auto entry = std::ranges::lower_bound(old, shelved, {}, &Entry::shelved);
        entries_.push_back(entry != old.end() && entry->shelved == shelved ? *entry : Entry{shelved});
    }
    emit wasReset();
}

void Library::change(const LibraryEntry& shelved, const std::function<void(Entry&)>& how) {
    const auto entry = std::ranges::lower_bound(entries_, shelved, {}, &Entry::shelved);
    if (entry == entries_.end() || entry->shelved != shelved) return;
    how(*entry);
    emit entryChanged(entry - entries_.begin());
}

void Library::takeSurvey(const LibraryEntry& shelved, const Survey& survey) {
    // A chore may have overtaken it.
    if (survey.isCurrent()) change(shelved, [&](Entry& entry) { entry.survey = survey; });
}

std::vector<LibraryEntry> Library::handWorkAmong(const std::vector<LibraryEntry>& selection, const Chore& chore) {
    std::vector<LibraryEntry> found;
    const auto* transfer = std::get_if<TransferChore>(&chore);
    for (const LibraryEntry& shelved : selection) {
        std::error_code ignored;
        if (transfer != nullptr && (equivalent(transfer->source, shelved.specFile, ignored) ||
                                    equivalent(transfer->source, shelved.modelFile, ignored)))
            continue;
        try {
            if (const std::optional<Spec> spec = specOf(shelved); spec && replacesHandWork(chore, *spec))
                found.push_back(shelved);
        } catch (const authoring::SpecReadError&) {
            continue; // No chore replaces a spec that it cannot read.
        }
    }
    return found;
}

void Library::start(const std::vector<LibraryEntry>& selection, const Chore& chore,
                    const std::vector<LibraryEntry>& replaceable) {
    cancel();
    for (std::size_t row = 0; row < entries_.size(); ++row)
        if (std::exchange(entries_[row].result, std::nullopt)) emit entryChanged(row);
    for (const LibraryEntry& shelved : selection)
        change(shelved, [](Entry& entry) { entry.activity = Activity::Waiting; });
    progress_ = {0, selection.size()};

    const auto work = [=, this](const Job::Link& link) -> Job::Step {
        ChoreRunner runner(chore, link.stop());
        for (const LibraryEntry& shelved : selection) {
            link.stop().check();
            link.send([this, shelved] { change(shelved, [](Entry& entry) { entry.activity = Activity::Working; }); });
            link.send([this, shelved, result = runner.run(shelved, std::ranges::count(replaceable, shelved) > 0)] {
                change(shelved, [&](Entry& entry) { entry = {shelved, entry.survey, Activity::Idle, result}; });
                ++progress_.done;
                emit stateChanged();
            });
            if (!cachedSurvey(shelved))
                link.send(
                    [this, shelved, survey = surveyAndCache(shelved, link.stop())] { takeSurvey(shelved, survey); });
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
