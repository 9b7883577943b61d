#include "formats/legacy/csharp_lexer.hpp"

#include <utf8.h>

#include <algorithm>
#include <charconv>

#include "formats/legacy/legacy.hpp"

namespace spherefit::formats {
namespace {

constexpr std::string_view noBreakSpace = "\xC2\xA0"; // Code pasted from a web page is indented with it.

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool startsWithWordByte(std::string_view text) {
    const auto byte = static_cast<unsigned char>(text.front());
    const bool isLetter = (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
    return isLetter || isDigit(text.front()) || byte == '_' || (byte >= 0x80 && !text.starts_with(noBreakSpace));
}

std::size_t lengthThrough(std::string_view text, std::string_view closing, std::size_t from) {
    const std::size_t found = text.find(closing, from);
    return found == std::string_view::npos ? text.size() : found + closing.size();
}

bool isCondition(std::string_view directive) {
    directive.remove_prefix(std::min(directive.find_first_not_of("# \t"), directive.size()));
    return directive.starts_with("if") || directive.starts_with("el");
}

std::size_t wordLength(std::string_view text) {
    std::size_t at = 0;
    while (at < text.size() && startsWithWordByte(text.substr(at))) ++at;
    return at;
}

std::size_t numberLength(std::string_view text) {
    std::size_t at = 1;
    const auto signsExponent = [&] { return (text[at] == '-' || text[at] == '+') && (text[at - 1] | 0x20) == 'e'; };
    while (at < text.size() && (text[at] == '.' || signsExponent() || startsWithWordByte(text.substr(at)))) ++at;
    return at;
}

/// A literal that is not closed ends with its line, so that one stray quote does not swallow the file.
std::size_t quotedLength(std::string_view text) {
    std::size_t at = 1;
    while (at < text.size() && text[at] != text.front() && text[at] != '\n') at += text[at] == '\\' ? 2 : 1;
    return at + 1;
}

std::size_t verbatimLength(std::string_view text) {
    std::size_t end = lengthThrough(text, "\"", 2);
    while (text.substr(end).starts_with('"')) end = lengthThrough(text, "\"", end + 1);
    return end;
}

std::pair<Token::Kind, std::size_t> measure(std::string_view text) {
    using Kind = Token::Kind;
    if (text.empty()) return {Kind::End, 0};
    if (text.starts_with('#')) return {Kind::Condition, text.find('\n')};
    if (text.starts_with(R"(""")")) return {Kind::Symbol, lengthThrough(text, R"(""")", 3)};
    if (text.starts_with('"')) return {Kind::String, quotedLength(text)};
    if (text.starts_with("@\"")) return {Kind::String, verbatimLength(text)};
    if (text.starts_with('\'')) return {Kind::Symbol, quotedLength(text)};
    if (isDigit(text[0]) || (text[0] == '.' && text.size() > 1 && isDigit(text[1])))
        return {Kind::Number, numberLength(text)};
    if (startsWithWordByte(text)) return {Kind::Word, wordLength(text)};
    return {Kind::Symbol, 1};
}

/// Moves `text` past the escape that follows a backslash.
std::u16string takeEscape(std::string_view& text, int line) {
    constexpr std::string_view letters = "'\"\\0abfnrtv";
    constexpr std::u16string_view meanings{u"'\"\\\0\a\b\f\n\r\t\v", letters.size()};
    const char letter = text.empty() ? ' ' : text.front();
    if (const std::size_t index = letters.find(letter); index != std::string_view::npos) {
        text.remove_prefix(1);
        return {meanings[index]};
    }
    if (letter != 'u' && letter != 'U' && letter != 'x') refuseSyntax(line, "\\", "\\\\");
    const std::string_view digits = text.substr(1, letter == 'U' ? 8 : 4);
    std::uint32_t code = 0;
    const auto [stop, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
    if (failure != std::errc() || code > 0x10FFFF) refuseSyntax(line, "\\", "\\\\");
    text.remove_prefix(static_cast<std::size_t>(stop - text.data()));
    if (code <= 0xFFFF) return {static_cast<char16_t>(code)};
    return utf8::utf8to16(utf8::utf32to8(std::u32string{code}));
}

} // namespace

Token CSharpLexer::take() {
    const Token taken = next_;
    skipBlanks();
    const auto [kind, length] = measure(rest_);
    next_ = {.kind = kind, .line = line_};
    next_.text = cut(length);
    return taken;
}

bool CSharpLexer::accept(std::string_view text) {
    if (!isAt(text)) return false;
    take();
    return true;
}

void CSharpLexer::expect(std::string_view text) {
    if (!accept(text)) refuseSyntax(next_.line, next_.text, text);
}

std::string_view CSharpLexer::cut(std::size_t length) {
    const std::string_view piece = rest_.substr(0, length);
    rest_.remove_prefix(piece.size());
    line_ += static_cast<int>(std::ranges::count(piece, '\n'));
    return piece;
}

void CSharpLexer::skipBlanks() {
    while (!rest_.empty()) {
        if (static_cast<unsigned char>(rest_.front()) <= ' ')
            cut(1);
        else if (rest_.starts_with(noBreakSpace))
            cut(noBreakSpace.size());
        else if (rest_.starts_with("//") || (rest_.starts_with('#') && !isCondition(rest_)))
            cut(rest_.find('\n'));
        else if (rest_.starts_with("/*"))
            cut(lengthThrough(rest_, "*/", 2));
        else
            return;
    }
}

std::string valueOfString(const Token& token) {
    const bool verbatim = token.text.starts_with('@');
    std::string_view text = token.text.substr(verbatim ? 2 : 1);
    if (!text.ends_with('"')) refuseSyntax(token.line, token.text.substr(0, token.text.find('\n')), "\"");
    text.remove_suffix(1);
    std::u16string units;
    while (true) {
        const std::size_t special = text.find(verbatim ? '"' : '\\');
        units += utf8::utf8to16(text.substr(0, special));
        if (special == std::string_view::npos) return toUtf8(units);
        text.remove_prefix(special + 1);
        units += takeEscape(text, token.line); // The second of two quotes is an escape too.
    }
}

} // namespace spherefit::formats
