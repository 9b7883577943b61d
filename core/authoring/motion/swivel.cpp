#include "authoring/motion/swivel.hpp"

#include "authoring/keys/tool_keys.hpp"
#include "model/finite.hpp"

namespace spherefit::authoring {
namespace {

constexpr ToolKey swivelKey{
    "swivel", [](const Json& json) { return json.is_object() && (json.contains("pivot") || json.contains("axis")); }};

template <glm::length_t Count>
std::optional<glm::vec<Count, float>> vectorAt(const Json& object, const char* key) {
    const Json list = object.value(key, Json());
    if (!list.is_array() || list.size() != Count) return std::nullopt;
    glm::vec<Count, float> vector;
    for (glm::length_t i = 0; i < Count; ++i) {
        const Json& number = list[static_cast<std::size_t>(i)];
        if (!number.is_number() || !(std::abs(number.get<double>()) < 1e30)) return std::nullopt;
        vector[i] = number.get<float>();
    }
    return vector;
}

} // namespace

std::optional<Swivel> swivelOf(const PartSpec& part) {
    const Json json = swivelKey.read(part.unknownKeys).value_or(Json());
    if (json.is_null()) return std::nullopt;
    const auto pivot = vectorAt<3>(json, "pivot");
    const auto axis = vectorAt<3>(json, "axis");
    const auto range = vectorAt<2>(json, "range");
    const Json riders = json.value("riders", Json::array());
    const auto isText = [](const Json& rider) { return rider.is_string(); };
    if (!pivot || !axis || *axis == glm::vec3(0.0F) || !range || range->x > range->y || range->x < -360.0F ||
        range->y > 360.0F || !riders.is_array() || !std::all_of(riders.begin(), riders.end(), isText))
        return std::nullopt;
    return Swivel{*pivot, *axis, range->x, range->y, riders.get<std::vector<std::string>>()};
}

void setSwivel(PartSpec& part, const std::optional<Swivel>& swivel) {
    if (!swivel) return swivelKey.write(part.unknownKeys, std::nullopt);
    // What a later release adds to the object stays.
    Json json = swivelKey.read(part.unknownKeys).value_or(Json());
    json["pivot"] = toJsonList(swivel->pivot);
    json["axis"] = toJsonList(swivel->axis);
    json["range"] = {toJsonNumber(swivel->from), toJsonNumber(swivel->to)};
    json["riders"] = swivel->riders;
    swivelKey.write(part.unknownKeys, std::make_optional(std::move(json)));
}

Swivel likelySwivel(const PartSpec& part, const model::Model& model) {
    const std::optional<model::Index> node = model.findNode(part.node);
    const glm::vec3 origin = node ? model.nodes[*node].pivot : glm::vec3(0.0F);
    const Sphere& around = part.defaultSphere;
    const glm::dvec3 up =
        safeInverse(part.boneTransform) * (model.zIsUp ? glm::dvec4(0, 0, 1, 0) : glm::dvec4(0, 1, 0, 0));
    Swivel swivel{.pivot = glm::distance(origin, around.center) < 1.2F * around.radius ? origin : around.center};
    if (glm::length(up) > 0.0) swivel.axis = glm::round(1e5 * glm::normalize(up)) / 1e5;
    return swivel;
}

Swivel rebased(Swivel swivel, const glm::mat4& from, const glm::mat4& to) {
    const glm::dmat4 change = safeInverse(to) * glm::dmat4(from);
    const glm::vec3 pivot = change * glm::dvec4(swivel.pivot, 1.0);
    const glm::vec3 axis = glm::normalize(glm::dmat3(change) * glm::dvec3(swivel.axis));
    if (from == to || !model::isFinite(pivot) || !model::isFinite(axis)) return swivel;
    swivel.pivot = pivot;
    swivel.axis = axis;
    return swivel;
}

std::vector<SwivelFault> faultsOfSwivels(const Spec& spec, const model::Model& model) {
    std::vector<SwivelFault> faults;
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        if (!swivelKey.read(part.unknownKeys)) continue;
        const std::optional<Swivel> swivel = swivelOf(part);
        if (!swivel || !model.findNode(part.node)) {
            faults.push_back({swivel ? SwivelFault::Kind::NoNode : SwivelFault::Kind::Unreadable, index});
            continue;
        }
        for (const std::string& rider : swivel->riders)
            if (!model.findNode(rider)) faults.push_back({SwivelFault::Kind::LostRider, index, rider});
    }
    return faults;
}

} // namespace spherefit::authoring
