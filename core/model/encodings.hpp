// Numbers as binary formats hold them, and bytes as URIs and text formats spell them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <string_view>

namespace spherefit::model {

/// The caller sees to it that the bytes are there.
template <typename Number>
Number numberAt(std::string_view bytes, std::size_t offset, bool isBigEndian = false) {
    std::array<char, sizeof(Number)> copy{};
    std::copy_n(bytes.data() + offset, copy.size(), copy.begin());
    if (isBigEndian != (std::endian::native == std::endian::big)) std::ranges::reverse(copy);
    return std::bit_cast<Number>(copy);
}

std::string toBase64(std::string_view bytes);

/// Passes over whatever is not a digit of base 64.
std::string fromBase64(std::string_view text);

/// "a b" of "a%20b". A percent sign that starts no escape stays.
std::string percentDecoded(std::string_view text);

} // namespace spherefit::model
