#include "model/import/reader/scene.hpp"

#include <algorithm>
#include <regex>

#include "model/import/reader/refusals.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

using Kind = ImportError::Kind;

/// Before anything is built, since instances and long paths multiply the memory that a small file takes.
/// Throws for nodes that are nested too deeply.
std::uint64_t countTriangles(const SourceScene& source, const ReadRequest& request) {
    const aiScene& scene = *source.scene;
    std::vector<std::uint64_t> trianglesOfMesh;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes))
        trianglesOfMesh.push_back(
            std::ranges::count(std::span(mesh->mFaces, mesh->mNumFaces), 3U, &aiFace::mNumIndices));
    std::uint64_t triangles = 0;
    std::vector<std::pair<const aiNode*, std::uint64_t>> pending{{scene.mRootNode, 0}};
    while (!pending.empty()) {
        const auto [node, depth] = pending.back();
        pending.pop_back();
        checkLimit(depth, request.limits.nodeDepth, Kind::TooDeep);
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) triangles += trianglesOfMesh[mesh];
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren))
            pending.emplace_back(child, source.facts.of(*child).isHelper ? depth : depth + 1);
    }
    return triangles;
}

/// Whether neighbouring floats out there lie more than a thousandth of the model's radius apart.
bool isFarFromOrigin(const Bounds& bounds) {
    return glm::length(glm::dvec3(bounds.center())) * std::numeric_limits<float>::epsilon() > 1e-3 * bounds.radius();
}

/// Such as "Cube.003", which says less than a mesh named "Wing".
bool isStockName(const std::string& name) {
    static const std::regex stock(R"((node|mesh|object|geometry|group|default)?[-_. 0-9]*)", std::regex::icase);
    return std::regex_match(name, stock);
}

/// Each primitive of a glTF mesh is a mesh of the scene, with a number after its name.
std::string geometryNameOf(const aiScene& scene, const aiNode& node) {
    if (node.mNumMeshes == 0) return {};
    const std::string name = fileName(scene.mMeshes[node.mMeshes[0]]->mName);
    const bool isNumbered =
        node.mNumMeshes > 1 && name.ends_with("-0") && fileName(scene.mMeshes[node.mMeshes[1]]->mName) != name;
    return isNumbered ? name.substr(0, name.size() - 2) : name;
}

void nameMeshes(const aiScene& scene, const SceneNodes& nodes, const std::filesystem::path& file, Model& model) {
    const auto nameOf = [&](Index node, bool isAlone) -> std::string {
        std::string name = model.nodes[node].name;
        const aiNode& source = *nodes.sources[node];
        if (isStockName(name) && source.mNumMeshes > 0) {
            const std::string meshName = fileName(scene.mMeshes[source.mMeshes[0]]->mName);
            if (name.empty() || !isStockName(meshName)) name = meshName;
        }
        return !name.empty() ? name : isAlone ? toValidUtf8(toUtf8(file.stem())) : "Part";
    };
    UniqueNames names;
    for (Mesh& part : model.meshes) {
        part.geometryName = geometryNameOf(scene, *nodes.sources[part.node]);
        part.name = names.next(nameOf(part.node, model.meshes.size() == 1));
    }
    UniqueNames ofSources;
    for (SourceMesh& source : model.sources)
        source.name = ofSources.next(nameOf(source.node, model.sources.size() == 1));
}

void noteUnseenMeshes(Model& model) {
    for (const auto& [role, kind] : {std::pair(Mesh::Role::Hidden, Note::Kind::HiddenMeshes),
                                     {Mesh::Role::Transparent, Note::Kind::TransparentMeshes},
                                     {Mesh::Role::LowerDetail, Note::Kind::LowerDetailMeshes},
                                     {Mesh::Role::Collision, Note::Kind::CollisionMeshes}}) {
        std::vector<std::string> names;
        for (const Mesh& mesh : model.meshes)
            if (mesh.role == role && mesh.isPartOfNewSpec()) names.push_back(mesh.name);
        noteNames(kind, names, model.notes);
    }
}

/// All that a model and a clip file have in common.
SceneNodes readMotion(SourceScene& source, const std::filesystem::path& file, Model& model) {
    SceneNodes nodes = readNodes(source, file, model);
    model.clips = std::move(source.facts.clips);
    // The readers' own clips count the nodes without those that were split off.
    std::vector<Index> nodeOfFile;
    for (Index node = 0; node < model.nodes.size(); ++node)
        if (!nodes.facts[node].isSplitOff) nodeOfFile.push_back(node);
    for (Clip& clip : model.clips) {
        for (Track& track : clip.tracks) track.node = nodeOfFile[track.node];
        for (Showing& showing : clip.showings) showing.node = nodeOfFile[showing.node];
    }
    readClips(source, nodes, model);
    model.notes.insert(model.notes.end(), source.facts.notes.begin(), source.facts.notes.end());
    model.zIsUp = source.facts.zIsUp;
    model.toYUp = source.facts.toYUp;
    model.metresPerUnit = source.facts.metresPerUnit;
    return nodes;
}

bool movesANode(const Model& model) {
    return std::ranges::any_of(model.clips, [](const Clip& clip) { return !clip.tracks.empty(); });
}

} // namespace

std::string markedName(std::string_view name, std::size_t number) {
    constexpr std::size_t longestName = 960; // With the mark it must fit an aiString.
    return std::string(name.substr(0, longestName)).append(uniqueNameMark) + std::to_string(number);
}

std::string fileName(const aiString& name) {
    // The first kind is also in the files that Assimp wrote.
    static const std::regex numbered(R"((nodes|meshes|animations)[\[_]\d+\]?(-\d+)?)");
    static const std::regex madeUp(
        R"(\$(\$\$|dummy_|Collada|ASSIMP_|INST_DUMMY|NDODummy|CSM_|Merged).*|<\w+>|defaultobject|UNNAMED)");
    const std::string_view marked(name.data, name.length);
    const std::string text(marked.substr(0, marked.find(uniqueNameMark)));
    const bool isFromAssimp = text.size() == marked.size();
    if (std::regex_match(text, numbered) || (isFromAssimp && std::regex_match(text, madeUp))) return {};
    return toValidUtf8(text);
}

std::string formerFileName(const aiString& name) {
    static const std::regex mistaken(R"(\$.*|<\w+>|defaultobject|UNNAMED)");
    const std::string text = fileName(name);
    return std::regex_match(text, mistaken) ? std::string() : text;
}

void noteNames(Note::Kind kind, std::span<const std::string> names, std::vector<Note>& notes) {
    if (!names.empty()) notes.push_back({kind, names.size(), listOfNames(names)});
}

Model toModel(SourceScene source, const ReadRequest& request) {
    const aiScene& scene = *source.scene;
    const std::filesystem::path& file = request.file;
    const ImportLimits& limits = request.limits;
    const std::uint64_t triangles = countTriangles(source, request);
    checkLimit(triangles, limits.triangles, Kind::TooManyTriangles);
    separateTransparentMeshes(source, file);
    Model model;
    const SceneNodes nodes = readMotion(source, file, model);
    if (triangles == 0) refuseAs(movesANode(model) ? Kind::OnlyAnimation : Kind::NoTriangles);

    Surfaces surfaces = readSurfaces(scene, nodes, model);
    if (surfaces.triangles.empty()) refuseAs(Kind::NoArea);
    assignRoles(nodes, model, surfaces);
    buildParts(nodes, std::move(surfaces), model);
    checkLimit(model.meshes.size(), limits.parts, Kind::TooManyParts);
    if (!std::isnormal(model.bounds.radius())) refuseAs(Kind::NoArea);
    if (isFarFromOrigin(model.bounds)) model.notes.push_back({Note::Kind::FarFromOrigin});
    nameMeshes(scene, nodes, file, model);
    noteUnseenMeshes(model);
    readMaterials(source, file, model);
    return model;
}

ClipFile toClipFile(SourceScene source, const ReadRequest& request) {
    countTriangles(source, request);
    Model model;
    readMotion(source, request.file, model);
    if (!movesANode(model)) refuseAs(Kind::NoClips);
    return {request.file, std::move(model.nodes), std::move(model.clips),
            model.zIsUp,  model.metresPerUnit,    std::move(model.notes)};
}

} // namespace spherefit::model
