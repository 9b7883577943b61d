// Writing files without risk to what they held.
#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <system_error>

namespace spherefit::authoring {

class WriteError : public std::runtime_error {
public:
    WriteError(std::filesystem::path target, std::error_code systemCause);

    std::filesystem::path file;
    std::error_code cause;
};

/// The end of a chain of symbolic links, whether or not a file is there.
std::filesystem::path followLinks(std::filesystem::path file);

/// A pipe, a device or one of the program's own streams, such as /dev/stdout. Writing adds to it and replaces nothing.
bool isStream(const std::filesystem::path& file);

/// The file holds either its old contents or all of the new, whatever happens meanwhile. A symbolic link and the
/// file's permissions stay. A stream is appended to. Throws WriteError.
void writeFileAtomically(const std::filesystem::path& file, std::string_view contents);

/// Writes to the first of STEM + SUFFIX, STEM + "2" + SUFFIX and so on that is free or holds the same already, and says
/// which. Throws WriteError.
std::filesystem::path writeToFreeName(const std::filesystem::path& stem, std::string_view suffix,
                                      std::string_view contents);

/// Fills the place of a standard stream that is closed, so that no file gets its number. Writing to it still fails.
void reserveStandardStreams();

} // namespace spherefit::authoring
