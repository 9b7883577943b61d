#include "authoring/spec/files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <random>

#include "model/text.hpp"

#ifdef _WIN32
#include <io.h>
#else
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
#endif

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::error_code writeNewFile(const fs::path& file, std::string_view contents) {
    std::FILE* stream = createFile(file);
    if (stream == nullptr) return lastError();
    const bool written = std::fwrite(contents.data(), 1, contents.size(), stream) == contents.size() &&
                         std::fflush(stream) == 0 && reachDisk(stream);
    const std::error_code cause = written ? std::error_code() : lastError();
    return std::fclose(stream) != 0 && written ? lastError() : cause;
}

fs::path followLinks(fs::path file) {
    constexpr int longestChain = 40;
    std::error_code ignored;
    for (int links = 0; links < longestChain && fs::is_symlink(file, ignored); ++links)
        file = file.parent_path() / fs::read_symlink(file, ignored);
    return file;
}

/// With the links among its folders resolved, since ".." leaves a linked folder by its real parent.
fs::path realFolderOf(const fs::path& file) {
    const fs::path folder = fs::absolute(file).parent_path();
    std::error_code failure;
    const fs::path real = fs::weakly_canonical(folder, failure);
    return failure ? folder : real;
}

} // namespace

WriteError::WriteError(fs::path target, std::error_code systemCause)
    : std::runtime_error(model::toUtf8(target) + ": the file cannot be written: " + systemCause.message()),
      file(std::move(target)),
      cause(systemCause) {}

bool isSpecFile(const fs::path& file) {
    return model::extensionOf(file) == ".json";
}

fs::path specFileFor(const fs::path& modelFile) {
    return fs::path(modelFile).replace_extension(".spheres.json");
}

fs::path modelFileOf(const Spec& spec, const fs::path& specFile) {
    return spec.model.empty() ? fs::path() : (realFolderOf(specFile) / model::toPath(spec.model)).lexically_normal();
}

std::string modelReference(const fs::path& modelFile, const fs::path& specFile) {
    return model::toUtf8((realFolderOf(modelFile) / modelFile.filename()).lexically_proximate(realFolderOf(specFile)));
}

Spec readSpec(const fs::path& file) {
    SpecResult result = loadSpec(file);
    if (!result) throw SpecReadError(result.error());
    return *std::move(result);
}

void writeFileAtomically(const fs::path& file, std::string_view contents) {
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
    std::error_code cause = writeNewFile(draft, contents);
    if (!cause && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!cause) fs::rename(draft, target, cause);
    if (!cause) return;
    fs::remove(draft, ignored);
    throw WriteError(file, cause);
}

} // namespace spherefit::authoring
