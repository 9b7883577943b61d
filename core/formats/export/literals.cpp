#include "formats/export/literals.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>
#include <array>

#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

namespace spherefit::formats {
namespace {

std::string dump(const nlohmann::json& json) {
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

bool isPlainInCode(char32_t code) {
    return code >= ' ' && code <= '~' && code != '"' && code != '\\';
}

struct ToJson {
    nlohmann::json operator()(std::monostate) const { return nullptr; }
    nlohmann::json operator()(const auto& value) const { return value; }
};

struct ToCSharp {
    std::string operator()(std::monostate) const { return "null"; }
    std::string operator()(bool flag) const { return fmt::to_string(flag); }
    std::string operator()(std::int64_t whole) const { return doubleLiteral(static_cast<double>(whole)); }
    std::string operator()(double number) const { return doubleLiteral(number); }
    std::string operator()(const std::string& text) const { return csharpString(text); }
};

std::string withPoint(const std::string& digits) {
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

} // namespace

std::string jsonString(std::string_view text) {
    return dump(text);
}

std::string cppString(std::string_view text) {
    std::string literal = "\"";
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte == '"' || byte == '\\' || byte == '?') // Two question marks start a trigraph.
            literal += {'\\', character};
        else
            literal += isPlainInCode(byte) ? std::string{character} : fmt::format("\\{:03o}", byte);
    }
    return literal + '"';
}

std::string csharpString(std::string_view text) {
    std::string literal = "\"";
    for (const char16_t unit : utf8::utf8to16(utf8::replace_invalid(text))) {
        if (unit == '"' || unit == '\\')
            literal += {'\\', static_cast<char>(unit)};
        else
            literal += isPlainInCode(unit) ? std::string{static_cast<char>(unit)} : fmt::format("\\u{:04x}", +unit);
    }
    return literal + '"';
}

std::string floatLiterals(std::span<const float> values) {
    std::vector<std::string> literals;
    for (const float value : values) literals.push_back(withPoint(fmt::to_string(value)) + "f");
    return fmt::to_string(fmt::join(literals, ", "));
}

std::string floatLiterals(std::initializer_list<float> values) {
    return floatLiterals(std::span(values.begin(), values.size()));
}

std::string identifierFor(std::string_view modelName) {
    std::string identifier;
    bool startsWord = true;
    for (const char32_t code : utf8::utf8to32(utf8::replace_invalid(modelName))) {
        const bool isLower = code >= 'a' && code <= 'z';
        const bool isDigit = code >= '0' && code <= '9';
        const bool isKept = isLower || isDigit || (code >= 'A' && code <= 'Z');
        if (isDigit && identifier.empty()) identifier = "Model";
        if (isKept) identifier += static_cast<char>(isLower && startsWord ? code - 'a' + 'A' : code);
        if (code > 0x7F) identifier += fmt::format("U{:04X}", +code); // Keeps two models with Chinese names apart.
        startsWord = !isKept;
    }
    return identifier + "Hitboxes";
}

std::string plainNumbers(std::span<const float> values) {
    // The sign of a zero depends on the build, and a team's exports should not.
    std::vector<float> plain;
    for (const float value : values) plain.push_back(value + 0.0F);
    return fmt::to_string(fmt::join(plain, ", "));
}

std::string plainNumbers(const glm::vec3& point) {
    return plainNumbers(std::span(glm::value_ptr(point), 3));
}

std::string plainNumbers(const glm::quat& rotation) {
    return plainNumbers(std::array{rotation.x + 0.0F, rotation.y + 0.0F, rotation.z + 0.0F, rotation.w + 0.0F});
}

std::string plainNumbers(const glm::mat4& matrix) {
    return plainNumbers(std::span(glm::value_ptr(matrix), 16));
}

std::string csharpPairs(const Properties& properties) {
    std::vector<std::string> pairs;
    for (const auto& [key, value] : properties.values)
        pairs.push_back(csharpString(key) + ", " + std::visit(ToCSharp(), value));
    return fmt::to_string(fmt::join(pairs, ", "));
}

std::string doubleLiteral(double value) {
    return withPoint(fmt::to_string(value));
}

std::string jsonObject(const Properties& properties) {
    nlohmann::json object = nlohmann::json::object();
    for (const auto& [key, value] : properties.values) object[key] = std::visit(ToJson(), value);
    return dump(object);
}

} // namespace spherefit::formats
