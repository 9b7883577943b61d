#include "json_outline.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <vector>

namespace spherefit::detail {
namespace {

using nlohmann::json;
using Kind = SpecError::Kind;

constexpr std::size_t maxDepth = 64;

void setPlace(std::string_view text, std::size_t charactersRead, SpecError& error) {
    const std::string_view before = text.substr(0, std::max<std::size_t>(charactersRead, 1) - 1);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    error.line = 1 + static_cast<int>(std::ranges::count(before, '\n'));
    error.column = 1 + static_cast<int>(std::ranges::count_if(line, [](char c) { return (c & 0xC0) != 0x80; }));
}

/// The parser's words without its error number, its own idea of the place, and the raw bytes that it last read.
std::string plainWords(std::string message) {
    if (const std::size_t start = message.find(" - "); start != std::string::npos)
        message.erase(0, start + 3);
    else if (const std::size_t end = message.find("] "); end != std::string::npos)
        message.erase(0, end + 2);
    return message.substr(0, message.find("; last read"));
}

/// Walks the text until a fault or the wanted key.
class Walker final : public json::json_sax_t {
public:
    Walker(std::string_view text, std::optional<std::string> wantedKey)
        : stream_(std::string(text)), wantedKey_(std::move(wantedKey)) {
        json::sax_parse(stream_, this);
    }

    std::optional<SpecError> fault;
    std::size_t stoppedAt = 0;

    bool null() override { return value(); }
    bool boolean(bool) override { return value(); }
    bool number_integer(number_integer_t) override { return value(); }
    bool number_unsigned(number_unsigned_t) override { return value(); }
    bool number_float(number_float_t, const string_t&) override { return value(); }
    bool string(string_t&) override { return value(); }
    bool binary(binary_t&) override { return value(); }
    bool start_object(std::size_t) override { return open(false); }
    bool start_array(std::size_t) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        levels_.back().name = name;
        return levels_.back().names.insert(name).second || fail(Kind::RepeatedKey, name);
    }

    bool parse_error(std::size_t position, const std::string&, const json::exception& error) override {
        fail(Kind::Syntax, plainWords(error.what()));
        stoppedAt = position;
        return false;
    }

private:
    struct Level {
        bool isList = false;
        std::size_t values = 0;
        std::string name;
        std::set<std::string> names;
    };

    bool value() {
        if (!levels_.empty()) ++levels_.back().values;
        return !wantedKey_ || currentKey() != *wantedKey_ || stop();
    }

    bool open(bool isList) {
        if (!value()) return false;
        levels_.push_back({isList});
        return levels_.size() <= maxDepth || fail(Kind::TooDeep, std::to_string(maxDepth));
    }

    bool close() {
        levels_.pop_back();
        return true;
    }

    std::string currentKey() const {
        std::string path;
        for (const Level& level : levels_)
            path = level.isList ? elementKey(path, level.values - 1) : memberKey(path, level.name);
        return path;
    }

    bool fail(Kind kind, std::string detail) {
        fault = SpecError{.kind = kind, .detail = std::move(detail)};
        return stop();
    }

    bool stop() {
        stoppedAt = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return false;
    }

    std::istringstream stream_;
    std::optional<std::string> wantedKey_;
    std::vector<Level> levels_;
};

} // namespace

std::optional<SpecError> checkJson(std::string_view text) {
    Walker walker(text, std::nullopt);
    if (walker.fault) setPlace(text, walker.stoppedAt, *walker.fault);
    return walker.fault;
}

void locate(std::string_view text, SpecError& error) {
    setPlace(text, Walker(text, error.key).stoppedAt, error);
}

std::string memberKey(const std::string& parent, std::string_view name) {
    return parent + (parent.empty() ? "" : ".") + std::string(name);
}

std::string elementKey(const std::string& parent, std::size_t index) {
    return parent + "[" + std::to_string(index) + "]";
}

} // namespace spherefit::detail
