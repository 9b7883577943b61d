// Just enough of C#'s tokens to find array initialisers in a whole source file.
#pragma once

#include <string>
#include <string_view>

namespace spherefit::formats {

struct Token {
    /// A Condition is a line such as "#if DEBUG"; other directives are skipped like comments.
    enum class Kind { Word, Number, String, Symbol, Condition, End };

    Kind kind = Kind::End;
    std::string_view text; ///< As in the source.
    int line = 1;
};

/// Takes valid UTF-8. A copy is cheap, and looks ahead without moving the original.
class CSharpLexer {
public:
    explicit CSharpLexer(std::string_view source) : rest_(source) { take(); }

    const Token& peek() const { return next_; }
    Token take();

    bool isAt(std::string_view text) const { return next_.text == text; }
    bool accept(std::string_view text);

    /// Throws LegacyError if something else comes next.
    void expect(std::string_view text);

    /// Of the source after the next token.
    std::size_t bytesLeft() const { return rest_.size(); }

private:
    std::string_view cut(std::size_t length);
    void skipBlanks();

    std::string_view rest_;
    int line_ = 1;
    Token next_;
};

/// The text that a String token stands for.
std::string valueOfString(const Token& token);

} // namespace spherefit::formats
