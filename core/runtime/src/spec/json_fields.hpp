// Reading JSON values so that a wrong one can say where it stands.
#pragma once

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "spec/json_outline.hpp"
#include "spherefit/spec_io.hpp"

namespace spherefit::detail {

/// A JSON value that knows its key, so that a wrong one can say where it stands. A game may have no exceptions, so
/// the first fault is kept and a wrong value reads as a harmless one. From then on every list reads as empty.
class Field {
public:
    using Json = nlohmann::ordered_json;
    using Kind = SpecError::Kind;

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

    Field member(const std::string& name, const Json& value) const { return {value, memberKey(key_, name), fault_}; }

    std::vector<Field> elements() const {
        expect(json_.is_array(), Kind::NotAList);
        std::vector<Field> fields;
        if (fault_) return fields;
        for (const Json& element : json_) fields.emplace_back(element, elementKey(key_, fields.size()), fault_);
        return fields;
    }

    std::string text() const {
        return expect(json_.is_string(), Kind::NotText) ? json_.get<std::string>() : std::string();
    }

    bool flag() const { return expect(json_.is_boolean(), Kind::NotAFlag) && json_.get<bool>(); }

    template <typename Number = float>
    Number number() const {
        const Json value = json_.is_string() ? unquoted() : json_.is_number() ? json_ : Json();
        return expect(value.is_number() && std::isfinite(value.get<float>()), Kind::NotANumber) ? value.get<Number>()
                                                                                                : Number{0};
    }

    /// The value that stands beside its word.
    template <typename Choice, std::size_t Count>
    Choice choice(const std::array<std::pair<Choice, std::string_view>, Count>& words) const {
        std::string choices;
        for (const auto& [value, word] : words) {
            if (text() == word) return value;
            choices += (choices.empty() ? "" : ", ") + std::string(word);
        }
        fail(Kind::NotAChoice, choices);
        return {};
    }

    float positive() const {
        expect(number() > 0.0F, Kind::NotPositive);
        return number();
    }

    template <std::size_t Count>
    std::array<float, Count> numbers() const {
        if (!json_.is_array() || json_.size() != Count) fail(Kind::WrongLength, std::to_string(Count));
        std::array<float, Count> values{};
        std::ranges::transform(elements(), values.begin(), &Field::number<float>);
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
        object.expect(object.json().is_object(), Field::Kind::NotAnObject);
    }

    std::optional<Field> optional(const std::string& name) {
        known_.push_back(name);
        const auto found = object_.json().find(name);
        if (found == object_.json().end() || found->is_null()) return std::nullopt;
        return object_.member(name, *found);
    }

    Field required(const std::string& name) {
        static const Field::Json nothing;
        if (const std::optional<Field> field = optional(name)) return *field;
        object_.fail(Field::Kind::MissingKey, name);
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

} // namespace spherefit::detail
