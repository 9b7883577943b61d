// Arrays, and the classes of scripts/xna, for XNA, MonoGame and FNA, in the C# 4 that XNA's tools compile.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <glm/gtc/type_ptr.hpp>

#include "formats/export/banner.hpp"
#include "formats/export/literals.hpp"
#include "formats/export/part_warnings.hpp"
#include "formats/export/rig.hpp"
#include "formats/export/scripts.hpp"
#include "formats/export/set_rows.hpp"
#include "formats/export/sphere_rows.hpp"
#include "model/finite.hpp"
#include "spherefit/node_path.hpp"

namespace spherefit::formats {
namespace {

constexpr std::string_view opening =
    R"(// {}
using System;
using System.Collections.Generic;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

namespace {}
{{
    /// <summary>Each array has one entry a part.</summary>
    public static class Data
    {{
{}    }}
)";

std::string arrayOf(std::string_view declaration, const ResolvedSpec& spec, const auto& item) {
    std::string text = fmt::format("        {}\n        {{\n", declaration);
    for (const ResolvedPart& part : spec.parts) text += fmt::format("            {},\n", item(part));
    return text + "        };\n";
}

std::string nameOf(const ResolvedPart& part) {
    return csharpString(part.name);
}

std::string colorOf(const ResolvedPart& part) {
    return fmt::format("new Color({}, {}, {})", part.color.r, part.color.g, part.color.b);
}

std::string itemsOf(std::string_view type, const auto& items, const auto& arguments) {
    std::string text = fmt::format("new {}[]\n            {{\n", type);
    for (const auto& item : items) text += fmt::format("                new {}({}),\n", type, arguments(item));
    return text + "            }";
}

std::string vectorArguments(const glm::vec4& vector) {
    return floatLiterals(std::span(glm::value_ptr(vector), 4));
}

std::string shapeArguments(const ResolvedShape& shape) {
    switch (shape.kind) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule:
            return vectorArguments(shape.subdivision) + ", " +
                   floatLiterals(std::span(glm::value_ptr(shape.subdivisionEnd), 3));
        case ShapeKind::Box: {
            const auto& [half, turn] = shape.box;
            return floatLiterals({shape.subdivision.x, shape.subdivision.y, shape.subdivision.z, half.x, half.y, half.z,
                                  turn.x, turn.y, turn.z, turn.w});
        }
    }
    return vectorArguments(shape.subdivision);
}

/// Spheres are written once, so that a change to the tutorial's array counts in the game and in an import.
std::string shapesArray(const ResolvedSpec& spec) {
    const std::string declaration = "public static readonly SubdivisionShape[][] Shapes =";
    if (spec.isPlainSpheres())
        return fmt::format(
            "        {}\n            Array.ConvertAll(Subdivisions, part => Array.ConvertAll(part, "
            "s => new SubdivisionShape(s.X, s.Y, s.Z, s.W)));\n",
            declaration);
    return (spec.has(ShapeKind::Box) || spec.hasSets()
                ? "        /// <summary>With boxes or sets there are no Subdivisions, which hold only plain "
                  "spheres.</summary>\n"
                : "        /// <summary>Subdivisions has a row of spheres for each of these capsules.</summary>\n") +
           arrayOf(declaration, spec,
                   [](const ResolvedPart& part) { return itemsOf("SubdivisionShape", part.shapes, shapeArguments); });
}

std::string defaultSphereOf(const ResolvedPart& part) {
    const auto [center, radius] = part.space.defaultSphere;
    return fmt::format("new BoundingSphere(new Vector3({}), {})", floatLiterals({center.x, center.y, center.z}),
                       floatLiterals({radius}));
}

std::string matrixOf(const glm::mat4& matrix) {
    return fmt::format("new Matrix({})", floatLiterals(std::span(glm::value_ptr(matrix), 16)));
}

std::string restTransformOf(const ResolvedPart& part) {
    return matrixOf(part.space.bone);
}

std::string traitsOf(const ResolvedPart& part) {
    return itemsOf("HitTraits", part.shapes, [](const ResolvedShape& shape) {
        const std::string pairs = csharpPairs(shape.hitProperties);
        return csharpString(shape.zone) + (pairs.empty() ? "" : ", ") + pairs;
    });
}

/// A skinning player knows only the skeleton, so a sword goes with the nearest node above it that the player has.
std::string carriersOf(const Rig& rig, const RigPart& part) {
    std::vector<std::string> carriers;
    for (auto node = part.node; node && !rig.nodes[*node].isJoint && rig.nodes[*node].parent;) {
        node = rig.nodes[*node].parent;
        const RigNode& above = rig.nodes[*node];
        carriers.push_back(fmt::format("new CarrierNode {{ Name = {}, FromPart = {} }}", csharpString(above.name),
                                       matrixOf(safeInverse(above.rest) * glm::dmat4(part.resolved->space.bone))));
        if (above.isJoint) return fmt::format("new CarrierNode[] {{ {} }}", fmt::join(carriers, ", "));
    }
    return "new CarrierNode[0]";
}

std::string boneNameOf(const ResolvedPart& part) {
    return part.node.empty() ? "null" : csharpString(nodeName(part.node));
}

/// The processor leaves a node's origin where the file has it.
std::string nodesArray(const Rig& rig) {
    std::string rows;
    for (const RigNode& node : rig.hasRestPose ? std::span(rig.nodes) : std::span<const RigNode>()) {
        const float radius = node.box.empty() ? 0.0F : node.box.radius();
        if (!model::isFinite(glm::vec3(node.rest[0] + node.rest[1] + node.rest[2] + node.rest[3])) ||
            !std::isfinite(radius))
            refuseAsOutOfRange(node.name);
        rows += fmt::format("            new FileNode {{ Name = {}, Rest = {}", csharpString(node.name),
                            matrixOf(node.rest));
        if (node.parent) rows += fmt::format(", Parent = {}", *node.parent);
        if (node.isJoint) rows += ", IsJoint = true";
        if (node.bind && node.bentMesh)
            rows += fmt::format(", BentMesh = {}, Bind = {}", *node.bentMesh, matrixOf(*node.bind));
        if (radius > 0.0F) rows += ", MeshRadius = " + floatLiterals({radius});
        rows += " },\n";
    }
    return fmt::format("        internal static readonly FileNode[] Nodes =\n        {{\n{}        }};\n", rows);
}

std::string setArrays(const ResolvedSpec& spec) {
    const auto setsOf = [](const ResolvedPart& part) {
        std::string indices;
        for (const ResolvedShape& shape : part.shapes) indices += fmt::format(" {},", shape.set);
        return "new int[] {" + indices + " }";
    };
    constexpr std::string_view indent = "            ";
    return fmt::format(
        "        internal static readonly object[][] Sets =\n        {{\n{}        }};\n\n"
        "        internal static readonly object[][] Windows =\n        {{\n{}        }};\n\n{}",
        csharpSetRows(spec, indent), csharpWindowRows(spec, indent),
        arrayOf("internal static readonly int[][] ShapeSets =", spec, setsOf));
}

Export writeCSharp(const Spec& stored, const ExportOptions& options, const model::Model* model) {
    Export result;
    const GameSpace space =
        gameSpaceFor({Conversion::Reason::KeptByImport, Turning::Vertices}, stored, options, model, result);
    const ResolvedSpec spec = resolveSpec(stored, space, result.warnings);
    const auto hasNode = [](const ResolvedPart& part) { return !part.node.empty(); };
    const bool followsNodes = spec.hasNodeTransforms() && std::ranges::any_of(spec.parts, hasNode);
    if (followsNodes || stored.model.empty()) requireModel(stored, model, result.warnings);
    Rig rig = rigOf(spec, space, model, result.warnings);
    rig.hasRestPose &= followsNodes;
    warnOfLacking({Feature::ShapeNames, Feature::ShapeColors, Feature::Merging}, spec, result.warnings);
    warnOfAmbiguousNodes(spec, result.warnings);
    const auto subdivisionsOf = [&](const ResolvedPart& part) {
        return itemsOf("Vector4", asSubdivisionSpheres(part, result.warnings), vectorArguments);
    };
    const bool hasBoxes = spec.has(ShapeKind::Box);
    // BoneNames is a List, so that the importer, which goes by type, cannot take it for the parts' names.
    const std::vector<std::string> arrays{
        arrayOf("public static readonly string[] Names =", spec, nameOf),
        arrayOf("public static readonly Color[] Colors =", spec, colorOf),
        hasBoxes || spec.hasSets() ? ""
                                   : arrayOf("public static readonly Vector4[][] Subdivisions =", spec, subdivisionsOf),
        arrayOf("public static readonly BoundingSphere[] DefaultSpheres =", spec, defaultSphereOf),
        arrayOf("internal static readonly Matrix[] RestTransforms =", spec, restTransformOf),
        arrayOf("internal static readonly List<string> BoneNames = new List<string>", spec, boneNameOf),
        arrayOf("internal static readonly CarrierNode[][] Carriers =", spec,
                [&](const ResolvedPart& part) { return carriersOf(rig, rig.parts[&part - spec.parts.data()]); }),
        arrayOf("internal static readonly HitTraits[][] ShapeTraits =", spec, traitsOf),
        nodesArray(rig),
        spec.hasSets() ? setArrays(spec) : "",
        shapesArray(spec)};
    result.text = fmt::format(opening, bannerFor(options.specName), spec.identifier, fmt::join(arrays, "\n"));
    result.text += fmt::format("\n{}\n{}\n{}", scripts::xnaClasses, scripts::xnaImport,
                               hasBoxes ? scripts::xnaBoxes : scripts::xnaRound);
    if (spec.isPlainSpheres()) result.text += fmt::format("\n{}", scripts::xnaSpheres);
    if (spec.hasSets()) result.text += fmt::format("\n{}", scripts::xnaSets);
    result.text += "}\n";
    return result;
}

} // namespace

Exporter csharpExporter() {
    return {.name = "csharp",
            .suffix = ".hitboxes.cs",
            .title = Message::tr("C# for XNA, MonoGame and FNA"),
            .write = writeCSharp};
}

} // namespace spherefit::formats
