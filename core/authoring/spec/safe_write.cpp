#include "authoring/spec/safe_write.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <charconv>
#include <cstdio>
#include <random>

#include "model/text.hpp"
#include "spherefit/file_text.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace spherefit::authoring {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
std::FILE* createFile(const fs::path& file) {
    return _wfopen(file.c_str(), L"wbx");
}

bool reachDisk(std::FILE* stream) {
    return _commit(_fileno(stream)) == 0;
}

bool mayWrite(const fs::path& file) {
    constexpr int writeAccess = 2;
    return _waccess(file.c_str(), writeAccess) == 0;
}
std::FILE* openStream(const fs::path& file, std::optional<int> /*descriptor*/) {
    return _wfopen(file.c_str(), L"ab");
}
#else
std::FILE* createFile(const fs::path& file) {
    return std::fopen(file.c_str(), "wbx");
}

bool reachDisk(std::FILE* stream) {
    return fsync(fileno(stream)) == 0;
}

bool mayWrite(const fs::path& file) {
    return access(file.c_str(), W_OK) == 0;
}
/// A copy of a descriptor shares its position, so that what else the program prints follows.
std::FILE* openStream(const fs::path& file, std::optional<int> descriptor) {
    return descriptor ? fdopen(dup(*descriptor), "wb") : std::fopen(file.c_str(), "ab");
}
#endif

std::error_code lastError() {
    return {errno, std::generic_category()};
}

enum class Reach { System, Disk };

std::error_code writeAndClose(std::FILE* stream, std::string_view contents, Reach reach) {
    if (stream == nullptr) return lastError();
    const bool written = std::fwrite(contents.data(), 1, contents.size(), stream) == contents.size() &&
                         std::fflush(stream) == 0 && (reach == Reach::System || reachDisk(stream));
    const std::error_code cause = written ? std::error_code() : lastError();
    return std::fclose(stream) != 0 && written ? lastError() : cause;
}

constexpr int longestChain = 40;

fs::path linkTarget(const fs::path& link) {
    std::error_code ignored;
    return link.parent_path() / fs::read_symlink(link, ignored);
}

/// 1 for /dev/stdout, whose links lead through /dev/fd/1.
std::optional<int> descriptorNamedBy(fs::path file) {
    std::error_code ignored;
    for (int links = 0; links < longestChain; ++links, file = linkTarget(file)) {
        const std::string name = model::toUtf8(file.filename());
        int number = 0;
        if (fs::equivalent(file.parent_path(), "/dev/fd", ignored) &&
            std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc())
            return number;
        if (!fs::is_symlink(file, ignored)) break;
    }
    return std::nullopt;
}

} // namespace

WriteError::WriteError(fs::path target, std::error_code systemCause)
    : std::runtime_error(model::toUtf8(target) + ": the file cannot be written: " + systemCause.message()),
      file(std::move(target)),
      cause(systemCause) {}

fs::path followLinks(fs::path file) {
    std::error_code ignored;
    for (int links = 0; links < longestChain && fs::is_symlink(file, ignored); ++links) file = linkTarget(file);
    return file;
}

bool isStream(const fs::path& file) {
    std::error_code ignored;
    return descriptorNamedBy(file) || fs::is_fifo(file, ignored) || fs::is_character_file(file, ignored);
}

void writeFileAtomically(const fs::path& file, std::string_view contents) {
    if (isStream(file)) {
        std::fflush(stdout);
        if (const std::error_code cause =
                writeAndClose(openStream(file, descriptorNamedBy(file)), contents, Reach::System))
            throw WriteError(file, cause);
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
    if (fs::exists(old) && !mayWrite(target)) throw WriteError(file, lastError());

    const fs::path draft = target.parent_path() / fmt::format(".spherefit-{:08x}.tmp", std::random_device()());
    std::error_code cause = writeAndClose(createFile(draft), contents, Reach::Disk);
    if (!cause && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!cause) fs::rename(draft, target, cause);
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

void reserveStandardStreams() {
#ifndef _WIN32
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (fcntl(descriptor, F_GETFD) == -1) open("/dev/null", O_RDONLY); // It takes the lowest free number.
#endif
}

} // namespace spherefit::authoring
