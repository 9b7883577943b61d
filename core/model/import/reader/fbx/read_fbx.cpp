#include "model/import/reader/fbx/read_fbx.hpp"

#include <algorithm>

#include "model/import/reader/fbx/deformers.hpp"
#include "model/import/reader/fbx/take.hpp"
#include "model/text.hpp"

namespace spherefit::model::fbx {
namespace {

bool isCurvedSurface(std::string_view subtype) {
    return subtype == "Nurbs" || subtype == "NurbsSurface" || subtype == "TrimNurbsSurface" || subtype == "Patch";
}

/// The file names its axes to the right, up and to the front. Where they make no sense, the up axis alone counts.
glm::mat3 turnToYUp(const Properties& settings, bool zIsUp) {
    const auto direction = [&](const std::string& key) {
        glm::vec3 vector(0.0F);
        if (const std::optional<std::size_t> axis = indexBelow(settings.number(key, -1.0), 3))
            vector[static_cast<int>(*axis)] = settings.number(key + "Sign", 1.0) < 0.0 ? -1.0F : 1.0F;
        return vector;
    };
    const glm::mat3 stated(direction("CoordAxis"), direction("UpAxis"), direction("FrontAxis"));
    if (glm::determinant(stated) != 0.0F) return glm::transpose(stated);
    return zIsUp ? glm::mat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::mat3(1.0F);
}

class MeshReader {
public:
    MeshReader(const Document& document, const Hierarchy& hierarchy, const ImportLimits& limits, SceneFacts& facts)
        : document_(document), hierarchy_(hierarchy), limits_(limits), facts_(facts) {}

    void read(const PlacedModel& model) {
        const std::size_t first = meshes_.size();
        for (const Object* geometry : model.object->sourcesOf("Geometry")) {
            if (geometry->subtype == "Mesh")
                readMesh(*geometry, model);
            else if (geometry->subtype == "Line")
                ++lines_;
            else if (isCurvedSurface(geometry->subtype))
                curved_.push_back(model.object->name);
        }
        if (first == meshes_.size()) return;
        model.node->mMeshes = new unsigned[meshes_.size() - first];
        for (std::size_t mesh = first; mesh < meshes_.size(); ++mesh)
            model.node->mMeshes[model.node->mNumMeshes++] = static_cast<unsigned>(mesh);
    }

    void addTo(aiScene& scene) {
        if (meshes_.empty() && !curved_.empty()) refuseAs(ImportError::Kind::Unsupported, "NURBS");
        moveInto(scene.mMeshes, scene.mNumMeshes, std::move(meshes_));
        moveInto(scene.mMaterials, scene.mNumMaterials, std::move(materials_));
        if (lines_ > 0) facts_.notes.push_back({Note::Kind::DroppedPointsAndLines, lines_});
        noteNames(Note::Kind::DroppedCurvedSurfaces, curved_, facts_.notes);
        noteNames(Note::Kind::DualQuaternionSkins, dualQuaternion_, facts_.notes);
        noteNames(Note::Kind::UnplayedDeformers, unplayed_, facts_.notes);
        for (const auto& [geometry, owners] : ownersOfGeometry_)
            if (owners.size() > 1) markInstances(owners);
    }

private:
    Oddities& odditiesOf(const PlacedModel& model) { return facts_.nodes[model.node->mName.C_Str()].oddities; }

    unsigned indexOfMaterial(const Object* material) {
        const auto [entry, isNew] = materialIndices_.try_emplace(material, static_cast<unsigned>(materials_.size()));
        if (isNew) materials_.push_back(readMaterial(material, document_, facts_));
        return entry->second;
    }

    void markInstances(const std::vector<const PlacedModel*>& owners) {
        const bool areAlike = std::ranges::all_of(owners, [&](const PlacedModel* owner) {
            return owner->transform.geometryOffset() == owners.front()->transform.geometryOffset();
        });
        for (const PlacedModel* owner : owners) {
            odditiesOf(*owner).isOffsetInstance = owner->transform.geometryOffset().has_value();
            odditiesOf(*owner).isOffsetUnlikeATwin |= !areAlike;
        }
    }

    void readMesh(const Object& geometry, const PlacedModel& model) {
        std::vector<Surface> surfaces = readGeometry(geometry);
        const std::vector<const Object*> skins = geometry.sourcesOf("Deformer", "Skin");
        if (!skins.empty()) applySkin(*skins.back(), model, hierarchy_, surfaces);
        odditiesOf(model).wasMovedAfterBinding |=
            !skins.empty() && wasMovedAfterBinding(*skins.back(), model, surfaces);
        odditiesOf(model).hasDefaultMorph |= hasDefaultMorph(geometry);
        if (hierarchy_.find(model.object) == &model) ownersOfGeometry_[&geometry].push_back(&model);
        if (std::ranges::any_of(skins, [](const Object* skin) { return usesDualQuaternions(*skin); }))
            dualQuaternion_.push_back(model.object->name);
        if (skins.size() > 1 || !geometry.sourcesOf("Deformer", "VertexCacheDeformer").empty())
            unplayed_.push_back(model.object->name);

        const std::vector<const Object*> materials = model.object->sourcesOf("Material");
        for (Surface& surface : surfaces) {
            aiMesh& mesh = *surface.mesh;
            mesh.mName = geometry.name.empty() ? model.node->mName : aiString(markedName(geometry.name, 0));
            const auto slot = indexBelow(static_cast<double>(surface.materialSlot), materials.size());
            mesh.mMaterialIndex = indexOfMaterial(slot ? materials[*slot] : nullptr);
            // Counted as they come, since each instance is read anew.
            for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces))
                triangles_ += std::max(face.mNumIndices, 2U) - 2;
            checkLimit(triangles_, limits_.triangles, ImportError::Kind::TooManyTriangles);
            meshes_.push_back(std::move(surface.mesh));
        }
    }

    const Document& document_;
    const Hierarchy& hierarchy_;
    const ImportLimits& limits_;
    SceneFacts& facts_;
    std::map<const Object*, unsigned> materialIndices_;
    std::vector<std::unique_ptr<aiMaterial>> materials_;
    std::unordered_map<const Object*, std::vector<const PlacedModel*>> ownersOfGeometry_;
    std::vector<std::unique_ptr<aiMesh>> meshes_;
    std::uint64_t triangles_ = 0;
    std::size_t lines_ = 0;
    std::vector<std::string> curved_;
    std::vector<std::string> dualQuaternion_;
    std::vector<std::string> unplayed_;
};

} // namespace

bool isFbx(std::string_view contents, const std::filesystem::path& file) {
    return isBinaryFbx(contents) || extensionOf(file) == ".fbx";
}

SourceScene readFbx(std::string_view contents, const ReadRequest& request) {
    const Document document(contents);
    request.reportShare(0.2F);
    SourceScene source{std::make_unique<aiScene>()};
    const Hierarchy hierarchy = readHierarchy(document, request.limits, *source.scene, source.facts);
    if (request.wantsMeshes) {
        MeshReader meshes(document, hierarchy, request.limits, source.facts);
        for (const PlacedModel& model : hierarchy.models) meshes.read(model);
        meshes.addTo(*source.scene);
    }
    request.reportShare(0.5F);
    bakeTakes(document, hierarchy, source.facts);
    request.reportShare(0.8F);

    source.facts.zIsUp = document.settings().number("UpAxis", 1.0) == 2.0;
    source.facts.toYUp = turnToYUp(document.settings(), source.facts.zIsUp);
    const double centimetres = document.settings().number("UnitScaleFactor", 1.0);
    if (centimetres > 1e-30 && centimetres < 1e30) source.facts.metresPerUnit = centimetres / 100.0;
    return source;
}

} // namespace spherefit::model::fbx
