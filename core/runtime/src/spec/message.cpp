#include "spherefit/message.hpp"

#include <cmath>

namespace spherefit {
namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string withPlainQuotes(const std::string& text) {
    return replaced(replaced(replaced(text, "“", "\""), "”", "\""), "’", "'");
}

std::string located(const std::filesystem::path& file, int line, int column, const Message& cause) {
    std::string place = Message(file).english();
    if (line > 0) place += (!place.empty() ? ":" : column > 0 ? "" : "line ") + std::to_string(line);
    if (column > 0) place += ":" + std::to_string(column);
    return place + (place.empty() ? "" : ": ") + cause.english();
}

} // namespace

Message::Message(const std::filesystem::path& file) {
    const std::u8string name = file.u8string();
    verbatim_.assign(name.begin(), name.end());
}

Message Message::tr(const char* text, const char* singular, int count) {
    Message message;
    message.form_ = Form::Sentence;
    message.text_ = text;
    message.singular_ = singular;
    message.count_ = count;
    return message;
}

Message Message::percent(double share) {
    const long long tenths = std::llround(1000.0 * std::abs(share));
    Message number((share < 0.0 ? "-" : "") + std::to_string(tenths / 10) + "." + std::to_string(tenths % 10));
    number.form_ = Form::Decimal;
    return Message::tr("%1%").arg(std::move(number));
}

Message Message::joined(std::vector<Message> messages, std::string separator) {
    std::erase_if(messages, [](const Message& message) { return message.empty(); });
    if (messages.empty()) return {};
    Message list(std::move(separator));
    list.form_ = Form::List;
    list.arguments_ = std::move(messages);
    return list;
}

std::string Message::in(const Language& language) const {
    switch (form_) {
        case Form::Verbatim: return verbatim_;
        case Form::Decimal: return replaced(verbatim_, ".", language.decimalPoint);
        case Form::List: {
            std::string list = arguments_.front().in(language);
            for (std::size_t i = 1; i < arguments_.size(); ++i) list += verbatim_ + arguments_[i].in(language);
            return list;
        }
        case Form::Sentence: break;
    }
    const std::string own = replaced(count_ == 1 && singular_ ? singular_ : text_, "%n", std::to_string(count_));
    if (language.translate == nullptr) return filled(withPlainQuotes(own), language);
    return filled(language.translate(text_, singular_, count_).value_or(own), language);
}

std::string Message::english() const {
    return in({});
}

std::string Message::filled(std::string_view pattern, const Language& language) const {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool isMark = pattern[i] == '%' && i + 1 < pattern.size();
        const std::size_t index = isMark ? static_cast<std::size_t>(pattern[i + 1] - '1') : arguments_.size();
        if (index < arguments_.size()) {
            text += arguments_[index].in(language);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

Failure::Failure(std::filesystem::path where, Message why, int lineNumber, int columnNumber)
    : std::runtime_error(located(where, lineNumber, columnNumber, why)),
      file(std::move(where)),
      line(lineNumber),
      column(columnNumber),
      cause(std::move(why)) {}

} // namespace spherefit
