// Gets a file through Assimp, and says why when it cannot.
#include "model/import/reader/read_model.hpp"

#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <cerrno>
#include <sstream>

#include "model/import/import.hpp"
#include "model/import/reader/gltf_rewrite.hpp"
#include "model/import/reader/scene.hpp"
#include "model/import/reader/scene_repair.hpp"
#include "model/import/reader/source_files.hpp"
#include "model/import/reader/text_formats.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

namespace fs = std::filesystem;
using Kind = ImportError::Kind;
using Report = std::function<void(float)>;

// Nothing that joins, sorts or drops vertices: their order decides the default sphere.
constexpr unsigned importSteps = aiProcess_Triangulate | aiProcess_ValidateDataStructure;

/// Assimp reports once more between reading a scene and validating it, which is the only moment to repair it.
class Observer final : public Assimp::ProgressHandler {
public:
    Observer(const Assimp::Importer& importer, SceneRepair& repair, const Report& report)
        : importer_(importer), repair_(repair), report_(report) {}

    bool Update(float share) override {
        if (report_) report_(std::clamp(share, 0.0F, 1.0F));
        return true;
    }

    void UpdateFileRead(int step, int steps) override {
        if (const aiScene* scene = importer_.GetScene()) repair_.beforeValidation(const_cast<aiScene&>(*scene));
        ProgressHandler::UpdateFileRead(step, steps);
    }

private:
    const Assimp::Importer& importer_;
    SceneRepair& repair_;
    const Report& report_;
};

std::string bytesOf(const fs::path& file, const ImportLimits& limits) {
    std::error_code cause;
    const std::uintmax_t size = fs::file_size(file, cause);
    FileContents contents = cause ? FileContents{.failure = cause} : readFile(file, limits.fileMebibytes * mebibyte);
    if (contents.isMissing()) throw ImportError(Kind::NotFound, file);
    if (contents.failure == std::errc::file_too_large)
        throw ImportError(Kind::TooLarge, file, std::to_string(limits.fileMebibytes));
    if (!contents) throw ImportError(Kind::Unreadable, file, contents.failure.message());
    if (size == 0) throw ImportError(Kind::Empty, file);
    return std::move(contents.bytes);
}

void throwIfOutOfMemory(const std::exception_ptr& failure) {
    try {
        if (failure) std::rethrow_exception(failure);
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception&) {
        return; // Its words are in the importer's error string.
    }
}

ImportError explainFailure(const Assimp::Importer& importer, const SourceFiles& sources, const fs::path& file) {
    throwIfOutOfMemory(importer.GetException());
    const std::string words = toValidUtf8(importer.GetErrorString());
    const auto says = [&](std::string_view phrase) { return words.find(phrase) != std::string::npos; };
    if (says("No suitable reader"))
        return importer.IsExtensionSupported(extensionOf(file))
                   ? ImportError(Kind::Malformed, file, "its contents are not of the format that its name says")
                   : ImportError(Kind::UnknownFormat, file);
    if (says("mNumMeshes is 0")) return {Kind::NoTriangles, file};
    for (const std::string& name : sources.missing())
        if (says(name)) return {Kind::MissingSideFile, file, name};
    return {Kind::Malformed, file, words};
}

Model readContents(std::string contents, const fs::path& file, const ImportLimits& limits, const Report& report) {
    SceneRepair repair;
    Assimp::Importer importer;
    auto* sources = new SourceFiles; // The importer deletes both of its handlers.
    importer.SetIOHandler(sources);
    importer.SetProgressHandler(new Observer(importer, repair, report));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);

    contents = cleanText(std::move(contents), file);
    if (countFaces(contents, file) > limits.triangles)
        throw ImportError(Kind::TooManyTriangles, file, std::to_string(limits.triangles));
    if (isGltf(file)) contents = rewriteGltf(std::move(contents), file, limits, *sources);
    sources->provide(file, std::move(contents));
    if (importer.ReadFile(toUtf8(file), importSteps) == nullptr) throw explainFailure(importer, *sources, file);
    sources->releaseContents();

    const std::unique_ptr<aiScene> scene(importer.GetOrphanedScene());
    repair.afterValidation(*scene);
    Model model = convertScene(*scene, file, limits);
    if (repair.droppedMeshes() > 0) model.notes.push_back({Note::Kind::DroppedEmptyMeshes, repair.droppedMeshes()});
    // Other importers also look for files that few models have.
    if (extensionOf(file) == ".obj" && !sources->missing().empty())
        model.notes.push_back({.kind = Note::Kind::MissingMaterials, .name = sources->missing().front()});
    return model;
}

} // namespace

Model readModel(const fs::path& file, const ImportLimits& limits, const Report& report) {
    return readContents(bytesOf(file, limits), file, limits, report);
}

Model importModel(std::span<const char> contents, const fs::path& name) {
    return readContents({contents.begin(), contents.end()}, name, {}, {});
}

std::vector<std::string> modelFilePatterns() {
    std::string list;
    Assimp::Importer().GetExtensionList(list);
    std::istringstream stream(list);
    std::vector<std::string> patterns;
    for (std::string pattern; std::getline(stream, pattern, ';');) patterns.push_back(pattern);
    return patterns;
}

} // namespace spherefit::model
