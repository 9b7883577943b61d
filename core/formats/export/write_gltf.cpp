// Plain glTF 2.0 in one text file: every sphere is a node that scales one shared mesh, and every capsule one that
// turns a mesh of its own.
#include <fmt/format.h>

#include <algorithm>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/quaternion.hpp>
#include <map>

#include "formats/export/export_parts.hpp"
#include "formats/export/gltf_geometry.hpp"
#include "formats/export/literals.hpp"
#include "formats/export/writers.hpp"
#include "spherefit/node_path.hpp"

namespace spherefit::formats {
namespace {

/// glTF forbids an empty list.
std::string section(std::string_view key, const std::vector<std::string>& rows) {
    return rows.empty() ? "" : fmt::format(",\n  \"{}\": [\n    {}\n  ]", key, fmt::join(rows, ",\n    "));
}

std::string extras(const Properties& properties) {
    return properties.values.empty() ? "" : R"(, "extras": )" + jsonObject(properties);
}

class GltfWriter {
public:
    void addPart(const PartSpec& part) {
        std::vector<std::size_t> children;
        for (const SphereSpec& sphere : part.spheres) {
            const std::string name = fmt::format("{} {}", part.name, children.size() + 1);
            children.push_back(addShape(sphere.name.empty() ? name : sphere.name, inRigidFrame(part, sphere),
                                        sphere.color.value_or(part.color), sphere.properties));
        }
        const glm::quat turn = glm::quat_cast(rigidFrame(part.boneTransform));
        const glm::vec3 place = part.boneTransform[3];
        roots_.push_back(nodes_.size());
        nodes_.push_back(fmt::format(
            R"({{"name": {}, "translation": [{}, {}, {}], "rotation": [{}, {}, {}, {}], "children": [{}]{}}})",
            jsonString(part.name), place.x, place.y, place.z, turn.x, turn.y, turn.z, turn.w, fmt::join(children, ", "),
            extras(part.properties)));
    }

    /// Unreal wants them beside the render mesh, and the spheres not turned, so that their bounds are cubes.
    void addUnrealPart(const PartSpec& part, const std::string& renderMesh) {
        for (const SphereSpec& sphere : part.spheres) {
            const Capsule shape = PartSpace(part).shapeInModel(sphere);
            const std::string name =
                fmt::format("{}_{}_{:02}", isSphere(shape) ? "USP" : "UCP", renderMesh, shapesOfMesh_[renderMesh]++);
            roots_.push_back(addShape(name, shape, sphere.color.value_or(part.color), {}));
        }
    }

    std::string text(const std::string& sceneName) const {
        const std::string roots = roots_.empty() ? "" : fmt::format(R"(, "nodes": [{}])", fmt::join(roots_, ", "));
        return "{\n  \"asset\": {\"version\": \"2.0\", \"generator\": \"SphereFit\"},\n  \"scene\": 0" +
               section("scenes", {fmt::format(R"({{"name": "{}"{}}})", sceneName, roots)}) + section("nodes", nodes_) +
               section("meshes", meshes_) + section("materials", materials_) +
               section("accessors", geometry_.accessors()) + section("bufferViews", geometry_.bufferViews()) +
               section("buffers", geometry_.buffers()) + "\n}\n";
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

    /// With the keys of the node that puts it in its place.
    std::pair<GltfGeometry::Accessors, std::string> meshFor(const Capsule& shape) {
        if (isSphere(shape))
            return {geometry_.sphere(), fmt::format(R"("translation": [{0}, {1}, {2}], "scale": [{3}, {3}, {3}])",
                                                    shape.start.x, shape.start.y, shape.start.z, shape.radius)};
        const CenteredCapsule capsule(shape, {0, 1, 0});
        const glm::quat turn(capsule.turn);
        return {geometry_.capsule(capsule.length, capsule.radius),
                fmt::format(R"("translation": [{}, {}, {}], "rotation": [{}, {}, {}, {}])", capsule.center.x,
                            capsule.center.y, capsule.center.z, turn.x, turn.y, turn.z, turn.w)};
    }

    /// Some importers name an object after its mesh, so each shape has its own.
    std::size_t addShape(const std::string& name, const Capsule& shape, Color color, const Properties& properties) {
        const auto [accessors, placement] = meshFor(shape);
        nodes_.push_back(fmt::format(R"({{"name": {}, "mesh": {}, {}{}}})", jsonString(name), meshes_.size(), placement,
                                     extras(properties)));
        meshes_.push_back(fmt::format(
            R"({{"name": {}, "primitives": )"
            R"([{{"attributes": {{"POSITION": {}, "NORMAL": {}}}, "indices": {}, "material": {}}}]}})",
            jsonString(name), accessors.positions, accessors.normals, accessors.corners, materialFor(color)));
        return nodes_.size() - 1;
    }

    GltfGeometry geometry_;
    std::vector<std::size_t> roots_;
    std::vector<std::string> nodes_;
    std::vector<std::string> meshes_;
    std::vector<std::string> materials_;
    std::map<std::string, std::size_t> materialOfColor_;
    std::map<std::string, int> shapesOfMesh_;
};

std::string renderMeshOf(const PartSpec& part) {
    const bool nodeIsMesh = part.sources.empty() || std::ranges::count(part.sources, part.node) > 0;
    const std::string name = nodeName(nodeIsMesh ? part.node : part.sources.front());
    return name.empty() ? part.name : name;
}

} // namespace

Export writeGltf(const Spec& spec, const ExportOptions& options, const model::Model* model) {
    Export result;
    const Spec scaled = prepare(spec, options.scale, result.warnings);
    warnOfJoints(scaled, model, result.warnings);
    if (options.unrealNames) {
        warnOfLacking({Feature::Properties, Feature::SphereNames, Feature::Merging}, scaled, result.warnings);
        warnOfAmbiguousNodes(scaled, result.warnings);
    }
    GltfWriter gltf;
    for (const PartSpec& part : scaled.parts) {
        if (options.unrealNames)
            gltf.addUnrealPart(part, renderMeshOf(part));
        else if (!part.spheres.empty())
            gltf.addPart(part);
    }
    result.text = gltf.text(identifierFor(modelName(spec)));
    return result;
}

} // namespace spherefit::formats
