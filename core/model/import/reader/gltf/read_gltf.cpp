#include "model/import/reader/gltf/read_gltf.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <set>

#include "model/import/reader/gltf/compression.hpp"
#include "model/import/reader/gltf/steps.hpp"
#include "model/import/reader/refusals.hpp"
#include "model/text.hpp"

namespace spherefit::model::gltf {
namespace {

using Kind = ImportError::Kind;

constexpr const char* instancingExtension = "EXT_mesh_gpu_instancing";
constexpr const char* visibilityExtension = "KHR_node_visibility";
constexpr const char* lodExtension = "MSFT_lod";

/// Those that are read, and those that change only the looks.
bool isUnderstood(const std::string& extension) {
    constexpr std::array families{dracoExtension,
                                  meshoptExtensions[0],
                                  meshoptExtensions[1],
                                  instancingExtension,
                                  visibilityExtension,
                                  lodExtension,
                                  "KHR_animation_pointer",
                                  "KHR_mesh_quantization",
                                  "KHR_binary_glTF",
                                  "VRM",
                                  "_material",
                                  "_texture_",
                                  "_lights_",
                                  "_technique",
                                  "_xmp"};
    return std::ranges::any_of(families, [&](const char* part) { return extension.find(part) != std::string::npos; });
}

glm::mat4 localOf(const Json& node) {
    if (node.contains("matrix")) return glm::make_mat4(node["matrix"].get<std::array<float, 16>>().data());
    const auto translation = node.value("translation", std::array{0.0F, 0.0F, 0.0F});
    const auto [x, y, z, w] = node.value("rotation", std::array{0.0F, 0.0F, 0.0F, 1.0F});
    const auto scale = node.value("scale", std::array{1.0F, 1.0F, 1.0F});
    glm::mat4 local = glm::scale(glm::mat4_cast(glm::quat(w, x, y, z)), glm::make_vec3(scale.data()));
    local[3] = glm::vec4(glm::make_vec3(translation.data()), 1.0F);
    return local;
}

class SceneReader {
public:
    SceneReader(Document& document, const ReadRequest& request)
        : document_(document), request_(request), nodes_(listIn(document.root(), "nodes")), placements_(nodes_.size()) {
        for (const Json& node : nodes_) {
            for (const Json& level : listIn(extensionIn(node, lodExtension), "ids"))
                lowerLevels_.insert(level.get<std::size_t>());
            if (node.contains("mesh") && node.contains("skin"))
                skinsOfMesh_[node["mesh"].get<std::size_t>()].insert(node["skin"].get<std::size_t>());
        }
    }

    SourceScene read() && {
        aiScene& scene = *source_.scene;
        const std::vector<Json> tops = topNodes();
        source_.facts.rootIsInvented = tops.size() != 1;
        source_.facts.metresPerUnit = 1.0;
        std::vector<std::unique_ptr<aiNode>> placed;
        for (const Json& top : tops) placed.push_back(placeBranch(top, Mesh::Role::Seen, 1));
        scene.mRootNode = placed.size() == 1 ? placed.front().release() : new aiNode("ROOT");
        if (placed.size() != 1) adopt(*scene.mRootNode, std::move(placed));

        for (std::size_t use = 0; use < meshUses_.size() && request_.wantsMeshes; ++use) {
            readMesh(*meshUses_[use].first, *meshUses_[use].second);
            request_.reportShare(0.8F * static_cast<float>(use) / static_cast<float>(meshUses_.size()));
        }
        moveInto(scene.mMeshes, scene.mNumMeshes, std::move(meshes_));
        moveInto(scene.mMaterials, scene.mNumMaterials, std::move(materials_));
        readAnimations(document_, placements_, source_);
        for (const Note& note : {emptyMeshes_, badFaces_})
            if (note.count > 0) source_.facts.notes.push_back(note);
        return std::move(source_);
    }

private:
    /// Those of the default scene. A file without scenes shows every node that has no parent.
    std::vector<Json> topNodes() {
        if (const std::size_t scenes = listIn(document_.root(), "scenes").size(); scenes > 0) {
            if (scenes > 1) source_.facts.notes.push_back({Note::Kind::FurtherScenes, scenes - 1});
            const std::span<const Json> shown =
                listIn(document_.item("scenes", document_.root().value("scene", Json(0U))), "nodes");
            return {shown.begin(), shown.end()};
        }
        std::set<std::size_t> children;
        for (const Json& node : nodes_)
            for (const Json& child : listIn(node, "children")) children.insert(child.get<std::size_t>());
        std::vector<Json> tops;
        for (std::size_t node = 0; node < nodes_.size(); ++node)
            if (!children.contains(node)) tops.emplace_back(node);
        return tops;
    }

    static void adopt(aiNode& parent, std::vector<std::unique_ptr<aiNode>> children) {
        for (const std::unique_ptr<aiNode>& child : children) child->mParent = &parent;
        moveInto(parent.mChildren, parent.mNumChildren, std::move(children));
    }

    std::unique_ptr<aiNode> newNode(const Json& node, const glm::mat4& local, Mesh::Role role) {
        // Instances, and nodes with several parents, multiply.
        if (source_.facts.nodes.size() >= nodes_.size() + request_.limits.parts)
            refuseAs(Kind::TooManyParts, std::to_string(request_.limits.parts));
        const std::string name = markedName(node.value("name", ""), source_.facts.nodes.size());
        source_.facts.nodes[name].role = role;
        auto added = std::make_unique<aiNode>(name);
        added->mTransformation = toAssimp(local);
        return added;
    }

    /// A cycle counts as too deep.
    std::unique_ptr<aiNode> placeBranch(const Json& index, Mesh::Role role, std::uint64_t depth) {
        checkLimit(depth, request_.limits.nodeDepth, Kind::TooDeep);
        const Json& node = document_.item("nodes", index);
        const bool isSwitchedOff = !extensionIn(node, visibilityExtension).value("visible", true);
        if (isSwitchedOff) role = std::max(role, Mesh::Role::Hidden);
        if (lowerLevels_.contains(index.get<std::size_t>())) role = Mesh::Role::LowerDetail;
        std::unique_ptr<aiNode> placed = newNode(node, localOf(node), role);
        source_.facts.nodes[placed->mName.C_Str()].isSwitchedOff = isSwitchedOff;
        placements_[index].push_back(placed.get());

        std::vector<std::unique_ptr<aiNode>> children;
        for (const Json& child : listIn(node, "children")) children.push_back(placeBranch(child, role, depth + 1));
        if (node.contains("mesh") && request_.wantsMeshes) {
            const std::vector<glm::mat4> instances = instancesOf(node);
            if (instances.empty()) meshUses_.emplace_back(&node, placed.get());
            for (const glm::mat4& local : instances)
                meshUses_.emplace_back(&node, children.emplace_back(newNode(node, local, role)).get());
        }
        adopt(*placed, std::move(children));
        return placed;
    }

    std::vector<glm::mat4> instancesOf(const Json& node) {
        std::vector<Json> instances;
        for (const auto& [name, accessor] : objectIn(extensionIn(node, instancingExtension), "attributes").items()) {
            if (name != "TRANSLATION" && name != "ROTATION" && name != "SCALE") continue;
            const Elements values = document_.readAccessor(accessor);
            checkLimit(values.size(), request_.limits.parts, Kind::TooManyParts);
            instances.resize(std::max(instances.size(), values.size()), Json::object());
            for (std::size_t at = 0; at < values.numbers.size(); ++at)
                instances[at / values.width][lowerAscii(name)].push_back(values.numbers[at]);
        }
        std::vector<glm::mat4> locals;
        std::ranges::transform(instances, std::back_inserter(locals), localOf);
        return locals;
    }

    std::vector<SkinJoint> jointsOf(const Json& skin) {
        const Elements binds =
            skin.contains("inverseBindMatrices") ? document_.readAccessor(skin["inverseBindMatrices"]) : Elements();
        if (!binds.numbers.empty() && (binds.width != 16 || binds.size() < listIn(skin, "joints").size()))
            refuseAsMalformed("a skin has fewer inverse bind matrices than joints");
        std::vector<SkinJoint> joints;
        for (const Json& index : listIn(skin, "joints")) {
            SkinJoint joint{std::string(uniqueNameMark)}; // Of no node, which is reported once the skin is read.
            if (index.is_number_unsigned() && index < placements_.size() && !placements_[index].empty())
                joint.name = placements_[index].front()->mName.C_Str();
            if (!binds.numbers.empty())
                joint.inverseBind = toAssimp(glm::make_mat4(&binds.numbers[16 * joints.size()]));
            joints.push_back(joint);
        }
        return joints;
    }

    unsigned materialOf(const Json& primitive) {
        const Json* material =
            primitive.contains("material") ? &document_.item("materials", primitive["material"]) : nullptr;
        const auto [entry, isNew] = materialIndices_.try_emplace(material, static_cast<unsigned>(materials_.size()));
        if (isNew)
            materials_.push_back(
                readMaterial(material != nullptr ? *material : Json::object(), document_, source_.facts));
        return entry->second;
    }

    void readMesh(const Json& node, aiNode& placed) {
        const Json& mesh = document_.item("meshes", node["mesh"]);
        const Json* skin = node.contains("skin") ? &document_.item("skins", node["skin"]) : nullptr;
        const std::vector<float> weights = node.value("weights", mesh.value("weights", std::vector<float>()));
        Oddities& oddities = source_.facts.nodes[placed.mName.C_Str()].oddities;
        oddities.hasDefaultMorph = std::ranges::count(weights, 0.0F) < std::ssize(weights);
        oddities.isSkinnedUnlikeATwin = skin != nullptr && skinsOfMesh_[node["mesh"]].size() > 1;

        const auto [entry, isNew] = meshesOfUse_.try_emplace({&mesh, skin, weights});
        if (isNew)
            entry->second = readPrimitives(mesh, weights, skin != nullptr ? jointsOf(*skin) : std::vector<SkinJoint>());
        copyInto(placed.mMeshes, placed.mNumMeshes, entry->second);
    }

    std::vector<unsigned> readPrimitives(const Json& mesh, std::span<const float> weights,
                                         std::span<const SkinJoint> joints) {
        std::vector<unsigned> added;
        for (const Json& primitive : listIn(mesh, "primitives")) {
            std::unique_ptr<aiMesh> surface = readPrimitive(primitive, weights, joints, document_, badFaces_.count);
            if (surface->mNumFaces == 0) {
                ++emptyMeshes_.count;
                continue;
            }
            std::string name = mesh.value("name", "");
            if (!name.empty() && mesh["primitives"].size() > 1) name += "-" + std::to_string(added.size());
            surface->mName = markedName(name, 0);
            surface->mMaterialIndex = materialOf(primitive);
            added.push_back(static_cast<unsigned>(meshes_.size()));
            meshes_.push_back(std::move(surface));
        }
        return added;
    }

    Document& document_;
    const ReadRequest& request_;
    SourceScene source_{std::make_unique<aiScene>()};
    std::span<const Json> nodes_;
    Placements placements_;
    std::set<std::size_t> lowerLevels_;
    std::map<std::size_t, std::set<std::size_t>> skinsOfMesh_;
    std::vector<std::pair<const Json*, aiNode*>> meshUses_;
    /// By mesh, skin and morph weights.
    std::map<std::tuple<const Json*, const Json*, std::vector<float>>, std::vector<unsigned>> meshesOfUse_;
    std::vector<std::unique_ptr<aiMesh>> meshes_;
    std::map<const Json*, unsigned> materialIndices_;
    std::vector<std::unique_ptr<aiMaterial>> materials_;
    Note emptyMeshes_{Note::Kind::DroppedEmptyMeshes};
    Note badFaces_{Note::Kind::DroppedNonFiniteTriangles};
};

} // namespace

bool isGltf(const std::filesystem::path& file) {
    const std::string extension = extensionOf(file);
    return extension == ".gltf" || extension == ".glb" || extension == ".vrm";
}

std::optional<SourceScene> readGltf(std::string_view contents, const ReadRequest& request) try {
    Document document(contents, request.file.parent_path());
    if (!document.root().is_object()) refuseAsMalformed("its contents are not of the format that its name says");
    for (const Json& name : listIn(document.root(), "extensionsRequired"))
        if (!isUnderstood(name)) refuseAs(Kind::NeedsExtension, name.get<std::string>());
    if (!objectIn(document.root(), "nodes").empty()) return std::nullopt; // Its lists are objects.
    return SceneReader(document, request).read();
} catch (const Json::exception& error) {
    const std::string_view words = error.what();
    constexpr std::size_t longest = 200; // They quote what was last read, which may be a whole buffer.
    refuseAsMalformed(words.substr(words.find(' ') + 1, longest)); // Past its error code.
}

} // namespace spherefit::model::gltf
