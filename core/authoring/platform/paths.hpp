// Paths as the system means them. MinGW's std::filesystem knows neither links nor \\server\share.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace spherefit::authoring {

/// Empty for an empty path.
std::filesystem::path absolutePath(const std::filesystem::path& file);

/// The end of a chain of symbolic links, whether or not a file is there.
std::filesystem::path followLinks(std::filesystem::path file);

/// Absolute, and such that a relative name made from it holds on every system. Links among its folders are resolved
/// where ".." leaves a linked folder by its real parent. Names get their case on disk where the system ignores case.
std::filesystem::path realPlaceOf(const std::filesystem::path& file);

/// Absolute too, but through the links by which it was named.
std::filesystem::path typedPlaceOf(const std::filesystem::path& file);

/// Like `realPlaceOf`, where the folder itself may be the link.
inline std::filesystem::path realPlaceOfFolder(const std::filesystem::path& folder) {
    return realPlaceOf(folder / "any").parent_path();
}

/// The files that a name in a spec may mean when seen from an absolute folder, the likeliest first.
std::vector<std::filesystem::path> meaningsOf(const std::string& name, const std::filesystem::path& folder);

/// The way from one real place to another. To another drive or share there is none, and the file stays absolute.
std::filesystem::path wayTo(const std::filesystem::path& file, const std::filesystem::path& folder);

} // namespace spherefit::authoring
