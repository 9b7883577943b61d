// Writing files without risk to what they held.
#pragma once

#include <filesystem>
#include <system_error>

#include "authoring/platform/paths.hpp"
#include "authoring/platform/streams.hpp"
#include "spherefit/message.hpp"

namespace spherefit::authoring {

class WriteError : public Failure {
public:
    WriteError(std::filesystem::path target, std::error_code systemCause);

    std::error_code code;
};

/// The file holds either its old contents or all of the new, whatever happens meanwhile. A symbolic link and the
/// file's permissions stay. A stream is appended to. It clears the folder of drafts that killed writers left. Throws
/// WriteError.
void writeFileAtomically(const std::filesystem::path& file, std::string_view contents);

/// Writes to the first of STEM + SUFFIX, STEM + "2" + SUFFIX and so on that is free or holds the same already, and says
/// which. Throws WriteError.
std::filesystem::path writeToFreeName(const std::filesystem::path& stem, std::string_view suffix,
                                      std::string_view contents);

/// To FILE.bak, FILE.bak2 and so on, likewise.
std::filesystem::path writeBackup(const std::filesystem::path& file, std::string_view contents);

/// A file as this program last saw it.
struct KnownFile {
    std::filesystem::path file;
    std::optional<std::string> contents; ///< Nothing when there was none.

    static KnownFile read(const std::filesystem::path& file);

    /// A file that is gone has not: there is nothing in it to lose.
    bool hasChanged() const;
};

} // namespace spherefit::authoring
