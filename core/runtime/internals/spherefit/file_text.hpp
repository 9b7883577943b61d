// From a file to its bytes, and from bytes to UTF-8. Not installed.
#pragma once

#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <system_error>

namespace spherefit {

struct SpecError;

struct FileContents {
    std::string bytes;
    std::error_code failure; ///< `file_too_large` past the limit.

    explicit operator bool() const { return !failure; }
    bool isMissing() const {
        return failure == std::errc::no_such_file_or_directory || failure == std::errc::not_a_directory;
    }
    /// The failure as the runtime reports it, without the file.
    SpecError fault(std::size_t mostMebibytes) const;
};

/// Stops soon after `mostBytes`, so that neither a huge file nor an endless pipe fills the memory.
FileContents readFile(const std::filesystem::path& file,
                      std::size_t mostBytes = std::numeric_limits<std::size_t>::max());

/// The first bytes of a file; none if it cannot be read.
std::string readStart(const std::filesystem::path& file, std::size_t count);

/// Of UTF-8.
inline bool isContinuationByte(char byte) {
    return (byte & 0xC0) == 0x80;
}

struct DecodedText {
    std::string text;                      ///< Without a byte-order mark.
    std::optional<std::size_t> firstFault; ///< Where in it a U+FFFD stands for a unit that is no character.
};

/// Turns UTF-16 and UTF-32 into UTF-8, and leaves other bytes as they are. Without a byte-order mark the zeros around
/// the first character tell the encoding, since every format that we read starts with ASCII.
DecodedText decodeText(std::string bytes);

} // namespace spherefit
