// The folder within which a spec's files belong together.
#pragma once

#include <filesystem>
#include <optional>

namespace spherefit::authoring {

/// The nearest checkout at or above `folder`; failing that an engine's project, or else `folder` itself.
/// The user's home and what lies above it are nobody's project. Links are resolved.
std::filesystem::path projectFolderOf(const std::filesystem::path& folder);

/// The nearest at or above `folder` that holds the file too, but none above the user's home. Both are real places.
std::optional<std::filesystem::path> commonFolderOf(const std::filesystem::path& folder,
                                                    const std::filesystem::path& file);
bool liesWithin(const std::filesystem::path& file, const std::filesystem::path& folder);

} // namespace spherefit::authoring
