#include "authoring/keys/tool_keys.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "spherefit/spec_version.hpp"

namespace spherefit::authoring {

std::optional<Json> ToolKey::read(const UnknownKeys& keys) const {
    const auto entry = std::ranges::find(keys, name, &UnknownKeys::value_type::first);
    if (entry == keys.end()) return std::nullopt;
    Json value = Json::parse(entry->second, nullptr, false);
    return isOurs(value) ? std::make_optional(std::move(value)) : std::nullopt;
}

void ToolKey::write(UnknownKeys& keys, const std::optional<Json>& value) const {
    const auto find = [&](std::string_view key) {
        return std::ranges::find(keys, key, &UnknownKeys::value_type::first);
    };
    const bool isThere = read(keys).has_value();
    if (!value) {
        if (isThere) keys.erase(find(name));
        return;
    }
    if (!isThere) {
        std::string free(name);
        while (find(free) != keys.end()) free += "_v1";
        if (const auto taken = find(name); taken != keys.end()) taken->first = free;
        keys.emplace_back(name, "");
    }
    find(name)->second = value->dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::set<std::string> keysSetAside(Spec spec, const Spec& before) {
    const auto marked = [](const Spec& of) {
        std::set<std::string> names;
        const auto take = [&](const UnknownKeys& keys) {
            for (const auto& [name, value] : keys)
                if (name.ends_with("_v1")) names.insert(name);
        };
        take(of.unknownKeys);
        for (const PartSpec& part : of.parts) {
            take(part.unknownKeys);
            for (const SphereSpec& shape : part.spheres) take(shape.unknownKeys);
        }
        return names;
    };
    renameTakenKeys(spec);
    std::set<std::string> names = marked(spec);
    for (const std::string& known : marked(before)) names.erase(known);
    return names;
}

Json toJsonNumber(float number) {
    return Json::parse(fmt::format("{}", number + 0.0F));
}

Json toJsonList(const glm::vec3& vector) {
    return {toJsonNumber(vector.x), toJsonNumber(vector.y), toJsonNumber(vector.z)};
}

} // namespace spherefit::authoring
