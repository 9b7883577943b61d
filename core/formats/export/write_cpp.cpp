// A header of constants that needs only the standard library.
#include <fmt/format.h>

#include <glm/gtc/type_ptr.hpp>
#include <map>

#include "formats/export/banner.hpp"
#include "formats/export/literals.hpp"
#include "formats/export/resolved_spec.hpp"

namespace spherefit::formats {
namespace {

constexpr std::string_view header =
    R"(// {banner}
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace {name} {{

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

{sets}{shapes}namespace detail {{

template <typename Owner>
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

// Adds a shape to its part, without its geometry.
template <typename Shape, typename Spec>
auto& addShape(const Shape& from, const Traits& traits, Spec& spec) {{
    auto& part = spec.parts[from.part];
    if (part.spheres.size() <= from.index) part.spheres.resize(from.index + 1);
    auto& to = part.spheres[from.index];
    const decltype(part.color) color{{from.color[0], from.color[1], from.color[2]}};
    to.name = from.name;
    if (color != part.color) to.color = color;
    copyProperties(traits, to);
    if (traits.zone != part.zone) to.zone = traits.zone;
    return to;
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
        to.zone = traits.zone;
    }}
    for (const Zone& from : zones) {{
        auto& to = spec.zones.emplace_back();
        to.name = from.traits.zone;
        to.color = {{from.color[0], from.color[1], from.color[2]}};
        detail::copyProperties(from.traits, to);
    }}
{copySets}{copyShapes}    return spec;
}}

}} // namespace {name}
)";

constexpr std::string_view shapeList = R"(struct {Shape} {{
    std::string_view name; // UTF-8
    std::size_t part;
    std::size_t index; // Among the part's shapes.
    unsigned char color[3];
{geometry}{setField}}};

inline constexpr std::array<{Shape}, {count}> {shapes}{{{{
{rows}}}}};

// What a hit on each of `{shapes}` answers: its own properties, and then its part's, its set's and its zone's.
inline constexpr std::array<Traits, {count}> {shape}Traits{{{{
{traits}}}}};

)";

constexpr std::string_view copyShapes = R"(    for (const {Shape}& from : {shapes}) {{
        auto& to = detail::addShape(from, {shape}Traits[static_cast<std::size_t>(&from - {shapes}.data())], spec);
        for (int i = 0; i < {shares}; ++i) to.subdivision[i] = from.subdivision[i];
{copyRest}{copySet}    }}
)";

constexpr std::string_view setLists = R"(struct Set {{
    enum class Role {{ Hurt, Block, Attack }};

    std::string_view name;
    Role role;
    bool on; // At first.
    Traits traits;
}};

inline constexpr std::array<Set, {setCount}> sets{{{{
{sets}}}}};

// Turns a set on or off from one time of a clip to another, in seconds.
struct Window {{
    std::string_view clip;
    std::size_t set;
    double from;
    double to;
    bool on;
    Traits traits;
}};

inline constexpr std::array<Window, {windowCount}> windows{{{{
{windows}}}}};

)";

constexpr std::string_view copySets =
    R"(    for (std::size_t i = 1; i <= sets.size(); ++i) { // With the body last, the others keep the spec's indices.
        const Set& from = sets[i % sets.size()];
        auto& to = spec.sets.emplace_back();
        to.name = from.name;
        to.role = static_cast<decltype(to.role)>(from.role);
        to.on = from.on;
        detail::copyProperties(from.traits, to);
    }
    for (const Window& from : windows) {
        auto& to = spec.windows.emplace_back();
        to.clip = from.clip;
        to.set = sets[from.set].name;
        to.from = from.from;
        to.to = from.to;
        to.on = from.on;
        detail::copyProperties(from.traits, to);
    }
)";

std::string view(std::string_view text) {
    const bool needsLength = text.find('\0') != std::string_view::npos;
    return needsLength ? fmt::format("{{{}, {}}}", cppString(text), text.size()) : cppString(text);
}

std::string channels(Color color) {
    return fmt::format("{{{}, {}, {}}}", color.r, color.g, color.b);
}

std::string partRow(const ResolvedPart& part) {
    const auto [center, radius] = part.space.defaultSphere;
    return fmt::format("    {{{}, {}, {}, {}, {{{}}},\n     {{{}}}}},\n", view(part.name), view(part.node),
                       channels(part.color), part.enabled, floatLiterals({center.x, center.y, center.z, radius}),
                       floatLiterals(std::span(glm::value_ptr(part.space.bone), 16)));
}

std::string braced(const glm::vec3& point) {
    return "{" + floatLiterals({point.x, point.y, point.z}) + "}";
}

std::string bracedSubdivision(const ResolvedShape& shape) {
    return "{" + floatLiterals(std::span(glm::value_ptr(shape.subdivision), 4)) + "}";
}

std::string sphereValues(const ResolvedShape& shape) {
    const Capsule& placed = shape.inModel.capsule;
    return fmt::format("{}, {}, {}", braced(placed.start), floatLiterals({placed.radius}), bracedSubdivision(shape));
}

std::string capsuleValues(const ResolvedShape& shape) {
    const auto& [start, end, radius] = shape.inModel.capsule;
    return fmt::format("{}, {}, {},\n     {}, {}", braced(start), braced(end), floatLiterals({radius}),
                       bracedSubdivision(shape), braced(shape.subdivisionEnd));
}

std::string boxValues(const ResolvedShape& shape) {
    const auto [center, halfSizes, rotation] = shape.inModel.box.rounded();
    const auto bracedTurn = [](const glm::quat& turn) {
        return "{" + floatLiterals({turn.x, turn.y, turn.z, turn.w}) + "}";
    };
    return fmt::format("{}, {}, {},\n     {}, {}, {}", braced(center), braced(halfSizes), bracedTurn(rotation),
                       braced(shape.subdivision), braced(shape.box.halfSizes), bracedTurn(shape.box.rotation));
}

/// A struct that the header holds shapes in. A game that reads only `spheres` must fail to build, and not lose the
/// others.
struct ShapeStruct {
    std::string_view type;
    std::string_view word; ///< In the names of its arrays.
    std::string_view words;
    std::string_view geometry;
    std::string_view copyRest;
    std::string (*values)(const ResolvedShape&);
    int shares = 4; ///< In its subdivision.
};

constexpr ShapeStruct sphereStruct{"Sphere",
                                   "sphere",
                                   "spheres",
                                   R"(    float center[3]; // In model space, in the rest pose, like the radius.
    float radius;
    float subdivision[4]; // Of the part's default sphere.
)",
                                   "",
                                   sphereValues};

constexpr ShapeStruct capsuleStruct{
    "Capsule",
    "capsule",
    "capsules",
    R"(    float start[3]; // The centres of its ends. In model space, in the rest pose, like the radius.
    float end[3];   // A sphere has both ends alike.
    float radius;
    float subdivision[4]; // Of the part's default sphere.
    float subdivisionEnd[3];
)",
    R"(        const float* end = from.subdivisionEnd;
        if (end[0] != from.subdivision[0] || end[1] != from.subdivision[1] || end[2] != from.subdivision[2])
            to.end.emplace(end[0], end[1], end[2]);
)",
    capsuleValues};

constexpr ShapeStruct boxStruct{"Box",
                                "box",
                                "boxes",
                                R"(    float center[3]; // In model space, in the rest pose, like the next two.
    float halfSizes[3];
    float rotation[4];    // A quaternion: x, y, z, w.
    float subdivision[3]; // Of the part's default sphere, like the next.
    float subdivisionHalfSizes[3];
    float rotationInNode[4];
)",
                                R"(        const float* turn = from.rotationInNode;
        const float* half = from.subdivisionHalfSizes;
        to.box = {{half[0], half[1], half[2]}, {turn[3], turn[0], turn[1], turn[2]}};
)",
                                boxValues,
                                3};

const ShapeStruct& structFor(ShapeKind kind, bool isPlain) {
    switch (kind) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule: break;
        case ShapeKind::Box: return boxStruct;
    }
    return isPlain ? sphereStruct : capsuleStruct;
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
};

std::string setListsOf(const ResolvedSpec& spec, PropertyTable& table) {
    constexpr std::array roles{"Hurt", "Block", "Attack"};
    std::string sets;
    for (const SetSpec& set : spec.sets)
        sets +=
            fmt::format("    {{{}, Set::Role::{}, {}, {}}},\n", view(set.name),
                        roles[static_cast<std::size_t>(set.role)], set.isOnAtFirst(), table.traits({}, set.properties));
    std::string windows;
    for (const ResolvedWindow& window : spec.windows)
        windows += fmt::format("    {{{}, {}, {}, {}, {}, {}}},\n", view(window.clip), window.setIndex,
                               doubleLiteral(window.from), doubleLiteral(window.to), window.on,
                               table.traits({}, window.properties));
    return fmt::format(fmt::runtime(setLists), fmt::arg("setCount", spec.sets.size()), fmt::arg("sets", sets),
                       fmt::arg("windowCount", spec.windows.size()), fmt::arg("windows", windows));
}

Export writeCpp(const Spec& stored, const ExportOptions& options, const model::Model* model) {
    Export result;
    const ResolvedSpec spec = resolveSpec(stored, gameSpaceFor({}, stored, options, model, result), result.warnings);
    PropertyTable table;
    std::string zones;
    std::string parts;
    std::string partTraits;
    for (const ZoneSpec& zone : spec.zones)
        zones += fmt::format("    {{{}, {}}},\n", channels(zone.color), table.traits(zone.name, zone.properties));
    for (const ResolvedPart& part : spec.parts) {
        parts += partRow(part);
        partTraits += "    " + table.traits(part.zone, part.properties) + ",\n";
    }
    using fmt::arg;
    std::string shapes;
    std::string copies;
    const bool hasSets = spec.hasSets();
    const std::string sets = hasSets ? setListsOf(spec, table) : "";
    const bool isPlain = spec.isPlainSpheres();
    for (const ShapeStruct* held : {&structFor(ShapeKind::Sphere, isPlain), &boxStruct}) {
        std::string rows;
        std::string traits;
        std::size_t count = 0;
        for (const ResolvedPart& part : spec.parts)
            for (const ResolvedShape& shape : part.shapes) {
                if (&structFor(shape.kind, isPlain) != held) continue;
                ++count;
                rows += fmt::format("    {{{}, {}, {}, {}, {}{}}},\n", view(shape.name), &part - spec.parts.data(),
                                    &shape - part.shapes.data(), channels(shape.color), held->values(shape),
                                    hasSets ? fmt::format(", {}", shape.set) : "");
                traits += "    " + table.traits(shape.zone, shape.hitProperties) + ",\n";
            }
        if (count == 0 && held != &sphereStruct) continue;
        const auto filled = [&](std::string_view code) {
            return fmt::format(fmt::runtime(code), arg("Shape", held->type), arg("shape", held->word),
                               arg("shapes", held->words), arg("geometry", held->geometry),
                               arg("copyRest", held->copyRest), arg("shares", held->shares), arg("count", count),
                               arg("setField", hasSets ? "    std::size_t set;\n" : ""),
                               arg("copySet", hasSets ? "        to.set = sets[from.set].name;\n" : ""),
                               arg("rows", rows), arg("traits", traits));
        };
        shapes += filled(shapeList);
        copies += filled(copyShapes);
    }
    result.text = fmt::format(fmt::runtime(header), arg("banner", bannerFor(options.specName)),
                              arg("name", spec.identifier), arg("sets", sets), arg("copySets", hasSets ? copySets : ""),
                              arg("shapes", shapes), arg("copyShapes", copies), arg("partCount", spec.parts.size()),
                              arg("parts", parts), arg("partTraits", partTraits), arg("propertyCount", table.count),
                              arg("properties", table.rows), arg("zoneCount", spec.zones.size()), arg("zones", zones));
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
