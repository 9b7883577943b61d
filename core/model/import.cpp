// Gets a file through Assimp, and says why when it cannot.
#include "model/import.hpp"

#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <cerrno>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "model/import_scene.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

namespace fs = std::filesystem;
using Kind = ImportError::Kind;

// Nothing that joins, sorts or drops vertices: their order decides the default sphere.
constexpr unsigned importSteps = aiProcess_Triangulate | aiProcess_ValidateDataStructure;

class ProgressRelay final : public Assimp::ProgressHandler {
public:
    ProgressRelay(const Progress& progress, const fs::path& file) : progress_(progress), file_(file) {}

    bool Update(float share) override {
        // Assimp ignores a false from here, but unwinds cleanly from an exception.
        if (progress_ && !progress_(std::clamp(share, 0.0F, 1.0F))) throw ImportError(Kind::Cancelled, file_);
        return true;
    }

private:
    const Progress& progress_;
    const fs::path& file_;
};

void checkReadable(const fs::path& file) {
    std::error_code cause;
    const std::uintmax_t size = fs::file_size(file, cause);
    if (cause == std::errc::no_such_file_or_directory) throw ImportError(Kind::NotFound, file);
    if (cause) throw ImportError(Kind::Unreadable, file, cause.message());
    if (!std::ifstream(file)) throw ImportError(Kind::Unreadable, file, std::generic_category().message(errno));
    if (size == 0) throw ImportError(Kind::Empty, file);
}

/// Assimp loads files with these extensions without complaint, as garbage.
void checkGltfExtensions(const fs::path& file) {
    const std::string extension = extensionOf(file);
    if (extension != ".gltf" && extension != ".glb") return;
    constexpr std::streamoff glbHeaderSize = 20;
    std::ifstream stream(file, std::ios::binary);
    stream.seekg(extension == ".glb" ? glbHeaderSize : 0);
    nlohmann::json header;
    try {
        stream >> header;
    } catch (const nlohmann::json::exception&) {
        return; // Assimp says what is wrong with it.
    }
    if (!header.contains("extensionsRequired")) return;
    for (const nlohmann::json& name : header["extensionsRequired"])
        if (name == "KHR_mesh_quantization" || name == "EXT_meshopt_compression")
            throw ImportError(Kind::NeedsExtension, file, name.get<std::string>());
}

Model finish(const Assimp::Importer& importer, const fs::path& file) {
    if (const aiScene* scene = importer.GetScene()) return convertScene(*scene, file);
    const std::string words = toValidUtf8(importer.GetErrorString());
    if (words.starts_with("No suitable reader") && !importer.IsExtensionSupported(extensionOf(file)))
        throw ImportError(Kind::UnknownFormat, file);
    if (words.find("mNumMeshes is 0") != std::string::npos) throw ImportError(Kind::NoTriangles, file);
    throw ImportError(Kind::Malformed, file, words);
}

} // namespace

Model importModel(const fs::path& file, const Progress& progress) {
    checkReadable(file);
    checkGltfExtensions(file);
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetProgressHandler(new ProgressRelay(progress, file)); // The importer deletes it.
    importer.ReadFile(toUtf8(file), importSteps);
    if (progress && !progress(1.0F)) throw ImportError(Kind::Cancelled, file);
    return finish(importer, file);
}

Model importModel(std::span<const char> contents, const fs::path& name) {
    Assimp::Importer importer;
    const std::string extension = extensionOf(name);
    importer.ReadFileFromMemory(contents.data(), contents.size(), importSteps,
                                extension.empty() ? "" : extension.c_str() + 1);
    return finish(importer, name);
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
