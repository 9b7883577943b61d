// Triangles and outlines of shapes drawn into square grids of bits. A pixel is set when its centre is covered.
#pragma once

#include <cstdint>
#include <span>

#include "model/model.hpp"

namespace spherefit::fit {

/// The widest vector that the kernels use. Arrays that they read are padded to a multiple of it.
inline constexpr std::size_t lanes = 16;

/// Pixel (x, y) is bit `x % 32` of word `x / 32 * size + y`, so one vector holds a stretch of many rows.
struct BitGrid {
    std::span<std::uint32_t> words;
    int size = 0; ///< A multiple of 32.
};

struct Extent {
    glm::vec2 low{std::numeric_limits<float>::max()};
    glm::vec2 high{std::numeric_limits<float>::lowest()};
};

/// A view's plane, and where a grid lies in it: pixel = (position in the plane - origin) * scale.
struct Window {
    glm::vec3 right{1.0F, 0.0F, 0.0F};
    glm::vec3 up{0.0F, 1.0F, 0.0F};
    glm::vec2 origin{0.0F};
    glm::vec2 scale{1.0F};

    double pixelArea() const { return 1.0 / (static_cast<double>(scale.x) * scale.y); }

    void layGrid(const Extent& extent, int size) {
        scale = static_cast<float>(size) / glm::max(extent.high - extent.low, 1e-9F);
        origin = extent.low + 0.5F / scale;
    }

    /// Whether a grid of that size has every pixel centre of the extent.
    bool holds(const Extent& extent, int size) const {
        const glm::vec2 low = (extent.low - origin) * scale;
        const glm::vec2 high = (extent.high - origin) * scale;
        return std::min(low.x, low.y) > -1.0F && std::max(high.x, high.y) < static_cast<float>(size);
    }
};

inline float crossOf(const glm::vec2& a, const glm::vec2& b) {
    return a.x * b.y - a.y * b.x;
}

/// A sphere's is a disc, and a capsule's a disc swept along `half`. A box has no radius, and its outline is a hexagon.
struct Outline {
    glm::vec2 center{0.0F};
    float radius = 0.0F;
    glm::vec2 half{0.0F};
    std::array<glm::vec2, 2> across{}; ///< Of a box: its other two half sides.

    bool isBox() const { return radius == 0.0F; }
    glm::vec2 reach() const { return radius + glm::abs(half) + glm::abs(across[0]) + glm::abs(across[1]); }
};

/// Up to `capacity` triangles, one array for each coordinate of each corner.
struct TriangleChunk {
    static constexpr std::size_t capacity = 512;

    explicit TriangleChunk(std::span<const model::Triangle> triangles);

    std::size_t count = 0; ///< Padded by repeating the last.
    std::array<std::array<std::array<float, capacity>, 3>, 3> coordinates;
};

struct PixelCounts {
    std::uint32_t set = 0;
    std::uint32_t shared = 0;
};

void widen(Extent& extent, const TriangleChunk& chunk, const Window& window);
void draw(const TriangleChunk& chunk, const Window& window, BitGrid grid);
void draw(std::span<const Outline> outlines, const Window& window, BitGrid grid);

/// The bits of `words`, and those of them that `other` has too.
PixelCounts countPixels(std::span<const std::uint32_t> words, std::span<const std::uint32_t> other);

} // namespace spherefit::fit
