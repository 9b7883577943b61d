#include "authoring/platform/paths.hpp"

#include <algorithm>

#include "authoring/platform/posix/calls.hpp"

namespace spherefit::authoring {
namespace {

namespace fs = std::filesystem;

/// Undoes toValidUtf8, by which a spec holds a file name that is not UTF-8.
std::string asLatin1(std::string_view utf8) {
    std::string bytes;
    for (std::size_t at = 0; at < utf8.size(); ++at) {
        const bool leadsLatin1 = (utf8[at] == '\xC2' || utf8[at] == '\xC3') && at + 1 < utf8.size();
        bytes += leadsLatin1 ? static_cast<char>(utf8[at] << 6 | (utf8[at + 1] & 0x3F)) : utf8[at];
        if (leadsLatin1) ++at;
    }
    return bytes;
}

/// For a name that was typed on Windows.
std::string withForwardSlashes(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return name;
}

} // namespace

fs::path absolutePath(const fs::path& file) {
    std::error_code ignored;
    return fs::absolute(file, ignored);
}

fs::path followLinks(fs::path file) {
    std::error_code ignored;
    for (int links = 0; links < longestChain && fs::is_symlink(file, ignored); ++links) file = linkTarget(file);
    return file;
}

fs::path realPlaceOf(const fs::path& file) {
    const fs::path folder = absolutePath(file).parent_path();
    std::error_code failure;
    const fs::path real = fs::weakly_canonical(folder, failure);
    return (failure ? folder : real) / file.filename();
}

fs::path typedPlaceOf(const fs::path& file) {
    const fs::path typed = absolutePath(file).lexically_normal();
    const fs::path real = realPlaceOf(file);
    return realPlaceOf(typed) == real ? typed : real; // They differ where ".." leaves a linked folder.
}

std::vector<fs::path> meaningsOf(const std::string& name, const fs::path& folder) {
    std::vector<fs::path> files;
    for (const std::string& spelling : {name, asLatin1(name), withForwardSlashes(name)})
        files.push_back((folder / spelling).lexically_normal());
    return files;
}

fs::path wayTo(const fs::path& file, const fs::path& folder) {
    return file.lexically_proximate(folder);
}

} // namespace spherefit::authoring
