// A script for Unreal's editor that fills a physics asset: scripts/unreal with the model's nodes and the spec's shapes.
#include <fmt/format.h>

#include "formats/export/banner.hpp"
#include "formats/export/code_template.hpp"
#include "formats/export/literals.hpp"
#include "formats/export/part_warnings.hpp"
#include "formats/export/rig.hpp"
#include "formats/export/scripts.hpp"
#include "formats/export/set_rows.hpp"
#include "model/finite.hpp"

namespace spherefit::formats {
namespace {

std::string pythonIndex(std::optional<std::size_t> index) {
    return index ? fmt::to_string(*index) : "-1";
}

std::string pythonRows(const std::vector<std::string>& objects) {
    std::string rows;
    for (const std::string& object : objects) rows += "    " + object + ",\n";
    return rows;
}

std::string unrealNode(const RigNode& node) {
    const glm::vec3 place = node.rest * glm::vec4(node.pivot, 1.0F);
    if (!model::isFinite(place)) refuseAsOutOfRange(node.name);
    return fmt::format(R"({{"name": {}, "parent": {}, "joint": {}, "at": ({})}})", jsonString(node.name),
                       pythonIndex(node.parent), node.isJoint, plainNumbers(place));
}

std::string unrealGeometry(const ExactShape& shape) {
    switch (shape.kind) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule: break;
        case ShapeKind::Box: {
            const auto [longest, middle, least] = shape.halfSides();
            return fmt::format(R"("start": ({0}), "end": ({0}), "radius": 0, "sides": [({1}), ({2}), ({3})])",
                               plainNumbers(glm::vec3(shape.box.center)), plainNumbers(longest), plainNumbers(middle),
                               plainNumbers(least));
        }
    }
    return fmt::format(R"("start": ({}), "end": ({}), "radius": {})", plainNumbers(shape.capsule.start),
                       plainNumbers(shape.capsule.end), shape.capsule.radius);
}

Export writeUnreal(const Spec& stored, const ExportOptions& options, const model::Model* model) {
    if (options.scale || options.rotation)
        throw ExportError(Message::tr("The script measures Unreal's import itself, and takes no scale or rotation."));
    Export result;
    const GameSpace space = gameSpaceFor({Conversion::Reason::MetresAndYUp}, stored, options, model, result);
    const ResolvedSpec spec = resolveSpec(stored, space, result.warnings);
    warnOfLacking({Feature::ShapeColors}, spec, result.warnings);
    warnOfAmbiguousNodes(spec, result.warnings);
    requireModel(stored, model, result.warnings);
    const Rig rig = rigOf(spec, space, model, result.warnings);
    std::vector<std::string> nodes;
    for (const RigNode& node : rig.nodes) nodes.push_back(unrealNode(node));
    std::vector<std::string> shapes;
    for (const RigPart& part : rig.parts)
        for (const ResolvedShape& shape : part.resolved->shapes)
            shapes.push_back(
                fmt::format(R"({{"part": {}, "name": {}, "zone": {}, "set": {}, "properties": {}, "node": {}, {}}})",
                            jsonString(part.resolved->name), jsonString(shape.name), jsonString(shape.zone), shape.set,
                            jsonObject(shape.hitProperties), pythonIndex(part.node), unrealGeometry(shape.inModel)));
    result.text = filledIn(scripts::unrealPhysicsAsset, {{"BANNER", bannerFor(options.specName)},
                                                         {"    # NODES\n", pythonRows(nodes)},
                                                         {"    # SHAPES\n", pythonRows(shapes)},
                                                         {"    # SETS\n", pythonRows(setRows(spec))},
                                                         {"    # WINDOWS\n", pythonRows(windowRows(spec))}});
    return result;
}

} // namespace

Exporter unrealExporter() {
    return {.name = "unreal",
            .suffix = ".hitboxes.py",
            .title = Message::tr("Unreal editor script, for a physics asset"),
            .takesConversion = false,
            .write = writeUnreal};
}

} // namespace spherefit::formats
