// Shapes in model space, and again in their nodes' spaces for a game that moves those.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/export/banner.hpp"
#include "formats/export/literals.hpp"
#include "formats/export/resolved_spec.hpp"
#include "formats/export/set_rows.hpp"

namespace spherefit::formats {
namespace {

std::string listKey(std::string_view key, const std::vector<std::string>& rows) {
    const std::string list = rows.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(rows, ",\n    "));
    return fmt::format(",\n  \"{}\": {}", key, list);
}

std::string propertiesKey(const Properties& properties, std::string_view key = "properties") {
    return properties.values.empty() ? "" : fmt::format(R"(, "{}": {})", key, jsonObject(properties));
}

std::string zoneKey(const std::string& zone) {
    return zone.empty() ? "" : R"(, "zone": )" + jsonString(zone);
}

std::string detailKeys(const ResolvedShape& shape, std::size_t partIndex) {
    return fmt::format(R"("name": {}, "color": "{}", "part": {}{}{}{})", jsonString(shape.name), toHex(shape.color),
                       partIndex, propertiesKey(shape.properties), zoneKey(shape.zone),
                       propertiesKey(shape.hitProperties, "hitProperties"));
}

std::string shapeObject(const ExactShape& shape, const std::string& details) {
    switch (shape.kind) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule:
            return fmt::format(R"({{"start": [{}], "end": [{}], "radius": {}, {}}})", plainNumbers(shape.capsule.start),
                               plainNumbers(shape.capsule.end), shape.capsule.radius, details);
        case ShapeKind::Box: {
            const auto [center, halfSizes, rotation] = shape.box.rounded();
            return fmt::format(R"({{"center": [{}], "halfSizes": [{}], "rotation": [{}], {}}})", plainNumbers(center),
                               plainNumbers(halfSizes), plainNumbers(rotation), details);
        }
    }
    return {};
}

Export writeJson(const Spec& stored, const ExportOptions& options, const model::Model* model) {
    Export result;
    const ResolvedSpec spec = resolveSpec(stored, gameSpaceFor({}, stored, options, model, result), result.warnings);
    std::vector<std::string> spheres;
    std::vector<std::string> details;
    std::vector<std::string> capsules;
    std::vector<std::string> boxes;
    std::vector<std::string> localShapes;
    std::vector<std::string> parts;
    for (const ResolvedPart& part : spec.parts) {
        for (const ResolvedShape& shape : part.shapes) {
            const std::string keys = detailKeys(shape, parts.size()) +
                                     (spec.hasSets() ? R"(, "set": )" + jsonString(spec.sets[shape.set].name) : "");
            spheres.push_back(
                fmt::format("[{}, {}]", plainNumbers(shape.inModel.capsule.start), shape.inModel.capsule.radius));
            details.push_back("{" + keys + "}");
            (shape.kind == ShapeKind::Box ? boxes : capsules).push_back(shapeObject(shape.inModel, keys));
            localShapes.push_back(shapeObject(shape.inNode, keys));
        }
        parts.push_back(fmt::format(R"({{"name": {}, "color": "{}", "node": {}{}{}, "boneTransform": [{}]}})",
                                    jsonString(part.name), toHex(part.color), jsonString(part.node),
                                    propertiesKey(part.properties), zoneKey(part.zone), plainNumbers(part.space.bone)));
    }
    std::vector<std::string> zones;
    for (const ZoneSpec& zone : spec.zones)
        zones.push_back(fmt::format(R"({{"name": {}, "color": "{}"{}}})", jsonString(zone.name), toHex(zone.color),
                                    propertiesKey(zone.properties)));

    // A game that reads only `spheres` must fail, and not lose the other shapes.
    const std::string shapes = spec.isPlainSpheres() ? listKey("spheres", spheres) + listKey("details", details)
                                                     : (capsules.empty() ? "" : listKey("capsules", capsules)) +
                                                           (boxes.empty() ? "" : listKey("boxes", boxes));
    const std::string sets =
        spec.hasSets() ? listKey("sets", setRows(spec)) + listKey("windows", windowRows(spec)) : "";
    result.text = fmt::format("{{\n  \"comment\": \"{}\"{}{}{}{}{}\n}}\n", bannerFor(options.specName), shapes,
                              listKey("parts", parts), zones.empty() ? "" : listKey("zones", zones), sets,
                              listKey("localShapes", localShapes));
    return result;
}

} // namespace

Exporter jsonExporter() {
    return {.name = "json",
            .suffix = ".hitboxes.json",
            .title = Message::tr("JSON, in model space"),
            .readsModel = false,
            .write = writeJson};
}

} // namespace spherefit::formats
