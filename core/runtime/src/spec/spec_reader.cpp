#include <algorithm>
#include <charconv>
#include <cmath>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>
#include <set>

#include "spec/json_outline.hpp"
#include "spec/json_tree.hpp"
#include "spec/spec_format.hpp"
#include "spec/spec_text.hpp"
#include "spherefit/spec_io.hpp"

namespace spherefit {
namespace {

using Json = nlohmann::ordered_json;
using Kind = SpecError::Kind;

/// A JSON value that knows its key, so that a wrong one can say where it stands. A game may have no exceptions, so
/// the first fault is kept and a wrong value reads as a harmless one. From then on every list reads as empty.
class Field {
public:
    Field(const Json& json, std::string key, std::optional<SpecError>& fault)
        : json_(json), key_(std::move(key)), fault_(fault) {}

    const Json& json() const { return json_; }

    void fail(Kind kind, std::string detail) const {
        if (!fault_) fault_ = SpecError{.kind = kind, .key = key_, .detail = std::move(detail)};
    }

    bool expect(bool condition, Kind kind) const {
        if (condition) return true;
        constexpr std::size_t longestQuote = 40;
        const std::string found = json_.is_object() ? "{...}" : json_.is_array() ? "[...]" : json_.dump(-1, ' ', true);
        fail(kind, found.size() > longestQuote ? found.substr(0, longestQuote) + "..." : found);
        return false;
    }

    Field member(const std::string& name, const Json& value) const {
        return {value, detail::memberKey(key_, name), fault_};
    }

    std::vector<Field> elements() const {
        expect(json_.is_array(), Kind::NotAList);
        std::vector<Field> fields;
        if (fault_) return fields;
        for (const Json& element : json_) fields.emplace_back(element, detail::elementKey(key_, fields.size()), fault_);
        return fields;
    }

    std::string text() const {
        return expect(json_.is_string(), Kind::NotText) ? json_.get<std::string>() : std::string();
    }

    bool flag() const { return expect(json_.is_boolean(), Kind::NotAFlag) && json_.get<bool>(); }

    float number() const {
        const Json value = json_.is_string() ? unquoted() : json_.is_number() ? json_ : Json();
        return expect(value.is_number() && std::isfinite(value.get<float>()), Kind::NotANumber) ? value.get<float>()
                                                                                                : 0.0F;
    }

    float positive() const {
        expect(number() > 0.0F, Kind::NotPositive);
        return number();
    }

    template <std::size_t Count>
    std::array<float, Count> numbers() const {
        if (!json_.is_array() || json_.size() != Count) fail(Kind::WrongLength, std::to_string(Count));
        std::array<float, Count> values{};
        std::ranges::transform(elements(), values.begin(), &Field::number);
        return values;
    }

    /// glm::make_vec3 would read four floats where a game has aligned vectors.
    glm::vec3 point() const {
        const auto [x, y, z] = numbers<3>();
        return {x, y, z};
    }

private:
    Json unquoted() const {
        const std::string digits = text();
        if (digits.find_first_not_of("0123456789+-.eE ") != std::string::npos) return {};
        return Json::parse(digits, nullptr, false);
    }

    const Json& json_;
    std::string key_;
    std::optional<SpecError>& fault_;
};

/// Hands out an object's members, and remembers which nobody asked for.
class Members {
public:
    explicit Members(const Field& object) : object_(object) {
        object.expect(object.json().is_object(), Kind::NotAnObject);
    }

    std::optional<Field> optional(const std::string& name) {
        known_.push_back(name);
        const auto found = object_.json().find(name);
        if (found == object_.json().end() || found->is_null()) return std::nullopt;
        return object_.member(name, *found);
    }

    Field required(const std::string& name) {
        static const Json nothing;
        if (const std::optional<Field> field = optional(name)) return *field;
        object_.fail(Kind::MissingKey, name);
        return object_.member(name, nothing);
    }

    UnknownKeys rest() const {
        UnknownKeys unknown;
        if (!object_.json().is_object()) return unknown;
        for (const auto& member : object_.json().items())
            if (std::ranges::find(known_, member.key()) == known_.end())
                unknown.emplace_back(member.key(), member.value().dump());
        return unknown;
    }

private:
    const Field& object_;
    std::vector<std::string> known_;
};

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

BulletDirections readBullets(const Field& field) {
    std::string choices;
    for (const auto& [directions, name] : detail::bulletDirectionNames) {
        if (field.text() == name) return directions;
        choices += (choices.empty() ? "" : ", ") + std::string(name);
    }
    field.fail(Kind::NotAChoice, choices);
    return {};
}

using ZoneNames = std::set<std::string>;

/// A misspelt name would lose the zone's damage without a word.
std::string readZoneName(const Field& field, const ZoneNames& zones) {
    std::string name = field.text();
    if (!name.empty() && !zones.contains(name)) field.fail(Kind::UnknownZone, name);
    return name;
}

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

SphereSpec readSphere(const Field& field, int version, const ZoneNames& zones) {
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
        if (const auto zone = members.optional("zone")) sphere.zone = readZoneName(*zone, zones);
    }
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

PartSpec readPart(const Field& field, int version, const ZoneNames& zones) {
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
        part.spheres.push_back(readSphere(sphere, version, zones));
    if (const auto zone = version >= 2 ? members.optional("zone") : std::nullopt)
        part.zone = readZoneName(*zone, zones);
    part.unknownKeys = members.rest();
    return part;
}

ZoneSpec readZone(const Field& field, ZoneNames& names) {
    Members members(field);
    ZoneSpec zone{.name = members.required("name").text()};
    if (zone.name.empty()) field.fail(Kind::MissingKey, "name");
    if (!names.insert(zone.name).second) field.fail(Kind::RepeatedZone, zone.name);
    if (const auto color = members.optional("color")) zone.color = readColor(*color);
    if (const auto properties = members.optional("properties")) zone.properties = readProperties(*properties);
    zone.unknownKeys = members.rest();
    return zone;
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
    if (const auto bullets = members.optional("bullets")) spec.bullets = readBullets(*bullets);
    ZoneNames names;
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
