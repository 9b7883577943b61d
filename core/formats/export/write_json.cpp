// Spheres and capsules in model space, and again in their nodes' spaces for a game that moves those.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/export/banner.hpp"
#include "formats/export/capsule_rows.hpp"
#include "formats/export/export_parts.hpp"
#include "formats/export/literals.hpp"
#include "spherefit/zones.hpp"

namespace spherefit::formats {
namespace {

std::string list(const std::vector<std::string>& rows) {
    return rows.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(rows, ",\n    "));
}

std::string propertiesKey(const Properties& properties) {
    return properties.values.empty() ? "" : R"(, "properties": )" + jsonObject(properties);
}

std::string zoneKey(const std::string& zone) {
    return zone.empty() ? "" : R"(, "zone": )" + jsonString(zone);
}

std::string detailKeys(const Spec& spec, std::size_t partIndex, const SphereSpec& shape) {
    const PartSpec& part = spec.parts[partIndex];
    const Properties ofHit = propertiesOf(spec, part, shape);
    return fmt::format(R"("name": {}, "color": "{}", "part": {}{}{}{})", jsonString(shape.name),
                       toHex(shape.color.value_or(part.color)), partIndex, propertiesKey(shape.properties),
                       zoneKey(zoneNameOf(part, shape)),
                       ofHit.values.empty() ? "" : R"(, "hitProperties": )" + jsonObject(ofHit));
}

std::string capsuleObject(const Capsule& capsule, const std::string& details) {
    return fmt::format(R"({{"start": [{}], "end": [{}], "radius": {}, {}}})", plainNumbers(capsule.start),
                       plainNumbers(capsule.end), capsule.radius, details);
}

Export writeJson(const Spec& spec, const ExportOptions& options, const model::Model* model) {
    Export result;
    const Spec scaled = prepare(spec, gameSpaceFor({}, spec, options, model, result), result.warnings);
    warnOfLooseRows(scaled, result.warnings);
    std::vector<std::string> spheres;
    std::vector<std::string> details;
    std::vector<std::string> parts;
    std::vector<std::string> capsules;
    std::vector<std::string> localShapes;
    for (const PartSpec& part : scaled.parts) {
        std::vector<std::string> standInKeys;
        for (const SphereSpec& shape : part.spheres) {
            const std::string keys = detailKeys(scaled, parts.size(), shape);
            standInKeys.push_back(shape.end ? fmt::format(R"(, "capsule": {})", capsules.size()) : "");
            if (shape.end) capsules.push_back(capsuleObject(PartSpace(part).shapeInModel(shape), keys));
            localShapes.push_back(capsuleObject(PartSpace(part).shapeInNode(shape), keys));
        }
        for (const auto& [sphere, shape] : listAsSpheres(part)) {
            const auto [center, radius] = PartSpace(part).toModel(sphere.subdivision);
            spheres.push_back(fmt::format("[{}, {}]", plainNumbers(center), radius));
            details.push_back("{" + detailKeys(scaled, parts.size(), sphere) + standInKeys[shape] + "}");
        }
        parts.push_back(fmt::format(R"({{"name": {}, "color": "{}", "node": {}{}{}, "boneTransform": [{}]}})",
                                    jsonString(part.name), toHex(part.color), jsonString(part.node),
                                    propertiesKey(part.properties), zoneKey(part.zone),
                                    plainNumbers(part.boneTransform)));
    }
    std::vector<std::string> zones;
    for (const ZoneSpec& zone : scaled.zones)
        zones.push_back(fmt::format(R"({{"name": {}, "color": "{}"{}}})", jsonString(zone.name), toHex(zone.color),
                                    propertiesKey(zone.properties)));
    const auto keyIfAny = [](std::string_view key, const std::vector<std::string>& rows) {
        return rows.empty() ? "" : fmt::format(",\n  \"{}\": {}", key, list(rows));
    };
    result.text = fmt::format(
        "{{\n  \"comment\": \"{}\",\n  \"spheres\": {},\n  \"details\": {}{},\n  \"parts\": {}{},\n  \"localShapes\": "
        "{}\n}}\n",
        bannerFor(options.specName), list(spheres), list(details), keyIfAny("capsules", capsules), list(parts),
        keyIfAny("zones", zones), list(localShapes));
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
