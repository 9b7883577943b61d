// Plain glTF 2.0 in one text file: every sphere is a node that scales one shared mesh.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/quaternion.hpp>
#include <map>

#include "formats/export/export_parts.hpp"
#include "formats/export/literals.hpp"
#include "formats/export/unit_sphere.hpp"
#include "formats/export/writers.hpp"
#include "spherefit/node_path.hpp"

namespace spherefit::formats {
namespace {

template <typename Word>
void appendLittleEndian(std::vector<std::uint8_t>& bytes, Word word) {
    for (std::size_t byte = 0; byte < sizeof(Word); ++byte)
        bytes.push_back(static_cast<std::uint8_t>(word >> 8 * byte));
}

std::string base64(std::span<const std::uint8_t> bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
        std::uint32_t group = 0;
        for (std::size_t i = 0; i < count; ++i) group |= std::uint32_t{bytes[at + i]} << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i) text += i <= count ? digits[group >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

/// glTF forbids an empty list.
std::string section(std::string_view key, const std::vector<std::string>& rows) {
    return rows.empty() ? "" : fmt::format(",\n  \"{}\": [\n    {}\n  ]", key, fmt::join(rows, ",\n    "));
}

/// Accessor 0 is the points, which are also the normals, and accessor 1 the triangles.
std::string geometrySections() {
    const UnitSphere sphere = unitSphere();
    std::vector<std::uint8_t> bytes;
    for (const glm::vec3& point : sphere.points)
        for (int axis = 0; axis < 3; ++axis) appendLittleEndian(bytes, std::bit_cast<std::uint32_t>(point[axis]));
    const std::size_t pointBytes = bytes.size();
    for (const std::uint16_t corner : sphere.corners) appendLittleEndian(bytes, corner);

    const std::string points = fmt::format(R"({{"bufferView": 0, "componentType": 5126, "count": {}, "type": "VEC3", )"
                                           R"("min": [-1, -1, -1], "max": [1, 1, 1]}})",
                                           sphere.points.size());
    const std::string corners = fmt::format(
        R"({{"bufferView": 1, "componentType": 5123, "count": {}, "type": "SCALAR"}})", sphere.corners.size());
    const std::string pointView =
        fmt::format(R"({{"buffer": 0, "byteLength": {}, "byteStride": 12, "target": 34962}})", pointBytes);
    const std::string cornerView =
        fmt::format(R"({{"buffer": 0, "byteOffset": {}, "byteLength": {}, "target": 34963}})", pointBytes,
                    bytes.size() - pointBytes);
    const std::string buffer = fmt::format(R"({{"byteLength": {}, "uri": "data:application/octet-stream;base64,{}"}})",
                                           bytes.size(), base64(bytes));
    return section("accessors", {points, corners}) + section("bufferViews", {pointView, cornerView}) +
           section("buffers", {buffer});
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
            children.push_back(addSphere(sphere.name.empty() ? name : sphere.name, inRigidFrame(part, sphere),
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

    /// Unreal wants them beside the render mesh, and not turned, so that their bounds are cubes.
    void addUnrealPart(const PartSpec& part, const std::string& renderMesh) {
        for (const SphereSpec& sphere : part.spheres)
            roots_.push_back(addSphere(fmt::format("USP_{}_{:02}", renderMesh, spheresOfMesh_[renderMesh]++),
                                       PartSpace(part).toModel(sphere.subdivision), sphere.color.value_or(part.color),
                                       {}));
    }

    std::string text(const std::string& sceneName) const {
        const std::string roots = roots_.empty() ? "" : fmt::format(R"(, "nodes": [{}])", fmt::join(roots_, ", "));
        return "{\n  \"asset\": {\"version\": \"2.0\", \"generator\": \"SphereFit\"},\n  \"scene\": 0" +
               section("scenes", {fmt::format(R"({{"name": "{}"{}}})", sceneName, roots)}) + section("nodes", nodes_) +
               section("meshes", meshes_) + section("materials", materials_) +
               (meshes_.empty() ? "" : geometrySections()) + "\n}\n";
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

    /// Some importers name an object after its mesh, so each sphere has its own.
    std::size_t addSphere(const std::string& name, const Sphere& sphere, Color color, const Properties& properties) {
        nodes_.push_back(
            fmt::format(R"({{"name": {0}, "mesh": {1}, "translation": [{2}, {3}, {4}], "scale": [{5}, {5}, {5}]{6}}})",
                        jsonString(name), meshes_.size(), sphere.center.x, sphere.center.y, sphere.center.z,
                        sphere.radius, extras(properties)));
        meshes_.push_back(
            fmt::format(R"({{"name": {}, "primitives": )"
                        R"([{{"attributes": {{"POSITION": 0, "NORMAL": 0}}, "indices": 1, "material": {}}}]}})",
                        jsonString(name), materialFor(color)));
        return nodes_.size() - 1;
    }

    std::vector<std::size_t> roots_;
    std::vector<std::string> nodes_;
    std::vector<std::string> meshes_;
    std::vector<std::string> materials_;
    std::map<std::string, std::size_t> materialOfColor_;
    std::map<std::string, int> spheresOfMesh_;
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
