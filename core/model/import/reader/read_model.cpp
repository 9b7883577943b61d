#include "model/import/reader/read_model.hpp"

#include "model/import/import.hpp"
#include "model/import/reader/fbx/read_fbx.hpp"
#include "model/import/reader/gltf/read_gltf.hpp"
#include "model/import/reader/refusals.hpp"
#include "model/import/reader/source_files.hpp"
#include "model/import/reader/text_formats.hpp"
#include "spherefit/file_text.hpp"

namespace spherefit::model {
namespace {

namespace fs = std::filesystem;
using Kind = ImportError::Kind;

std::string bytesOf(const fs::path& file, const ImportLimits& limits) {
    std::error_code cause;
    const std::uintmax_t size = fs::file_size(file, cause);
    FileContents contents = cause ? FileContents{.failure = cause} : readFile(file, limits.fileMebibytes * mebibyte);
    if (contents.isMissing()) refuseAs(Kind::NotFound);
    if (contents.failure == std::errc::file_too_large) refuseAs(Kind::TooLarge, std::to_string(limits.fileMebibytes));
    if (!contents) refuseAs(Kind::Unreadable, contents.failure.message());
    if (size == 0) refuseAs(Kind::Empty);
    if (isLfsPointer(contents.bytes)) refuseAs(Kind::LfsPointer);
    return std::move(contents.bytes);
}

SourceScene readScene(std::string contents, const ReadRequest& request) {
    contents = cleanText(std::move(contents), request.file);
    checkLimit(countFaces(contents, request.file), request.limits.triangles, Kind::TooManyTriangles);
    if (fbx::isFbx(contents, request.file)) return fbx::readFbx(contents, request);
    if (gltf::isGltf(request.file))
        if (std::optional<SourceScene> source = gltf::readGltf(contents, request)) return std::move(*source);
    return readWithAssimp(std::move(contents), request);
}

Model readContents(std::string contents, const ReadRequest& request) {
    SourceScene source = readScene(std::move(contents), request);
    triangulate(*source.scene);
    return toModel(std::move(source), request);
}

} // namespace

Model readModel(const fs::path& file, const ImportLimits& limits, const std::function<void(float)>& report) {
    return readContents(bytesOf(file, limits), {file, limits, report});
}

ClipFile readClipFile(const fs::path& file, const ImportLimits& limits, const std::function<void(float)>& report) {
    const ReadRequest request{.file = file, .limits = limits, .report = report, .wantsMeshes = false};
    return toClipFile(readScene(bytesOf(file, limits), request), request);
}

Model importModel(std::span<const char> contents, const fs::path& name) try {
    return readContents({contents.begin(), contents.end()}, {name});
} catch (const ImportError& error) {
    throw ImportError(error.kind, name, error.detail);
}

} // namespace spherefit::model
