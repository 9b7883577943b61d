#include "fit/scoring/raster.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fit/scoring/raster.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "fit/scoring/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::fit::HWY_NAMESPACE {

struct Corner {
    Floats x;
    Floats y;
};

HWY_INLINE Corner project(const TriangleChunk& chunk, std::size_t corner, std::size_t at, const Window& window) {
    const auto& [x, y, z] = chunk.coordinates[corner];
    const Points points{load(&x[at]), load(&y[at]), load(&z[at])};
    return {dot(points, window.right), dot(points, window.up)};
}

HWY_INLINE void orderByHeight(Corner& a, Corner& b) {
    const auto swapped = b.y < a.y;
    const Corner lower{hn::IfThenElse(swapped, b.x, a.x), hn::Min(a.y, b.y)};
    b = {hn::IfThenElse(swapped, a.x, b.x), hn::Max(a.y, b.y)};
    a = lower;
}

HWY_INLINE Floats slope(const Corner& from, const Corner& to) {
    return (to.x - from.x) / hn::Max(to.y - from.y, all(1e-12F));
}

/// The bits of a word from `first` upward; none when it is past the word.
HWY_INLINE Words bitsFrom(Ints first) {
    const Ints shift = hn::Min(hn::Max(first, hn::Zero(ints)), hn::Set(ints, 31));
    return hn::IfThenZeroElse(hn::RebindMask(words, first > hn::Set(ints, 31)), hn::Set(words, ~0U)
                                                                                    << hn::BitCast(words, shift));
}

/// Pixels from `first` up to but not including `end`.
struct Range {
    int first;
    int end;
};

/// Sets the pixels from `left` to `right` in one vector of rows.
HWY_INLINE void fillRows(BitGrid grid, int row, Range columns, Floats left, Floats right) {
    const Ints first = hn::ConvertTo(ints, hn::Ceil(left));
    const Ints end = hn::ConvertTo(ints, hn::Ceil(right));
    for (int column = columns.first & ~31; column < columns.end; column += 32) {
        std::uint32_t* target = grid.words.data() + column / 32 * grid.size + row;
        const Ints start = hn::Set(ints, column);
        const Words span = hn::AndNot(bitsFrom(end - start), bitsFrom(first - start));
        hn::StoreU(hn::LoadU(words, target) | span, words, target);
    }
}

void widenByChunk(Extent& extent, const TriangleChunk& chunk, const Window& window) {
    Corner low{all(extent.low.x), all(extent.low.y)};
    Corner high{all(extent.high.x), all(extent.high.y)};
    for (std::size_t corner = 0; corner < 3; ++corner) {
        for (std::size_t at = 0; at < chunk.count; at += width) {
            const Corner point = project(chunk, corner, at, window);
            low = {hn::Min(low.x, point.x), hn::Min(low.y, point.y)};
            high = {hn::Max(high.x, point.x), hn::Max(high.y, point.y)};
        }
    }
    extent.low = {hn::GetLane(hn::MinOfLanes(floats, low.x)), hn::GetLane(hn::MinOfLanes(floats, low.y))};
    extent.high = {hn::GetLane(hn::MaxOfLanes(floats, high.x)), hn::GetLane(hn::MaxOfLanes(floats, high.y))};
}

void drawChunk(const TriangleChunk& chunk, const Window& window, BitGrid grid) {
    const auto size = static_cast<float>(grid.size);
    for (std::size_t at = 0; at < chunk.count; at += width) {
        std::array<Corner, 3> corners;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Corner point = project(chunk, corner, at, window);
            corners[corner] = {(point.x - all(window.origin.x)) * all(window.scale.x),
                               (point.y - all(window.origin.y)) * all(window.scale.y)};
        }
        auto& [low, middle, high] = corners;
        orderByHeight(low, middle);
        orderByHeight(middle, high);
        orderByHeight(low, middle);
        const Floats left = firstPixelFrom(hn::Min(low.x, hn::Min(middle.x, high.x)), size);
        const Floats right = firstPixelFrom(hn::Max(low.x, hn::Max(middle.x, high.x)), size);
        const Floats bottom = firstPixelFrom(low.y, size);
        const Floats top = firstPixelFrom(high.y, size);
        // Most triangles of a dense mesh have no pixel centre in their box.
        unsigned waiting = bitsOf(hn::And(left < right, bottom < top));
        if (waiting == 0) continue;

        const auto lefts = spill(left), rights = spill(right), bottoms = spill(bottom), tops = spill(top);
        const auto lowX = spill(low.x), lowY = spill(low.y), middleX = spill(middle.x), middleY = spill(middle.y);
        const auto longSlopes = spill(slope(low, high));
        const auto lowSlopes = spill(slope(low, middle));
        const auto highSlopes = spill(slope(middle, high));
        for (; waiting != 0; waiting &= waiting - 1) {
            const std::size_t i = hwy::Num0BitsBelowLS1Bit_Nonzero32(waiting);
            const Range columns{static_cast<int>(lefts[i]), static_cast<int>(rights[i])};
            const Range rows{static_cast<int>(bottoms[i]), static_cast<int>(tops[i])};
            for (int row = rows.first & -rowsAtOnce; row < rows.end; row += rowsAtOnce) {
                const Floats y = rowNumbers(row);
                const Floats aboveLow = y - all(lowY[i]);
                const Floats aboveMiddle = y - all(middleY[i]);
                const Floats onLong = hn::MulAdd(aboveLow, all(longSlopes[i]), all(lowX[i]));
                const Floats onShort =
                    hn::IfThenElse(aboveMiddle < all(0.0F), hn::MulAdd(aboveLow, all(lowSlopes[i]), all(lowX[i])),
                                   hn::MulAdd(aboveMiddle, all(highSlopes[i]), all(middleX[i])));
                const auto inside = hn::And(y >= all(bottoms[i]), y < all(tops[i]));
                fillRows(grid, row, columns, hn::IfThenElseZero(inside, hn::Min(onLong, onShort)),
                         hn::IfThenElseZero(inside, hn::Max(onLong, onShort)));
            }
        }
    }
}

/// A capsule is convex, so each row runs from the leftmost to the rightmost crossing of its two circles and two edges.
HWY_INLINE void drawLong(const Outline& outline, const Window& window, Range rows, Range columns, BitGrid grid) {
    const glm::vec2 center = (outline.center - window.origin) * window.scale;
    const glm::vec2 reach = outline.radius * window.scale;
    const glm::vec2 half = outline.half * window.scale;
    const glm::vec2 aside = glm::normalize(glm::vec2(-outline.half.y, outline.half.x)) * reach;
    const Floats perRow = all(1.0F / reach.y);
    const Floats perRise = all(1.0F / (half.y + std::copysign(1e-12F, half.y)));
    const Floats size = all(static_cast<float>(grid.size));
    for (int row = rows.first & -rowsAtOnce; row < rows.end; row += rowsAtOnce) {
        const Floats y = rowNumbers(row) - all(center.y);
        Floats left = size;
        Floats right = all(0.0F);
        for (const float side : {-1.0F, 1.0F}) {
            const Floats height = (y - all(side * half.y)) * perRow;
            const Floats squared = hn::NegMulAdd(height, height, all(1.0F));
            const Floats chord = all(reach.x) * hn::Sqrt(hn::Max(squared, all(0.0F)));
            const Floats middle = all(center.x + side * half.x);
            left = hn::IfThenElse(squared > all(0.0F), hn::Min(left, middle - chord), left);
            right = hn::IfThenElse(squared > all(0.0F), hn::Max(right, middle + chord), right);
            const Floats share = (y - all(side * aside.y)) * perRise;
            const Floats onEdge = hn::MulAdd(share, all(half.x), all(center.x + side * aside.x));
            left = hn::IfThenElse(hn::Abs(share) <= all(1.0F), hn::Min(left, onEdge), left);
            right = hn::IfThenElse(hn::Abs(share) <= all(1.0F), hn::Max(right, onEdge), right);
        }
        fillRows(grid, row, columns, hn::Max(left, all(0.0F)), hn::Min(right, size));
    }
}

/// It is where three strips cross, each between two of its edges.
HWY_INLINE void drawHexagon(const Outline& outline, const Window& window, Range rows, Range columns, BitGrid grid) {
    const glm::vec2 center = (outline.center - window.origin) * window.scale;
    const glm::vec2 reach = outline.reach() * window.scale;
    const std::array sides{outline.half * window.scale, outline.across[0] * window.scale,
                           outline.across[1] * window.scale};
    std::array<float, 3> slopes{};
    std::array<float, 3> widths{};
    for (std::size_t i = 0; i < 3; ++i) {
        const glm::vec2& side = sides[i];
        const bool isLevel = std::abs(side.y) <= 1e-6F * reach.y;
        slopes[i] = isLevel ? 0.0F : side.x / side.y;
        widths[i] = isLevel
                        ? reach.x
                        : (std::abs(crossOf(side, sides[(i + 1) % 3])) + std::abs(crossOf(side, sides[(i + 2) % 3]))) /
                              std::abs(side.y);
    }
    for (int row = rows.first & -rowsAtOnce; row < rows.end; row += rowsAtOnce) {
        const Floats y = rowNumbers(row) - all(center.y);
        Floats left = all(0.0F);
        Floats right = hn::IfThenElseZero(hn::Abs(y) <= all(reach.y), all(static_cast<float>(grid.size)));
        for (std::size_t i = 0; i < 3; ++i) {
            const Floats middle = hn::MulAdd(y, all(slopes[i]), all(center.x));
            left = hn::Max(left, middle - all(widths[i]));
            right = hn::Min(right, middle + all(widths[i]));
        }
        right = hn::Max(right, all(0.0F));
        fillRows(grid, row, columns, hn::Min(left, right), right);
    }
}

void drawOutlines(std::span<const Outline> outlines, const Window& window, BitGrid grid) {
    const auto size = static_cast<float>(grid.size);
    const auto pixelsAround = [size](float center, float reach) HWY_ATTR {
        return Range{static_cast<int>(std::clamp(center - reach, 0.0F, size)),
                     static_cast<int>(std::clamp(center + reach + 1.0F, 0.0F, size))};
    };
    for (const Outline& outline : outlines) {
        const glm::vec2 center = (outline.center - window.origin) * window.scale;
        const glm::vec2 reach = outline.radius * window.scale;
        const glm::vec2 extent = outline.reach() * window.scale;
        const Range columns = pixelsAround(center.x, extent.x);
        const Range rows = pixelsAround(center.y, extent.y);
        if (outline.isBox()) {
            drawHexagon(outline, window, rows, columns, grid);
            continue;
        }
        if (glm::dot(outline.half, outline.half) > 1e-20F) {
            drawLong(outline, window, rows, columns, grid);
            continue;
        }
        const Floats perRow = all(1.0F / reach.y);
        for (int row = rows.first & -rowsAtOnce; row < rows.end; row += rowsAtOnce) {
            const Floats height = (rowNumbers(row) - all(center.y)) * perRow;
            const Floats half = all(reach.x) * hn::Sqrt(hn::Max(hn::NegMulAdd(height, height, all(1.0F)), all(0.0F)));
            fillRows(grid, row, columns, hn::Max(all(center.x) - half, all(0.0F)),
                     hn::Min(all(center.x) + half, all(size)));
        }
    }
}

PixelCounts countBits(std::span<const std::uint32_t> first, std::span<const std::uint32_t> second) {
    Words set = hn::Zero(words);
    Words shared = hn::Zero(words);
    for (std::size_t at = 0; at < first.size(); at += width) {
        const Words bits = hn::LoadU(words, &first[at]);
        set += hn::PopulationCount(bits);
        if (!second.empty()) shared += hn::PopulationCount(bits & hn::LoadU(words, &second[at]));
    }
    return {hn::GetLane(hn::SumOfLanes(words, set)), hn::GetLane(hn::SumOfLanes(words, shared))};
}

} // namespace spherefit::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spherefit::fit {

HWY_EXPORT(widenByChunk);
HWY_EXPORT(drawChunk);
HWY_EXPORT(drawOutlines);
HWY_EXPORT(countBits);

TriangleChunk::TriangleChunk(std::span<const model::Triangle> triangles)
    : count((std::min(triangles.size(), capacity) + lanes - 1) / lanes * lanes) {
    for (std::size_t at = 0; at < count; ++at) {
        const model::Triangle& triangle = triangles[std::min(at, triangles.size() - 1)];
        for (std::size_t corner = 0; corner < 3; ++corner)
            for (int axis = 0; axis < 3; ++axis) coordinates[corner][axis][at] = triangle[corner][axis];
    }
}

void widen(Extent& extent, const TriangleChunk& chunk, const Window& window) {
    HWY_DYNAMIC_DISPATCH(widenByChunk)(extent, chunk, window);
}

void draw(const TriangleChunk& chunk, const Window& window, BitGrid grid) {
    HWY_DYNAMIC_DISPATCH(drawChunk)(chunk, window, grid);
}

void draw(std::span<const Outline> outlines, const Window& window, BitGrid grid) {
    HWY_DYNAMIC_DISPATCH(drawOutlines)(outlines, window, grid);
}

PixelCounts countPixels(std::span<const std::uint32_t> words, std::span<const std::uint32_t> other) {
    return HWY_DYNAMIC_DISPATCH(countBits)(words, other);
}

} // namespace spherefit::fit
#endif
