// Words for the user, written once: the command line prints them in English, and the editor translates them.
// Not installed.
#pragma once

#include <concepts>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

/// Tells Qt's lupdate, which also reads the code that has no Qt, where a class's texts belong. It must be the
/// class's bare name, which lupdate falls back on wherever it loses its way.
#define SPHEREFIT_TRANSLATED_IN(context)

namespace spherefit {

class Message {
    SPHEREFIT_TRANSLATED_IN(Message)

public:
    struct Language {
        /// With %n filled in; nothing for a text that it lacks.
        std::optional<std::string> (*translate)(const char* text, const char* singular, int count) = nullptr;
        std::string decimalPoint = ".";
    };

    Message() = default;
    /// A name, a number or a system's words: never translated, and a % in it means nothing.
    Message(std::string verbatim) : verbatim_(std::move(verbatim)) {}
    Message(const char* verbatim) : verbatim_(verbatim) {}
    Message(const std::filesystem::path& file);
    template <std::integral Whole>
    Message(Whole number) : verbatim_(std::to_string(number)) {}

    /// A literal, in which %1 to %9 stand for the arguments. A text that counts is the plural, with %n for `count`.
    static Message tr(const char* text, const char* singular = nullptr, int count = -1);

    /// "87.5%" for 0.875.
    static Message percent(double share);
    static Message joined(std::vector<Message> messages, std::string separator = " ");

    template <typename... Arguments>
    Message arg(Arguments&&... arguments) const {
        Message filled = *this;
        (filled.arguments_.emplace_back(std::forward<Arguments>(arguments)), ...);
        return filled;
    }

    bool empty() const { return text_ == nullptr && verbatim_.empty() && arguments_.empty(); }
    std::string in(const Language& language) const;
    /// For terminals and logs: its own quotation marks are plain ones.
    std::string english() const;

private:
    enum class Form { Verbatim, Decimal, Sentence, List };

    std::string filled(std::string_view pattern, const Language& language) const;

    Form form_ = Form::Verbatim;
    const char* text_ = nullptr;
    const char* singular_ = nullptr;
    int count_ = -1;
    std::string verbatim_; ///< Of a list, its separator.
    std::vector<Message> arguments_;
};

/// What the tools throw for the user to read. `what()` is one line of English.
class Failure : public std::runtime_error {
public:
    explicit Failure(Message why) : Failure({}, std::move(why)) {}
    Failure(std::filesystem::path where, Message why, int lineNumber = 0, int columnNumber = 0);

    std::filesystem::path file; ///< Empty when it is about none.
    int line = 0;               ///< From 1; 0 when it has no place.
    int column = 0;
    Message cause;
};

struct SpecError;

/// With the key, but without the file and the line.
Message causeOf(const SpecError& error);

} // namespace spherefit
