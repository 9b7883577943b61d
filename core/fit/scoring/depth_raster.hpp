// Triangles and shapes drawn with depth, so that each pixel knows what a bullet meets first from either side.
#pragma once

#include "fit/scoring/raster.hpp"

namespace spherefit::fit {

/// What a surface counts for: a part, as a rule. 0 is for nothing.
using Label = std::uint16_t;

/// A key holds a depth above a label, so that the greater of two keys is met first.
inline constexpr int labelBits = 15;
inline constexpr std::uint32_t labelMask = (1U << labelBits) - 1;
inline constexpr float depthSteps = (1U << (32 - labelBits)) - 2;

/// A tile of 4 x 4 pixels fills the widest vector, and wastes less of it on a small shape than a row would.
inline std::size_t placeInTiles(int x, int y, int size) {
    return static_cast<std::size_t>((y & ~3) * size + (x & ~3) * 4 + (y & 3) * 4 + (x & 3));
}

/// Keys in tiles, as seen along a view's depth from above and from below.
struct DepthGrid {
    explicit DepthGrid(int pixels) : size(pixels), front(static_cast<std::size_t>(pixels * pixels)), back(front) {}

    int size; ///< A multiple of 4.
    std::vector<std::uint32_t> front;
    std::vector<std::uint32_t> back;
};

/// The depths that keys tell apart: step = (depth - low) * scale.
struct DepthRange {
    float low = 0.0F;
    float scale = 1.0F;

    static DepthRange between(float low, float high) { return {low, depthSteps / std::max(high - low, 1e-9F)}; }
};

/// An Outline with depth: x and y lie in the view's plane, and z points to the viewer.
struct Solid {
    glm::vec3 center{0.0F};
    float radius = 0.0F;
    glm::vec3 half{0.0F};
    Label label = 0;
    std::array<glm::vec3, 2> across{};

    bool isBox() const { return radius == 0.0F; }
    glm::vec3 reach() const { return radius + glm::abs(half) + glm::abs(across[0]) + glm::abs(across[1]); }
};

/// The labels from `first` up to but not including `end`.
struct LabelRange {
    Label first = 0;
    Label end = 0;
};

/// Bullets that meet a label's shapes first. Each pixel has two, one from either side.
struct BulletCounts {
    std::uint32_t credited = 0;
    std::uint32_t sameLabel = 0; ///< The model has that label there too.
    std::uint32_t sameZone = 0;
};

/// `labels` has one for each of the chunk's triangles.
void draw(const TriangleChunk& chunk, std::span<const Label> labels, const Window& window, DepthRange range,
          DepthGrid& grid);
void draw(std::span<const Solid> solids, const Window& window, DepthRange range, DepthGrid& grid);

/// What solids are counted against.
struct Backdrop {
    Window window;
    DepthRange range;
    std::span<const std::uint32_t> model; ///< For each pixel the front label below the back label; or empty.
    std::span<const LabelRange> zones;    ///< By label.
};

/// Adds to `counts`, by label. The grid is empty before and after.
void count(std::span<const Solid> solids, const Backdrop& backdrop, DepthGrid& grid, std::span<BulletCounts> counts);

} // namespace spherefit::fit
