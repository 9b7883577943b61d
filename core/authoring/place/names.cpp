#include "authoring/place/names.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace spherefit::authoring {
namespace {

bool isLower(char character) {
    return character >= 'a' && character <= 'z';
}

bool isUpper(char character) {
    return character >= 'A' && character <= 'Z';
}

/// Whether a word of the name starts here, also within CamelCase.
bool startsWord(std::string_view name, std::size_t at) {
    if (at == 0 || at == name.size()) return true;
    const auto isLetter = [](char character) { return isLower(character) || isUpper(character); };
    return !isLetter(name[at - 1]) || !isLetter(name[at]) || (isLower(name[at - 1]) && isUpper(name[at]));
}

std::optional<std::string> withWordReplaced(std::string_view name, std::string_view word, std::string_view other) {
    for (std::size_t at = name.find(word); at != std::string_view::npos; at = name.find(word, at + 1))
        if (startsWord(name, at) && startsWord(name, at + word.size()))
            return std::string(name).replace(at, word.size(), other);
    return std::nullopt;
}

} // namespace

std::string unusedName(const PartSpec& part, std::string_view wanted) {
    std::unordered_set<std::string_view> taken;
    for (const SphereSpec& sphere : part.spheres) taken.insert(sphere.name);
    if (wanted.empty() || !taken.contains(wanted)) return std::string(wanted);

    const std::size_t space = wanted.find_last_not_of("0123456789");
    const bool numbered = space != std::string_view::npos && space + 1 < wanted.size() && wanted[space] == ' ';
    const std::string stem(numbered ? wanted.substr(0, space) : wanted);
    for (std::size_t number = 2;; ++number)
        if (std::string name = stem + " " + std::to_string(number); !taken.contains(name)) return name;
}

std::optional<std::string> oppositeName(std::string_view name) {
    constexpr std::array<std::array<std::string_view, 2>, 8> sides{{{"Left", "Right"},
                                                                    {"left", "right"},
                                                                    {"LEFT", "RIGHT"},
                                                                    {"Links", "Rechts"},
                                                                    {"links", "rechts"},
                                                                    {"左", "右"},
                                                                    {"L", "R"},
                                                                    {"l", "r"}}};
    for (const auto& [left, right] : sides) {
        if (auto opposite = withWordReplaced(name, left, right)) return opposite;
        if (auto opposite = withWordReplaced(name, right, left)) return opposite;
    }
    return std::nullopt;
}

} // namespace spherefit::authoring
