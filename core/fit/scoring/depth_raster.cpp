#include "fit/scoring/depth_raster.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fit/scoring/depth_raster.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "fit/scoring/chords-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::fit::HWY_NAMESPACE {

constexpr std::array<float, lanes> tileColumns{0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3};
constexpr std::array<float, lanes> tileRows{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};

/// Pixels from `low` up to but not including `end`.
struct PixelBox {
    glm::ivec2 low;
    glm::ivec2 end;
};

/// Calls `visit(place, x, y)` for each vector of the tiles that the box touches.
template <typename Visit>
HWY_INLINE void forEachVector(const PixelBox& box, int size, const Visit& visit) {
    for (int y = box.low.y & ~3; y < box.end.y; y += 4)
        for (int x = box.low.x & ~3; x < box.end.x; x += 4)
            for (std::size_t lane = 0; lane < lanes; lane += width)
                visit(placeInTiles(x, y, size) + lane, load(&tileColumns[lane]) + all(static_cast<float>(x)),
                      load(&tileRows[lane]) + all(static_cast<float>(y)));
}

/// `inside` says where; `step` counts from the far end of the depth range.
template <typename Mask>
HWY_INLINE void keepNearest(std::uint32_t* keys, Mask inside, Floats step, Label label) {
    const Ints whole = hn::ConvertTo(ints, hn::Min(hn::Max(step, all(0.0F)), all(depthSteps)));
    const Words key = hn::ShiftLeft<labelBits>(hn::BitCast(words, whole)) | hn::Set(words, label);
    hn::StoreU(hn::Max(hn::LoadU(words, keys), hn::IfThenElseZero(hn::RebindMask(words, inside), key)), words, keys);
}

void drawChunkInDepth(const TriangleChunk& chunk, std::span<const Label> labels, const Window& window, DepthRange range,
                      DepthGrid& grid) {
    const glm::vec3 toward = glm::cross(window.right, window.up);
    const auto size = static_cast<float>(grid.size);
    for (std::size_t at = 0; at < chunk.count; at += width) {
        const auto corner = [&](std::size_t index) HWY_ATTR {
            const auto& [x, y, z] = chunk.coordinates[index];
            const Points points{load(&x[at]), load(&y[at]), load(&z[at])};
            return Points{(dot(points, window.right) - all(window.origin.x)) * all(window.scale.x),
                          (dot(points, window.up) - all(window.origin.y)) * all(window.scale.y),
                          (dot(points, toward) - all(range.low)) * all(range.scale)};
        };
        const Points a = corner(0), b = corner(1), c = corner(2);
        const Floats left = firstPixelFrom(hn::Min(a.x, hn::Min(b.x, c.x)), size);
        const Floats right = firstPixelFrom(hn::Max(a.x, hn::Max(b.x, c.x)), size);
        const Floats bottom = firstPixelFrom(hn::Min(a.y, hn::Min(b.y, c.y)), size);
        const Floats top = firstPixelFrom(hn::Max(a.y, hn::Max(b.y, c.y)), size);
        const Floats area = hn::MulSub(b.x - a.x, c.y - a.y, (b.y - a.y) * (c.x - a.x));
        unsigned waiting = bitsOf(hn::And(hn::And(left < right, bottom < top), hn::Abs(area) > all(1e-6F)));
        if (waiting == 0) continue;

        // A pixel is a + u (b - a) + v (c - a).
        const Floats perArea = all(1.0F) / area;
        const auto lefts = spill(left), rights = spill(right), bottoms = spill(bottom), tops = spill(top);
        const auto startX = spill(a.x), startY = spill(a.y), startZ = spill(a.z);
        const auto uByX = spill((c.y - a.y) * perArea), uByY = spill((a.x - c.x) * perArea);
        const auto vByX = spill((a.y - b.y) * perArea), vByY = spill((b.x - a.x) * perArea);
        const auto zByU = spill(b.z - a.z), zByV = spill(c.z - a.z);
        for (; waiting != 0; waiting &= waiting - 1) {
            const std::size_t i = hwy::Num0BitsBelowLS1Bit_Nonzero32(waiting);
            const Label label = labels[std::min(at + i, labels.size() - 1)];
            const PixelBox box{{lefts[i], bottoms[i]}, {rights[i], tops[i]}};
            forEachVector(box, grid.size, [&](std::size_t place, Floats column, Floats row) HWY_ATTR {
                const Floats x = column - all(startX[i]);
                const Floats y = row - all(startY[i]);
                const Floats u = hn::MulAdd(x, all(uByX[i]), y * all(uByY[i]));
                const Floats v = hn::MulAdd(x, all(vByX[i]), y * all(vByY[i]));
                const auto inside = hn::Min(hn::Min(u, v), all(1.0F) - u - v) > all(-1e-5F);
                const Floats step = hn::MulAdd(u, all(zByU[i]), hn::MulAdd(v, all(zByV[i]), all(startZ[i])));
                keepNearest(&grid.front[place], inside, step, label);
                keepNearest(&grid.back[place], inside, all(depthSteps) - step, label);
            });
        }
    }
}

HWY_INLINE PixelBox boxOf(const Solid& solid, const Window& window, int size) {
    const glm::vec2 center = (glm::vec2(solid.center) - window.origin) * window.scale;
    const glm::vec2 reach = glm::vec2(solid.reach()) * window.scale;
    const auto limit = static_cast<float>(size);
    return {glm::clamp(center - reach + 0.999F, 0.0F, limit), glm::clamp(center + reach + 1.0F, 0.0F, limit)};
}

template <typename Touch>
HWY_INLINE void drawSolids(std::span<const Solid> solids, const Window& window, DepthRange range, DepthGrid& grid,
                           const Touch& touch) {
    const glm::vec2 perPixel = 1.0F / window.scale;
    for (const Solid& solid : solids) {
        const glm::vec2 start = window.origin - glm::vec2(solid.center);
        const Floats squared = all(solid.radius * solid.radius);
        const float middle = (solid.center.z - range.low) * range.scale;
        const auto drawBy = [&](const auto& chordsAt) HWY_ATTR {
            const PixelBox box = boxOf(solid, window, grid.size);
            forEachVector(box, grid.size, [&](std::size_t place, Floats column, Floats row) HWY_ATTR {
                touch(place);
                const Chords chords = chordsAt(hn::MulAdd(column, all(perPixel.x), all(start.x)),
                                               hn::MulAdd(row, all(perPixel.y), all(start.y)));
                const auto inside = chords.inside > all(0.0F);
                keepNearest(&grid.front[place], inside, hn::MulAdd(chords.front, all(range.scale), all(middle)),
                            solid.label);
                keepNearest(&grid.back[place], inside,
                            hn::NegMulAdd(chords.back, all(range.scale), all(depthSteps - middle)), solid.label);
            });
        };
        if (solid.isBox()) {
            const Slabs slabs = Slabs::of({all(solid.half), all(solid.across[0]), all(solid.across[1])});
            drawBy([&](Floats x, Floats y) HWY_ATTR { return slabs.chordsAt(x, y); });
        } else if (solid.half == glm::vec3(0.0F)) {
            drawBy([&](Floats x, Floats y) HWY_ATTR { return chordsOfSphere(x, y, squared); });
        } else {
            const Axes axes = Axes::of(all(solid.half));
            drawBy([&](Floats x, Floats y) HWY_ATTR { return chordsOfCapsule(x, y, squared, axes); });
        }
    }
}

void drawInDepth(std::span<const Solid> solids, const Window& window, DepthRange range, DepthGrid& grid) {
    drawSolids(solids, window, range, grid, [](std::size_t /*place*/) {});
}

void countBullets(std::span<const Solid> solids, const Backdrop& backdrop, DepthGrid& grid,
                  std::span<BulletCounts> counts) {
    const Window& window = backdrop.window;
    const std::span<const std::uint32_t> model = backdrop.model;
    // The maps of all views do not fit in the cache.
    drawSolids(solids, window, backdrop.range, grid, [&](std::size_t place) HWY_ATTR {
        if (!model.empty()) hwy::Prefetch(&model[place]);
    });
    for (const Solid& solid : solids) {
        const Ints label = hn::Set(ints, solid.label);
        const Ints beforeZone = hn::Set(ints, backdrop.zones[solid.label].first - 1);
        const Ints afterZone = hn::Set(ints, backdrop.zones[solid.label].end);
        Ints credited = hn::Zero(ints), sameLabel = credited, sameZone = credited;
        const auto take = [&](std::uint32_t* keys, Words struckLabels) HWY_ATTR {
            const Words key = hn::LoadU(words, keys);
            const Ints struck = hn::BitCast(ints, struckLabels);
            const auto won = hn::BitCast(ints, key & hn::Set(words, labelMask)) == label;
            credited -= hn::VecFromMask(ints, won);
            sameLabel -= hn::VecFromMask(ints, hn::And(won, struck == label));
            sameZone -= hn::VecFromMask(ints, hn::And(won, hn::And(struck > beforeZone, struck < afterZone)));
            hn::StoreU(hn::IfThenZeroElse(hn::RebindMask(words, won), key), words, keys);
        };
        forEachVector(boxOf(solid, window, grid.size), grid.size, [&](std::size_t place, Floats, Floats) HWY_ATTR {
            const Words struck = model.empty() ? hn::Zero(words) : hn::LoadU(words, &model[place]);
            take(&grid.front[place], struck & hn::Set(words, labelMask));
            take(&grid.back[place], hn::ShiftRight<16>(struck));
        });
        BulletCounts& total = counts[solid.label];
        total.credited += hn::GetLane(hn::SumOfLanes(ints, credited));
        total.sameLabel += hn::GetLane(hn::SumOfLanes(ints, sameLabel));
        total.sameZone += hn::GetLane(hn::SumOfLanes(ints, sameZone));
    }
}

} // namespace spherefit::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spherefit::fit {

HWY_EXPORT(drawChunkInDepth);
HWY_EXPORT(drawInDepth);
HWY_EXPORT(countBullets);

void draw(const TriangleChunk& chunk, std::span<const Label> labels, const Window& window, DepthRange range,
          DepthGrid& grid) {
    HWY_DYNAMIC_DISPATCH(drawChunkInDepth)(chunk, labels, window, range, grid);
}

void draw(std::span<const Solid> solids, const Window& window, DepthRange range, DepthGrid& grid) {
    HWY_DYNAMIC_DISPATCH(drawInDepth)(solids, window, range, grid);
}

void count(std::span<const Solid> solids, const Backdrop& backdrop, DepthGrid& grid, std::span<BulletCounts> counts) {
    HWY_DYNAMIC_DISPATCH(countBullets)(solids, backdrop, grid, counts);
}

} // namespace spherefit::fit
#endif
