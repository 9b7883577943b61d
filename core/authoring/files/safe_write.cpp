#include "authoring/files/safe_write.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>
#include <random>

#include "authoring/platform/disk.hpp"
#include "model/text.hpp"
#include "spherefit/file_text.hpp"

namespace spherefit::authoring {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view draftPrefix = ".spherefit-";
constexpr std::string_view draftSuffix = ".tmp";

/// A batch of thousands must not list its folder for each of them.
bool isDueForSweeping(const fs::path& folder) {
    using Clock = std::chrono::steady_clock;
    static std::mutex mutex;
    static std::map<fs::path, Clock::time_point> due;
    const std::scoped_lock alone(mutex);
    const auto [entry, isNew] = due.try_emplace(folder);
    if (!isNew && Clock::now() < entry->second) return false;
    entry->second = Clock::now() + std::chrono::seconds(10);
    return true;
}

/// Those of writers that were killed. One that is alive finds its draft gone, and writes another.
void sweepDrafts(const fs::path& folder) {
    if (!isDueForSweeping(folder)) return;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure); !failure && entry != fs::directory_iterator();
         entry.increment(failure)) {
        const std::string name = model::toUtf8(entry->path().filename());
        std::error_code ignored;
        if (name.starts_with(draftPrefix) && name.ends_with(draftSuffix)) fs::remove(entry->path(), ignored);
    }
}

std::error_code replaceByDraft(const fs::path& target, const fs::file_status& old, std::string_view contents) {
    const fs::path draft =
        target.parent_path() / fmt::format("{}{:08x}{}", draftPrefix, std::random_device()(), draftSuffix);
    std::error_code ignored;
    std::error_code cause = writeNewFile(draft, contents);
    if (!cause && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!cause) cause = moveOver(draft, target);
    if (cause) fs::remove(draft, ignored);
    return cause;
}

} // namespace

WriteError::WriteError(fs::path target, std::error_code systemCause)
    : Failure(std::move(target), Message::tr("The file cannot be written: %1").arg(systemCause.message())),
      code(systemCause) {}

void writeFileAtomically(const fs::path& file, std::string_view contents) {
    if (isStream(file)) {
        if (const std::error_code cause = appendToStream(file, contents)) throw WriteError(file, cause);
        return;
    }
    const fs::path target = followLinks(file);
    std::error_code ignored;
    if (fs::is_symlink(target, ignored))
        throw WriteError(file, make_error_code(std::errc::too_many_symbolic_link_levels));
    const fs::file_status old = fs::status(target, ignored);
    if (fs::is_directory(old)) throw WriteError(file, make_error_code(std::errc::is_a_directory));
    // A rename would replace a device, or a file that version control has made read-only.
    if (fs::exists(old) && !fs::is_regular_file(old)) throw WriteError(file, make_error_code(std::errc::not_supported));
    if (const std::error_code cause = fs::exists(old) ? checkWritable(target) : std::error_code())
        throw WriteError(file, cause);

    const fs::path folder = absolutePath(target).parent_path();
    std::error_code cause = replaceByDraft(target, old, contents);
    for (int tries = 1; tries < 100 && cause == std::errc::no_such_file_or_directory && fs::exists(folder, ignored);
         ++tries)
        cause = replaceByDraft(target, old, contents);
    if (cause) throw WriteError(file, cause);
    sweepDrafts(folder);
}

fs::path writeToFreeName(const fs::path& stem, std::string_view suffix, std::string_view contents) {
    for (int number = 1;; ++number) {
        fs::path file = fs::path(stem) +=
            model::toPath(fmt::format("{}{}", number > 1 ? std::to_string(number) : "", suffix));
        std::error_code ignored;
        if (!fs::exists(fs::symlink_status(file, ignored))) {
            writeFileAtomically(file, contents);
            return file;
        }
        if (fs::is_regular_file(file, ignored) && readFile(file, contents.size()).bytes == contents) return file;
    }
}

fs::path writeBackup(const fs::path& file, std::string_view contents) {
    return writeToFreeName(followLinks(file) += ".bak", "", contents);
}

KnownFile KnownFile::read(const fs::path& file) {
    if (file.empty() || isStream(file)) return {file};
    FileContents contents = readFile(file);
    return {file, contents ? std::optional(std::move(contents.bytes)) : std::nullopt};
}

bool KnownFile::hasChanged() const {
    const KnownFile now = read(file);
    return now.contents && now.contents != contents;
}

} // namespace spherefit::authoring
