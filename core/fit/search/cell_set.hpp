#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <utility>
#include <vector>

namespace spherefit::fit {

/// The taken cells of a grid with under 2^21 on a side, hashed by open addressing. With std::unordered_set, which
/// allocates each, they took a sixth of a cover fit's time.
class CellSet {
public:
    bool contains(const glm::uvec3& cell) const { return slots_[slotFor(keyOf(cell))] != empty; }

    /// False if it was there.
    bool insert(const glm::uvec3& cell) {
        std::uint64_t& slot = slots_[slotFor(keyOf(cell))];
        if (slot != empty) return false;
        slot = keyOf(cell);
        if (2 * ++count_ > slots_.size())
            for (const std::uint64_t key : std::exchange(slots_, std::vector(4 * slots_.size(), empty)))
                if (key != empty) slots_[slotFor(key)] = key;
        return true;
    }

private:
    static constexpr std::uint64_t empty = ~std::uint64_t{0};

    static std::uint64_t keyOf(const glm::uvec3& cell) {
        return (std::uint64_t{cell.x} << 42U) | (std::uint64_t{cell.y} << 21U) | cell.z;
    }

    /// The one that holds the key, or else the empty one in which it belongs.
    std::size_t slotFor(std::uint64_t key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t slot = ((key ^ key >> 32U) * 0x9E3779B97F4A7C15U >> 32U) & mask;
        while (slots_[slot] != empty && slots_[slot] != key) slot = (slot + 1) & mask;
        return slot;
    }

    std::vector<std::uint64_t> slots_ = std::vector(256, empty);
    std::size_t count_ = 0;
};

} // namespace spherefit::fit
