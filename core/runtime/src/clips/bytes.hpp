// The numbers of a file of baked clips, the same on every machine.
#pragma once

#include <bit>
#include <cmath>
#include <span>
#include <string>

#include "spherefit/baked_file.hpp"

namespace spherefit::baked {

/// After the magic: the version, the size of the file and the checksum of the rest.
constexpr std::size_t headerSize = magic.size() + 4 + 4 + 8;

/// FNV-1a.
inline std::uint64_t hashOf(std::span<const std::byte> bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const std::byte byte : bytes) hash = (hash ^ std::to_integer<std::uint64_t>(byte)) * 0x100000001B3;
    return hash;
}

struct ByteWriter {
    std::string bytes;

    template <std::unsigned_integral Whole>
    void fixed(Whole value) {
        for (std::size_t byte = 0; byte < sizeof(Whole); ++byte) bytes += static_cast<char>(value >> 8 * byte);
    }
    void whole(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7) bytes += static_cast<char>(value | 0x80);
        bytes += static_cast<char>(value);
    }
    void signedWhole(std::int64_t value) { whole(static_cast<std::uint64_t>(value < 0 ? -2 * value - 1 : 2 * value)); }
    /// A spec's text drops the sign of -0.
    void number(float value) { fixed(std::bit_cast<std::uint32_t>(value + 0.0F)); }
    void point(const glm::vec3& value) {
        for (const float coordinate : {value.x, value.y, value.z}) number(coordinate);
    }
    void text(std::string_view value) {
        whole(value.size());
        bytes += value;
    }
    /// One more, so that `noJoint` is 0.
    void joint(std::uint32_t index) { whole(index + 1U); }
};

/// After its first fault it reads zeros, and so empty lists.
class ByteReader {
public:
    explicit ByteReader(std::span<const std::byte> bytes) : bytes_(bytes) {}

    bool isSound() const { return isSound_; }
    bool isAtEnd() const { return bytes_.empty(); }
    bool expect(bool condition) { return isSound_ = isSound_ && condition; }

    template <std::unsigned_integral Whole>
    Whole fixed() {
        if (!expect(bytes_.size() >= sizeof(Whole))) return 0;
        std::uint64_t value = 0;
        for (std::size_t byte = 0; byte < sizeof(Whole); ++byte)
            value |= std::to_integer<std::uint64_t>(bytes_[byte]) << 8 * byte;
        bytes_ = bytes_.subspan(sizeof(Whole));
        return static_cast<Whole>(value);
    }
    /// Of at most 35 bits.
    std::uint64_t whole() {
        std::uint64_t value = 0;
        for (int shift = 0; expect(shift < 35); shift += 7) {
            const std::uint64_t byte = fixed<std::uint8_t>();
            value |= (byte & 0x7F) << shift;
            if (byte < 0x80) return value;
        }
        return 0;
    }
    std::int64_t signedWhole() {
        const auto value = static_cast<std::int64_t>(whole());
        return value % 2 == 0 ? value / 2 : -value / 2 - 1;
    }
    std::uint32_t below(std::size_t end) {
        const std::uint64_t value = whole();
        return expect(value < end) ? static_cast<std::uint32_t>(value) : 0;
    }
    /// Of things that each take at least so many bytes, so that a count cannot ask for more memory than the file has.
    std::size_t count(std::size_t leastBytes) { return below(bytes_.size() / leastBytes + 1); }
    std::uint32_t joint(std::size_t joints) { return below(joints + 1) - 1; }
    float number() {
        const auto value = std::bit_cast<float>(fixed<std::uint32_t>());
        return expect(std::isfinite(value)) ? value : 0.0F;
    }
    glm::vec3 point() {
        const std::array numbers{number(), number(), number()};
        return {numbers[0], numbers[1], numbers[2]};
    }
    std::string text() {
        std::string value(count(1), '\0');
        for (char& character : value) character = static_cast<char>(fixed<std::uint8_t>());
        return value;
    }

private:
    std::span<const std::byte> bytes_;
    bool isSound_ = true;
};

} // namespace spherefit::baked
