#include "formats/literals.hpp"

#include <nlohmann/json.hpp>

namespace spherefit::formats {
namespace {

std::string dump(const nlohmann::json& json) {
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

struct ToJson {
    nlohmann::json operator()(std::monostate) const { return nullptr; }
    nlohmann::json operator()(const auto& value) const { return value; }
};

} // namespace

std::string jsonString(std::string_view text) {
    return dump(text);
}

std::string jsonObject(const Properties& properties) {
    nlohmann::json object = nlohmann::json::object();
    for (const auto& [key, value] : properties.values) object[key] = std::visit(ToJson(), value);
    return dump(object);
}

} // namespace spherefit::formats
