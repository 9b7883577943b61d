// The keys of a spec that only the tools read. They live among its unknown keys, so that games need not know them.
#pragma once

#include <nlohmann/json.hpp>
#include <set>

#include "spherefit/spec.hpp"

namespace spherefit::authoring {

using Json = nlohmann::ordered_json;

struct ToolKey {
    std::string_view name;
    /// Right or wrong, the value is not a studio's own.
    bool (*isOurs)(const Json&);

    std::optional<Json> read(const UnknownKeys& keys) const;
    /// A studio's own key of that name is kept, with "_v1" after it.
    void write(UnknownKeys& keys, const std::optional<Json>& value) const;
};

/// A studio's own keys that `spec` will have saved under a new name, and `before` has not.
std::set<std::string> keysSetAside(Spec spec, const Spec& before);

/// With the digits of a float, not those of the double that holds it.
Json toJsonNumber(float number);
Json toJsonList(const glm::vec3& vector);

} // namespace spherefit::authoring
