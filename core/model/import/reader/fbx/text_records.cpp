// The text form: `Name: value, value { children }`, with arrays as `*3 { a: 1,2,3 }` and comments after `;`.
#include <algorithm>
#include <limits>
#include <optional>

#include "model/from_chars.hpp"
#include "model/import/reader/fbx/record.hpp"

namespace spherefit::model::fbx {
namespace {

bool isSeparator(char character) {
    return character == ',' || static_cast<unsigned char>(character) <= ' ';
}

/// Past white space, commas and comments.
void skipSeparators(std::string_view& text) {
    while (!text.empty() && (isSeparator(text.front()) || text.front() == ';'))
        text.remove_prefix(text.front() == ';' ? std::min(text.find_first_of("\r\n"), text.size()) : 1);
}

std::string_view firstWord(std::string_view text) {
    const auto endsWord = [](char c) {
        return isSeparator(c) || c == ':' || c == ';' || c == '{' || c == '}' || c == '"';
    };
    return text.substr(0, std::ranges::find_if(text, endsWord) - text.begin());
}

template <typename Number>
std::optional<Number> wholeWordAs(std::string_view word) {
    Number number{};
    const auto [end, failure] = fromChars(word.data(), word.data() + word.size(), number);
    return failure == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

std::optional<Value> numberIn(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    if (const auto whole = wholeWordAs<std::int64_t>(word)) return *whole;
    if (word.find(".#") != std::string_view::npos) return std::numeric_limits<double>::quiet_NaN(); // "1.#IND"
    if (const auto id = wholeWordAs<std::uint64_t>(word)) return static_cast<std::int64_t>(*id);
    return wholeWordAs<double>(word);
}

class TextParser {
public:
    explicit TextParser(std::string_view text) : whole_(text), rest_(text) {}

    Record parse() {
        Record root;
        while (skipSeparators(rest_), !rest_.empty()) {
            readChild(root, 0);
            const Record& added = root.children.back();
            checkVersion(added.child("FBXVersion").integer());
        }
        return root;
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const {
        const auto line = 1 + std::ranges::count(whole_.substr(0, whole_.size() - rest_.size()), '\n');
        refuseAsMalformed("line " + std::to_string(line) + ": " + cause);
    }

    bool takes(char character) {
        skipSeparators(rest_);
        if (!rest_.starts_with(character)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    /// The length of "Name:" if that comes next, or else 0.
    std::size_t lengthOfName() const {
        const std::size_t length = firstWord(rest_).size();
        const std::size_t colon = rest_.find_first_not_of(" \t", length);
        return length > 0 && colon != std::string_view::npos && rest_[colon] == ':' ? colon + 1 : 0;
    }

    void readChild(Record& parent, int depth) {
        if (depth > deepestRecord) refuse("its records are nested too deeply");
        if (depth > 0 && firstWord(rest_).size() == rest_.size()) refuseAsCutShort();
        if (lengthOfName() == 0) refuse("this is not an FBX record");
        Record& record = parent.children.emplace_back(Record{.name = firstWord(rest_)});
        rest_.remove_prefix(lengthOfName());
        if (takes('*')) {
            record.values.emplace_back(readArray());
            return;
        }
        while (const std::optional<Value> value = readValue()) record.values.push_back(*value);
        if (takes('{'))
            while (!takes('}')) readChild(record, depth + 1);
    }

    std::optional<Value> readValue() {
        if (takes('"')) {
            const std::size_t end = rest_.find('"');
            if (end == std::string_view::npos) refuseAsCutShort();
            const std::string_view text = rest_.substr(0, end);
            rest_.remove_prefix(end + 1);
            return text;
        }
        const std::string_view word = firstWord(rest_);
        if (word.empty() || lengthOfName() > 0) return std::nullopt;
        const std::optional<Value> number = numberIn(word);
        if (!number && word.front() >= '0' && word.front() <= '9' && word.size() < rest_.size())
            refuse(std::string(word) + " is not a number");
        rest_.remove_prefix(word.size());
        return number.value_or(word);
    }

    TextArray readArray() {
        rest_.remove_prefix(firstWord(rest_).size());
        if (!takes('{') && !rest_.empty()) refuse("an array has no opening brace");
        skipSeparators(rest_);
        rest_.remove_prefix(lengthOfName());
        const std::string_view start = rest_;
        while (!takes('}')) {
            if (rest_.empty()) refuseAsCutShort();
            const auto end = std::ranges::find_if(rest_, [](char c) { return c == '}' || c == ';'; });
            rest_.remove_prefix(end - rest_.begin());
        }
        return {start.substr(0, start.size() - rest_.size() - 1)};
    }

    std::string_view whole_;
    std::string_view rest_;
};

} // namespace

Record parseText(std::string_view text) {
    return TextParser(text).parse();
}

std::vector<double> numbersOf(const TextArray& array) {
    std::vector<double> numbers;
    for (std::string_view rest = array.text; skipSeparators(rest), !rest.empty();) {
        const std::string_view word = firstWord(rest);
        const std::optional<Value> number = numberIn(word);
        if (!number)
            refuseAsMalformed("an array holds " + std::string(rest.substr(0, word.size() + 1).substr(0, 40)) +
                              " where a number belongs");
        const auto* whole = std::get_if<std::int64_t>(&*number);
        numbers.push_back(whole != nullptr ? static_cast<double>(*whole) : std::get<double>(*number));
        rest.remove_prefix(word.size());
    }
    return numbers;
}

} // namespace spherefit::model::fbx
