#include "spec/spec_format.hpp"
#include "spec/spec_text.hpp"
#include "spherefit/file_text.hpp"
#include "spherefit/spec_comments.hpp"
#include "spherefit/spec_io.hpp"

namespace spherefit {

SpecError FileContents::fault(std::size_t mostMebibytes) const {
    if (isMissing()) return {.kind = SpecError::Kind::NotFound};
    if (failure == std::errc::file_too_large)
        return {.kind = SpecError::Kind::TooLarge, .detail = std::to_string(mostMebibytes)};
    return {.kind = SpecError::Kind::Unreadable, .detail = failure.message()};
}

SpecResult loadSpec(const std::filesystem::path& file) {
    const FileContents contents = readFile(file, detail::limits::bytes);
    SpecResult result = contents ? parseSpec(contents.bytes) : contents.fault(detail::limits::mebibytes);
    if (result) return result;
    SpecError fault = result.error();
    fault.file = file;
    return fault;
}

bool specFileHasComments(const std::filesystem::path& file) {
    return detail::toStrictJson(readFile(file, detail::limits::bytes).bytes).hadComments;
}

} // namespace spherefit
