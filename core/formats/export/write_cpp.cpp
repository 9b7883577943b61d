// A header of constants that needs only the standard library.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <glm/gtc/type_ptr.hpp>
#include <map>

#include "formats/export/banner.hpp"
#include "formats/export/capsule_rows.hpp"
#include "formats/export/code_template.hpp"
#include "formats/export/export_parts.hpp"
#include "formats/export/literals.hpp"
#include "spherefit/zones.hpp"

namespace spherefit::formats {
namespace {

constexpr std::string_view header =
    R"(// {banner}
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace {name} {{

struct Sphere {{
    std::string_view name; // UTF-8
    std::size_t part;
    unsigned char color[3];
    float center[3]; // In model space, in the rest pose, like the radius.
    float radius;
    float subdivision[4]; // Of the part's default sphere.
}};

+struct Capsule {{
+    std::string_view name;
+    std::size_t part;
+    unsigned char color[3];
+    float start[3]; // The centres of its ends. In model space, in the rest pose, like the radius.
+    float end[3];
+    float radius;
+    float subdivision[4];
+    float subdivisionEnd[3];
+    std::size_t indexInPart;
+    std::size_t standInCount; // The spheres in its row.
+}};
+
struct Part {{
    std::string_view name;
    std::string_view node;
    unsigned char color[3];
    bool enabled;
    float defaultSphere[4];  // Centre and radius in the node's space.
    float boneTransform[16]; // To model space, with the translation at 12 to 14.
}};

inline constexpr std::array<Part, {partCount}> parts{{{{
{parts}}}}};

inline constexpr std::array<Sphere, {sphereCount}> spheres{{{{
{spheres}}}}};

+inline constexpr std::array<Capsule, {capsuleCount}> capsules{{{{
+{capsules}}}}};
+
+// `spheres` also holds a row of spheres for each capsule. A game that takes the capsules skips those.
+inline constexpr std::array<bool, {sphereCount}> isStandIn{{{{
+{isStandIn}}}}};
+
+// Release 1 of the runtime has no capsules, and keeps the rows.
+template <typename Shape, typename = void>
+inline constexpr bool canBeCapsule = false;
+template <typename Shape>
+inline constexpr bool canBeCapsule<Shape, std::void_t<decltype(Shape::end)>> = true;
+
struct Property {{
    enum class Kind {{ Null, Flag, Whole, Number, Text }};

    std::string_view key;
    Kind kind;
    double number;
    std::int64_t whole; // Of a flag, 0 or 1.
    std::string_view text;
}};

inline constexpr std::array<Property, {propertyCount}> properties{{{{
{properties}}}}};

// A zone and some of `properties`. A getter gives `fallback` for a key that is absent or of another type.
struct Traits {{
    std::string_view zone; // Empty for none.
    std::size_t firstProperty;
    std::size_t propertyCount;

    constexpr Property property(std::string_view key) const {{
        for (std::size_t i = 0; i < propertyCount; ++i)
            if (properties[firstProperty + i].key == key) return properties[firstProperty + i];
        return {{}};
    }}
    constexpr double number(std::string_view key, double fallback = 0.0) const {{
        const Property found = property(key);
        return found.kind == Property::Kind::Whole || found.kind == Property::Kind::Number ? found.number : fallback;
    }}
    constexpr bool flag(std::string_view key, bool fallback = false) const {{
        return property(key).kind == Property::Kind::Flag ? property(key).whole != 0 : fallback;
    }}
    constexpr std::string_view text(std::string_view key, std::string_view fallback = {{}}) const {{
        return property(key).kind == Property::Kind::Text ? property(key).text : fallback;
    }}
}};

struct Zone {{
    unsigned char color[3];
    Traits traits;
}};

inline constexpr std::array<Zone, {zoneCount}> zones{{{{
{zones}}}}};

inline constexpr std::array<Traits, {partCount}> partTraits{{{{
{partTraits}}}}};

// What a hit on each of `spheres` answers: its own properties before its part's, and those before its zone's.
inline constexpr std::array<Traits, {sphereCount}> sphereTraits{{{{
{sphereTraits}}}}};

+inline constexpr std::array<Traits, {capsuleCount}> capsuleTraits{{{{
+{capsuleTraits}}}}};
+
namespace detail {{

// Release 1 of the runtime has no zones. Their properties reach it with the spheres'.
template <typename Spec, typename = void>
inline constexpr bool hasZones = false;
template <typename Spec>
inline constexpr bool hasZones<Spec, std::void_t<decltype(Spec::zones)>> = true;

// A game's own type of spec may have no properties.
template <typename... Owner>
void copyProperties(const Traits&, const Owner&...) {{}}

template <typename Owner, typename = decltype(Owner::properties)>
void copyProperties(const Traits& traits, Owner& owner) {{
    for (std::size_t i = 0; i < traits.propertyCount; ++i) {{
        const Property& from = properties[traits.firstProperty + i];
        using Text = typename decltype(owner.properties.values)::key_type;
        auto& to = owner.properties.values[Text(from.key)];
        if (from.kind == Property::Kind::Flag) to = from.whole != 0;
        if (from.kind == Property::Kind::Whole) to = from.whole;
        if (from.kind == Property::Kind::Number) to = from.number;
        if (from.kind == Property::Kind::Text) to = Text(from.text);
    }}
}}

}} // namespace detail

// For SphereFit's runtime: spherefit::BoundingPartList list({name}::makeSpec<spherefit::Spec>());
template <typename Spec>
Spec makeSpec() {{
    Spec spec;
    for (const Part& from : parts) {{
        auto& to = spec.parts.emplace_back();
        to.name = from.name;
        to.node = from.node;
        to.color = {{from.color[0], from.color[1], from.color[2]}};
        to.enabled = from.enabled;
        to.defaultSphere = {{{{from.defaultSphere[0], from.defaultSphere[1], from.defaultSphere[2]}}, from.defaultSphere[3]}};
        for (int i = 0; i < 16; ++i) to.boneTransform[i / 4][i % 4] = from.boneTransform[i];
        const Traits& traits = partTraits[spec.parts.size() - 1];
        detail::copyProperties(traits, to);
        if constexpr (detail::hasZones<Spec>) to.zone = traits.zone;
    }}
    if constexpr (detail::hasZones<Spec>) {{
        for (const Zone& from : zones) {{
            auto& to = spec.zones.emplace_back();
            to.name = from.traits.zone;
            to.color = {{from.color[0], from.color[1], from.color[2]}};
            detail::copyProperties(from.traits, to);
        }}
    }}
    for (const Sphere& from : spheres) {{
        auto& part = spec.parts[from.part];
        auto& to = part.spheres.emplace_back();
        const decltype(part.color) color{{from.color[0], from.color[1], from.color[2]}};
        to.name = from.name;
        if (color != part.color) to.color = color;
        to.subdivision = {{from.subdivision[0], from.subdivision[1], from.subdivision[2], from.subdivision[3]}};
        const Traits& traits = sphereTraits[static_cast<std::size_t>(&from - spheres.data())];
        detail::copyProperties(traits, to);
        if constexpr (detail::hasZones<Spec>) {{
            if (traits.zone != part.zone) to.zone = traits.zone;
        }}
    }}
+    if constexpr (canBeCapsule<typename decltype(spec.parts[0].spheres)::value_type>) {{
+        for (const Capsule& from : capsules) {{
+            auto& shapes = spec.parts[from.part].spheres;
+            shapes.resize(shapes.size() - (from.standInCount - 1)); // All but the first of a row are at the part's end.
+            auto& to = shapes[from.indexInPart];
+            to.subdivision[3] = from.subdivision[3];
+            to.end.emplace(from.subdivisionEnd[0], from.subdivisionEnd[1], from.subdivisionEnd[2]);
+        }}
+    }}
    return spec;
}}

}} // namespace {name}
)";

std::string view(std::string_view text) {
    const bool needsLength = text.find('\0') != std::string_view::npos;
    return needsLength ? fmt::format("{{{}, {}}}", cppString(text), text.size()) : cppString(text);
}

std::string channels(Color color) {
    return fmt::format("{{{}, {}, {}}}", color.r, color.g, color.b);
}

std::string partRow(const PartSpec& part) {
    const auto [center, radius] = part.defaultSphere;
    return fmt::format("    {{{}, {}, {}, {}, {{{}}},\n     {{{}}}}},\n", view(part.name), view(part.node),
                       channels(part.color), part.enabled, floatLiterals({center.x, center.y, center.z, radius}),
                       floatLiterals(std::span(glm::value_ptr(part.boneTransform), 16)));
}

std::string sphereRow(const PartSpec& part, std::size_t partIndex, const SphereSpec& sphere) {
    const auto [center, radius] = PartSpace(part).toModel(sphere.subdivision);
    return fmt::format("    {{{}, {}, {}, {{{}}}, {}, {{{}}}}},\n", view(sphere.name), partIndex,
                       channels(sphere.color.value_or(part.color)), floatLiterals({center.x, center.y, center.z}),
                       floatLiterals({radius}), floatLiterals(std::span(glm::value_ptr(sphere.subdivision), 4)));
}

std::string capsuleRow(const PartSpec& part, std::size_t partIndex, std::size_t index) {
    const SphereSpec& capsule = part.spheres[index];
    const auto [start, end, radius] = PartSpace(part).shapeInModel(capsule);
    const auto point = [](const glm::vec3& at) { return floatLiterals({at.x, at.y, at.z}); };
    return fmt::format("    {{{}, {}, {}, {{{}}}, {{{}}}, {},\n     {{{}}}, {{{}}}, {}, {}}},\n", view(capsule.name),
                       partIndex, channels(capsule.color.value_or(part.color)), point(start), point(end),
                       floatLiterals({radius}), floatLiterals(std::span(glm::value_ptr(capsule.subdivision), 4)),
                       point(capsule.end.value()), index, rowFor(part, capsule).size());
}

struct ToPropertyFields {
    std::string operator()(std::monostate) const { return R"(Null, 0.0, 0, "")"; }
    std::string operator()(bool flag) const { return fmt::format(R"(Flag, 0.0, {:d}, "")", flag); }
    std::string operator()(double number) const { return fmt::format(R"(Number, {}, 0, "")", doubleLiteral(number)); }
    std::string operator()(const std::string& text) const { return "Text, 0.0, 0, " + view(text); }
    std::string operator()(std::int64_t whole) const {
        const bool hasLiteral = whole != std::numeric_limits<std::int64_t>::min();
        return fmt::format(R"(Whole, {}, {}, "")", doubleLiteral(static_cast<double>(whole)),
                           hasLiteral ? fmt::to_string(whole) : "INT64_MIN");
    }
};

/// Holds each set of properties once, however many shapes have it.
struct PropertyTable {
    std::string rows;
    std::size_t count = 0;
    std::map<std::string, std::size_t> firstOfRows;

    std::string traits(const std::string& zone, const Properties& properties) {
        std::string added;
        for (const auto& [key, value] : properties.values)
            added += fmt::format("    {{{}, Property::Kind::{}}},\n", view(key), std::visit(ToPropertyFields(), value));
        const auto [entry, isNew] = firstOfRows.try_emplace(added, count);
        if (isNew) {
            rows += added;
            count += properties.values.size();
        }
        return fmt::format("{{{}, {}, {}}}", view(zone), entry->second, properties.values.size());
    }

    std::string rowOf(const Spec& spec, const PartSpec& part, const SphereSpec& shape) {
        return "    " + traits(zoneNameOf(part, shape), propertiesOf(spec, part, shape)) + ",\n";
    }
};

Export writeCpp(const Spec& spec, const ExportOptions& options, const model::Model* model) {
    Export result;
    const Spec scaled = prepare(spec, gameSpaceFor({}, spec, options, model, result), result.warnings);
    warnOfLooseRows(scaled, result.warnings);
    std::string parts;
    std::vector<std::string> spheres;
    std::vector<std::string> capsules;
    std::string isStandIn;
    PropertyTable table;
    std::string zones;
    std::string partTraits;
    std::string sphereTraits;
    std::string capsuleTraits;
    for (const ZoneSpec& zone : scaled.zones)
        zones += fmt::format("    {{{}, {}}},\n", channels(zone.color), table.traits(zone.name, zone.properties));
    for (std::size_t index = 0; index < scaled.parts.size(); ++index) {
        const PartSpec& part = scaled.parts[index];
        parts += partRow(part);
        partTraits += "    " + table.traits(part.zone, part.properties) + ",\n";
        for (const auto& [sphere, shape] : listAsSpheres(part)) {
            spheres.push_back(sphereRow(part, index, sphere));
            sphereTraits += table.rowOf(scaled, part, sphere);
            isStandIn += fmt::format("    {},\n", part.spheres[shape].end.has_value());
        }
        for (std::size_t shape = 0; shape < part.spheres.size(); ++shape) {
            if (!part.spheres[shape].end) continue;
            capsules.push_back(capsuleRow(part, index, shape));
            capsuleTraits += table.rowOf(scaled, part, part.spheres[shape]);
        }
    }
    result.text = fmt::format(
        fmt::runtime(templateFor(scaled, header)), fmt::arg("banner", bannerFor(options.specName)),
        fmt::arg("name", identifierFor(modelName(spec))), fmt::arg("partCount", scaled.parts.size()),
        fmt::arg("parts", parts), fmt::arg("sphereCount", spheres.size()),
        fmt::arg("spheres", fmt::to_string(fmt::join(spheres, ""))), fmt::arg("capsuleCount", capsules.size()),
        fmt::arg("capsules", fmt::to_string(fmt::join(capsules, ""))), fmt::arg("isStandIn", isStandIn),
        fmt::arg("propertyCount", table.count), fmt::arg("properties", table.rows),
        fmt::arg("zoneCount", scaled.zones.size()), fmt::arg("zones", zones), fmt::arg("partTraits", partTraits),
        fmt::arg("sphereTraits", sphereTraits), fmt::arg("capsuleTraits", capsuleTraits));
    return result;
}

} // namespace

Exporter cppExporter() {
    return {.name = "cpp",
            .suffix = ".hitboxes.hpp",
            .title = Message::tr("C++ header"),
            .readsModel = false,
            .write = writeCpp};
}

} // namespace spherefit::formats
