#pragma once

#include <span>

#include "authoring/keys/tool_keys.hpp"
#include "spherefit/spec_io.hpp"

namespace spherefit::authoring {

/// A JSON value that knows its key. Reading it as what it is not throws SpecReadError, without a file.
class JsonField {
public:
    /// The value outlives it.
    JsonField(const Json& value, std::string key) : value_(&value), key_(std::move(key)) {}

    const Json& json() const { return *value_; }
    /// Nothing for a key that is absent or null.
    std::optional<JsonField> find(std::string_view key) const;
    JsonField at(std::string_view key) const;
    void allowOnly(std::initializer_list<std::string_view> keys) const;
    std::vector<JsonField> items() const;

    bool flag() const;
    std::string text() const;
    std::vector<std::string> texts() const;
    double number(double low, double high) const;
    std::uint64_t wholeNumber(std::uint64_t low, std::uint64_t high) const;
    /// The words name the enum's values in order.
    template <typename Choice>
    Choice choice(std::span<const std::string_view> words) const {
        return static_cast<Choice>(indexAmong(words));
    }

    [[noreturn]] void refuse(SpecError::Kind kind, std::string detail) const;

private:
    std::size_t indexAmong(std::span<const std::string_view> words) const;
    void expect(bool holds, SpecError::Kind otherwise) const;
    std::string keyOf(std::string_view member) const;

    const Json* value_;
    std::string key_;
};

} // namespace spherefit::authoring
