// Spheres in model space, for a game that needs no bones.
#include <fmt/format.h>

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

} // namespace

Export writeJson(const Spec& spec, const ExportOptions& options, const model::Model* /*model*/) {
    Export result;
    std::vector<std::string> spheres;
    std::vector<std::string> details;
    std::vector<std::string> parts;
    for (const PartSpec& part : prepare(spec, options.scale, result.warnings).parts) {
        for (const SphereSpec& sphere : part.spheres) {
            const auto [center, radius] = PartSpace(part).toModel(sphere.subdivision);
            spheres.push_back(fmt::format("[{}, {}, {}, {}]", center.x, center.y, center.z, radius));
            details.push_back(fmt::format(R"({{"name": {}, "color": "{}", "part": {}{}}})", jsonString(sphere.name),
                                          toHex(sphere.color.value_or(part.color)), parts.size(),
                                          propertiesKey(sphere.properties)));
        }
        parts.push_back(fmt::format(R"({{"name": {}, "color": "{}", "node": {}{}}})", jsonString(part.name),
                                    toHex(part.color), jsonString(part.node), propertiesKey(part.properties)));
    }
    result.text = fmt::format("{{\n  \"spheres\": {},\n  \"details\": {},\n  \"parts\": {}\n}}\n", list(spheres),
                              list(details), list(parts));
    return result;
}

} // namespace spherefit::formats
