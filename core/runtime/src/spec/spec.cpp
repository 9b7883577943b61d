#include "spherefit/spec.hpp"

namespace spherefit {
namespace {

template <typename T>
const T* find(const Properties& properties, std::string_view key) {
    const auto entry = properties.values.find(key);
    return entry == properties.values.end() ? nullptr : std::get_if<T>(&entry->second);
}

} // namespace

double Properties::number(std::string_view key, double fallback) const {
    if (const auto* whole = find<std::int64_t>(*this, key)) return static_cast<double>(*whole);
    const auto* value = find<double>(*this, key);
    return value != nullptr ? *value : fallback;
}

bool Properties::flag(std::string_view key, bool fallback) const {
    const auto* value = find<bool>(*this, key);
    return value != nullptr ? *value : fallback;
}

std::string_view Properties::text(std::string_view key, std::string_view fallback) const {
    const auto* value = find<std::string>(*this, key);
    return value != nullptr ? std::string_view(*value) : fallback;
}

std::string toHex(Color color) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex = "#";
    for (const std::uint8_t channel : {color.r, color.g, color.b}) hex += {digits[channel / 16], digits[channel % 16]};
    return hex;
}

} // namespace spherefit
