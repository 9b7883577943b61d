// An ES module: scripts/web with the model's nodes and the spec's shapes.
#include <fmt/format.h>

#include "formats/export/banner.hpp"
#include "formats/export/code_template.hpp"
#include "formats/export/literals.hpp"
#include "formats/export/misreadings.hpp"
#include "formats/export/resolved_spec.hpp"
#include "formats/export/rig.hpp"
#include "formats/export/scripts.hpp"
#include "formats/export/set_rows.hpp"

namespace spherefit::formats {
namespace {

/// JSON, unless it would set the object's prototype or end a page's script element.
std::string asJs(const std::string& json) {
    return filledIn(
        json,
        {{R"({"__proto__":)", R"({["__proto__"]:)"}, {R"(,"__proto__":)", R"(,["__proto__"]:)"}, {"<", R"(\u003c)"}});
}

std::string jsString(std::string_view text) {
    return asJs(jsonString(text));
}

std::string indexOrNone(std::optional<std::size_t> index) {
    return index ? fmt::to_string(*index) : "-1";
}

/// FBXLoader keeps no order of siblings, so their places tell namesakes apart.
std::string jsNodes(const Rig& rig, bool withPlaces) {
    std::string rows;
    for (const RigNode& node : rig.nodes) {
        const glm::dmat4 toParent = node.parent ? safeInverse(rig.nodes[*node.parent].rest) : glm::dmat4(1.0);
        const std::string place = plainNumbers(glm::vec3(toParent * glm::dvec4(node.rest[3])));
        rows += fmt::format("  {{ name: {}, parent: {}{} }},\n", jsString(node.name), indexOrNone(node.parent),
                            withPlaces ? ", at: [" + place + "]" : "");
    }
    return rows;
}

std::string jsGeometry(const ExactShape& shape) {
    std::string capsule = fmt::format("start: [{}], end: [{}], radius: {}", plainNumbers(shape.capsule.start),
                                      plainNumbers(shape.capsule.end), shape.capsule.radius);
    switch (shape.kind) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule: break;
        case ShapeKind::Box: {
            const auto [longest, middle, least] = shape.halfSides();
            return fmt::format("{}, box: {{ center: [{}], sides: [[{}], [{}], [{}]] }}", capsule,
                               plainNumbers(glm::vec3(shape.box.center)), plainNumbers(longest), plainNumbers(middle),
                               plainNumbers(least));
        }
    }
    return capsule;
}

std::string jsPart(const RigPart& rigged) {
    const ResolvedPart& part = *rigged.resolved;
    std::string shapes;
    for (std::size_t index = 0; index < part.shapes.size(); ++index) {
        const ResolvedShape& shape = part.shapes[index];
        shapes += fmt::format("      {{ name: {}, color: \"{}\", zone: {}, set: sets[{}], properties: {}, {} }},\n",
                              jsString(shape.name), toHex(shape.color), jsString(shape.zone), shape.set,
                              asJs(jsonObject(shape.hitProperties)), jsGeometry(rigged.shapes[index]));
    }
    return fmt::format(
        "  {{\n    name: {}, color: \"{}\", node: {},\n    rest: [{}],\n    shapes: [\n{}    ],\n  }},\n",
        jsString(part.name), toHex(part.color), indexOrNone(rigged.node), plainNumbers(rigged.rest), shapes);
}

std::string jsRows(const std::vector<std::string>& objects) {
    std::string rows;
    for (const std::string& object : objects) rows += "  " + asJs(object) + ",\n";
    return rows;
}

/// One module, with the geometry in place of its import.
std::string moduleCode() {
    constexpr std::string_view last = "// END OF IMPORTS\n";
    const std::string_view geometry = scripts::webGeometry.substr(scripts::webGeometry.find("/**"));
    std::string code(scripts::webHitboxes);
    const std::size_t start = code.find("// IMPORTS");
    return code.replace(start, code.find(last) + last.size() - start, filledIn(geometry, {{"\nexport ", "\n"}}));
}

Export writeJs(const Spec& stored, const ExportOptions& options, const model::Model* model) {
    Export result;
    const GameSpace space = gameSpaceFor({Conversion::Reason::KeptByImport}, stored, options, model, result);
    const ResolvedSpec spec = resolveSpec(stored, space, result.warnings);
    requireModel(stored, model, result.warnings);
    using enum Misreading;
    warnOfMisreadings(
        {UnweightedVertices, UnlikeOffsetInstances, MovedSkins, DefaultFbxMorphs, UnevenScaleCompensation}, spec, model,
        result.warnings);
    Rig rig = rigOf(spec, space, model, result.warnings);
    std::string parts;
    for (RigPart& part : rig.parts) {
        if (!spec.hasNodeTransforms()) rig.moveTo(part, std::nullopt);
        parts += jsPart(part);
    }
    std::string zones;
    for (const ZoneSpec& zone : spec.zones)
        zones += fmt::format("  {{ name: {}, color: \"{}\", properties: {} }},\n", jsString(zone.name),
                             toHex(zone.color), asJs(jsonObject(zone.properties)));

    // A loader may hand out the only top node for the whole file, and ColladaLoader converts in its root.
    const std::optional<std::size_t> top = rig.onlyChildOf(std::nullopt);
    const bool convertsInRoot = model != nullptr && spec.modelExtension == ".dae";
    const auto inverseOf = [](const glm::mat4& rest) { return plainNumbers(glm::mat4(safeInverse(rest))); };
    result.text = filledIn(moduleCode(),
                           {{"BANNER", bannerFor(options.specName)},
                            {"  // ZONES\n", zones},
                            {"  // SETS\n", jsRows(setRows(spec))},
                            {"  // WINDOWS\n", jsRows(windowRows(spec))},
                            {"  // NODES\n", jsNodes(rig, model != nullptr && spec.modelExtension == ".fbx")},
                            {"  // PARTS\n", parts},
                            {"/* MODEL TO TOP */", inverseOf(top ? rig.nodes[*top].rest : glm::mat4(1.0F))},
                            {"/* MODEL TO ROOT */",
                             inverseOf(convertsInRoot ? space.betweenNodes(model->nodes[0].rest) : glm::mat4(1.0F))}});
    return result;
}

} // namespace

Exporter jsExporter() {
    return {.name = "js",
            .suffix = ".hitboxes.js",
            .title = Message::tr("JavaScript module, also for three.js"),
            .write = writeJs};
}

} // namespace spherefit::formats
