#include "model/encodings.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

namespace spherefit::model {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string toBase64(std::string_view bytes) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
        std::uint32_t group = 0;
        for (std::size_t i = 0; i < count; ++i)
            group |= std::uint32_t{static_cast<std::uint8_t>(bytes[at + i])} << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i) text += i <= count ? base64Digits[group >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

std::string fromBase64(std::string_view text) {
    std::string bytes;
    unsigned bits = 0;
    int held = 0;
    for (const char character : text) {
        const std::size_t digit = base64Digits.find(character);
        if (digit == std::string_view::npos) continue;
        bits = bits << 6U | static_cast<unsigned>(digit);
        if ((held += 6) >= 8) bytes += static_cast<char>(bits >> (held -= 8));
    }
    return bytes;
}

std::string percentDecoded(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        auto byte = static_cast<unsigned char>(text[at]);
        if (byte == '%' && at + 2 < text.size() &&
            std::from_chars(&text[at + 1], &text[at + 2] + 1, byte, 16).ptr == &text[at + 2] + 1)
            at += 2;
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

} // namespace spherefit::model
