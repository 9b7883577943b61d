// The folder within which a spec's files belong together.
#pragma once

#include <filesystem>

namespace spherefit::authoring {

/// The nearest checkout at or above `folder`; failing that an engine's project, or else `folder` itself.
/// The user's home and what lies above it are nobody's project. Links are resolved.
std::filesystem::path projectFolderOf(const std::filesystem::path& folder);

} // namespace spherefit::authoring
