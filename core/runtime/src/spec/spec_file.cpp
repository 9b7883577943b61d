#include <array>
#include <cerrno>
#include <fstream>

#include "spec/spec_format.hpp"
#include "spec/spec_text.hpp"
#include "spherefit/spec_comments.hpp"
#include "spherefit/spec_io.hpp"

namespace spherefit {
namespace {

namespace fs = std::filesystem;
using Kind = SpecError::Kind;

/// Stops soon after the size limit, so that neither a huge file nor an endless pipe fills the memory.
std::optional<SpecError> readBytes(const fs::path& file, std::string& bytes) {
    const auto unreadable = [](std::error_code cause) {
        return SpecError{.kind = Kind::Unreadable, .detail = cause.message()};
    };
    std::error_code ignored;
    const fs::file_type type = fs::status(file, ignored).type();
    if (type == fs::file_type::not_found) return SpecError{.kind = Kind::NotFound};
    if (type == fs::file_type::directory) return unreadable(make_error_code(std::errc::is_a_directory));
    std::ifstream stream(file, std::ios::binary);
    if (!stream) return unreadable({errno, std::generic_category()});

    std::error_code sizeUnknown;
    const std::uintmax_t size = fs::file_size(file, sizeUnknown);
    if (!sizeUnknown && size > detail::limits::bytes) return detail::tooLarge();
    std::array<char, 16384> chunk{};
    while (stream) {
        stream.read(chunk.data(), chunk.size());
        const auto length = static_cast<std::size_t>(stream.gcount());
        if (bytes.size() + length > detail::limits::bytes) return detail::tooLarge();
        bytes.append(chunk.data(), length);
    }
    if (stream.bad()) return unreadable(make_error_code(std::errc::io_error));
    return std::nullopt;
}

} // namespace

SpecResult loadSpec(const fs::path& file) {
    std::string bytes;
    std::optional<SpecError> fault = readBytes(file, bytes);
    if (!fault) {
        SpecResult result = parseSpec(bytes);
        if (result) return result;
        fault = result.error();
    }
    fault->file = file;
    return *std::move(fault);
}

bool specFileHasComments(const fs::path& file) {
    std::string bytes;
    return !readBytes(file, bytes) && detail::toStrictJson(bytes).hadComments;
}

} // namespace spherefit
