// The layout is for version control: keys in a fixed order, and one sphere a line.
#include <algorithm>
#include <array>
#include <charconv>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>
#include <span>

#include "spec/spec_format.hpp"
#include "spherefit/sets.hpp"
#include "spherefit/shape.hpp"
#include "spherefit/spec_io.hpp"
#include "spherefit/spec_version.hpp"

namespace spherefit {
namespace {

using nlohmann::json;
using Items = std::vector<std::string>;

std::string literal(const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

/// The reader takes the "\t" of a model path for a Windows separator and a letter, so a real tab is "\u0009".
std::string modelPath(std::string path) {
    std::ranges::replace(path, '\\', '/');
    constexpr std::string_view letters = "btnfr";
    constexpr std::string_view lastDigits = "89acd";
    std::string text;
    for (const char c : literal(path)) {
        const std::size_t escape = text.ends_with('\\') ? letters.find(c) : letters.npos;
        text += escape == letters.npos ? std::string(1, c) : std::string("u000") + lastDigits[escape];
    }
    return text;
}

std::string number(float value) {
    if (value == 0.0F) return "0"; // Readers drop the sign of -0.
    std::array<char, 32> digits{};
    std::string shortest(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    // JSON readers round to a double first, which takes a rare float's shortest digits to its neighbour.
    const json reread = json::parse(shortest, nullptr, false);
    return reread.is_number() && reread.get<float>() == value ? shortest : literal(value);
}

std::string join(const Items& items, const std::string& separator) {
    std::string text;
    for (const std::string& item : items) text.append(text.empty() ? "" : separator).append(item);
    return text;
}

std::string oneLine(char open, const Items& items, char close) {
    return open + join(items, ", ") + close;
}

std::string block(char open, const Items& items, char close, std::size_t depth) {
    if (items.empty()) return {open, close};
    const std::string newLine = "\n" + std::string(2 * depth, ' ');
    return open + newLine + "  " + join(items, "," + newLine + "  ") + newLine + close;
}

std::string numbers(std::span<const float> values) {
    Items items;
    for (const float value : values) items.push_back(number(value));
    return oneLine('[', items, ']');
}

struct Object {
    Items members;

    void add(const std::string& key, const std::string& value) { members.push_back(literal(key) + ": " + value); }

    void add(const UnknownKeys& unknownKeys) {
        for (const auto& [key, value] : unknownKeys) add(key, value);
    }

    void add(const Properties& properties) {
        if (properties.values.empty()) return;
        const auto asJson = []<typename T>(const T& value) {
            if constexpr (std::is_same_v<T, std::monostate>)
                return json();
            else
                return json(value);
        };
        Object object;
        for (const auto& [key, value] : properties.values) object.add(key, literal(std::visit(asJson, value)));
        add("properties", oneLine('{', object.members, '}'));
    }
};

std::string writeSphere(const SphereSpec& sphere) {
    Object object;
    if (!sphere.name.empty()) object.add("name", literal(sphere.name));
    if (sphere.color) object.add("color", literal(toHex(*sphere.color)));
    object.add("subdivision", numbers({glm::value_ptr(sphere.subdivision), sphere.box ? 3U : 4U}));
    switch (kindOf(sphere)) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: object.add("end", numbers({glm::value_ptr(sphere.end.value()), 3})); break;
        case ShapeKind::Box: {
            const auto& [halfSizes, turn] = sphere.box.value();
            object.add("box", numbers({glm::value_ptr(halfSizes), 3}));
            if (turn != BoxSpec().rotation) object.add("rotation", numbers(std::array{turn.x, turn.y, turn.z, turn.w}));
        }
    }
    if (!sphere.zone.empty()) object.add("zone", literal(sphere.zone));
    if (!sphere.set.empty()) object.add("set", literal(sphere.set));
    if (sphere.locked) object.add("locked", "true");
    object.add(sphere.properties);
    object.add(sphere.unknownKeys);
    return oneLine('{', object.members, '}');
}

std::string writeDefaultSphere(const PartSpec& part) {
    Object object;
    object.add("center", numbers({glm::value_ptr(part.defaultSphere.center), 3}));
    object.add("radius", number(part.defaultSphere.radius));
    object.add(part.unknownDefaultSphereKeys);
    return oneLine('{', object.members, '}');
}

std::string writeJointOffset(const JointOffset& offset) {
    Object object;
    object.add("joint", literal(offset.joint));
    object.add("matrix", numbers({glm::value_ptr(offset.matrix), 16}));
    return oneLine('{', object.members, '}');
}

std::string writePart(const PartSpec& part) {
    Object object;
    object.add("name", literal(part.name));
    object.add("color", literal(toHex(part.color)));
    object.add("node", literal(part.node));
    Items sources;
    for (const std::string& source : part.sources) sources.push_back(literal(source));
    if (!sources.empty()) object.add("sources", block('[', sources, ']', 3));
    if (!part.zone.empty()) object.add("zone", literal(part.zone));
    if (!part.set.empty()) object.add("set", literal(part.set));
    if (!part.enabled) object.add("enabled", "false");
    object.add("boneTransform", numbers({glm::value_ptr(part.boneTransform), 16}));
    if (part.jointOffset) object.add("jointOffset", writeJointOffset(*part.jointOffset));
    object.add("defaultSphere", writeDefaultSphere(part));
    object.add(part.properties);
    object.add(part.unknownKeys);
    Items spheres;
    for (const SphereSpec& sphere : part.spheres) spheres.push_back(writeSphere(sphere));
    object.add("spheres", block('[', spheres, ']', 3));
    return block('{', object.members, '}', 2);
}

std::string writeZone(const ZoneSpec& zone) {
    Object object;
    object.add("name", literal(zone.name));
    object.add("color", literal(toHex(zone.color)));
    object.add(zone.properties);
    object.add(zone.unknownKeys);
    return oneLine('{', object.members, '}');
}

std::string writeSet(const SetSpec& set) {
    Object object;
    object.add("name", literal(set.name));
    object.add("role", literal(nameOf(set.role)));
    if (set.on) object.add("on", literal(*set.on));
    object.add(set.properties);
    object.add(set.unknownKeys);
    return oneLine('{', object.members, '}');
}

std::string writeWindow(const WindowSpec& window) {
    Object object;
    object.add("clip", literal(window.clip));
    object.add("set", literal(window.set));
    object.add("from", literal(window.from));
    object.add("to", literal(window.to));
    if (!window.on) object.add("on", "false");
    object.add(window.properties);
    object.add(window.unknownKeys);
    return oneLine('{', object.members, '}');
}

std::string writeSpec(const Spec& spec) {
    Object object;
    object.add("format", literal("spherefit"));
    object.add("version", std::to_string(formatVersionOf(spec)));
    if (!spec.model.empty()) object.add("model", modelPath(spec.model));
    Items clipFiles;
    for (const std::string& file : spec.clipFiles) clipFiles.push_back(modelPath(file));
    if (!clipFiles.empty()) object.add("clipFiles", block('[', clipFiles, ']', 1));
    for (const auto& [directions, name] : detail::bulletDirectionNames)
        if (directions == spec.bullets && directions != BulletDirections::Any) object.add("bullets", literal(name));
    object.add(spec.unknownKeys);
    const auto addList = [&](const char* key, const auto& values, auto write) {
        Items items;
        for (const auto& value : values) items.push_back(write(value));
        if (!items.empty()) object.add(key, block('[', items, ']', 1));
    };
    addList("zones", spec.zones, writeZone);
    addList("sets", spec.sets, writeSet);
    addList("windows", spec.windows, writeWindow);
    Items parts;
    for (const PartSpec& part : spec.parts) parts.push_back(writePart(part));
    object.add("parts", block('[', parts, ']', 1));
    return block('{', object.members, '}', 0) + "\n";
}

} // namespace

std::string toJson(const Spec& spec) {
    Spec renamed = spec;
    renameTakenKeys(renamed);
    return writeSpec(renamed);
}

} // namespace spherefit
