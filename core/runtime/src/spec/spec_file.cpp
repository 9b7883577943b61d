#include "spec/spec_format.hpp"
#include "spec/spec_text.hpp"
#include "spherefit/file_text.hpp"
#include "spherefit/spec_comments.hpp"
#include "spherefit/spec_io.hpp"

namespace spherefit {
namespace {

SpecResult specIn(const FileContents& contents) {
    if (contents) return parseSpec(contents.bytes);
    if (contents.isMissing()) return SpecError{.kind = SpecError::Kind::NotFound};
    if (contents.failure == std::errc::file_too_large) return detail::tooLarge();
    return SpecError{.kind = SpecError::Kind::Unreadable, .detail = contents.failure.message()};
}

} // namespace

SpecResult loadSpec(const std::filesystem::path& file) {
    SpecResult result = specIn(readFile(file, detail::limits::bytes));
    if (result) return result;
    SpecError fault = result.error();
    fault.file = file;
    return fault;
}

bool specFileHasComments(const std::filesystem::path& file) {
    return detail::toStrictJson(readFile(file, detail::limits::bytes).bytes).hadComments;
}

} // namespace spherefit
