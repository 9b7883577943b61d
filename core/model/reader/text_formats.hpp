#pragma once

#include <filesystem>
#include <string>

namespace spherefit::model {

/// A text format as Assimp can read it, however it was encoded, padded or broken into lines.
/// Other contents stay as they are. Throws ImportError for a PLY or STL file that is cut short, where Assimp
/// would hang, crash or silently give less.
std::string cleanText(std::string contents, const std::filesystem::path& file);

} // namespace spherefit::model
