#include "authoring/platform/paths.hpp"

#include "authoring/platform/windows/calls.hpp"
#include "model/text.hpp"

namespace spherefit::authoring {

namespace fs = std::filesystem;

namespace {

constexpr DWORD longestPath = 32'768;

/// \\?\C:\art is C:\art, and \\?\UNC\server\share is \\server\share.
std::wstring withoutLongPrefix(const std::wstring& path) {
    if (path.starts_with(LR"(\\?\UNC\)")) return L'\\' + path.substr(7);
    return path.starts_with(LR"(\\?\)") && path.find(L':') == 5 ? path.substr(4) : path;
}

/// C: or \\server\share, of an absolute path.
std::wstring volumeOf(const std::wstring& path) {
    if (!path.starts_with(LR"(\\)")) return path.substr(0, 2);
    const std::size_t afterServer = path.find(L'\\', 2);
    return afterServer == path.npos ? path : path.substr(0, path.find(L'\\', afterServer + 1));
}

std::wstring inUpperCase(std::wstring text) {
    CharUpperBuffW(text.data(), static_cast<DWORD>(text.size()));
    return text;
}

/// It also spells out a short name such as PROGRA~1.
std::wstring nameOnDisk(const std::wstring& folder, const std::wstring& name) {
    if (name.empty() || name.find_first_of(L"*?<>\"") != name.npos) return name; // They would match other files.
    WIN32_FIND_DATAW found;
    const HANDLE search = FindFirstFileW((folder + name).c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) return name;
    FindClose(search);
    return found.cFileName;
}

} // namespace

fs::path absolutePath(const fs::path& file) {
    if (file.empty()) return {};
    std::wstring full(longestPath, L'\0');
    const DWORD length = GetFullPathNameW(file.c_str(), longestPath, full.data(), nullptr);
    if (length == 0 || length >= longestPath) return file;
    return withoutLongPrefix(full.substr(0, length));
}

fs::path followLinks(fs::path file) {
    const DWORD attributes = GetFileAttributesW(file.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return file;
    const Handle target = openFile(file, 0, OPEN_EXISTING);
    std::wstring name(longestPath, L'\0');
    const DWORD length = target ? GetFinalPathNameByHandleW(target.get(), name.data(), longestPath, 0) : 0;
    if (length == 0 || length >= longestPath) return file;
    return withoutLongPrefix(name.substr(0, length));
}

fs::path realPlaceOf(const fs::path& file) {
    const std::wstring full = absolutePath(file).native();
    std::wstring place = volumeOf(full);
    const fs::path belowVolume = fs::path(full.substr(place.size())).relative_path();
    if (place.ends_with(L':')) place = inUpperCase(place);
    for (const fs::path& step : belowVolume) {
        place += L'\\';
        place += nameOnDisk(place, step.native());
    }
    return belowVolume.empty() ? fs::path(full) : fs::path(place);
}

fs::path typedPlaceOf(const fs::path& file) {
    return realPlaceOf(file);
}

std::vector<fs::path> meaningsOf(const std::string& name, const fs::path& folder) {
    const std::wstring path = model::toPath(name).make_preferred().native();
    if (path.starts_with(LR"(\\)") || path.find(L':') == 1) return {absolutePath(path)};
    if (path.starts_with(L'\\')) return {absolutePath(volumeOf(folder.native()) + path)};
    return {absolutePath(folder / path)};
}

fs::path wayTo(const fs::path& file, const fs::path& folder) {
    const std::wstring volume = volumeOf(file.native());
    if (inUpperCase(volume) != inUpperCase(volumeOf(folder.native()))) return file;
    const auto belowVolume = [&](const fs::path& path) {
        return L"\\" / fs::path(path.native().substr(volume.size()));
    };
    return belowVolume(file).lexically_proximate(belowVolume(folder));
}

} // namespace spherefit::authoring
