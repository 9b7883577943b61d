// Arrays, and the classes of scripts/XnaClasses.cs.in, for XNA, MonoGame and FNA, in the C# 4 that XNA's tools compile.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <glm/gtc/type_ptr.hpp>

#include "formats/export/banner.hpp"
#include "formats/export/capsule_rows.hpp"
#include "formats/export/code_template.hpp"
#include "formats/export/export_parts.hpp"
#include "formats/export/literals.hpp"
#include "formats/export/rig.hpp"
#include "formats/export/scripts.hpp"
#include "spherefit/node_path.hpp"
#include "spherefit/spec_version.hpp"
#include "spherefit/zones.hpp"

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

std::string arrayOf(std::string_view declaration, const Spec& spec, const auto& item) {
    std::string text = fmt::format("        {}\n        {{\n", declaration);
    for (const PartSpec& part : spec.parts) text += fmt::format("            {},\n", item(part));
    return text + "        };\n";
}

std::string nameOf(const PartSpec& part) {
    return csharpString(part.name);
}

std::string colorOf(const PartSpec& part) {
    return fmt::format("new Color({}, {}, {})", part.color.r, part.color.g, part.color.b);
}

std::string subdivisionsOf(const PartSpec& part) {
    std::string text = "new Vector4[]\n            {\n";
    for (const auto& [sphere, shape] : listAsSpheres(part))
        text += fmt::format("                new Vector4({}),\n",
                            floatLiterals(std::span(glm::value_ptr(sphere.subdivision), 4)));
    return text + "            }";
}

std::string shapesOf(const PartSpec& part) {
    std::string text = "new SubdivisionShape[]\n            {\n";
    for (const SphereSpec& shape : part.spheres)
        text += fmt::format("                new SubdivisionShape({}{}),\n",
                            floatLiterals(std::span(glm::value_ptr(shape.subdivision), 4)),
                            shape.end ? ", " + floatLiterals({shape.end->x, shape.end->y, shape.end->z}) : "");
    return text + "            }";
}

std::string defaultSphereOf(const PartSpec& part) {
    const auto [center, radius] = part.defaultSphere;
    return fmt::format("new BoundingSphere(new Vector3({}), {})", floatLiterals({center.x, center.y, center.z}),
                       floatLiterals({radius}));
}

std::string matrixOf(const glm::mat4& matrix) {
    return fmt::format("new Matrix({})", floatLiterals(std::span(glm::value_ptr(matrix), 16)));
}

std::string restTransformOf(const PartSpec& part) {
    return matrixOf(part.boneTransform);
}

std::string traitsOf(const Spec& spec, const PartSpec& part) {
    std::string text = "new HitTraits[]\n            {\n";
    for (const SphereSpec& shape : part.spheres) {
        const std::string pairs = csharpPairs(propertiesOf(spec, part, shape));
        text += fmt::format("                new HitTraits({}{}{}),\n", csharpString(zoneNameOf(part, shape)),
                            pairs.empty() ? "" : ", ", pairs);
    }
    return text + "            }";
}

/// A skinning player knows only the skeleton, so a sword goes with the nearest node above it that the player has.
std::string carriersOf(const Rig& rig, const RigPart& part) {
    std::vector<std::string> carriers;
    for (auto node = part.node; node && !rig.nodes[*node].isJoint && rig.nodes[*node].parent;) {
        node = rig.nodes[*node].parent;
        const RigNode& above = rig.nodes[*node];
        carriers.push_back(fmt::format("new CarrierNode {{ Name = {}, FromPart = {} }}", csharpString(above.name),
                                       matrixOf(safeInverse(above.rest) * glm::dmat4(part.spec->boneTransform))));
        if (above.isJoint) return fmt::format("new CarrierNode[] {{ {} }}", fmt::join(carriers, ", "));
    }
    return "new CarrierNode[0]";
}

std::string boneNameOf(const PartSpec& part) {
    return part.node.empty() ? "null" : csharpString(nodeName(part.node));
}

Export writeCSharp(const Spec& spec, const ExportOptions& options, const model::Model* model) {
    Export result;
    const GameSpace space =
        gameSpaceFor({Conversion::Reason::KeptByImport, Turning::Vertices}, spec, options, model, result);
    const Spec scaled = prepare(spec, space, result.warnings);
    const auto hasNode = [](const PartSpec& part) { return !part.node.empty(); };
    const bool mayHaveCarriers = hasNodeTransforms(spec) && std::ranges::any_of(spec.parts, hasNode);
    if (mayHaveCarriers || spec.model.empty()) requireModel(spec, model, result.warnings);
    const Rig rig = rigOf(scaled, space, model, result.warnings);
    warnOfLacking({Feature::SphereNames, Feature::SphereColors, Feature::Merging}, scaled, result.warnings);
    warnOfAmbiguousNodes(scaled, result.warnings);
    warnOfLooseRows(scaled, result.warnings);
    // BoneNames is a List, so that the importer, which goes by type, cannot take it for the parts' names.
    std::vector arrays{
        arrayOf("public static readonly string[] Names =", scaled, nameOf),
        arrayOf("public static readonly Color[] Colors =", scaled, colorOf),
        arrayOf("public static readonly Vector4[][] Subdivisions =", scaled, subdivisionsOf),
        arrayOf("public static readonly BoundingSphere[] DefaultSpheres =", scaled, defaultSphereOf),
        arrayOf("internal static readonly Matrix[] RestTransforms =", scaled, restTransformOf),
        arrayOf("internal static readonly List<string> BoneNames = new List<string>", scaled, boneNameOf),
        arrayOf("internal static readonly CarrierNode[][] Carriers =", scaled,
                [&](const PartSpec& part) { return carriersOf(rig, rig.parts[&part - scaled.parts.data()]); }),
        arrayOf("internal static readonly HitTraits[][] ShapeTraits =", scaled,
                [&](const PartSpec& part) { return traitsOf(scaled, part); })};
    if (hasCapsules(scaled))
        arrays.push_back(
            "        /// <summary>The spheres and capsules. Subdivisions has a row of spheres for each "
            "capsule.</summary>\n" +
            arrayOf("public static readonly SubdivisionShape[][] Shapes =", scaled, shapesOf));
    result.text =
        fmt::format(opening, bannerFor(options.specName), identifierFor(modelName(spec)), fmt::join(arrays, "\n"));
    result.text += "\n" + templateFor(scaled, scripts::xnaClasses);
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
