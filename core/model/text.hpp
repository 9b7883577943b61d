// All text in SphereFit is UTF-8, paths included.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace spherefit::model {

/// Text that is not valid UTF-8 is taken for Latin-1.
std::string toValidUtf8(std::string_view text);

/// With forward slashes.
std::string toUtf8(const std::filesystem::path& path);
std::filesystem::path toPath(std::string_view utf8);

/// For a message: "Hips, Spine, Head", or the first few and "… (+12)". A name that repeats counts once.
std::string listOfNames(std::span<const std::string> names);

std::string lowerAscii(std::string text);

/// With * for any text and ? for one character, and in any case.
bool fitsPattern(std::string pattern, std::string text);

/// In lower case, with its dot.
std::string extensionOf(const std::filesystem::path& path);

/// "art/orc" of "art/orc.spheres.json" and of "art/orc.json".
std::filesystem::path withoutSpecSuffix(std::filesystem::path specFile);

} // namespace spherefit::model
