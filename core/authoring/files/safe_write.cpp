#include "authoring/files/safe_write.hpp"

#include <fmt/format.h>

#include <random>

#include "authoring/platform/disk.hpp"
#include "model/text.hpp"
#include "spherefit/file_text.hpp"

namespace spherefit::authoring {

namespace fs = std::filesystem;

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

    const fs::path draft = target.parent_path() / fmt::format(".spherefit-{:08x}.tmp", std::random_device()());
    std::error_code cause = writeNewFile(draft, contents);
    if (!cause && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!cause) cause = moveOver(draft, target);
    if (!cause) return;
    fs::remove(draft, ignored);
    throw WriteError(file, cause);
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

} // namespace spherefit::authoring
