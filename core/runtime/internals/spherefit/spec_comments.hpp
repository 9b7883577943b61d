// For the editor and the command line. Not installed.
#pragma once

#include <filesystem>

namespace spherefit {

/// Whether the file holds comments, which saving a spec over it would drop. False when it cannot be read.
bool specFileHasComments(const std::filesystem::path& file);

} // namespace spherefit
