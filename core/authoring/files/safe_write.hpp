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
/// file's permissions stay. A stream is appended to. Throws WriteError.
void writeFileAtomically(const std::filesystem::path& file, std::string_view contents);

/// Writes to the first of STEM + SUFFIX, STEM + "2" + SUFFIX and so on that is free or holds the same already, and says
/// which. Throws WriteError.
std::filesystem::path writeToFreeName(const std::filesystem::path& stem, std::string_view suffix,
                                      std::string_view contents);

} // namespace spherefit::authoring
