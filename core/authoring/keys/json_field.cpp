#include "authoring/keys/json_field.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "authoring/files/spec_file.hpp"

namespace spherefit::authoring {

void JsonField::refuse(SpecError::Kind kind, std::string detail) const {
    throw SpecReadError({.kind = kind, .key = key_, .detail = std::move(detail)});
}

void JsonField::expect(bool holds, SpecError::Kind otherwise) const {
    if (!holds) refuse(otherwise, value_->dump(-1, ' ', true).substr(0, 40));
}

std::string JsonField::keyOf(std::string_view member) const {
    return fmt::format("{}{}{}", key_, key_.empty() ? "" : ".", member);
}

std::optional<JsonField> JsonField::find(std::string_view key) const {
    expect(value_->is_object(), SpecError::Kind::NotAnObject);
    const auto member = value_->find(std::string(key));
    if (member == value_->end() || member->is_null()) return std::nullopt;
    return JsonField(*member, keyOf(key));
}

JsonField JsonField::at(std::string_view key) const {
    const std::optional<JsonField> member = find(key);
    if (!member) refuse(SpecError::Kind::MissingKey, std::string(key));
    return *member;
}

void JsonField::allowOnly(std::initializer_list<std::string_view> keys) const {
    expect(value_->is_object(), SpecError::Kind::NotAnObject);
    for (const auto& member : value_->items())
        if (std::ranges::count(keys, member.key()) == 0)
            JsonField(member.value(), keyOf(member.key()))
                .refuse(SpecError::Kind::NotAChoice, fmt::to_string(fmt::join(keys.begin(), keys.end(), ", ")));
}

std::vector<JsonField> JsonField::items() const {
    expect(value_->is_array(), SpecError::Kind::NotAList);
    std::vector<JsonField> fields;
    for (const Json& item : *value_) fields.emplace_back(item, fmt::format("{}[{}]", key_, fields.size()));
    return fields;
}

bool JsonField::flag() const {
    expect(value_->is_boolean(), SpecError::Kind::NotAFlag);
    return value_->get<bool>();
}

std::string JsonField::text() const {
    expect(value_->is_string(), SpecError::Kind::NotText);
    return value_->get<std::string>();
}

std::vector<std::string> JsonField::texts() const {
    std::vector<std::string> all;
    for (const JsonField& item : items()) all.push_back(item.text());
    return all;
}

double JsonField::number(double low, double high) const {
    // As in a spec, a quoted number is the number.
    const Json plain = value_->is_string() ? Json::parse(text(), nullptr, false) : *value_;
    expect(plain.is_number(), SpecError::Kind::NotANumber);
    const auto value = plain.get<double>();
    if (!(value >= low && value <= high)) refuse(SpecError::Kind::NotAChoice, fmt::format("{:g} … {:g}", low, high));
    return value;
}

std::uint64_t JsonField::wholeNumber(std::uint64_t low, std::uint64_t high) const {
    Json plain = value_->is_string() ? Json::parse(text(), nullptr, false) : *value_;
    // Some programs write every number with a point.
    if (const double value = plain.is_number_float() ? plain.get<double>() : -1.0;
        value >= 0.0 && value < 0x1p53 && value == std::floor(value))
        plain = static_cast<std::uint64_t>(value);
    if (!plain.is_number_unsigned() || plain.get<std::uint64_t>() < low || plain.get<std::uint64_t>() > high)
        refuse(SpecError::Kind::NotAChoice, fmt::format("{}, {} … {}", low, low + 1, high));
    return plain.get<std::uint64_t>();
}

std::size_t JsonField::indexAmong(std::span<const std::string_view> words) const {
    const auto found = std::ranges::find(words, text());
    if (found == words.end()) refuse(SpecError::Kind::NotAChoice, fmt::to_string(fmt::join(words, ", ")));
    return found - words.begin();
}

} // namespace spherefit::authoring
