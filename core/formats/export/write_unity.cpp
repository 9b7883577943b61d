// An editor script that hangs colliders on the transforms of an imported model: scripts/unity with the
// model's nodes and the spec's shapes.
#include <fmt/format.h>

#include "formats/export/banner.hpp"
#include "formats/export/code_template.hpp"
#include "formats/export/literals.hpp"
#include "formats/export/misreadings.hpp"
#include "formats/export/part_warnings.hpp"
#include "formats/export/rig.hpp"
#include "formats/export/scripts.hpp"
#include "formats/export/set_rows.hpp"
#include "model/finite.hpp"

namespace spherefit::formats {
namespace {

/// Those below are Unity's own.
constexpr LayerRange unityLayers{6, 29};

/// Unity is left-handed: its import negates x.
std::string unityVector(const glm::vec3& point) {
    return fmt::format("new Vector3({})", floatLiterals({0.0F - point.x, point.y, point.z}));
}

/// How many of the first nodes an import may merge into the object that stands for the file. Unity merges an only top
/// node, and UnityGLTF goes on through still, only children until it meets a mesh.
std::size_t mergeableNodes(const Rig& rig, bool isGltf) {
    if (!rig.onlyChildOf(std::nullopt)) return 0;
    std::size_t last = 0;
    while (isGltf && rig.nodes[last].box.empty() && rig.onlyChildOf(last) == last + 1 && !rig.nodes[last].isAnimated &&
           !rig.nodes[last + 1].isAnimated)
        ++last;
    return last + 1;
}

std::string unityNode(const Rig& rig, const RigNode& node) {
    std::string row = fmt::format("        new Node {{ Name = {}, Parent = {}", csharpString(node.name),
                                  node.parent ? fmt::to_string(*node.parent) : "-1");
    const auto add = [&](std::string_view field, const glm::vec3& vector) {
        if (!model::isFinite(vector)) refuseAsOutOfRange(node.name);
        if (vector != glm::vec3(0.0F)) row += fmt::format(", {} = {}", field, unityVector(vector));
    };
    add("Pivot", node.pivot);
    if (rig.hasRestPose) add("Offset", rig.offsetOf(node));
    if (node.box.empty()) return row + " },\n";
    add("MeshCenter", node.box.center());
    add("MeshSize", (node.box.high - node.box.low) * glm::vec3(-1.0F, 1.0F, 1.0F));
    if (!node.parent) add("TopMeshCenter", node.rest * glm::vec4(node.box.center(), 1.0F));
    return row + " },\n";
}

std::string unityGeometry(const ExactShape& shape) {
    const auto& [start, end, radius] = shape.capsule;
    switch (shape.kind) {
        case ShapeKind::Sphere:
            return fmt::format("Start = {}, Radius = {}", unityVector(start), floatLiterals({radius}));
        case ShapeKind::Capsule:
            return fmt::format("Start = {}, End = {}, Radius = {}", unityVector(start), unityVector(end),
                               floatLiterals({radius}));
        case ShapeKind::Box: {
            const auto [longest, middle, least] = shape.halfSides();
            return fmt::format("Start = {}, Sides = new[] {{ {}, {}, {} }}", unityVector(shape.box.center),
                               unityVector(longest), unityVector(middle), unityVector(least));
        }
    }
    return {};
}

std::string unityShapes(const RigPart& rigged) {
    const ResolvedPart& part = *rigged.resolved;
    std::string rows;
    for (std::size_t index = 0; index < part.shapes.size(); ++index) {
        const ResolvedShape& shape = part.shapes[index];
        rows += fmt::format(
            "        new Shape\n        {{\n"
            "            Part = {}, Name = {}, Zone = {}, Properties = new object[] {{ {} }},\n"
            "            Node = {}, Set = {}, {}\n        }},\n",
            csharpString(part.name), csharpString(shape.name), csharpString(shape.zone),
            csharpPairs(shape.hitProperties), rigged.node ? fmt::to_string(*rigged.node) : "-1", shape.set,
            unityGeometry(rigged.shapes[index]));
    }
    return rows;
}

Export writeUnity(const Spec& stored, const ExportOptions& options, const model::Model* model) {
    Export result;
    const GameSpace space = gameSpaceFor({Conversion::Reason::MetresAndYUp}, stored, options, model, result);
    const ResolvedSpec spec = resolveSpec(stored, space, result.warnings);
    warnOfLacking({Feature::ShapeColors}, spec, result.warnings);
    warnOfAmbiguousNodes(spec, result.warnings);
    requireModel(stored, model, result.warnings);
    warnOfMisreadings({Misreading::UnweightedVertices}, spec, model, result.warnings);
    Rig rig = rigOf(spec, space, model, result.warnings);

    const std::string& extension = spec.modelExtension;
    const std::size_t mergeable =
        mergeableNodes(rig, model != nullptr && (extension == ".gltf" || extension == ".glb"));
    std::string shapes;
    for (RigPart& part : rig.parts) {
        // Of the nodes that may be merged, and model space above them, only the last is sure to have a transform.
        if (model != nullptr && mergeable > 0 && (!part.node || *part.node + 1 < mergeable))
            rig.moveTo(part, mergeable - 1);
        shapes += unityShapes(part);
    }
    std::string nodes;
    for (const RigNode& node : rig.nodes) nodes += unityNode(rig, node);
    result.text =
        filledIn(scripts::unityColliders, {{"BANNER", bannerFor(options.specName)},
                                           {"EXPORT", spec.identifier},
                                           {"TRIGGERS", fmt::to_string(options.triggers)},
                                           {"MERGEABLE", fmt::to_string(mergeable)},
                                           {"        // NODES\n", nodes},
                                           {"        // SHAPES\n", shapes},
                                           {"FIRST_LAYER", fmt::to_string(layerOf(options, unityLayers))},
                                           {"        // SETS\n", csharpSetRows(spec, "        ")},
                                           {"        // WINDOWS\n", csharpWindowRows(spec, "        ")},
                                           {"OF_A_SHAPE", filledIn(scripts::unityHitbox, {{"\"", "\"\""}})},
                                           {"OF_A_CHARACTER", filledIn(scripts::unityHitboxes, {{"\"", "\"\""}})}});
    return result;
}

} // namespace

Exporter unityExporter() {
    return {.name = "unity",
            .suffix = ".colliders.cs",
            .title = Message::tr("Unity editor script"),
            .takesTriggers = true,
            .layers = unityLayers,
            .write = writeUnity};
}

} // namespace spherefit::formats
