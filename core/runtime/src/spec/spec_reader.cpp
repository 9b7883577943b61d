#include <algorithm>
#include <charconv>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>
#include <set>

#include "spec/json_fields.hpp"
#include "spec/json_outline.hpp"
#include "spec/json_tree.hpp"
#include "spec/spec_format.hpp"
#include "spec/spec_text.hpp"
#include "spherefit/sets.hpp"
#include "spherefit/spec_io.hpp"

namespace spherefit {
namespace {

using Json = nlohmann::ordered_json;
using Kind = SpecError::Kind;
using detail::Field;
using detail::Members;

Color readColor(const Field& field) {
    std::string hex = field.json().is_string() ? field.text() : std::string();
    if (hex.size() == 4) hex = {hex[0], hex[1], hex[1], hex[2], hex[2], hex[3], hex[3]};
    const char* end = hex.data() + hex.size();
    unsigned rgb = 0;
    field.expect(hex.size() == 7 && hex[0] == '#' && std::from_chars(hex.data() + 1, end, rgb, 16).ptr == end,
                 Kind::NotAColor);
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8), static_cast<std::uint8_t>(rgb)};
}

Properties::Value readPropertyValue(const Field& field) {
    const Json& json = field.json();
    if (!field.expect(json.is_primitive(), Kind::NotFlat) || json.is_null()) return std::monostate();
    if (json.is_boolean()) return field.flag();
    if (json.is_string()) return field.text();
    const bool fitsWhole = json.is_number_integer() && (!json.is_number_unsigned() || json.get<std::int64_t>() >= 0);
    if (fitsWhole) return json.get<std::int64_t>();
    return json.get<double>();
}

Properties readProperties(const Field& field) {
    Properties properties;
    if (!field.expect(field.json().is_object(), Kind::NotAnObject)) return properties;
    for (const auto& member : field.json().items())
        properties.values[member.key()] = readPropertyValue(field.member(member.key(), member.value()));
    return properties;
}

/// What the rest of a spec may refer to. A misspelt name would lose a damage or an attack without a word.
struct Names {
    std::set<std::string> zones;
    std::set<std::string> sets;

    std::string zoneIn(const Field& field) const {
        std::string name = field.text();
        if (!name.empty() && !zones.contains(name)) field.fail(Kind::UnknownZone, name);
        return name;
    }

    std::string setIn(const Field& field) const {
        std::string name = field.text();
        if (!name.empty() && name != bodySet && !sets.contains(name)) field.fail(Kind::UnknownSet, name);
        return name;
    }
};

BoxSpec readBox(const Field& halfSizes, Members& members) {
    BoxSpec box{halfSizes.point()};
    for (const Field& size : halfSizes.elements()) size.positive();
    if (const auto end = members.optional("end")) end->fail(Kind::BoxWithEnd, {});
    if (const auto rotation = members.optional("rotation")) {
        const auto [x, y, z, w] = rotation->numbers<4>();
        box.rotation = {w, x, y, z};
        if (x == 0.0F && y == 0.0F && z == 0.0F && w == 0.0F) rotation->fail(Kind::ZeroRotation, {});
    }
    return box;
}

SphereSpec readSphere(const Field& field, int version, const Names& names) {
    Members members(field);
    SphereSpec sphere;
    if (const auto name = members.optional("name")) sphere.name = name->text();
    if (const auto color = members.optional("color")) sphere.color = readColor(*color);
    const Field subdivision = members.required("subdivision");
    if (version >= 3 && (members.optional("box") || members.optional("rotation"))) {
        sphere.box = readBox(members.required("box"), members);
        sphere.subdivision = {subdivision.point(), sphere.subdivision.w};
    } else {
        sphere.subdivision = glm::make_vec4(subdivision.numbers<4>().data());
        if (const std::vector<Field> shares = subdivision.elements(); !shares.empty()) shares.back().positive();
    }
    if (const auto locked = members.optional("locked")) sphere.locked = locked->flag();
    if (const auto properties = members.optional("properties")) sphere.properties = readProperties(*properties);
    if (version >= 2) {
        if (const auto end = members.optional("end")) sphere.end = end->point();
        if (const auto zone = members.optional("zone")) sphere.zone = names.zoneIn(*zone);
    }
    if (const auto set = version >= 3 ? members.optional("set") : std::nullopt) sphere.set = names.setIn(*set);
    sphere.unknownKeys = members.rest();
    return sphere;
}

void readDefaultSphere(const Field& field, PartSpec& part) {
    Members members(field);
    part.defaultSphere.center = members.required("center").point();
    part.defaultSphere.radius = members.required("radius").positive();
    part.unknownDefaultSphereKeys = members.rest();
}

JointOffset readJointOffset(const Field& field) {
    Members members(field);
    return {members.required("joint").text(), glm::make_mat4(members.required("matrix").numbers<16>().data())};
}

/// A studio may have had a key of that name first.
bool hasJointOffset(const Json& part) {
    const auto found = part.find("jointOffset");
    return found != part.end() && found->size() == 2 && found->contains("joint") && found->contains("matrix");
}

PartSpec readPart(const Field& field, int version, const Names& names) {
    Members members(field);
    PartSpec part;
    part.name = members.required("name").text();
    if (const auto color = members.optional("color")) part.color = readColor(*color);
    if (const auto node = members.optional("node")) part.node = node->text();
    if (const auto sources = members.optional("sources"))
        for (const Field& source : sources->elements()) part.sources.push_back(source.text());
    if (const auto enabled = members.optional("enabled")) part.enabled = enabled->flag();
    if (const auto bone = members.optional("boneTransform"))
        part.boneTransform = glm::make_mat4(bone->numbers<16>().data());
    if (hasJointOffset(field.json())) part.jointOffset = readJointOffset(members.required("jointOffset"));
    readDefaultSphere(members.required("defaultSphere"), part);
    if (const auto properties = members.optional("properties")) part.properties = readProperties(*properties);
    for (const Field& sphere : members.required("spheres").elements())
        part.spheres.push_back(readSphere(sphere, version, names));
    if (const auto zone = version >= 2 ? members.optional("zone") : std::nullopt) part.zone = names.zoneIn(*zone);
    if (const auto set = version >= 3 ? members.optional("set") : std::nullopt) part.set = names.setIn(*set);
    part.unknownKeys = members.rest();
    return part;
}

ZoneSpec readZone(const Field& field, Names& names) {
    Members members(field);
    ZoneSpec zone{.name = members.required("name").text()};
    if (zone.name.empty()) field.fail(Kind::MissingKey, "name");
    if (!names.zones.insert(zone.name).second) field.fail(Kind::RepeatedZone, zone.name);
    if (const auto color = members.optional("color")) zone.color = readColor(*color);
    if (const auto properties = members.optional("properties")) zone.properties = readProperties(*properties);
    zone.unknownKeys = members.rest();
    return zone;
}

SetSpec readSet(const Field& field, Names& names) {
    Members members(field);
    SetSpec set{.name = members.required("name").text()};
    if (set.name.empty()) field.fail(Kind::MissingKey, "name");
    if (!names.sets.insert(set.name).second) field.fail(Kind::RepeatedSet, set.name);
    if (names.sets.size() > mostSets) field.fail(Kind::TooManySets, std::to_string(mostSets));
    if (const auto role = members.optional("role")) {
        set.role = role->choice(roleNames);
        if (set.name == bodySet && set.role != SetRole::Hurt) role->fail(Kind::NotAChoice, "hurt");
    }
    if (const auto on = members.optional("on")) set.on = on->flag();
    if (const auto properties = members.optional("properties")) set.properties = readProperties(*properties);
    set.unknownKeys = members.rest();
    return set;
}

WindowSpec readWindow(const Field& field, const Names& names) {
    Members members(field);
    WindowSpec window{.clip = members.required("clip").text(), .set = names.setIn(members.required("set"))};
    if (window.set.empty()) field.fail(Kind::MissingKey, "set");
    const Field from = members.required("from");
    const Field to = members.required("to");
    window.from = from.number<double>();
    window.to = to.number<double>();
    from.expect(window.from >= 0.0, Kind::Negative);
    if (window.to < window.from) to.fail(Kind::BackwardWindow, {});
    if (const auto on = members.optional("on")) window.on = on->flag();
    if (const auto properties = members.optional("properties")) window.properties = readProperties(*properties);
    window.unknownKeys = members.rest();
    return window;
}

void readSetsAndWindows(Members& members, Names& names, Spec& spec) {
    if (const auto sets = members.optional("sets"))
        for (const Field& set : sets->elements()) spec.sets.push_back(readSet(set, names));
    const auto windows = members.optional("windows");
    if (!windows) return;
    if (windows->json().size() > detail::limits::windows)
        windows->fail(Kind::TooManyWindows, std::to_string(detail::limits::windows));
    for (const Field& window : windows->elements()) spec.windows.push_back(readWindow(window, names));
}

int readVersion(const Field& field) {
    field.expect(field.number() <= detail::newestVersion, Kind::NewerVersion);
    for (int version = 1; version <= detail::newestVersion; ++version)
        if (field.number() == static_cast<float>(version)) return version;
    field.fail(Kind::NotAChoice, "1, 2, 3");
    return 1;
}

bool isListOfText(const Json& json) {
    return json.is_array() && std::all_of(json.begin(), json.end(), [](const Json& item) { return item.is_string(); });
}

Spec readSpec(const Field& field) {
    if (!field.json().is_object() || field.json().value("format", Json()) != "spherefit") {
        field.fail(Kind::NotASpec, {});
        return {};
    }
    Members members(field);
    members.required("format");
    const int version = readVersion(members.required("version"));

    Spec spec;
    if (const auto model = members.optional("model")) spec.model = model->text();
    std::ranges::replace(spec.model, '\\', '/');
    if (isListOfText(field.json().value("clipFiles", Json::array()))) // Otherwise it is a studio's own key.
        if (const auto files = members.optional("clipFiles"))
            for (const Field& file : files->elements())
                std::ranges::replace(spec.clipFiles.emplace_back(file.text()), '\\', '/');
    if (const auto bullets = members.optional("bullets")) spec.bullets = bullets->choice(detail::bulletDirectionNames);
    Names names;
    if (version >= 3) readSetsAndWindows(members, names, spec);
    if (const auto zones = version >= 2 ? members.optional("zones") : std::nullopt)
        for (const Field& zone : zones->elements()) spec.zones.push_back(readZone(zone, names));
    for (const Field& part : members.required("parts").elements()) spec.parts.push_back(readPart(part, version, names));
    spec.unknownKeys = members.rest();
    return spec;
}

} // namespace

SpecResult parseSpec(std::string_view json) {
    if (json.size() > detail::limits::bytes) return detail::tooLarge();
    const detail::SpecText strict = detail::toStrictJson(json);
    if (strict.fault) return *strict.fault;
    if (strict.text.find_first_not_of(" \t\r\n") == std::string::npos) return SpecError{.kind = Kind::Empty};
    if (std::optional<SpecError> fault = detail::checkJson(strict.text)) return *std::move(fault);
    std::optional<SpecError> fault;
    Spec spec = readSpec(Field(detail::buildTree(strict.text), {}, fault));
    if (!fault) return spec;
    detail::locate(strict.text, *fault);
    return *std::move(fault);
}

} // namespace spherefit
