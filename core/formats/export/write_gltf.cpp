// Plain glTF 2.0 in one file: every sphere and box is a node that scales a shared mesh, and every capsule one that
// turns a mesh of its own.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/quaternion.hpp>
#include <map>
#include <set>

#include "formats/export/banner.hpp"
#include "formats/export/gltf_geometry.hpp"
#include "formats/export/literals.hpp"
#include "formats/export/misreadings.hpp"
#include "formats/export/part_warnings.hpp"
#include "formats/export/render_meshes.hpp"
#include "formats/export/set_rows.hpp"

namespace spherefit::formats {
namespace {

enum class Container { Json, Binary };

/// glTF forbids an empty list.
std::string section(std::string_view key, const std::vector<std::string>& rows) {
    return rows.empty() ? "" : fmt::format(",\n  \"{}\": [\n    {}\n  ]", key, fmt::join(rows, ",\n    "));
}

/// The owner's own properties, and under a key of ours what a hit answers.
std::string extras(Properties own, const std::string& zone, const Properties& ofHit, const SetSpec* set = nullptr) {
    if (zone.empty() && ofHit.values.empty() && set == nullptr)
        return own.values.empty() ? "" : R"(, "extras": )" + jsonObject(own);
    own.values.erase("hitbox");
    const std::string ownKeys = own.values.empty() ? "}" : ", " + jsonObject(own).substr(1);
    return fmt::format(R"(, "extras": {{"hitbox": {{"zone": {}{}{}}}{})", jsonString(zone),
                       set == nullptr ? "" : R"(, "set": )" + jsonString(set->name),
                       ofHit.values.empty() ? "" : R"(, "hitProperties": )" + jsonObject(ofHit), ownKeys);
}

std::string_view unrealPrefix(ShapeKind kind) {
    switch (kind) {
        case ShapeKind::Sphere: return "USP";
        case ShapeKind::Capsule: return "UCP";
        case ShapeKind::Box: return "UBX";
    }
    return {};
}

class GltfWriter {
public:
    void addSets(const ResolvedSpec& spec) {
        sceneExtras_ = fmt::format(R"(, "extras": {{"hitbox": {{"sets": [{}], "windows": [{}]}}}})",
                                   fmt::join(setRows(spec), ", "), fmt::join(windowRows(spec), ", "));
    }

    void addPart(const ResolvedPart& part, const ResolvedSpec& spec) {
        std::vector<std::size_t> children;
        for (const ResolvedShape& shape : part.shapes) {
            const std::string name = fmt::format("{} {}", part.name, children.size() + 1);
            children.push_back(addShape(shape.name.empty() ? name : shape.name, shape.inRigidFrame, shape.color,
                                        extras(shape.properties, shape.zone, shape.hitProperties,
                                               spec.hasSets() ? &spec.sets[shape.set] : nullptr)));
        }
        const glm::quat turn = glm::quat_cast(part.rigidFrame);
        const glm::vec3 place = part.space.bone[3];
        roots_.push_back(nodes_.size());
        nodes_.push_back(fmt::format(
            R"({{"name": {}, "translation": [{}, {}, {}], "rotation": [{}, {}, {}, {}], "children": [{}]{}}})",
            jsonString(part.name), place.x, place.y, place.z, turn.x, turn.y, turn.z, turn.w, fmt::join(children, ", "),
            extras(part.properties, part.zone, {})));
    }

    /// Unreal wants them beside the render mesh, and the spheres not turned, so that their bounds are cubes.
    void addUnrealPart(const ResolvedPart& part, const std::string& renderMesh) {
        for (const ResolvedShape& shape : part.shapes) {
            const std::string name =
                fmt::format("{}_{}_{:02}", unrealPrefix(shape.inModel.kind), renderMesh, shapesOfMesh_[renderMesh]++);
            roots_.push_back(addShape(name, shape.inModel, shape.color, {}));
        }
    }

    std::string file(const std::string& sceneName, const std::string& banner, Container container) const {
        const bool isBinary = container == Container::Binary;
        std::vector<std::string> buffers;
        if (const std::size_t size = geometry_.bytes().size(); size > 0)
            buffers.push_back(fmt::format(R"({{"byteLength": {}{}}})", size,
                                          isBinary ? "" : R"(, "uri": ")" + geometry_.dataUri() + '"'));
        const std::string roots = roots_.empty() ? "" : fmt::format(R"(, "nodes": [{}])", fmt::join(roots_, ", "));
        const std::string json =
            "{\n  \"asset\": {\"version\": \"2.0\", \"generator\": \"SphereFit\", \"extras\": {\"comment\": \"" +
            banner + "\"}},\n  \"scene\": 0" +
            section("scenes", {fmt::format(R"({{"name": "{}"{}{}}})", sceneName, roots, sceneExtras_)}) +
            section("nodes", nodes_) + section("meshes", meshes_) + section("materials", materials_) +
            section("accessors", geometry_.accessors()) + section("bufferViews", geometry_.bufferViews()) +
            section("buffers", buffers) + "\n}\n";
        return isBinary ? asGlb(json, geometry_.bytes()) : json;
    }

private:
    std::size_t materialFor(Color color) {
        const auto [entry, isNew] = materialOfColor_.try_emplace(toHex(color), materials_.size());
        const glm::vec3 linear = glm::convertSRGBToLinear(glm::vec3(color.r, color.g, color.b) / 255.0F);
        if (isNew)
            materials_.push_back(
                fmt::format(R"({{"name": "{}", "alphaMode": "BLEND", "pbrMetallicRoughness": )"
                            R"({{"baseColorFactor": [{:.5}, {:.5}, {:.5}, 0.5], "metallicFactor": 0}}}})",
                            entry->first, linear.r, linear.g, linear.b));
        return entry->second;
    }

    struct PlacedMesh {
        GltfGeometry::Accessors accessors;
        std::string nodeKeys;
    };

    PlacedMesh meshFor(const ExactShape& shape) {
        switch (shape.kind) {
            case ShapeKind::Sphere: return sphereMesh({shape.capsule.start, shape.capsule.radius});
            case ShapeKind::Capsule: return capsuleMesh({shape.capsule, {0, 1, 0}});
            case ShapeKind::Box: return boxMesh(shape.box.rounded());
        }
        return {};
    }

    PlacedMesh sphereMesh(const Sphere& sphere) {
        return {geometry_.sphere(), fmt::format(R"("translation": [{0}, {1}, {2}], "scale": [{3}, {3}, {3}])",
                                                sphere.center.x, sphere.center.y, sphere.center.z, sphere.radius)};
    }

    PlacedMesh boxMesh(const OrientedBox& box) {
        return {geometry_.cube(),
                fmt::format(R"("translation": [{}], "rotation": [{}], "scale": [{}])", plainNumbers(box.center),
                            plainNumbers(box.rotation), plainNumbers(box.halfSizes))};
    }

    PlacedMesh capsuleMesh(const CenteredCapsule& capsule) {
        const glm::quat turn(capsule.turn);
        return {geometry_.capsule(capsule.length, capsule.radius),
                fmt::format(R"("translation": [{}, {}, {}], "rotation": [{}, {}, {}, {}])", capsule.center.x,
                            capsule.center.y, capsule.center.z, turn.x, turn.y, turn.z, turn.w)};
    }

    /// Some importers name an object after its mesh, so each shape has its own.
    std::size_t addShape(const std::string& name, const ExactShape& shape, Color color, const std::string& extrasKey) {
        const auto [accessors, placement] = meshFor(shape);
        nodes_.push_back(
            fmt::format(R"({{"name": {}, "mesh": {}, {}{}}})", jsonString(name), meshes_.size(), placement, extrasKey));
        meshes_.push_back(fmt::format(
            R"({{"name": {}, "primitives": )"
            R"([{{"attributes": {{"POSITION": {}, "NORMAL": {}}}, "indices": {}, "material": {}}}]}})",
            jsonString(name), accessors.positions, accessors.normals, accessors.corners, materialFor(color)));
        return nodes_.size() - 1;
    }

    GltfGeometry geometry_;
    std::string sceneExtras_;
    std::vector<std::size_t> roots_;
    std::vector<std::string> nodes_;
    std::vector<std::string> meshes_;
    std::vector<std::string> materials_;
    std::map<std::string, std::size_t> materialOfColor_;
    std::map<std::string, int> shapesOfMesh_;
};

void addForUnreal(GltfWriter& gltf, ResolvedSpec spec, const model::Model* model,
                  std::vector<ExportWarning>& warnings) {
    leaveOutSets(spec, warnings);
    warnOfLacking({Feature::Properties, Feature::Zones, Feature::ShapeNames, Feature::Merging}, spec, warnings);
    warnOfAmbiguousNodes(spec, warnings);
    const std::vector<std::string> meshes = renderMeshNames(spec, model);
    std::set<std::string> used;
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        gltf.addUnrealPart(spec.parts[index], meshes[index]);
        if (!spec.parts[index].shapes.empty()) used.insert(meshes[index]);
    }
    if (used.size() > 1) warn(warnings, ExportWarning::Kind::SeveralMeshes);
}

template <Container container>
Export writeGltf(const Spec& stored, const ExportOptions& options, const model::Model* model) {
    Export result;
    const ResolvedSpec spec = resolveSpec(
        stored, gameSpaceFor({Conversion::Reason::MetresAndYUp}, stored, options, model, result), result.warnings);
    warnOfMisreadings({Misreading::ScaleCompensation, Misreading::ChildrenOfOffsets}, spec, model, result.warnings);
    warnOfJoints(spec, model, result.warnings);
    if (options.unrealNames) requireModel(stored, model, result.warnings);
    GltfWriter gltf;
    if (options.unrealNames)
        addForUnreal(gltf, spec, model, result.warnings);
    else if (spec.hasSets())
        gltf.addSets(spec);
    for (const ResolvedPart& part : spec.parts)
        if (!options.unrealNames && !part.shapes.empty()) gltf.addPart(part, spec);
    result.text = gltf.file(spec.identifier, bannerFor(options.specName), container);
    return result;
}

} // namespace

Exporter gltfExporter() {
    return {.name = "gltf",
            .suffix = ".hitboxes.gltf",
            .title = Message::tr("glTF shapes, also for Unreal"),
            .otherForm = "glb",
            .takesUnrealNames = true,
            .write = writeGltf<Container::Json>};
}

Exporter glbExporter() {
    return {.name = "glb",
            .suffix = ".hitboxes.glb",
            .title = Message::tr("GLB shapes, also for Unreal"),
            .otherForm = "gltf",
            .takesUnrealNames = true,
            .write = writeGltf<Container::Binary>};
}

} // namespace spherefit::formats
