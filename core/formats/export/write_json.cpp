// Spheres and capsules in model space, for a game that needs no bones.
#include <fmt/format.h>

#include "formats/export/capsule_rows.hpp"
#include "formats/export/export_parts.hpp"
#include "formats/export/literals.hpp"
#include "formats/export/writers.hpp"

namespace spherefit::formats {
namespace {

std::string list(const std::vector<std::string>& rows) {
    return rows.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(rows, ",\n    "));
}

std::string propertiesKey(const Properties& properties) {
    return properties.values.empty() ? "" : R"(, "properties": )" + jsonObject(properties);
}

std::string detailKeys(const PartSpec& part, std::size_t partIndex, const SphereSpec& shape) {
    return fmt::format(R"("name": {}, "color": "{}", "part": {}{})", jsonString(shape.name),
                       toHex(shape.color.value_or(part.color)), partIndex, propertiesKey(shape.properties));
}

std::string capsuleObject(const PartSpec& part, std::size_t partIndex, const SphereSpec& capsule) {
    const auto [start, end, radius] = PartSpace(part).shapeInModel(capsule);
    return fmt::format(R"({{"start": [{}, {}, {}], "end": [{}, {}, {}], "radius": {}, {}}})", start.x, start.y, start.z,
                       end.x, end.y, end.z, radius, detailKeys(part, partIndex, capsule));
}

} // namespace

Export writeJson(const Spec& spec, const ExportOptions& options, const model::Model* /*model*/) {
    Export result;
    const Spec scaled = prepare(spec, options.scale, result.warnings);
    warnOfLooseRows(scaled, result.warnings);
    std::vector<std::string> spheres;
    std::vector<std::string> details;
    std::vector<std::string> parts;
    std::vector<std::string> capsules;
    for (const PartSpec& part : scaled.parts) {
        std::vector<std::string> standInKeys;
        for (const SphereSpec& shape : part.spheres) {
            standInKeys.push_back(shape.end ? fmt::format(R"(, "capsule": {})", capsules.size()) : "");
            if (shape.end) capsules.push_back(capsuleObject(part, parts.size(), shape));
        }
        for (const auto& [sphere, shape] : listAsSpheres(part)) {
            const auto [center, radius] = PartSpace(part).toModel(sphere.subdivision);
            spheres.push_back(fmt::format("[{}, {}, {}, {}]", center.x, center.y, center.z, radius));
            details.push_back("{" + detailKeys(part, parts.size(), sphere) + standInKeys[shape] + "}");
        }
        parts.push_back(fmt::format(R"({{"name": {}, "color": "{}", "node": {}{}}})", jsonString(part.name),
                                    toHex(part.color), jsonString(part.node), propertiesKey(part.properties)));
    }
    const std::string capsulesKey = capsules.empty() ? "" : ",\n  \"capsules\": " + list(capsules);
    result.text = fmt::format("{{\n  \"spheres\": {},\n  \"details\": {}{},\n  \"parts\": {}\n}}\n", list(spheres),
                              list(details), capsulesKey, list(parts));
    return result;
}

} // namespace spherefit::formats
