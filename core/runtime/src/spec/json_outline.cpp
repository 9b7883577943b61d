#include "spec/json_outline.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <vector>

#include "spec/spec_format.hpp"
#include "spec/spec_text.hpp"

namespace spherefit::detail {
namespace {

using nlohmann::json;
using Kind = SpecError::Kind;

/// The parser's words without its error number, its own idea of the place, and the raw bytes that it last read.
std::string plainWords(std::string message) {
    if (const std::size_t start = message.find(" - "); start != std::string::npos)
        message.erase(0, start + 3);
    else if (const std::size_t end = message.find("] "); end != std::string::npos)
        message.erase(0, end + 2);
    return message.substr(0, message.find("; last read"));
}

/// The word in which the parser stopped, such as NaN or True. Empty unless it is plain ASCII.
std::string wordAt(std::string_view text, std::size_t offset) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ`'#";
    constexpr std::size_t longest = 40;
    const std::string_view word = text.substr(text.substr(0, offset).find_last_not_of(letters) + 1, longest);
    return std::string(word.substr(0, word.find_first_not_of(letters)));
}

/// Walks the text until a fault or the wanted key.
class Walker final : public json::json_sax_t {
public:
    Walker(std::string_view text, std::optional<std::string> wantedKey)
        : stream_(std::string(text)), wantedKey_(std::move(wantedKey)) {
        json::sax_parse(stream_, this);
    }

    std::optional<SpecError> fault;
    std::size_t charactersRead = 0;

    std::size_t lastOffset() const { return std::max<std::size_t>(charactersRead, 1) - 1; }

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
        Level& object = levels_.back();
        object.name = name;
        if (!object.names.insert(name).second) return fail(Kind::RepeatedKey, name);
        return within(object.names.size(), limits::keysOfObject, Kind::TooManyKeys);
    }

    bool parse_error(std::size_t position, const std::string&, const json::exception& error) override {
        const std::string words = plainWords(error.what());
        if (words.find("ill-formed UTF-8") != std::string::npos)
            fail(Kind::NotUnicode, {});
        else
            fail(Kind::Syntax, words);
        charactersRead = position;
        return false;
    }

private:
    struct Level {
        bool isList = false;
        std::optional<std::string> key; ///< Only on the way to the wanted key.
        std::size_t values = 0;
        std::string name;
        std::set<std::string> names;
    };

    bool value() {
        if (!levels_.empty()) ++levels_.back().values;
        if (wantedKey_) return currentKey() != wantedKey_ || stop();
        if (isInList(0, "parts")) {
            if (levels_.size() == 2 && !within(levels_[1].values, limits::parts, Kind::TooManyParts)) return false;
            if (levels_.size() == 4 && isInList(2, "spheres") &&
                !within(++spheres_, limits::spheres, Kind::TooManySpheres))
                return false;
        }
        return within(++values_, limits::values, Kind::TooManyValues);
    }

    bool open(bool isList) {
        if (!value()) return false;
        levels_.push_back({isList, currentKey()});
        return within(levels_.size(), limits::depth, Kind::TooDeep);
    }

    bool close() {
        levels_.pop_back();
        return true;
    }

    bool isInList(std::size_t level, std::string_view name) const {
        return levels_.size() > level + 1 && levels_[level].name == name && levels_[level + 1].isList;
    }

    /// Nothing, unless the wanted key starts with it.
    std::optional<std::string> currentKey() const {
        if (!wantedKey_) return std::nullopt;
        if (levels_.empty()) return "";
        const Level& level = levels_.back();
        if (!level.key) return std::nullopt;
        std::string path = level.isList ? elementKey(*level.key, level.values - 1) : memberKey(*level.key, level.name);
        return wantedKey_->starts_with(path) ? std::optional(std::move(path)) : std::nullopt;
    }

    bool within(std::size_t count, std::size_t limit, Kind excess) {
        return count <= limit || fail(excess, std::to_string(limit));
    }

    bool fail(Kind kind, std::string detail) {
        fault = SpecError{.kind = kind, .detail = std::move(detail)};
        return stop();
    }

    bool stop() {
        charactersRead = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return false;
    }

    std::istringstream stream_;
    std::optional<std::string> wantedKey_;
    std::vector<Level> levels_;
    std::size_t values_ = 0;
    std::size_t spheres_ = 0;
};

} // namespace

std::optional<SpecError> checkJson(std::string_view text) {
    Walker walker(text, std::nullopt);
    if (!walker.fault) return std::nullopt;
    setPlace(text, walker.lastOffset(), *walker.fault);
    if (walker.fault->kind == Kind::Syntax && walker.fault->detail == "invalid literal")
        if (const std::string word = wordAt(text, walker.lastOffset()); !word.empty())
            walker.fault->detail += " " + word;
    return walker.fault;
}

void locate(std::string_view text, SpecError& error) {
    setPlace(text, Walker(text, error.key).lastOffset(), error);
}

std::string memberKey(const std::string& parent, std::string_view name) {
    return parent + (parent.empty() ? "" : ".") + std::string(name);
}

std::string elementKey(const std::string& parent, std::size_t index) {
    return parent + "[" + std::to_string(index) + "]";
}

} // namespace spherefit::detail
