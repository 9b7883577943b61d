#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace spherefit::model {

/// A text format as Assimp can read it, however it was encoded, padded or broken into lines.
/// Other contents stay as they are. Throws ImportError for a PLY or STL file that is cut short, where Assimp
/// would hang, crash or silently give less.
std::string cleanText(std::string contents, const std::filesystem::path& file);

/// The faces of a cleaned OBJ, STL or PLY file, counted far faster than they are read. 0 for other formats.
std::uint64_t countFaces(std::string_view contents, const std::filesystem::path& file);

} // namespace spherefit::model
