// Gets a file through Assimp, and says why when it cannot.
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <pugixml.hpp>
#include <regex>
#include <set>
#include <sstream>

#include "model/import/import.hpp"
#include "model/import/reader/gltf/read_gltf.hpp"
#include "model/import/reader/scene_repair.hpp"
#include "model/import/reader/source_files.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

namespace fs = std::filesystem;
using Kind = ImportError::Kind;

// Nothing that joins, sorts or drops vertices: their order decides the default sphere.
constexpr unsigned importSteps = aiProcess_ValidateDataStructure;

/// Assimp reports once more between reading a scene and validating it, which is the only moment to repair it.
class Observer final : public Assimp::ProgressHandler {
public:
    Observer(const Assimp::Importer& importer, SceneRepair& repair, const ReadRequest& request)
        : importer_(importer), repair_(repair), request_(request) {}

    bool Update(float share) override {
        request_.reportShare(std::clamp(share, 0.0F, 1.0F));
        return true;
    }

    void UpdateFileRead(int step, int steps) override {
        if (const aiScene* scene = importer_.GetScene()) repair_.beforeValidation(const_cast<aiScene&>(*scene));
        ProgressHandler::UpdateFileRead(step, steps);
    }

private:
    const Assimp::Importer& importer_;
    SceneRepair& repair_;
    const ReadRequest& request_;
};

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
    const std::string extension = extensionOf(file);
    if (extension == ".blend")
        return {Kind::Unsupported, file, ".blend"}; // Few that Blender 3 and later save are read.
    if (!importer.IsExtensionSupported(extension)) return {Kind::UnknownFormat, file};
    if (says("No suitable reader"))
        return {Kind::Malformed, file, "its contents are not of the format that its name says"};
    if (says("mNumMeshes is 0")) return {Kind::NoTriangles, file};
    for (const std::string& name : sources.missing())
        if (says(name)) return {Kind::MissingSideFile, file, name};
    static const std::regex lacksSupport("unsupported|not (yet |currently )?(supported|implemented)|unknown .*version",
                                         std::regex::icase);
    // Assimp's readers of the rarer formats fail on many a sound file.
    const bool isWellRead =
        gltf::isGltf(file) || extension == ".obj" || extension == ".dae" || extension == ".stl" || extension == ".ply";
    return {isWellRead && !std::regex_search(words, lacksSupport) ? Kind::Malformed : Kind::Unsupported, file, words};
}

SourceScene readOnce(std::string contents, const ReadRequest& request) {
    const fs::path& file = request.file;
    SceneRepair repair;
    Assimp::Importer importer;
    auto* sources = new SourceFiles; // The importer deletes both of its handlers.
    importer.SetIOHandler(sources);
    importer.SetProgressHandler(new Observer(importer, repair, request));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);

    SourceScene source;
    std::vector<Note>& notes = source.facts.notes;
    if (const std::optional<Note> note = noteOnUnreadAnimation(contents, file)) notes.push_back(*note);
    sources->provide(file, std::move(contents));
    if (importer.ReadFile(toUtf8(file), importSteps) == nullptr) throw explainFailure(importer, *sources, file);

    source.scene.reset(importer.GetOrphanedScene());
    repair.afterValidation(*source.scene);
    if (gltf::isGltf(file)) source.facts.metresPerUnit = 1.0;
    if (repair.droppedMeshes() > 0) notes.push_back({Note::Kind::DroppedEmptyMeshes, repair.droppedMeshes()});
    // Other importers also look for files that few models have.
    if (extensionOf(file) == ".obj" && !sources->missing().empty())
        notes.push_back({.kind = Note::Kind::MissingMaterials, .name = sources->missing().front()});
    return source;
}

/// Many exporters write an <animation> for each curve, and Assimp takes each for a clip. This gives the file with all
/// of them in one; or nothing if it names its clips, or if two drive the same value and so cannot be one motion.
std::optional<std::string> withAnimationsJoined(std::string_view collada) {
    pugi::xml_document document;
    if (!document.load_buffer(collada.data(), collada.size(), pugi::parse_default, pugi::encoding_utf8))
        return std::nullopt;
    pugi::xml_node root = document.child("COLLADA");
    if (root.select_node("library_animation_clips/animation_clip")) return std::nullopt;
    std::set<std::string_view> targets;
    for (const pugi::xpath_node& channel : root.select_nodes("library_animations//channel"))
        if (!targets.insert(channel.node().attribute("target").value()).second) return std::nullopt;

    const pugi::xpath_node_set libraries = root.select_nodes("library_animations");
    const pugi::xpath_node_set pieces = root.select_nodes("library_animations//animation/*[not(self::animation)]");
    pugi::xml_node joined = root.append_child("library_animations").append_child("animation");
    for (const pugi::xpath_node& piece : pieces) joined.append_move(piece.node());
    for (const pugi::xpath_node& library : libraries) root.remove_child(library.node());
    std::ostringstream text;
    document.save(text, "", pugi::format_raw);
    return std::move(text).str();
}

} // namespace

SourceScene readWithAssimp(std::string contents, const ReadRequest& request) {
    const std::string extension = extensionOf(request.file);
    if (extension != ".dae" && extension != ".zae") return readOnce(std::move(contents), request);
    SourceScene source = readOnce(contents, request);
    if (source.scene->mNumAnimations > 1)
        if (std::optional<std::string> joined = withAnimationsJoined(contents))
            source = readOnce(std::move(*joined), request);
    source.facts.metresPerUnit = 1.0; // Assimp scales the root by the file's unit, and turns it to Y up.
    return source;
}

std::vector<std::string> modelFilePatterns() {
    std::string list;
    Assimp::Importer().GetExtensionList(list);
    std::istringstream stream(list);
    std::vector<std::string> patterns;
    for (std::string pattern; std::getline(stream, pattern, ';');) patterns.push_back(pattern);
    if (std::ranges::count(patterns, "*.vrm") == 0) patterns.emplace_back("*.vrm");
    return patterns;
}

} // namespace spherefit::model
