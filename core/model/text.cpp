#include "model/text.hpp"

#include <utf8.h>

#include <algorithm>
#include <optional>
#include <set>

#include "spherefit/file_text.hpp"

namespace spherefit::model {

std::string toValidUtf8(std::string_view text) {
    if (utf8::is_valid(text)) return std::string(text);
    std::string converted;
    for (const unsigned char latin1 : text) utf8::append(latin1, converted);
    return converted;
}

std::string toUtf8(const std::filesystem::path& path) {
    // MinGW's generic_u8string would make /server of \\server.
    std::u8string text = std::filesystem::path::preferred_separator == '/' ? path.generic_u8string() : path.u8string();
    std::ranges::replace(text, static_cast<char8_t>(std::filesystem::path::preferred_separator), u8'/');
    return {text.begin(), text.end()};
}

std::filesystem::path toPath(std::string_view utf8) {
    // Where names are UTF-16, other bytes would throw.
    constexpr bool takesAnyBytes = std::is_same_v<std::filesystem::path::value_type, char>;
    const std::string name = takesAnyBytes ? std::string(utf8) : toValidUtf8(utf8);
    return std::u8string(name.begin(), name.end());
}

std::string listOfNames(std::span<const std::string> names) {
    constexpr std::size_t mostListed = 12;
    std::set<std::string_view> distinct;
    std::string list;
    for (const std::string& name : names)
        if (distinct.insert(name).second && distinct.size() <= mostListed)
            list += (list.empty() ? "" : ", ") + toValidUtf8(name);
    if (distinct.size() > mostListed) list += ", … (+" + std::to_string(distinct.size() - mostListed) + ")";
    return list;
}

std::string lowerAscii(std::string text) {
    for (char& character : text)
        if (character >= 'A' && character <= 'Z') character = static_cast<char>(character - 'A' + 'a');
    return text;
}

bool fitsPattern(std::string pattern, std::string text) {
    pattern = lowerAscii(std::move(pattern));
    text = lowerAscii(std::move(text));
    const auto nextCharacter = [&](std::size_t at) {
        do ++at;
        while (at < text.size() && isContinuationByte(text[at]));
        return at;
    };
    std::size_t inPattern = 0;
    std::optional<std::pair<std::size_t, std::size_t>> afterStar;
    for (std::size_t inText = 0; inText < text.size();) {
        const bool hasMore = inPattern < pattern.size();
        if (hasMore && pattern[inPattern] == '*') {
            afterStar = {++inPattern, inText};
        } else if (hasMore && (pattern[inPattern] == '?' || pattern[inPattern] == text[inText])) {
            inText = pattern[inPattern++] == '?' ? nextCharacter(inText) : inText + 1;
        } else if (afterStar) {
            inPattern = afterStar->first;
            inText = afterStar->second = nextCharacter(afterStar->second);
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', inPattern) == std::string_view::npos;
}

std::string extensionOf(const std::filesystem::path& path) {
    return lowerAscii(toUtf8(path.extension()));
}

std::filesystem::path withoutSpecSuffix(std::filesystem::path specFile) {
    if (extensionOf(specFile.replace_extension()) == ".spheres") specFile.replace_extension();
    return specFile;
}

} // namespace spherefit::model
